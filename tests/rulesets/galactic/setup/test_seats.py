import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from ftbridge import Campaign
from tests.rulesets.galactic.support import (
    BLUE,
    RED,
    assert_all_works,
    begin,
    sample,
)


def test_a_third_team_is_told_to_take_over():
    with pytest.raises(Refused, match=r"two teams.*take over"):
        begin(sample()).play(journal.Join("Green"))


def test_disbanding_a_team_gives_the_series_to_the_other():
    runner = begin(sample(campaigns=3))
    play_turn(runner)
    runner.play(runner.caretaker_orders(Ask(RED)))
    runner.play(journal.Leave(BLUE, disband=True))
    state = runner.game.state
    assert (runner.winners, runner.game.balances[BLUE]) == ([RED], {"treasury": 0})
    assert BLUE not in repr((state.planets, state.teams, state.forces))
    assert runner.rules.referee.faults(state) == []


def test_all_can_still_be_read_after_a_team_is_disbanded(tmp_path):
    campaign = Campaign.create(tmp_path / "war", sample="broken-diadem", seed="seats")
    campaign.autoplay(3)
    campaign.leave(RED, disband=True)
    assert campaign.winners == [BLUE]
    assert_all_works(campaign, tmp_path / "copy")
