"""Convoy raids for players with no battle: offered, played, paid for and lapsed."""

import re
from collections import Counter

import pytest

from fleetthrust.core.battle.results import ResultForm
from fleetthrust.core.engine.side_games import _pairs
from fleetthrust.core.problems import Refused
from ftbridge import Campaign, Source
from ftbridge.commands.claims import BattleResult
from ftbridge.links import Links
from ftbridge.sheets.pack.pages import pack_html
from tests.support import ROOT
from tests.web.visiting import Visit, words

FLEETS = {"Red": ROOT / "samples/fleets/hawks.toml", "Blue": ROOT / "samples/fleets/anvils.toml"}
HAWKS = {"Merlin": 4, "Harrier": 4, "Goshawk": 3, "Osprey": 1}
PRIZE = 109  # a tenth of 8 sizes of colony x 100 x 1.374 for tech 3


def after_a_quiet_week(folder, players=("Red", "Blue"), **how):
    campaign = Campaign.create(folder, players=list(players), seed="lanes", **how)
    campaign.turn()
    return campaign


@pytest.fixture
def quiet(tmp_path):
    return after_a_quiet_week(tmp_path / "war")


def won_by(empire, battle="S1-1", **more):
    return ResultForm(battle=battle, held_by=empire, achieved=[empire], **more)


def money(campaign):
    return {name: sum(line.amount for line in campaign.ledger(name)) for name in campaign.players}


def gains(campaign, before):
    return {name: now - before[name] for name, now in money(campaign).items()}


def offered(campaign):
    return [each.id for each in campaign.side_games()]


def test_it_is_on_offer_while_the_next_orders_are_awaited_and_is_no_battle(quiet):
    assert (quiet.turn_number, quiet.stage, offered(quiet)) == (2, "orders", ["S1-1"])
    assert quiet.pending == quiet.status().data["battles"] == []
    [listed] = quiet.tonight().data
    assert (listed["kind"], listed["advice"], listed["scenario"]) == ("side", "play", "convoy-raid")
    assert quiet.tonight(away=["Red"]).data[0]["advice"] == "skip"


def test_it_lapses_with_the_next_orders_and_says_so_to_a_late_result(quiet):
    quiet.turn()
    assert offered(quiet) == ["S2-1"]
    with pytest.raises(Refused, match="lapses"):
        quiet.submit_results([won_by("Red")])
    quiet.undo()
    assert quiet.submit_results([won_by("Red")]).changed


def test_dice_never_settle_it(quiet):
    assert not quiet.resolve(all=True).changed
    for roll in (lambda: quiet.resolve(["S1-1"]), lambda: quiet.odds("S1-1")):
        with pytest.raises(Refused, match="side game"):
            roll()
    quiet.autoplay(1)
    assert quiet.settled("S1-1") is None


def test_the_raider_is_paid_by_the_owner_and_no_ship_is_harmed(quiet):
    (raider, owner), before, state = quiet.battle("S1-1").empires, money(quiet), quiet.view().state
    quiet.submit_results([won_by(raider, ships=[{"name": "Escort 1", "status": "destroyed"}])])
    assert gains(quiet, before) == {raider: PRIZE, owner: -PRIZE}
    assert Campaign.open(quiet.folder).view().state == state
    assert offered(quiet) == []


def test_amending_undoing_and_exporting_carry_the_money(quiet, tmp_path):
    (raider, owner), before = quiet.battle("S1-1").empires, money(quiet)
    quiet.submit_results([won_by(raider)])
    quiet.turn()
    next_week = quiet.side_games()
    quiet.submit_results([won_by(owner)], amend=True)
    assert gains(quiet, before) == {raider: 0, owner: PRIZE}
    copy = Campaign.create(tmp_path / "copy", export=Source("war.json", quiet.export()))
    assert (money(copy), copy.side_games(), copy.verify(), quiet.verify()) == (money(quiet), next_week, [], [])
    quiet.undo()
    assert gains(quiet, before) == {raider: PRIZE, owner: -PRIZE}


def test_an_empty_treasury_is_not_overdrawn_or_betrayed(quiet):
    raider, owner = quiet.battle("S1-1").empires
    quiet.adjust("money", {"empire": owner, "amount": 9 - money(quiet)[owner]}, "a test")
    before = money(quiet)
    quiet.submit_results([won_by(raider)])
    assert gains(quiet, before) == {raider: PRIZE, owner: -9}
    assert [line.amount for line in quiet.ledger(raider) if "S1-1" in line.note] == [PRIZE]


def test_nobody_is_paid_unless_one_mission_succeeded(quiet):
    before = money(quiet)
    quiet.submit_results([ResultForm(battle="S1-1", held_by="Red", achieved=["Red", "Blue"])])
    assert money(quiet) == before


@pytest.mark.parametrize("run", [Campaign.turn, lambda campaign: campaign.autoplay(1)])
def test_a_result_that_awaits_confirmation_outlasts_the_turn(quiet, run):
    sent = BattleResult(quiet, "S1-1")
    sent.send(won_by("Red"), sent.seen, "Red")
    assert any("S1-1" in each for each in run(quiet).warnings)
    assert (quiet.turn_number, quiet.played) == (3, ["S1-1"])
    waiting, before = BattleResult(quiet, "S1-1"), money(quiet)
    waiting.confirm(waiting.seen, "Blue")
    assert gains(quiet, before)["Red"] == PRIZE


