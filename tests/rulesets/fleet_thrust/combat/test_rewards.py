"""What each mission wins. Both empires have one colony of size 6, so a prize is 5% of 600."""

import pytest
import tomli_w

from fleetthrust.core.output.events import News
from ftbridge import Campaign, Source
from tests.rulesets.fleet_thrust.missions import LAND, every_reward, invasion, mission_of, over_haven, playing_for
from tests.rulesets.fleet_thrust.playing import brigade, setup_of, squadron
from tests.toy import result

ONWARD = [{"unit": "Lance", "to": "Marl"}]


def won(game, empire, reward, held_by, **more):
    mission = mission_of(game.battle(), empire)
    assert mission.reward == reward
    game.result(held_by=held_by, achieved=[empire], **more)
    assert mission.wins in game.news
    return mission


def gains(game, before):
    return {empire: game.money(empire) - had for empire, had in before.items()}


def treasuries(game):
    return {empire: game.money(empire) for empire in ("Red", "Blue")}


@pytest.mark.parametrize(("reward", "blue"), [("salvage", 0), ("plunder", -30)])
def test_money_is_what_the_pack_said(reward, blue):
    game = playing_for(reward, over_haven()).turn()
    before = treasuries(game)
    assert " 30 " in won(game, "Red", reward, "Blue").wins
    assert gains(game, before) == {"Red": 30, "Blue": blue}


def test_plunder_from_a_bare_treasury_neither_overdraws_it_nor_betrays_it():
    game = playing_for("plunder", over_haven()).turn()
    game.adjust("money", empire="Blue", amount=7 - game.money("Blue"))
    before = treasuries(game)
    won(game, "Red", "plunder", "Red")
    assert gains(game, before) == {"Red": 30, "Blue": -7}


def test_morale_moves_one_each_way():
    game = playing_for("morale", over_haven()).turn()
    won(game, "Blue", "morale", "Red")
    assert [game.war.empires[each].service.morale for each in ("Red", "Blue")] == [-1, 1]


def test_only_the_winner_hears_the_secret():
    game = playing_for("intelligence", over_haven(fog=True)).turn()
    won(game, "Red", "intelligence", "Blue")
    [finding] = game.war.empires["Red"].intelligence.findings
    [event] = [each for each in game.runner.record.events if finding.what in each.text]
    assert (finding.owner, event.kind, event.empires) == ("Blue", News.SPYING, ("Red",))


def test_ships_that_are_through_keep_their_orders_and_leave_unfired_on():
    ships = [squadron("Red", "Lance", "1504", "2 x Cruiser"), squadron("Blue", "Guard", "Tarn", "2 x Cruiser")]
    game = playing_for("through", setup_of(squadrons=ships))
    game.orders("Red", move=[{"unit": "Lance", "via": ["Tarn"], "to": "1507"}]).turn()
    won(game, "Red", "through", "Blue", ships=[{"name": "Lance 1", "status": "withdrew"}])
    assert (game.turn().where("Lance"), len(game.squadron("Lance").ships)) == ("Tarn", 2)
    assert game.turn().where("Lance") == "1507"
    assert not [roll for roll in game.runner.record.rolls if roll.purpose.startswith("withdrawal")]
    assert game.state.through == []


def test_ships_that_are_through_bar_no_landing():
    game = playing_for("through", invasion()).orders("Red", land=LAND).turn()
    won(game, "Blue", "through", "Red")
    assert game.where("Foot") == "Haven/1"


def test_troops_get_ashore_though_their_fleet_is_beaten():
    game = playing_for("ashore", invasion()).orders("Red", land=LAND).turn()
    won(game, "Red", "ashore", "Blue")
    assert (game.where("Foot"), game.pending) == ("Haven/1", ["T1-2"])
    assert game.result(held_by="nobody").turn().where("Lift") != "Tarn"


def test_a_delayed_landing_goes_in_a_week_late():
    game = playing_for("delay", invasion()).orders("Red", land=LAND).turn()
    won(game, "Blue", "delay", "Red")
    assert (game.where("Foot"), game.pending) == ("aboard Lift", [])
    game.turn(2)
    assert (game.where("Foot"), game.pending) == ("Haven/1", ["T2-1"])


