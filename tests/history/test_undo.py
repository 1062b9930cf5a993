"""Undo and redo, and the orders that players sent in the meantime."""

import pytest

from fleetthrust.core.ruleset import Ask
from ftbridge import Campaign, Source
from ftbridge.drafts.order_list import handed_back
from ftbridge.order_fields import as_source
from tests.cli.terminal import run
from tests.playing import sample_of
from tests.support import SAMPLES
from tests.toy import figures, hurt, orders, refusal, result


def slip(campaign, amount=500):
    campaign.adjust("money", {"empire": "Green", "amount": amount}, "a slip")


def challenge(campaign, empire, rival):
    campaign.submit_orders([orders(empire, f'challenge = "{rival}"')])


def rival(campaign, empire):
    return (campaign.handed_in(Ask(empire)) or {}).get("challenge")


def drafts(campaign):
    return [empire for empire in campaign.empires if handed_back(campaign.folder, empire)]


def undo(campaign, times):
    return [campaign.undo() for _ in range(times)][-1]


def test_redo_takes_back_each_undo_in_turn(duelling):
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 3))])
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 4))], amend=True)
    duelling.autoplay(1)
    states = []
    for _ in range(5):
        states.append((duelling.status(), duelling.ledger(), duelling.events()))
        duelling.undo()
    for state in reversed(states):
        run("-C", duelling.folder, "redo")
        again = Campaign.open(duelling.folder)
        assert (again.status(), again.ledger(), again.events()) == state
    assert "nothing to redo" in refusal(again.redo)
    assert ([line for line in again.history() if line.undone], again.verify(), drafts(again)) == ([], [], [])
    assert "step 7" in again.undo().summary


def test_there_is_no_redo_once_the_campaign_has_gone_another_way(gates):
    slip(gates)
    gates.undo()
    slip(gates, 5)
    assert "nothing to redo" in refusal(gates.redo)


def test_undone_orders_go_back_to_their_owner_and_redo_puts_them_in_force(gates):
    challenge(gates, "Red", "Blue")
    [warning] = gates.undo().warnings
    assert ("Red" in warning, rival(gates, "Red"), drafts(gates)) == (True, None, ["Red"])
    gates.redo()
    assert (rival(gates, "Red"), drafts(gates)) == ("Blue", [])


def test_undoing_a_slip_keeps_the_orders_sent_since(gates, tmp_path):
    slip(gates, 1)
    slip(gates)
    challenge(gates, "Red", "Blue")
    challenge(gates, "Blue", "Red")
    challenge(gates, "Red", "Green")
    undo(gates, 3)
    for change, treasury in ((gates.undo, 101), (gates.undo, 100), (gates.redo, 101), (gates.redo, 601)):
        change()
        assert figures(gates, "treasury")["Green"] == treasury
        assert (rival(gates, "Red"), rival(gates, "Blue"), drafts(gates)) == ("Green", "Red", [])
    copy = Campaign.create(tmp_path / "copy", export=Source("export.toml", gates.export()))
    assert (copy.undo(), gates.verify()) == (gates.undo(), [])


def test_orders_that_no_longer_fit_go_back_as_a_draft(gates):
    gates.join("Gold", new=True)
    challenge(gates, "Red", "Gold")
    challenge(gates, "Blue", "Red")
    [warning] = undo(gates, 3).warnings
    assert ("Red" in warning, rival(gates, "Red"), rival(gates, "Blue"), drafts(gates)) == (True, None, "Red", ["Red"])


def test_next_turns_orders_do_not_replace_this_turns_when_the_turn_is_undone(gates):
    gates.submit_orders([orders("Red")])
    gates.turn()
    challenge(gates, "Red", "Blue")
    undo(gates, 2)
    assert (gates.turn_number, rival(gates, "Red")) == (1, None)
    assert "turn 2" in handed_back(gates.folder, "Red")[0]


def test_orders_sent_after_a_mistaken_undo_outlast_the_redo(gates):
    slip(gates)
    gates.undo()
    challenge(gates, "Red", "Blue")
    gates.redo()
    assert (figures(gates, "treasury")["Green"], rival(gates, "Red")) == (600, "Blue")


def test_orders_taken_back_on_purpose_stay_out(gates):
    slip(gates)
    challenge(gates, "Red", "Blue")
    gates.undo()
    slip(gates, 1)
    undo(gates, 2)
    assert (figures(gates, "treasury")["Green"], rival(gates, "Red")) == (100, None)


def test_a_newcomers_orders_are_not_left_to_run_as_the_caretakers(gates):
    gates.leave("Red")
    gates.join("Red")
    challenge(gates, "Red", "Blue")
    undo(gates, 2)
    assert (rival(gates, "Red"), drafts(gates)) == (None, ["Red"])


def test_a_leavers_orders_are_handed_back_and_return_with_the_player(gates):
    challenge(gates, "Red", "Blue")
    gates.leave("Red")
    assert (rival(gates, "Red"), drafts(gates)) == (None, ["Red"])
    gates.undo()
    assert (rival(gates, "Red"), drafts(gates)) == ("Blue", [])


def test_a_result_can_be_amended_across_kept_orders(duelling):
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 3))])
    duelling.autoplay(1)
    slip(duelling)
    challenge(duelling, "Red", "Blue")
    undo(duelling, 2)
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 4))], amend=True)
    assert (rival(duelling, "Red"), duelling.verify()) == ("Blue", [])


@pytest.mark.parametrize("rules", sorted(set(SAMPLES.values())))
def test_every_rule_set_keeps_orders_through_undo(rules, tmp_path):
    campaign = sample_of(rules, tmp_path, "kept")
    asks, before = campaign.waiting, campaign.ledger()
    written = [as_source(ask, 1, campaign.draft_orders(ask.empire, ask.name)) for ask in asks]
    campaign.adjust("money", {"empire": campaign.players[0], "amount": 1}, "a slip")
    campaign.submit_orders(written)
    sent = [campaign.handed_in(ask) for ask in asks]
    undo(campaign, 2)
    assert any(sent)
    assert ([campaign.handed_in(ask) for ask in asks], campaign.ledger()) == (sent, before)


def test_orders_that_left_with_their_player_do_not_stop_an_amendment(duelling):
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 3)), result("T1-2", "nobody"), result("T1-3", "Blue")])
    duelling.turn()
    duelling.submit_orders([orders("Blue", "mend = 3")])
    duelling.leave("Blue")
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 1))], amend=True)
    assert figures(duelling, "hull_lost")["Blue"] == 1
