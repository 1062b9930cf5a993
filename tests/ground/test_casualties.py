from fractions import Fraction
from math import ceil

import pytest

from fleetthrust.core.battle.model import Element, Fate, Platoon, Track, Unit
from fleetthrust.core.dice import Dice
from fleetthrust.ground.casualties import casualties

WINNERS_SHARE = {"knocked-out": Fraction(1, 2), "immobilised": Fraction(1, 4), "damaged": Fraction(1, 4)}
TANKS = {"A1": (172, "knocked-out"), "A2": (172, "knocked-out"), "A3": (172, "knocked-out")}


@pytest.mark.parametrize(
    ("hit", "gone"),
    [
        (TANKS | {"A4": (800, "damaged")}, ["A1", "A2", "A3"]),  # 258 + 200 is within the tanks' 516
        (TANKS | {"A4": (1200, "damaged")}, ["A1", "A2", "A3", "A4"]),  # 258 + 300 is not
        ({"A1": (200, "damaged"), "A2": (200, "immobilised")}, ["A2"]),
        ({"A1": (200, "immobilised"), "A2": (200, "knocked-out")}, ["A2"]),
    ],
)
def test_the_worst_hit_are_struck_off_first_whatever_the_dice(hit, gone):
    elements = [Element(id, "Tank", points) for id, (points, _) in hit.items()]
    platoon = Platoon("A", "Tanks", "regular", 2, elements)
    unit = Unit("b", "brigade", "Horse", "Red", "", "own", platoon.points, [Track("points", platoon.points)])
    unit.platoons = [platoon]
    shares = {id: WINNERS_SHARE[state] for id, (_, state) in hit.items()}
    loss = ceil(sum(each.points * shares[each.id] for each in elements))
    fate = Fate(marks={"points": loss}, elements={id: state for id, (_, state) in hit.items()})
    assert [casualties(unit, fate, shares, ["A"], Dice(str(seed), 1)) for seed in range(20)] == [gone] * 20