def test_calling_off_a_played_one_takes_overruling(quiet):
    sent = BattleResult(quiet, "S1-1")
    sent.send(won_by("Red"), sent.seen, "Red")
    with pytest.raises(Refused, match="was played"):
        quiet.call_off("S1-1", "never played")
    quiet.call_off("S1-1", "never played", overrule=True)
    assert offered(quiet) == []


@pytest.mark.parametrize("how", [{"settings": {"side-games": False}}, {"caretaker": ["Blue"]}])
def test_none_without_the_setting_or_two_people(tmp_path, how):
    assert offered(after_a_quiet_week(tmp_path / "war", **how)) == []


def test_none_between_friends(tmp_path):
    campaign = Campaign.create(tmp_path / "war", players=["Red", "Blue"], seed="lanes")
    treaty = 'empire = "{}"\ntreaty = [{{with = "{}", terms = "peace"}}]'
    campaign.submit_orders([Source("o.toml", treaty.format(*each)) for each in (("Red", "Blue"), ("Blue", "Red"))])
    campaign.turn()
    assert offered(campaign) == []


def test_whoever_is_behind_raids(tmp_path):
    for leader, behind in (("Red", "Blue"), ("Blue", "Red")):
        campaign = Campaign.create(tmp_path / leader, players=["Red", "Blue"], seed="lanes")
        capital = campaign.view().state.empires[leader].capital
        campaign.adjust("colony", {"name": capital, "size": 8}, "a test")
        campaign.turn()
        battle = campaign.battle("S1-1")
        assert [each.empires for each in battle.plan.missions if each.reward == "plunder"] == [[behind]]


def test_the_one_left_out_has_a_game_the_next_week(tmp_path):
    campaign = after_a_quiet_week(tmp_path / "war", ["Red", "Blue", "Green"])
    for _ in range(4):
        [left_out] = set(campaign.players) - set(campaign.side_games()[0].empires)
        assert campaign.side_games(left_out) == []
        campaign.turn()
        assert left_out in campaign.side_games()[0].empires


def test_a_pair_is_split_to_give_two_allies_a_game():
    assert sorted(map(sorted, _pairs("ABCD", lambda *two: set(two) != {"C", "D"}))) == [["A", "D"], ["B", "C"]]


def test_own_classes_are_even_and_within_the_miniatures(tmp_path):
    campaign = after_a_quiet_week(tmp_path / "war", fleets=FLEETS, settings={"fog": False})
    for _ in range(5):
        [battle] = campaign.side_games()
        assert Counter(unit.design for unit in battle.units if unit.empire == "Red") <= Counter(HAWKS)
        low, high = sorted(map(battle.ft_points, battle.empires))
        assert 400 < low <= high <= low * 1.02
        campaign.turn()


def test_a_secret_class_is_on_no_pack(tmp_path):
    campaign = after_a_quiet_week(tmp_path / "war", fleets=FLEETS)
    assert not re.search("|".join(HAWKS), pack_html(campaign.pack("S1-1")))


def test_only_its_players_and_the_referee_have_it_on_their_pages(tmp_path):
    campaign = after_a_quiet_week(tmp_path / "war", ["Red", "Blue", "Green"])
    assert "results/S1-1" in words(Visit(campaign.folder).get())
    for empire in campaign.players:
        visit, plays = Visit(campaign.folder, Links(campaign.folder).player(empire)), campaign.side_games(empire)
        assert ("S1-1" in words(visit.get("battles"))) == bool(plays)
        assert ("S1-1" in str(campaign.status(empire).sections)) == bool(plays)


def test_a_battle_on_the_map_comes_first_and_amending_it_leaves_a_played_side_game(tmp_path):
    campaign = Campaign.create(tmp_path / "war", players=["Red", "Blue", "Green", "Gold"], seed="lanes")
    while not (games := [each.battle for each in campaign.tonight().suggestions.values() if each.advice == "play"]) or (
        games[0].id not in campaign.pending
    ):
        campaign.resolve(all=True)
        campaign.turn(absent="auto")
    battle = games[0]
    assert not {empire for each in campaign.side_games() for empire in each.empires} & set(battle.empires)
    assert next(each["id"] for each in campaign.tonight(tables=1).data if each["table"]) in campaign.pending
    while campaign.turn_number < battle.turn + 2 or not campaign.side_games():
        campaign.autoplay(1)
    side = campaign.side_games()[0]
    campaign.submit_results([won_by(side.empires[0], side.id)])
    left = campaign.side_games()
    campaign.submit_results([ResultForm(battle=battle.id, held_by="nobody")], amend=True)
    assert (campaign.settled(side.id).battle, campaign.side_games(), campaign.verify()) == (side, left, [])


def test_the_forces_differ_from_week_to_week(quiet):
    forces = set()
    for _ in range(6):
        forces |= {tuple(unit.design for unit in side.units) for side in quiet.side_games()[0].sides}
        quiet.turn()
    assert len(forces) > 8


def test_a_player_is_told_when_the_loss_spoils_orders_that_are_in(quiet):
    raider, owner = quiet.battle("S1-1").empires
    quiet.submit_orders(
        [Source("o.toml", f'empire = "{owner}"\ngift = [{{to = "{raider}", money = {money(quiet)[owner]}}}]')]
    )
    quiet.submit_results([won_by(raider)])
    assert [each.empires for each in quiet.events() if each.kind == "shortfall"] == [(owner,)]
