import tomllib
from copy import deepcopy

import pytest

from fleetthrust.core.battle.model import Battle, Element, Fate, Platoon, Side, Track, Unit
from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.battle.results import ResultForm, check_fit, read_result
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.problems import Problems, Refused

SALVAGE = {"destroyed": (100, 100), "knocked-out": (50, 100), "immobilised": (25, 100), "damaged": (25, 25)}


def platoon(letter, name, *points):
    return Platoon(letter, name, "regular", 2, [Element(f"{letter}{n}", name, p) for n, p in enumerate(points, 1)])


def unit(name, empire):
    """1,424 + 688 + 60 in elements and 28 in reserve, having lost 800 before."""
    platoons = [
        platoon("A", "Heavies", *[356] * 4),
        platoon("B", "Mediums", *[172] * 4),
        platoon("C", "Foot", 15, 15, 30),
    ]
    return Unit(name, "brigade", name, empire, "", "regular", 3000, [Track("points", 3000, 800)], platoons=platoons)


SIDES = [
    Side(["Red", "Gold"], [unit("Marines", "Red"), unit("Friends", "Gold")]),
    Side(["Blue"], [unit("Guard", "Blue")]),
]
BATTLE = Battle("T1-1", "ground", 1, "0306", "Forge/1", "Landing", SIDES, "DS", salvage=SALVAGE)
CUT = deepcopy(BATTLE)
CUT.sides[0].units[0].platoons[0].off_table = True


def read(keys, held_by="Red", battle=BATTLE):
    problems = Problems()
    text = f'battle = "T1-1"\nheld_by = "{held_by}"\nbrigades = [{{ name = "Marines", {keys} }}]'
    outcome = read_result(checked(ResultForm, tomllib.loads(text)), battle, problems)
    problems.refuse()
    check_fit(outcome, battle, problems)
    assert not problems
    return outcome


def platoons(*entries, **named):
    entries += tuple(f'name = "{name}", {keys}' for name, keys in named.items())
    return f"platoons = [{', '.join(f'{{ {each} }}' for each in entries)}]"


def lost(outcome):
    return outcome.fates["Marines"].marks["points"] - 800


@pytest.mark.parametrize(
    ("state", "holding", "beaten"),
    [("destroyed", 356, 356), ("knocked_out", 178, 356), ("immobilised", 89, 356), ("damaged", 89, 89)],
)
def test_salvage_depends_on_who_holds_the_field(state, holding, beaten):
    losses = [lost(read(platoons(A=f"{state} = 1"), holder)) for holder in ("Red", "Gold", "Blue", "nobody")]
    assert losses == [holding, holding, beaten, beaten]


def test_losses_are_summed_exactly_and_rounded_once():
    assert lost(read(platoons(C='status = "damaged"'))) == 15  # 3.75 + 3.75 + 7.5
    assert lost(read(platoons(C="damaged = 1"))) == 4


@pytest.mark.parametrize(
    "typed",
    [
        'name = "B", destroyed = 2, immobilised = 1',
        'name = "mediums", Destroyed = "2", Immobilized = 1, damaged = 0',
        'name = "b", destroyed = ["B2", "b1"], immobilised = "B3"',
        'name = "B", destroyed = "B1, B2", immobilised = [3]',
        'name = "B", immobilized = ["3"], destroyed = 2',
        'name = "B", elements = ["destroyed", "Destroyed", "Immobilized", "fit"]',
    ],
)
def test_every_spelling_gives_the_same_result(typed):
    elements = {"B1": "destroyed", "B2": "destroyed", "B3": "immobilised"}
    assert read(platoons(typed)).fates == {"Marines": Fate(marks={"points": 800 + 344 + 43}, elements=elements)}


@pytest.mark.parametrize("keys", ["destroyed = 4", "points_lost = 688", "destroyed = [1, 2, 3, 4]"])
def test_a_platoon_wiped_out_is_one_result(keys):
    assert read(platoons(B=keys)) == read(platoons(B='status = "destroyed"'))


@pytest.mark.parametrize("keys", ['status = "fit"', "points_lost = 0", "destroyed = []", "damaged = 0"])
def test_an_unhurt_platoon_changes_nothing(keys):
    assert read(platoons(B=keys)).fates == {}


def test_a_platoons_points_add_to_the_elements_lost_elsewhere():
    assert lost(read(platoons(A='status = "knocked out"', B="points_lost = 200"))) == 712 + 200


