"""Systems of Fleet Book 2 and after. The figures are the books', on a ship of mass 200."""

import pytest
from pydantic import ValidationError

from fleetthrust.ships.drafting import DesignForm, design_notes
from fleetthrust.ships.ship import Ship, reload_cost
from fleetthrust.ships.system_text import read_system
from fleetthrust.ships.tables import ship_tables
from tests.ships.fleet import TABLES, attempt, design
from tests.support import table


def cost(*lines, tables=TABLES, **keys):
    made, problems = attempt(tables, systems=list(lines), **keys)
    assert problems == []
    return sum(each.mass for each in made.systems), sum(each.points for each in made.systems)


@pytest.mark.parametrize(
    ("line", "mass", "points"),
    [
        ("k-gun-1", 2, 8),
        ("k-gun-2 F", 3, 12),
        ("k-gun-2 F/FS", 4, 16),
        ("k-gun-3", 5, 20),
        ("k-gun-6", 14, 56),
        ("short-k-gun-3", 3, 12),
        ("short-k-gun-1", 2, 6),
        ("2 x short-k-gun-1", 3, 12),
        ("long-k-gun-4", 16, 64),
        ("mkp", 1, 4),
        ("scattergun", 1, 5),
        ("pulser F", 2, 10),
        ("long-pulser 3 arcs", 3, 15),
        ("pulser all", 4, 20),
        ("plasma-bolt-1 F", 3, 9),
        ("plasma-bolt-4 3 arcs", 20, 60),
        ("shroud", 10, 30),
        ("stinger", 2, 6),
        ("graser-1 3 arcs", 1, 3),
        ("graser-2 all", 6, 18),
        ("graser-3 F/FS", 10, 30),
        ("graser-4 3 arcs", 24, 72),
        ("heavy-graser-1 all", 4, 12),
        ("heavy-graser-2 F/FS", 12, 36),
        ("heavy-graser-3 F/FS", 30, 90),
        ("high-intensity-graser-2 F", 9, 36),
        ("plasma-cannon-2 3 arcs", 4, 12),
        ("emp-3 3 arcs", 6, 18),
        ("short-pulse-torpedo 3 arcs", 3, 9),
        ("long-pulse-torpedo F/FS", 10, 30),
        ("fusion-array 3 arcs", 5, 15),
        ("rocket-pod", 1, 3),
        ("antimatter-missile", 2, 10),
        ("spinal-beam", 8, 32),
        ("medium-spinal-beam", 16, 64),
        ("long-spinal-singularity", 32, 160),
        ("advanced-screen-2", 30, 120),
        ("area-screen-1", 40, 140),
        ("advanced-area-screen-1", 60, 210),
        ("stealth-field-2", 20, 120),
        ("ads 3 arcs", 2, 6),
        ("ads all", 3, 9),
        ("grapeshot", 1, 4),
        ("advanced-firecon", 1, 5),
        ("advanced-adfc", 2, 10),
        ("holofield", 20, 100),
        ("ecm", 1, 3),
        ("area-ecm", 2, 6),
        ("gatling F", 2, 8),
        ("particle-array 3 arcs", 3, 12),
        ("meson-projector all", 4, 16),
        ("extra-marines", 0, 5),
        ("damage-control", 0, 5),
        ("phaser-3 F", 8, 26),
        ("light-cloak", 1, 100),
        ("two-stage-magazine 3", 12, 36),
        ("boat-hold 4", 6, 0),
        ("catapult-launch-tube", 3, 10),
        ("turret F/FS: 3 x beam-2", 6 + 1, 18 + 3),
        ("turret 3 arcs: 3 x beam-2", 6 + 2, 18 + 6),
        ("2 x turret all: beam-3 + k-gun-3", 2 * (9 + 5), 2 * (12 + 20 + 15)),
    ],
)
def test_price(line, mass, points):
    assert cost(line) == (mass, points)


def test_a_half_rounds_up():
    assert cost("advanced-screen-1", mass=60) == (5, 20)
    assert cost("area-screen-1", mass=55) == (11, 39)


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("Class-2 Heavy Graser (F)", "heavy-graser-2 F"),
        ("graser 2 high intensity F", "high-intensity-graser-2 F"),
        ("3 K-guns 1", "k-gun-1"),
        ("K3 F", "k-gun-3 F"),
        ("Vapour Shroud", "shroud"),
        ("ER missile", "er-missile"),
        ("missile extended range", "er-missile"),
        ("screen 1 advanced area", "advanced-area-screen-1"),
    ],
)
def test_later_systems_as_players_say_them(typed, label):
    assert read_system(typed, TABLES).label == label


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("k-gun-3 FP/F", "covers 1"),
        ("k-gun-7", "5 or 6"),
        ("heavy-graser-4 F", "1, 2 or 3"),
        ("pulser", "needs its arcs"),
        ("spinal-beam A", "dead ahead"),
        ("advanced-screen-3", "from 1 to 2"),
        ("turret F", "needs its weapons"),
        ("turret F: hangar", "cannot go in a turret"),
        ("turret F: spinal-beam", "cannot go in a turret"),
        ("turret F: turret F", "another turret"),
        ("turret F: bem-2", '"bem-2"'),
        ("turret F: sml", "needs a magazine"),
    ],
)
def test_a_faulty_later_system_is_told_why(line, words):
    [problem] = attempt(systems=[line])[1]
    assert words in problem.message


