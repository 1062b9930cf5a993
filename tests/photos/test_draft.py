"""From readings to a result. The readings are made by hand, so this needs none of the extra."""

from dataclasses import replace

import pytest

from fleetthrust.core.battle.model import Fate, Side
from fleetthrust.core.battle.results import units_spoken_of
from ftbridge.commands.claims import outcome_of
from ftbridge.photos.draft import drafted
from ftbridge.photos.model import Doubt, PageReading
from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.forces.plans import page_plans
from ftbridge.sheets.paper import Paper
from tests.sheets.battles import ground, landing, naval, platoon, ship

VIGIL, AERIE, PIKE = "Red/Vigil", "Red/Aerie", "Blue/Pike"


def read(pack, empire, marks=(), paper=Paper.A4, **more):
    """That empire's pages. `marks` gives the numbers of the boxes marked, by unit and key."""
    marks = dict(marks)
    return [
        PageReading(
            pack.battle.id,
            plan,
            [box for box in plan.boxes if box.number in marks.get((box.unit, box.key), ())],
            cards={unit: f"{unit} {marks}".encode() for unit, _ in plan.cards},
            **more,
        )
        for plan in page_plans(pack, paper, empire)
    ]


def fates(draft):
    return outcome_of(draft.form("nobody"), draft.battle).fates


def asked(draft):
    return [(each.unit, each.key, each.guess) for each in draft.questions]


@pytest.fixture
def pack():
    return Pack(naval(), "Cinder")


def test_new_marks_add_to_the_damage_that_was_printed(pack):
    marks = {(VIGIL, "hull"): [4, 5], (VIGIL, "system:D1"): [0], (VIGIL, "withdrew"): [0], (AERIE, "armour"): [0, 1]}
    marks |= {(AERIE, "ordnance:M1"): [1], (AERIE, "fighters:G1"): [2, 3, 4], (AERIE, "leader"): [0]}
    draft = drafted(pack, read(pack, "Red", marks))
    assert fates(draft) == {
        VIGIL: Fate("withdrew", marks={"hull": 6, "system:D1": 1}),
        AERIE: Fate(marks={"armour": 2, "ordnance:M1": 2, "fighters:G1": 5, "leader": 1}),
    }
    assert not draft.questions
    assert "Vigil" in draft.notes[0]


def test_a_page_speaks_for_its_unharmed_units_and_the_others_are_named(pack):
    draft = drafted(pack, read(pack, "Blue"))
    assert fates(draft) == {}
    assert units_spoken_of(draft.form(), pack.battle) == {PIKE, "Blue/Rampart"}
    assert {each.empire for each in draft.missing} == {"Red"}
    assert {"Vigil", "Aerie"} <= {name for each in draft.missing for name in each.units}
    assert not drafted(pack, read(pack, "Blue") + read(pack, "Red", paper=Paper.LETTER)).missing


def test_the_same_page_twice_doubles_nothing_and_two_that_differ_are_a_doubt(pack):
    two, three = (read(pack, "Blue", {(PIKE, "hull"): range(count)}) for count in (2, 3))
    twice = drafted(pack, two + two)
    assert (fates(twice), twice.questions) == ({PIKE: Fate(marks={"hull": 2})}, [])
    differing = drafted(pack, two + three)
    assert asked(differing) == [(PIKE, "hull", "3")]
    assert len({each.crop for each in differing.doubts}) == 2
    answered = drafted(pack, two + three, {(PIKE, "hull"): "0"})
    assert (fates(answered), answered.questions) == ({}, [])


def test_a_clear_photograph_that_agrees_settles_a_doubt(pack):
    marks = {(PIKE, "hull"): [0]}
    poor, clear = read(pack, "Blue", marks, doubts=[Doubt(PIKE, "hull", "Faint.", b"")]), read(pack, "Blue", marks)
    assert asked(drafted(pack, poor)) == [(PIKE, "hull", "1")]
    assert asked(drafted(pack, poor + clear)) == asked(drafted(pack, clear + poor)) == []


def test_a_doubt_about_a_whole_card_asks_of_all_its_boxes_until_it_is_known_to_be_a_wreck(pack):
    pages = read(pack, "Blue", doubts=[Doubt(PIKE, "", "Hidden.", b"")])
    assert len(drafted(pack, pages).questions) == 7  # its fate, hull, armour and four systems
    wreck = drafted(pack, pages, {(PIKE, "fate"): "destroyed"})
    assert (fates(wreck), wreck.questions) == ({PIKE: Fate("destroyed")}, [])


@pytest.mark.parametrize("marks", [{"destroyed": [0], "withdrew": [0]}, {"captured": [0], "hull": range(10)}])
def test_marks_that_cannot_both_be_true_are_asked_about(pack, marks):
    draft = drafted(pack, read(pack, "Blue", {(PIKE, key): boxes for key, boxes in marks.items()}))
    assert asked(draft) == [(PIKE, "fate", None)]


def test_a_ship_with_no_hull_left_cannot_be_answered_into_withdrawing(pack):
    pages = read(pack, "Blue", {(PIKE, "withdrew"): [0], (PIKE, "hull"): range(10)})
    [question] = drafted(pack, pages, {(PIKE, "fate"): "withdrew"}).questions
    assert (question.key, question.choices) == ("hull", range(10))


def test_the_captor_is_asked_for_only_among_several_enemies(pack):
    marks = {(PIKE, "captured"): [0]}
    assert fates(drafted(pack, read(pack, "Blue", marks))) == {PIKE: Fate(captured_by="Red")}
    three = Pack(replace(pack.battle, sides=[*pack.battle.sides, Side(["Green"], [ship("Moss", "Green")])]), "Cinder")
    pages = read(three, "Blue", marks)
    assert asked(drafted(three, pages)) == [(PIKE, "fate", None)]
    assert fates(drafted(three, pages, {(PIKE, "fate"): "captured by Green"})) == {PIKE: Fate(captured_by="Green")}


def test_an_element_whose_state_cannot_be_told_is_asked_about():
    pack = Pack(landing(), "Forge")
    pages = read(pack, "Red", {("b1", "A1"): [2], ("b1", "B3"): [0]}, states={("b1", "A1"): "knocked_out"})
    assert asked(drafted(pack, pages)) == [("b1", "B3", None)]
    answered = drafted(pack, pages, {("b1", "B3"): "damaged"})
    assert fates(answered)["b1"].elements == {"A1": "knocked-out", "B3": "damaged"}


def test_losses_that_are_kept_as_a_number_are_asked_for():
    pack = Pack(ground(), "Forge")
    pages = read(pack, "Blue")
    [question] = drafted(pack, pages).questions
    assert (question.guess, question.choices) == (None, range(1501))
    assert fates(drafted(pack, pages, {("b2", "points"): "400"})) == {"b2": Fate(marks={"points": 1000})}


def test_a_brigade_that_runs_on_to_a_missing_page_is_named():
    pack = Pack(landing(), "Forge")
    marines = next(pack.battle.units)
    marines.platoons = [platoon(letter, "Foot", *[("Rifles", 2)] * 20) for letter in "ABCDEFGHJKLMNPQRSTUV"]
    first, *rest = read(pack, "Red")
    assert drafted(pack, [first]).unfinished == ["1st Marines"]
    assert drafted(pack, [first, *rest]).unfinished == []
