"""Hulls of other than four rows, and armour in layers."""

import pytest

from fleetthrust.core.battle.model import Battle, Side
from fleetthrust.core.battle.result_words import fate_in_words
from fleetthrust.core.battle.results import ResultForm, check_fit, read_result
from fleetthrust.core.problems import Problems
from fleetthrust.ships.losses import take_hull_damage
from fleetthrust.ships.ship import Ship, apply_marks, as_unit, layers_lost, marks_of, repair
from tests.ships.fleet import TABLES, attempt, design
from tests.support import Loaded

BARE = {"mass": 100, "hull": 31, "ftl": False, "systems": []}
LAYERED = design(**BARE, armour=[8, 4], regenerative=[0, 2])


@pytest.mark.parametrize(
    ("keys", "points"),
    [
        ({"hull_rows": 3}, 93),
        ({"hull_rows": 5}, 47),
        ({"hull_rows": 6}, 31),
        ({"armour": [5, 4, 3, 2, 1]}, 62 + 5 * 2 + 4 * 4 + 3 * 6 + 2 * 8 + 10),
        ({"armour": 5, "regenerative": 3}, 62 + 10 + 6),
        ({"armour": 4, "stealth": 1}, 62 + 8 + 2 * 35),
        ({"stealth": 2}, 62 + 4 * 31),
        ({"thrust": 4, "advanced_drive": True}, 62 + 60),
        ({"ftl": True, "advanced_ftl": True}, 62 + 30),
        ({"hull": 30, "flawed": True}, 128 - 100),
    ],
)
def test_price_beyond_the_basic_hull(keys, points):
    assert design(**BARE | keys).points == 100 + points


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        ({"armour": [0, 4]}, "armour"),
        ({"armour": 2, "regenerative": 3}, "regenerative"),
        ({"regenerative": 3}, "regenerative"),
        ({"armour": [4, 4], "regenerative": 3}, "regenerative"),
        ({"advanced_ftl": True}, "advanced_ftl"),
        ({"armour": [40, 30]}, "mass"),
    ],
)
def test_a_frame_that_cannot_be_is_refused(keys, key):
    assert [problem.path for problem in attempt(**BARE | keys)[1]] == [(key,)]


def test_one_layer_is_the_same_however_it_is_typed():
    assert design(**BARE, armour=[4, 0]) == design(**BARE, armour=4)


@pytest.mark.parametrize(
    ("rows", "boxes", "before", "fails_on"),
    [
        (3, [11, 10, 10], 10, 6),
        (3, [11, 10, 10], 20, 5),
        (5, [7, 6, 6, 6, 6], 18, 4),
        (5, [7, 6, 6, 6, 6], 24, 3),
        (6, [6, 5, 5, 5, 5, 5], 25, 2),
    ],
)
def test_a_threshold_check_comes_with_the_last_box_of_a_row(rows, boxes, before, fails_on):
    made = design(**BARE | {"hull_rows": rows, "systems": ["2 x pds"]})
    assert made.hull_rows == boxes
    ship = Ship("1", "One", made.name, hull_lost=before - 1)
    take_hull_damage(ship, made, 1, TABLES, Loaded(), "no dice yet")
    take_hull_damage(ship, made, 1, TABLES, Loaded(fails_on - 1, fails_on), "check")
    assert ship.systems_out == ["P2"]


def test_dice_strip_every_layer_before_the_hull():
    ship = Ship("1", "One", LAYERED.name)
    take_hull_damage(ship, LAYERED, 1, TABLES, Loaded(), "hit")
    assert marks_of(ship, LAYERED) == {"hull": 1, "armour:1": 8, "armour:2": 4}


def fought(ship, armour_lost):
    """Gives the result in words, or its problems."""
    unit = as_unit(ship, LAYERED, "Red", "First", TABLES)
    battle = Battle("T1-1", "naval", 1, "0101", "Deep", "meeting", [Side(["Red"], [unit])])
    form = ResultForm(battle="T1-1", held_by="Red", ships=[{"name": "One", "armour_lost": armour_lost}])
    outcome = read_result(form, battle, problems := Problems())
    if not problems:
        check_fit(outcome, battle, problems)
    if problems:
        return [problem.message for problem in problems.found]
    apply_marks(ship, LAYERED, outcome.fates[ship.id].marks)
    return fate_in_words(unit, outcome, battle)


def test_a_total_takes_the_outer_layer_first_and_keeps_what_was_marked():
    ship = Ship("1", "One", LAYERED.name)
    fought(ship, [2, 1])
    assert (ship.armour_lost, layers_lost(ship, LAYERED)) == (3, [2, 1])
    fought(ship, 7)
    assert layers_lost(ship, LAYERED) == [3, 4]


def test_only_regenerative_boxes_come_back_in_a_battle():
    ship = Ship("1", "One", LAYERED.name)
    fought(ship, [3, 4])
    assert "3 boxes in armour layer 1" in fought(ship, [2, 4])[0]
    assert "too few" in fought(ship, 4)[0]
    assert "has 2 of armour layer 2" in fought(ship, 5)
    assert layers_lost(ship, LAYERED) == [3, 2]


@pytest.mark.parametrize(("lost", "words"), [(13, "has 12"), ([0, 5], "has 4"), ([1], "2 layers")])
def test_a_result_that_does_not_fit_the_layers_is_refused(lost, words):
    [problem] = fought(Ship("1", "One", LAYERED.name), lost)
    assert words in problem


def test_a_repair_begins_with_the_inner_layer():
    ship = Ship("1", "One", LAYERED.name)
    fought(ship, [2, 3])
    ship.armour_lost -= 3
    assert layers_lost(ship, LAYERED) == [0, 2]
    repair(ship)
    assert ship == Ship("1", "One", LAYERED.name)
