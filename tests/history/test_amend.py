"""Amending a battle that later turns have been built on. `tests.commands.test_results` has the simpler cases."""

import pytest

from fleetthrust.core.battle.model import Battle, Fate, Outcome, Side, Track, Unit
from fleetthrust.core.battle.results import ResultForm, typed_names
from fleetthrust.core.engine.context import Settled
from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign, Source
from ftbridge.history.replay import _fitted
from tests import toy
from tests.playing import play_to_a_battle, sample_of
from tests.toy import figures, hurt, orders, refusal, result

DRAWN = result("T1-2", "nobody")


def guard(empire, how):
    return f'brigades = [{{ name = "{empire} Guard", {how} }}]'


def amend(campaign, *results):
    return campaign.submit_results(results, amend=True).lines


@pytest.fixture
def mending(duelling, monkeypatch):
    """Turn 2, with Blue's champion 3 boxes down, and a caretaker that mends all that it can."""

    def caretaker(rules, view, ask, dice):
        return {} if ask.name == "reply" else {"mend": view.state.realms[ask.empire].hull_lost}

    monkeypatch.setattr(toy.DuelsCaretaker, "orders", caretaker)
    duelling.submit_results([result("T1-1", "nobody", hurt("Blue", 3)), DRAWN])
    duelling.turn()
    return duelling


def test_the_caretakers_orders_are_written_afresh_if_they_no_longer_fit(mending):
    mending.autoplay(2)
    lines = amend(mending, result("T1-1", "nobody", hurt("Blue", 1)))
    assert "The caretaker's orders for Blue in turn 2 no longer fit, and are written afresh." in lines
    assert [line.amount for line in mending.ledger("Blue") if line.kind == "repair"] == [-10]


def test_orders_that_were_replaced_stand_in_nobodys_way(mending):
    mending.submit_orders([orders("Blue", "mend = 3")])
    mending.submit_orders([orders("Blue", "mend = 1")])
    amend(mending, result("T1-1", "nobody", hurt("Blue", 1)))
    assert mending.handed_in(mending.ask("Blue"))["mend"] == 1


def test_every_input_of_a_persons_that_no_longer_fits_is_named(duelling):
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 3)), result("T1-3", "Red"), DRAWN])
    duelling.adjust("money", {"empire": "Red", "amount": -650}, "a fine")
    duelling.turn()
    duelling.submit_orders([orders("Blue", "mend = 3")])
    before = duelling.export()
    first, second, third, _ = refusal(amend, duelling, result("T1-1", "nobody")).splitlines()
    assert (
        "the result of T1-3 would no longer fit. That battle, between Red and Blue at Blue's gate, would not" in first
    )
    assert 'the adjustment "a fine" in turn 1. Red has only 600' in second
    assert "Blue's orders for turn 2. Blue Champion has not lost 3" in third
    assert Campaign.open(duelling.folder).export() == before


def test_a_later_battle_that_dice_settled_may_go_and_no_other_takes_its_id_or_its_rolls(duelling):
    duelling.submit_results([result("T1-1", "Red"), result("T1-2", "Green")])
    duelling.resolve(all=True)
    duelling.turn()
    other = duelling.settled("T1-4")
    assert "T1-3, which dice settled at Blue's gate, is no longer fought." in amend(duelling, result("T1-1", "nobody"))
    assert (duelling.settled("T1-3"), duelling.settled("T1-4").outcome) == (None, other.outcome)
    assert duelling.turn_number == 2


def test_dice_settle_a_battle_that_is_new_in_a_turn_gone_by_and_it_can_be_amended_too(mending):
    lines = amend(mending, result("T1-1", "Red"))
    told = lines.index("T1-3 is now fought, at Blue's gate, and dice settle it.")
    assert lines[told + 1].startswith("  T1-3: "), "the new result is shown before it is accepted"
    assert (mending.turn_number, mending.pending) == (2, [])
    amend(mending, result("T1-3", "Red"))
    assert figures(mending, "treasury") == {"Red": 750, "Blue": 650, "Green": 200}


