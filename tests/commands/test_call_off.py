"""The referee cancels a pending battle."""

import pytest

from ftbridge import Campaign
from tests.cli.terminal import run
from tests.playing import play_to_a_battle, sample_of
from tests.toy import figures, hurt, refusal, result


def test_it_needs_a_reason_and_a_pending_battle(duelling):
    duelling.submit_results([result("T1-1", "nobody")])
    assert "reason" in refusal(duelling.call_off, "T1-2", " ")
    assert "already settled" in refusal(duelling.call_off, "T1-1", "No table")
    assert duelling.pending == ["T1-2"]


def test_a_carried_battle_is_called_off_and_only_its_sides_hear_why(duelling):
    duelling.turn(carry=True)
    run("-C", duelling.folder, "call-off", "t1-2", "--reason", "A slip in the orders")
    now = Campaign.open(duelling.folder)
    heard = [name for name in now.empires if any("A slip" in each.text for each in now.events(viewer=name))]
    assert (now.pending, list(now.dice_deadlines), heard) == (["T1-1"], ["T1-1"], ["Red", "Green"])


def test_it_outlasts_amending_and_can_be_undone(duelling):
    duelling.submit_results([result("T1-1", "nobody", hurt("Blue", 3))])
    duelling.call_off("T1-2", "No table")
    duelling.submit_results([result("T1-1", "nobody", hurt("Blue", 4))], amend=True)
    assert (duelling.pending, figures(duelling, "hull_lost")["Blue"]) == ([], 4)
    duelling.undo()
    duelling.undo()
    assert duelling.pending == ["T1-2"]


@pytest.mark.parametrize("rules", ["fleet-thrust", "conquest", "sector-assault", "fifty-points"])
def test_it_moves_no_money_and_the_war_goes_on(rules, tmp_path):
    campaign = sample_of(rules, tmp_path, "called off")
    assert play_to_a_battle(campaign)
    books, turn, [battle, *_] = campaign.ledger(), campaign.turn_number, campaign.pending
    campaign.call_off(battle, "Nobody came")
    assert (battle in campaign.pending, campaign.settled(battle), campaign.ledger()) == (False, None, books)
    campaign.autoplay(1)
    assert (campaign.turn_number, campaign.verify()) == (turn + 1, [])
