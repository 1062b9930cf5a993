"""Small files that are easy to misread, through `designs check`."""

from pathlib import Path

import pytest

from fleetthrust.core.problems import Refused
from ftbridge.commands.designs.checking import check
from ftbridge.intake import Source
from ftbridge.intake.designs.files import read_design_file
from tests.intake.designs.samples import HERON, ships

FAULTS = Path(__file__).parent / "faults"


def checked(name):
    return check([read_design_file(FAULTS / name)]).data


def design(name):
    [ship] = ships((FAULTS / name).read_text(encoding="utf-8"))
    return ship.design


def noted(entry, *words):
    return any(all(word in note for word in words) for note in entry["notes"])


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("rows-and-layers.xml", {"hull_rows": [10, 10, 10], "armour_layers": [8, 4], "armour": 12, "priced": True}),
        ("carrier.xml", {"fighters": ["standard"] * 2, "points": 193, "class": "escort carrier", "base": False}),
        ("station.xml", {"base": True, "class": "space station", "points": 173}),
        ("laboratory-hold.xml", {"systems": ["cargo 12"], "points": 72}),
        ("fleet-manager.json", {"name": "Wren", "mass": 20, "hull": 6, "thrust": 6, "points": 61}),
        ("typed-with-sign-off.txt", {"points": 58, "stated_points": 70}),
        ("typed-two-a-line.txt", {"armour": 3, "stated_points": 100, "points": 100, "priced": False}),
        ("typed-layers.txt", {"armour_layers": [6, 4, 2]}),
        ("typed-dashes.txt", {"points": 100, "priced": True, "notes": []}),
        ("roster-other-headings.csv", {"armour": 8, "fighters": ["standard"] * 3}),
        ("roster-cp1250.csv", {"name": "Błyskawica Żbik"}),
    ],
)
def test_the_right_reading(name, right):
    [entry] = checked(name)
    assert {key: entry[key] for key in right} == right


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("carrier.xml", ["2 hangars", "standard group"]),
        ("laboratory-hold.xml", ["Laboratory Hold", "cargo"]),
        ("typed-with-sign-off.txt", ["70", "58"]),
        ("typed-with-sign-off.txt", ["line 8", "Cheers for now"]),
        ("roster-total.csv", ["row 4", "Fleet total"]),
    ],
)
def test_what_was_assumed_or_passed_over_is_noted(name, words):
    assert noted(checked(name)[0], *words)


def test_an_advanced_drive_and_a_stealth_hull():
    onion = design("rows-and-layers.xml")
    assert (onion.advanced_drive, onion.stealth) == (True, 1)


def test_variants_ranges_and_a_turret_are_kept():
    medley = design("variants.json")
    assert [each.variant for each in medley.of_kind("graser")] == ["", "heavy", "high-intensity"]
    assert [each.variant for each in medley.of_kind("spinal-beam", "pulser")] == ["short", "long"] * 2
    [turret], [beam], [ads] = (medley.of_kind(kind) for kind in ("turret", "beam", "ads"))
    assert (set(turret.arcs), beam.turret) == ({"AP", "FP", "F", "FS", "AS"}, turret.id)
    assert (ads.arcs, medley.of_kind("other")) == (["AP", "FP", "F"], [])


def test_a_total_is_no_design_but_a_ship_may_be_called_one():
    assert [entry["name"] for entry in checked("roster-total.csv")] == ["Heron", "Kite"]
    assert len(ships("mass,points,hull,thrust,name\n30,100,9,6,Heron\n30,100,,,Total")) == 1
    assert ships("name,mass,points,hull,thrust\nTotal War,30,100,9,6")[0].design.name == "Total War"


@pytest.mark.parametrize(("mark", "ftl"), [("Y", [True, False]), ("x", [True, False]), ("no", [False, True])])
def test_a_blank_ftl_cell_is_the_opposite_of_the_marked_ones(mark, ftl):
    text = (FAULTS / "roster-blank-ftl.csv").read_text(encoding="utf-8").replace("Y", mark)
    assert [ship.design.ftl for ship in ships(text)] == ftl


def test_every_column_and_row_that_is_not_read_is_named():
    text = "Our fleet\nname,mass,,points,hull,thrust,paint\nEscorts\nHeron,30,old,100,9,6,grey\n"
    [entry] = check([Source("file", text)]).data
    assert noted(entry, "number 3", "paint")
    assert noted(entry, "row 1", "Our fleet", "row 3", "Escorts")


def test_a_message_that_goes_on_below_a_rule_adds_nothing():
    [ship] = ships(HERON["txt"] + "****\nShipyards: 566 upkeep\n3 x PDS")
    assert ship.design.points == 100
    assert "line 12" in ship.notes[0]
    assert "line 13" in ship.notes[0]


def test_a_second_figure_on_a_line_is_never_lost():
    [ship] = ships("Heron\nMass 30, Hull 9, Thrust 6, FTL\nCost: 100 (118 loaded)\n2 x PDS, 1 x Firecon")
    assert (ship.design.hull, ship.design.thrust, len(ship.design.systems), ship.stated_points) == (9, 6, 3, 100)
    assert "118" in ship.notes[0]


def test_a_vehicle_that_breaks_a_limit_keeps_its_stated_points():
    stoat = (FAULTS / "house-vehicle.toml").read_text(encoding="utf-8")
    [entry] = check([Source("file", stoat + "\npoints = 90")]).data
    assert entry["points"] == sum(part["points"] for part in entry["parts"]) == 90
    assert noted(entry, "3 weapons")
    assert noted(entry, "stated 90")
    with pytest.raises(Refused, match='"points"'):
        check([Source("file", stoat)])
