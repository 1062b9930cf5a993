"""Results as players type them, and the outcome or the complaint that each gives."""

import tomllib

import pytest

from fleetthrust.core.battle.model import Battle, Fate, Outcome, Side, Track, Unit
from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.battle.results import ResultForm, read_result
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.problems import Problems

VIGIL = [
    Track("hull", 20, 2),
    Track("armour", 4),
    Track("system", 1, 1, "B1", "beam-2"),
    Track("system", 1, 0, "FC1", "firecon"),
    Track("ordnance", 3, 0, "M1"),
    Track("fighters", 6, 1, "G1"),
    Track("fighters", 6, 0, "G2"),
    Track("leader", 1),
]
RED = [
    Unit("s1", "ship", "Vigil", "Red", "First", "Warden", 200, VIGIL),
    Unit("s2", "ship", "Dart", "Red", "First", "Lance", 100, [Track("hull", 10)]),
    Unit("b1", "brigade", "Marines", "Red", "", "regular", 6000, [Track("points", 6000, 1000)]),
]
BLUE = [Unit("s3", "ship", "Dart", "Blue", "Guard", "Lance", 100, [Track("hull", 10)])]
BATTLE = Battle("T1-1", "naval", 1, "0306", "Cinder.N", "Meeting", [Side(["Red"], RED), Side(["Blue"], BLUE)])


def read(text, held_by='held_by = "nobody"'):
    problems = Problems()
    form = checked(ResultForm, tomllib.loads(f'battle = "T1-1"\n{held_by}\n{text}'))
    return read_result(form, BATTLE, problems), [str(problem) for problem in problems.found]


def ship(keys, name="Vigil"):
    return f'ships = [{{ name = "{name}", {keys} }}]'


def marines(keys):
    return f'brigades = [{{ name = "Marines", {keys} }}]'


def marked(**marks):
    return Fate(marks={key.replace("_", ":"): lost for key, lost in marks.items()})


@pytest.mark.parametrize(
    ("typed", "fates"),
    [
        ("", {}),
        (ship("hull_lost = 2"), {}),
        (ship("hull_lost = 7, armour_lost = 4"), {"s1": marked(hull=7, armour=4)}),
        (ship('Hull-Lost = "7"', " vigil"), {"s1": marked(hull=7)}),
        (ship("hull_lost = 20, armour_lost = 1"), {"s1": Fate("destroyed")}),
        (ship('status = "Destroyed"'), {"s1": Fate("destroyed")}),
        (ship('status = "withdrew"', "blue/Dart"), {"s3": Fate("withdrew")}),
        (ship('captured_by = "blue"'), {"s1": Fate(captured_by="Blue")}),
        (ship('systems_out = ["B1", "fc1"]'), {"s1": marked(system_FC1=1)}),
        (ship('systems_out = "FC1"'), {"s1": marked(system_B1=0, system_FC1=1)}),
        (ship("systems_out = []"), {"s1": marked(system_B1=0)}),
        (ship('spent = ["M1", "m1"]'), {"s1": marked(ordnance_M1=2)}),
        (ship("spent = { M1 = 3 }"), {"s1": marked(ordnance_M1=3)}),
        (ship("fighters_lost = 8"), {"s1": marked(fighters_G1=6, fighters_G2=2)}),
        (ship("fighters_lost = [1, 4]"), {"s1": marked(fighters_G2=4)}),
        (ship("fighters_lost = { g2 = 4 }"), {"s1": marked(fighters_G2=4)}),
        (ship("admiral_killed = true", "Red/Dart"), {"s1": marked(leader=1)}),
        (marines('points_lost = "1,500"'), {"b1": marked(points=2500)}),
        (marines("points_left = 3500"), {"b1": marked(points=2500)}),
        (marines("points_lost = 1500, points_left = 3500"), {"b1": marked(points=2500)}),
        (marines("points_left = 0"), {"b1": Fate("destroyed")}),
    ],
)
def test_a_typed_result_gives_its_outcome(typed, fates):
    assert read(typed) == (Outcome("T1-1", None, fates), [])


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        (ship("hull_lost = 3", "Vigel"), 'Did you mean "Vigil"?'),
        (ship("hull_lost = 3", "Dart"), '"Red/Dart" or "Blue/Dart"'),
        ('ships = [{ name = "Vigil" }, { name = "Red/Vigil" }]', "listed twice"),
        (ship("hull_lost = 21"), "has 20 hull boxes"),
        (ship("hull_lost = 1"), "already lost 2"),
        (ship("armour_lost = 1", "Red/Dart"), "has 0 armour boxes"),
        (ship('systems_out = ["FC2"]'), 'Did you mean "FC1"?'),
        (ship("spent = { M1 = 4 }"), "has 3 shots"),
        (ship("fighters_lost = 13"), "has 12 fighters"),
        (ship("fighters_lost = [1, 1, 1]"), "2 fighter groups"),
        (ship('captured_by = "Red"'), "no enemy of Red"),
        (ship('captured_by = "Blue", status = "destroyed"'), "cannot both be destroyed and be captured"),
        (ship('status = "withdrew", hull_lost = 20'), "cannot withdraw"),
        (ship("admiral_killed = true", "Blue/Dart"), "Guard has no admiral"),
        (marines("points_lost = 5001"), "only 5,000 points"),
        (marines("points_left = 5001"), "only 5,000 points"),
        (marines("points_lost = 1, points_left = 1"), "do not add up"),
    ],
)
def test_a_slip_is_named(typed, complaint):
    (problem,) = read(typed)[1]
    assert complaint in problem


def test_the_holder_must_be_named_and_have_something_left():
    assert '"Red", "Blue" or "nobody"' in read("", held_by="")[1][0]
    assert "nothing left" in read(ship('status = "withdrew"', "Blue/Dart"), 'held_by = "Blue"')[1][0]


def test_a_result_is_read_back_in_words():
    outcome, _ = read(ship("hull_lost = 10"))
    assert in_words(outcome, BATTLE)[1] == "Vigil (Red) loses 8 hull (10 of 20 left)."
    assert in_words(outcome, BATTLE)[-1] == "Blue is unhurt, at 100 FT points."