def test_a_battle_keeps_its_id_when_one_raised_before_it_in_the_same_turn_goes(duelling):
    duelling.submit_results([result("T1-1", "Blue"), result("T1-3", "Blue"), DRAWN])
    duelling.turn()
    duelling.join("Gold", new=True)
    duelling.leave("Red")
    duelling.submit_orders([orders("Green", 'challenge = "Blue"')])
    duelling.turn()
    duelling.turn()
    assert [duelling.battle(each).empires[0] for each in duelling.pending] == ["Red", "Green"]
    duelling.submit_results([result("T2-2", "nobody", hurt("Green", 4))])
    fallen = result("T1-3", "Blue", guard("Red", 'status = "destroyed"'))
    assert "T2-1 is no longer waiting to be fought." in amend(duelling, fallen)
    assert (duelling.settled("T2-2").battle.empires, figures(duelling, "hull_lost")["Green"]) == (["Green", "Blue"], 4)
    assert ("Gold" in duelling.empires, duelling.caretaken) == (True, ["Red"])


def test_nobody_can_have_joined_a_campaign_that_would_be_over(duelling):
    wiped_out = [result("T1-3", "Red", guard("Blue", 'status = "destroyed"')), result("T1-4", "Red")]
    duelling.submit_results([result("T1-1", "Red"), result("T1-2", "Red"), *wiped_out])
    duelling.turn()
    duelling.join("Gold", new=True)
    duelling.leave("Green")
    words = refusal(amend, duelling, result("T1-4", "Red", guard("Green", 'status = "destroyed"')))
    assert "Gold's joining in turn 2 would no longer fit. The campaign is over." in words
    assert "Green's leaving in turn 2" in words


def test_a_result_given_in_place_of_a_deadlines_dice_is_never_dropped_in_silence(duelling):
    duelling.submit_results([result("T1-1", "Red"), DRAWN])
    duelling.turn(carry=True)
    duelling.turn()
    amend(duelling, result("T1-3", "Red", guard("Blue", "points_lost = 10")))
    assert "the result of T1-3 would no longer fit" in refusal(amend, duelling, result("T1-1", "nobody"))


def test_a_brigade_loses_in_a_later_game_what_it_lost_there(duelling):
    duelling.submit_results([result("T1-1", "Red"), result("T1-3", "Red", guard("Blue", "points_lost = 100")), DRAWN])
    duelling.turn()
    duelling.submit_orders([orders("Red", 'challenge = "Blue"')])
    duelling.turn()
    duelling.turn()
    duelling.submit_results([result("T2-1", "Red"), result("T2-2", "Red", guard("Blue", "points_lost = 200"))])
    amend(duelling, result("T1-3", "Red", guard("Blue", "points_lost = 500")))
    assert duelling.view().state.realms["Blue"].guard_lost == 700


def test_damage_stays_on_its_ship_though_the_ids_change_hands():
    def battle(*names):
        ships = [Unit(f"s{n}", "ship", name, "Red", "", "Lance", 1, [Track("hull", 9)]) for n, name in enumerate(names)]
        return Battle("T1-1", "naval", 1, "", "", "", [Side(["Red"], ships)])

    was = Settled(battle("Dart", "Vigil"), Outcome("T1-1", fates={"s0": Fate("destroyed")}))
    assert _fitted(was, battle("Vigil", "Dart")).fates == {"s1": Fate("destroyed")}
    assert refusal(_fitted, was, battle("Vigil")) == "Dart would not be in that battle."


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_battle_several_turns_back_is_amended_in_every_rule_set(rules, tmp_path):
    campaign = sample_of(rules, tmp_path / "war", "amending")
    assert play_to_a_battle(campaign)
    battle = campaign.battle(campaign.pending[0])
    campaign.autoplay(3)
    before, fates = campaign.status().data, campaign.settled(battle.id).outcome.fates
    unit = min(battle.on_table, key=lambda each: each.id in fates and fates[each.id].status == "destroyed")
    loss = {f"{unit.kind}s": [{"name": typed_names(battle)[unit.id], "status": "destroyed"}]}
    amend(campaign, ResultForm(battle=battle.id, held_by="nobody", **loss))
    assert campaign.settled(battle.id).outcome.fates[unit.id].status == "destroyed"
    assert campaign.turn_number >= before["turn"] or campaign.winners is not None
    assert campaign.verify() == []

    copy = Campaign.create(tmp_path / "copy", export=Source("export.toml", campaign.export()))
    assert copy.export() == campaign.export()
    copy.undo()
    assert copy.status().data == before