@pytest.mark.parametrize(
    "keys",
    [platoons(A="destroyed = 4", B="knocked_out = 4", C="immobilised = 3"), "points_left = 14", 'status = "destroyed"'],
)
def test_a_brigade_with_no_element_left_is_destroyed_reserve_and_all(keys):
    assert read(keys, "Blue").fates == {"Marines": Fate("destroyed")}


@pytest.mark.parametrize(
    "keys",
    ['status = "destroyed"', "points_left = 0", "points_lost = 748", platoons(B="destroyed = 4", C="points_lost = 60")],
)
def test_only_what_was_on_the_table_is_destroyed_there(keys):
    elements = dict.fromkeys(["B1", "B2", "B3", "B4", "C1", "C2", "C3"], "destroyed")
    assert read(keys, "Blue", CUT).fates == {"Marines": Fate(marks={"points": 800 + 748}, elements=elements)}


@pytest.mark.parametrize("price", [2, 40])
def test_a_brigade_whose_price_is_not_its_life_can_lose_its_life_and_no_more(price):
    battle = deepcopy(BATTLE)
    battle.sides[0].units[0] = Unit("Marines", "brigade", "Marines", "Red", "", "Foot", price, [Track("points", 6, 1)])
    assert read("points_lost = 4", battle=battle).fates["Marines"].marks == {"points": 5}
    assert read("points_left = 3", battle=battle).fates["Marines"].marks == {"points": 3}
    with pytest.raises(Refused, match="only 5 points"):
        read("points_lost = 6", battle=battle)


def test_points_left_in_a_cut_brigade_are_those_on_the_table():
    assert lost(read("points_left = 700", battle=CUT)) == 48


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("points_lost = 5, " + platoons(B="damaged = 1"), "both by platoon and as points"),
        ("points_lost = 749", "came to the table with only 748 points"),
        (platoons(A="damaged = 1"), "Heavies (A) of Marines was left off the table"),
        (platoons(Medium="damaged = 1"), 'Did you mean "Mediums"'),
        (platoons(B="damaged = 1", Mediums="destroyed = 1"), "Mediums (B) of Marines is listed twice"),
        (platoons(B="destroyed = 3, damaged = 2"), "has 4 elements, so 5 cannot have been hit"),
        (platoons(B="destroyed = [5]"), 'no element in Mediums (B) of Marines called "B5"'),
        (platoons(B='destroyed = "C1"'), 'called "C1"'),
        (platoons(B="destroyed = [1], damaged = [1]"), "Give only its worst state"),
        (platoons(B='status = "fit", damaged = 1'), "as status and damaged"),
        (platoons(B='elements = ["fit"]'), "has 4 elements (B1, B2, B3 and B4), not 1"),
        (platoons(B="points_lost = 689"), "came with only 688 points"),
        (platoons(B="immobilised = 1, immobilized = 2"), '"immobilised" twice'),
        (platoons(B='status = "broken"'), "knocked-out"),
        (platoons(B="destroyed = -1"), "destroyed"),
    ],
)
def test_a_result_that_cannot_be_is_refused(keys, words):
    with pytest.raises(Refused) as refusal:
        read(keys, battle=CUT)
    assert words in str(refusal.value)


def test_wrecks_and_troops_off_the_table_hold_nothing():
    alone = deepcopy(CUT)
    del alone.sides[0].units[1]
    with pytest.raises(Refused, match="nothing left on the table"):
        read(platoons(B="knocked_out = 4", C="destroyed = 3"), battle=alone)


def test_a_replayed_result_does_not_fit_a_brigade_that_has_lost_the_element():
    outcome, changed, problems = read(platoons(B="damaged = [4]")), deepcopy(BATTLE), Problems()
    changed.sides[0].units[0].platoons[1].elements.pop()
    check_fit(outcome, changed, problems)
    assert "does not fit the sheet of Marines" in problems.found[0].message


def test_the_words_say_what_was_salvaged():
    assert in_words(read(platoons(A="knocked_out = 2", B="destroyed = [3]")), BATTLE)[1:3] == [
        "Marines (Red) loses 528 points (1,672 of 3,000 left).",
        "Casualties of Marines: B3 destroyed; A1 and A2 knocked out. "
        "It salvages 356 of the 884 points in the elements hit.",
    ]