def test_a_turret_and_each_of_its_weapons_has_a_box():
    turret, *held = design(systems=["turret AP/FP/F: 2 x beam-2"]).systems
    assert [(each.id, each.turret, each.arcs) for each in held] == [(id, "U1", turret.arcs) for id in ("W1", "W2")]
    assert design(points=99, systems=["turret F: beam-2 + other: sling"]).as_stated


def test_a_variant_counts_as_its_kind():
    made = design(systems=["heavy-graser-1 F", "fighter-rack", "sml", "two-stage-magazine 2", "extra-marines"])
    assert (made.systems[0].symbol_name, made.systems[0].reference_keys) == ("graser", {"graser", "heavy graser"})
    assert (made.fighters, made.systems[2].magazine) == (["standard"], "M1")
    assert " ".join(made.breakable) == "W1 H1 W2 M1 FTL"


def test_later_ordnance_is_spent_and_reloaded_by_its_mass():
    made = design(systems=["scattergun", "amt", "two-stage-magazine 3", "k-gun-1"])
    assert [(load.id, load.shots) for load in made.ordnance] == [("P1", 1), ("W1", 1), ("M1", 3)]
    ship = Ship("1", "One", made.name, spent={"P1": 1, "W1": 1, "M1": 2})
    assert reload_cost(ship, made, TABLES) == 3 * (1 + 2 + 2 * 4)


def test_a_design_that_keeps_its_points_may_have_any_arcs():
    made = design(points=99, as_stated=True, systems=["beam-1 F", "k-gun-3 FP/F", "beam-2 FP/FS"])
    assert [each.label for each in made.systems] == ["beam-1 F", "k-gun-3 FP/F", "beam-2 FS/FP"]


def with_system(name, **keys):
    data = table("full-thrust")
    data["systems"][name] = keys
    return ship_tables(data)


def test_a_group_adds_a_system_of_its_own():
    tables = with_system("rail-gun", weapon=True, arcs={"1": 3, "3": 5}, points_per_mass=4, symbol="k-gun", rule="4+.")
    assert cost("2 x Rail Guns FP/F/FS", tables=tables) == (10, 40)
    made, _ = attempt(tables, systems=["rail gun F"])
    [gun] = made.systems
    assert (made.armed, gun.id, gun.symbol_name, gun.rule) == (True, "W1", "k-gun", "4+.")


@pytest.mark.parametrize(
    ("name", "keys", "words"),
    [
        ("sling", {}, "only one"),
        ("sling", {"mass": 1, "percent": 5}, "only one"),
        ("sling", {"mass": 1, "levels": 2}, "percent"),
        ("sling", {"mass": 1, "variant_of": "bow"}, "variant"),
        ("sling", {"arcs": {"7": 1}}, "arcs"),
        ("PDS", {"mass": 1}, "Fleet Book 1"),
        ("2-pounder", {"mass": 1}, "begin with a letter"),
    ],
)
def test_a_system_that_could_not_be_priced_or_typed_is_refused(name, keys, words):
    with pytest.raises(ValidationError, match=words):
        with_system(name, **keys)


@pytest.mark.parametrize(
    ("typed", "name", "points"),
    [
        ("Multi-role fighters", "multi-role", 30),
        ("heavy interceptors", "heavy interceptor", 36),
        ("robot fast torpedo", "fast robot torpedo", 36),
        ("fast heavy", "heavy fast standard", 42),
        ("heavy standard", "heavy", 30),
        ("ftl", "ftl standard", 24),
    ],
)
def test_later_fighters(typed, name, points):
    made = design(systems=["hangar"], fighters=[typed])
    assert (made.fighters, made.fighter_points) == ([name], points)


def test_hangars_are_filled_with_a_note_unless_the_design_gives_its_fighters():
    form = DesignForm(name="Trial", mass=200, hull=20, thrust=0, systems=["2 x hangar"])
    made = design(**form.as_typed())
    assert (made.fighters, made.fighter_points, made.armed) == (["standard"] * 2, 36, True)
    [note] = design_notes(form, made)
    assert "2 standard groups" in note
    assert design(systems=["2 x hangar"], fighters=[]).fighters == []
    assert design(systems=["2 x hangar"], fighters=["fast"]).fighters == ["fast"]


def test_a_design_keeps_its_class_but_the_rules_go_by_its_fit():
    made = design(mass=90, points=300, **{"class": "Heavy Cruiser"})
    assert (made.size_class, made.role) == ("heavy cruiser", "battlecruiser")
    assert design(points=300, **{"class": "CH/T"}).size_class == "CH/T"


@pytest.mark.parametrize(
    ("keys", "base"),
    [
        ({"class": "Space Station"}, True),
        ({"class": "Starbase", "thrust": None}, True),
        ({"class": "Baseship"}, False),
        ({"class": "Weapons platform", "ftl": True}, False),
        ({"class": "Station", "base": False}, False),
    ],
)
def test_a_station_is_a_base(keys, base):
    made = design(points=300, **keys)
    assert (made.base, made.ftl) == (base, not base)
