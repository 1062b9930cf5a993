from dataclasses import replace

import pytest

from fleetthrust.core.battle.model import Fate
from fleetthrust.core.problems import Refused
from ftbridge.intake.results.casualties import read_casualties, read_platoon
from tests.intake.results.test_filled_form import RED_HOLDS, printed, read
from tests.sheets.battles import landing, platoon
from tests.sheets.filling import filled

D = platoon("D", "Tanks", *[("Tank", 200)] * 4)  # its letter is also the mark for damage


@pytest.fixture(scope="module")
def pack():
    return printed(replace(landing(), provisional=True))


@pytest.mark.parametrize(
    ("text", "meant"),
    [("2", 2), ("All", 4), ("none", 0), ("d1, D 3 and d4", ["D1", "D3", "D4"]), ("d1d2", ["D1", "D2"])],
)
def test_a_box_takes_a_count_or_ids(text, meant):
    assert read_casualties(text, D) == meant


@pytest.mark.parametrize("text", ["D1-D3", "-1", "1.5", "1 3", "D1 2", "x", "?", "9" * 5000])
def test_what_could_mean_two_things_or_none_is_refused(text):
    with pytest.raises(Refused):
        read_casualties(text, D)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("2 destroyed and D3, D4 damaged", {"destroyed": 2, "damaged": ["D3", "D4"]}),
        ("knocked out: d1; immobilized 1", {"knocked_out": ["D1"], "immobilised": 1}),
        ("all ko", {"knocked_out": 4}),
        ("1,200 points", {"points_lost": 1200}),
        ("none", {}),
    ],
)
def test_a_platoon_is_told_in_one_line(text, meant):
    assert read_platoon(text, D) == meant


@pytest.mark.parametrize("text", ["2", "d 2", "destroyed", "1 des 2", "1 des, 1 des", "des dam 1"])
def test_a_line_that_does_not_pair_each_state_with_its_elements_is_refused(text):
    with pytest.raises(Refused):
        read_platoon(text, D)


def test_a_provisional_form_is_taken_once_the_same_forces_have_landed(pack):
    boxes = {
        "1st Marines, platoon A: Knocked out (K)": "a2",
        "1st Marines, platoon B: Damaged (D)": "1",
        "1st Marines, platoon B: or Points lost": "0",
        "1st Marines, platoon C: or Points lost": "100",
        "Forge Militia, platoon B: Immobilised (I)": "all",
    }
    outcome, _ = read(filled(pack, RED_HOLDS | boxes), landing())
    # Red holds the field: half of 200, a quarter of 80, and 100. Blue, already 100 down, loses both tanks outright.
    assert outcome.fates == {
        "b1": Fate(marks={"points": 220, "platoon:C": 100}, elements={"A2": "knocked-out", "B1": "damaged"}),
        "b2": Fate(marks={"points": 300}, elements={"B1": "immobilised", "B2": "immobilised"}),
    }


def test_a_provisional_form_is_refused_if_the_naval_battle_cost_an_element(pack):
    landed = landing()
    landed.sides[0].units[0].platoons[1].elements.pop()
    with pytest.raises(Refused, match=r"forces in T1-2 have changed.*naval battle.*results enter T1-2"):
        read(filled(pack, RED_HOLDS), landed)


def test_every_bad_box_is_named_at_once(pack):
    boxes = {
        "1st Marines, platoon A: Destroyed (X)": "lots",
        "1st Marines, platoon B: Damaged (D)": "A1",
        "1st Marines, platoon C: Destroyed (X)": "3",
        "Forge Militia, platoon A: Destroyed (X)": "1",
        "Forge Militia: Points lost": "15",
    }
    with pytest.raises(Refused) as refusal:
        read(filled(pack, RED_HOLDS | boxes), landing())
    causes = ["platoon A, Destroyed (X): Write how many", "Damaged (D): ", "3 cannot have been", "both by platoon"]
    assert all(cause in str(each) for cause, each in zip(causes, refusal.value.problems, strict=True))
