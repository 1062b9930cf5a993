"""Fighter quality."""

import pytest

from fleetthrust.core.battle.model import Fate
from fleetthrust.rulesets.conquest.combat import pilots
from fleetthrust.rulesets.conquest.state import Wing
from tests.rulesets.conquest.war_games import Skirmish, siege
from tests.support import Loaded


@pytest.mark.parametrize(("face", "quality"), [(2, "turkey"), (3, "regular")])
def test_three_replacement_pilots(face, quality):
    wing = Wing(6, "regular")
    pilots.reinforce(wing, 3, Loaded(face), "")
    assert wing == Wing(9, quality)


@pytest.mark.parametrize(
    ("wing", "out", "hits", "faces", "after", "recovered"),
    [
        (Wing(9, "turkey", 4), 3, 2, (3, 5, 6), Wing(8, "regular"), 1),
        (Wing(9, "regular"), 0, 10, (), Wing(9, "ace"), 0),
        (Wing(6, "regular"), 2, 10, (1, 1, 1), Wing(6, "turkey"), 0),
        (Wing(9, "ace"), 5, 0, (1, 4, 4, 4, 4), Wing(8, "ace"), 0),
        (Wing(9, "ace"), 6, 0, (1, 4, 4, 4, 4, 4), Wing(8, "regular"), 0),
    ],
)
def test_pilots_after_a_battle(game, wing, out, hits, faces, after, recovered):
    assert pilots.after_battle(wing, 6, out, hits, game.war.tables.conquest.war, Loaded(*faces), "")[0] == recovered
    assert wing == after


def test_fighter_quality_is_on_the_sheet_and_in_the_result():
    game = Skirmish(fighter_quality=True)
    siege(game, "loiter")
    assert next(game.battle.units).notes == ["G1: turkey, 9 pilots."]
    game.result("Red", {"Van 1": Fate(marks={"tally:G1": 6})})
    assert game.state.wings["Van 1/G1"].quality == "regular"