def test_a_delayed_fleet_sits_out_one_move_and_the_check_says_so():
    game = playing_for("delay", over_haven()).turn()
    won(game, "Blue", "delay", "Red")
    assert any("delayed" in each for each in game.turn().check("Red", move=ONWARD).warnings)
    assert game.orders("Red", move=ONWARD).turn().where("Lance") == "Tarn"
    assert game.turn().where("Lance") != "Tarn"


def test_a_last_stand_keeps_the_colony_and_holds_the_invader_for_a_week():
    troops = [brigade("Red", "Foot", "Haven/1"), brigade("Blue", "Watch", "Haven/1")]
    game = playing_for("delay", setup_of(brigades=troops)).turn()
    won(game, "Blue", "delay", "Red", brigades=[{"name": "Watch", "points_left": 0}])
    assert game.turn().colony("Haven").owner == "Blue"
    game.orders("Red", move=[{"unit": "Foot", "to": "Haven/2"}]).turn()
    assert (game.colony("Haven").owner, game.where("Foot")) == ("Red", "Haven/1")
    assert game.turn().where("Foot") == "Haven/2"


def test_a_spoilt_yard_loses_a_week():
    game = playing_for("spoil", over_haven())
    builds = [{"design": "Scout", "at": "Haven"}, {"design": "Cruiser", "at": "Haven", "pay": 50}]
    game.orders("Blue", build=builds).turn()
    scout, cruiser = game.colony("Haven").slips
    assert (scout.ready, cruiser.paid) == (3, 50)
    won(game, "Red", "spoil", "Blue", ships=[{"name": "Guard 1", "hull_lost": 2}])
    assert "idle" in game.turn().refused("Blue", repair=[{"unit": "Guard"}])
    game.turn()
    assert (scout.ready, cruiser.paid) == (4, 50)
    game.orders("Blue", repair=[{"unit": "Guard"}]).turn()
    assert (cruiser.paid, game.ship("Guard 1").hull_lost) == (100, 0)


def test_nobody_is_offered_a_yard_that_is_not_there():
    assert mission_of(playing_for("spoil", over_haven()).turn().battle(), "Blue").reward != "spoil"


def test_dice_win_no_missions():
    game = playing_for("salvage", over_haven()).turn()
    before = treasuries(game)
    assert gains(game.resolve(), before) == {"Red": 0, "Blue": 0}


def test_a_mission_counts_in_a_battle_that_is_cut():
    game = playing_for("salvage", over_haven(naval_table_limit=250)).turn()
    before = treasuries(game)
    won(game, "Red", "salvage", "Red")
    assert gains(game, before)["Red"] == 30


def standing(campaign):
    view = Campaign.open(campaign.folder).view()
    return view.state, view.balances


@pytest.mark.parametrize(
    "reward", ["delay", "through", "ashore", "spoil", "salvage", "plunder", "intelligence", "morale"]
)
def test_a_reward_outlasts_undo_redo_amending_and_export(reward, tmp_path):
    campaign = Campaign.create(tmp_path / "war", setup=Source("setup.toml", tomli_w.dumps(invasion())))
    campaign.load_rules(Source("rules.toml", tomli_w.dumps({"scenarios": every_reward(reward)})))
    campaign.submit_orders([Source("red.toml", tomli_w.dumps({"empire": "Red", "land": LAND}))])
    campaign.turn()
    winner, holder = ("Blue", "Red") if reward == "delay" else ("Red", "Blue")
    assert mission_of(campaign.battle("T1-1"), winner).reward == reward
    failed, achieved = result("T1-1", holder, "achieved = []"), result("T1-1", holder, f'achieved = ["{winner}"]')
    before = standing(campaign)
    campaign.submit_results([achieved])
    rewarded = standing(campaign)
    campaign.undo()
    assert standing(campaign) == before
    campaign.redo()
    assert standing(campaign) == rewarded
    campaign.submit_results([failed], amend=True)
    assert standing(campaign) != rewarded
    campaign.submit_results([achieved], amend=True)
    assert standing(campaign) == rewarded
    copy = Campaign.create(tmp_path / "copy", export=Source("war.toml", campaign.export()))
    assert (standing(copy), copy.verify()) == (rewarded, [])
