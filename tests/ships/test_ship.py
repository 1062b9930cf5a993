from dataclasses import replace
from fractions import Fraction

import pytest
from pydantic import TypeAdapter

from fleetthrust.ships import ship as ships
from fleetthrust.ships import squadron as squadrons
from fleetthrust.ships.losses import take_hull_damage
from fleetthrust.ships.ship import Ship, apply_marks, as_unit, damage_words, reload_cost
from tests.ships.fleet import DESIGNS, TABLES, design, squadron
from tests.support import Loaded, chances

ARSENAL = DESIGNS["Arsenal"]


def arsenal(**keys):
    return Ship("s1", "Vigil", "Arsenal", **keys)


@pytest.mark.parametrize(("boxes", "rows"), [(19, [5, 5, 5, 4]), (2, [1, 1, 0, 0]), (36, [9, 9, 9, 9])])
def test_hull_rows(boxes, rows):
    assert replace(DESIGNS["Line"], hull=boxes).hull_rows == rows


def test_value_is_the_share_of_hull_left():
    assert ships.value(Ship("s", "s", "Scout", hull_lost=1), DESIGNS["Scout"]) == Fraction(21, 2)


@pytest.mark.parametrize(("out", "thrust"), [([], 5), (["D1"], 2), (["D1", "D2"], 0), (["D2"], 0)])
def test_drive_damage(out, thrust):
    assert ships.thrust(arsenal(systems_out=out), ARSENAL) == thrust


def test_troop_space_goes_with_the_hull_or_the_holds_whichever_is_worse():
    assert ships.troop_space(arsenal(hull_lost=7, systems_out=["T1"]), ARSENAL) == Fraction(8 * 13, 20)
    assert ships.troop_space(arsenal(systems_out=["T1"]), ARSENAL) == 6


@pytest.mark.parametrize(
    ("keys", "cost"),
    [
        ({}, 0),
        ({"fighters_lost": {"G1": 4}}, 4 * 5),
        ({"spent": {"M1": 2, "M1ER": 1}}, 2 * 6 + 9),
        ({"spent": {"W2": 1, "W3": 1}}, 15 + 3),
        ({"spent": {"W4": 2}}, 2 * 2),
    ],
)
def test_reloading_is_priced_apart_from_repair(keys, cost):
    assert reload_cost(arsenal(**keys), ARSENAL, TABLES) == cost
    assert not ships.needs_repair(arsenal(**keys), ARSENAL)


def test_marks_go_to_the_ship_and_come_back_on_its_sheet():
    ship = arsenal(armour_lost=4, systems_out=["W1"], spent={"W3": 1})
    marks = {"hull": 5, "system:D1": 1, "system:FTL": 1, "ordnance:M1": 1, "fighters:G1": 2}
    apply_marks(ship, DESIGNS[ship.design], marks | {"system:W1": 0, "ordnance:W3": 0, "leader": 1})
    unit = as_unit(ship, ARSENAL, "Red", "First", TABLES)
    assert {track.key: track.lost for track in unit.tracks if track.lost} == marks | {"armour": 4}
    assert (unit.life.key, unit.facts["thrust"], unit.facts["FTL"]) == ("hull", 2, "no")
    assert ships.needs_repair(ship, ARSENAL)
    assert damage_words(ship, ARSENAL) == (
        "5 of 20 hull lost; 4 of 4 armour lost; half thrust; FTL out; M1 (salvoes) 1 of 2 spent; 2 of 6 fighters lost"
    )


@pytest.mark.parametrize(
    ("before", "boxes", "sixths"), [(0, 4, 0), (0, 5, 1), (5, 4, 0), (9, 1, 2), (14, 1, 3), (0, 10, 3), (0, 15, 5)]
)
def test_the_chance_of_failing_a_threshold_check(before, boxes, sixths):
    def fails(dice):
        ship = Ship("s", "s", "Trial", hull_lost=before)
        take_hull_damage(ship, design(points=100), boxes, TABLES, dice, "test")
        return ship.systems_out == ["FTL"]

    assert chances(fails).get(True, 0) == Fraction(sixths, 6)


def test_the_drive_fails_a_step_at_a_time_and_stores_go_with_what_held_them():
    ship = arsenal()
    take_hull_damage(ship, ARSENAL, 5, TABLES, Loaded(*[6] * 8), "test")
    assert set(ship.systems_out) == {"W1", "W2", "W3", "W4", "M1", "H1", "D1", "FTL", "T1"}
    assert (ship.armour_lost, ship.spent, ship.fighters_lost) == (4, {"M1": 2, "M1ER": 1}, {"G1": 6})
    take_hull_damage(ship, ARSENAL, 5, TABLES, Loaded(5), "test")
    assert ship.systems_out[-2:] == ["D2", "T2"]


@pytest.mark.parametrize(("thrust", "speed"), [(0, 0), (1, 1), (2, 1), (3, 1), (5, 2), (6, 3), (8, 3)])
def test_speed_is_half_the_slowest_thrust(thrust, speed):
    designs = {"Line": design(points=100, thrust=thrust), "Swift": design(points=100, thrust=8)}
    assert squadrons.speed(squadron("a", ["Line", "Swift"]), designs, 3) == speed


def test_a_base_never_moves():
    fort = squadron("a", ["Fort"])
    assert (squadrons.speed(fort, DESIGNS, 3), squadrons.all_ftl(fort, DESIGNS)) == (0, False)


@pytest.mark.parametrize("names", [["Line"] * 2, ["Barge"] * 2, ["Line", "Line", "Barge"]])
@pytest.mark.parametrize(("lost", "damaged"), [(4, False), (5, True)])
def test_a_squadron_is_damaged_at_three_quarters(names, lost, damaged):
    force = squadron("a", names)
    force.ships[0].hull_lost = lost
    assert squadrons.is_damaged(force, DESIGNS, TABLES) == damaged


def test_strength_counts_armed_ships_only():
    force = squadron("a", ["Line", "Barge", "Barge"])
    assert (force.strength, squadrons.list_points(force, DESIGNS), squadrons.troop_space(force, DESIGNS)) == (
        100,
        300,
        48,
    )


def test_a_squadron_comes_back_from_json():
    force = squadron("a", posture=squadrons.Posture.RAID, admiral=0)
    adapter = TypeAdapter(squadrons.Squadron)
    assert adapter.validate_json(adapter.dump_json(force, exclude_none=True)) == force
