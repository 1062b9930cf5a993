from dataclasses import replace

import pytest

from fleetthrust.core.battle.model import Battle, Fate, Outcome, Side, Track, Unit
from fleetthrust.core.battle.plan import Plan
from fleetthrust.scenarios.damage_score import damage_scores
from tests.ships.fleet import design

DESIGNS = {"Warden": design(name="Warden", mass=60, hull=18, thrust=4, systems=["firecon"])}  # rows of 5, 5, 4 and 4


def ship(name, empire, lost=0, design="Warden", **more):
    return Unit(name, "ship", name, empire, "", design, 200, [Track("hull", 18, lost)], **more)


BLUES = [ship("Pike", "Blue"), ship("Old", "Blue", 6), ship("Far", "Blue", off_table=True), ship("Dock", "Blue", 0, "")]
SIDES = [Side(["Red"], [ship("Dart", "Red")]), Side(["Blue"], BLUES)]
BATTLE = Battle("T1-1", "naval", 1, "", "", "", SIDES, plan=Plan("a", "A", 8, 1, [], score_lines=["Damage score"]))


@pytest.mark.parametrize(
    ("name", "fate", "scores"),
    [
        ("Pike", Fate(marks={"hull": 4}), [0, 0]),
        ("Pike", Fate(marks={"hull": 5}), [50, 0]),
        ("Pike", Fate("withdrew", marks={"hull": 14}), [150, 0]),
        ("Old", Fate(marks={"hull": 10}), [50, 0]),
        ("Old", Fate(captured_by="Red"), [200, 0]),
        ("Dart", Fate("destroyed"), [0, 200]),
        ("Far", Fate("destroyed"), [0, 0]),
        ("Dock", Fate("destroyed"), [0, 0]),
    ],
)
def test_a_quarter_for_each_row_finished_in_this_game_or_all_for_a_ship_lost(name, fate, scores):
    assert damage_scores(Outcome("T1-1", fates={name: fate}), BATTLE, DESIGNS) == scores


def test_there_is_none_with_no_mission_that_asks_or_with_three_sides():
    three = replace(BATTLE, sides=[*SIDES, Side(["Green"], [ship("Moss", "Green")])])
    assert [damage_scores(Outcome("T1-1"), each, DESIGNS) for each in (replace(BATTLE, plan=None), three)] == [[], []]
