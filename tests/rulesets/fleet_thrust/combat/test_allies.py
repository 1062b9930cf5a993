"""Peace, alliances and battles of three sides."""

import pytest

from tests.rulesets.fleet_thrust.playing import brigade, colony, play, squadron

NAMES = ("Red", "Blue", "Green")
THREE = [{"name": name} for name in NAMES]


def melee(at="1008", **keys):
    return play(empires=THREE, squadrons=[squadron(name, f"{name} Fleet", at) for name in NAMES], **keys).turn()


def offer(game, empire, other, terms):
    return game.orders(empire, treaty=[{"with": other, "terms": terms}])


def test_three_opposed_sides_make_one_battle_and_both_losers_fall_back_apart():
    game = melee()
    assert (game.pending, [side.empires for side in game.battle().sides]) == (["T1-1"], [["Red"], ["Blue"], ["Green"]])
    game.result(held_by="Green").turn()
    assert game.where("Green Fleet") == "1008"
    assert len({game.where(f"{name} Fleet") for name in NAMES}) == 3


def test_allies_fight_as_one_side_and_hold_the_hex_together():
    game = melee(alliances=[["Red", "Green"]])
    assert [side.empires for side in game.battle().sides] == [["Red", "Green"], ["Blue"]]
    game.result(held_by="Green").turn()
    assert [game.where(f"{name} Fleet") == "1008" for name in NAMES] == [True, False, True]


def test_an_empire_at_peace_with_both_looks_on():
    assert melee(peace=[["Green", "Red"], ["Green", "Blue"]]).battle().empires == ["Red", "Blue"]


def test_an_ally_defends_the_planet_of_its_friend():
    fleets = [squadron("Green", "Bow", "Cinder"), squadron("Blue", "Pike", "Cinder")]
    battle = play(empires=THREE, squadrons=fleets, alliances=[["Red", "Green"]]).turn().battle()
    assert {side.empires[0]: side.role for side in battle.sides} == {"Blue": "attacker", "Green": "defender"}


def test_a_treaty_takes_both_and_war_only_one():
    game = offer(play(), "Red", "Blue", "alliance").turn()
    assert game.war.terms("Red", "Blue") == "war"
    assert offer(game, "Blue", "Red", "peace").turn().war.terms("Red", "Blue") == "peace"
    assert offer(game, "Red", "Blue", "war").turn().war.terms("Red", "Blue") == "war"


def test_fleets_at_peace_pass_through_each_other():
    game = play(peace=[["Red", "Blue"]], squadrons=[squadron("Red", "Lance", "2010"), squadron("Blue", "Pike", "2011")])
    assert game.orders("Red", 'move = [{unit = "Lance", to = "2012"}]').turn().where("Lance") == "2012"


@pytest.mark.parametrize(("treaty", "in_supply"), [("alliances", True), ("peace", False)])
def test_only_allies_share_supply(treaty, in_supply):
    game = play({treaty: [["Red", "Blue"]]}, squadrons=[squadron("Red", "Lance", "2005")])
    assert game.squadron("Lance").in_supply is in_supply


def test_nobody_lands_on_an_empire_at_peace_with_it():
    game = play(
        peace=[["Red", "Blue"]],
        squadrons=[squadron("Red", "Lift", "Tarn", "Trooper")],
        brigades=[brigade("Red", "Marines", "Lift")],
    )
    assert "at peace with Blue" in game.refused("Red", 'land = [{unit = "Marines", at = "Haven"}]')


def test_an_allied_garrison_defends_a_colony_and_does_not_take_it():
    troops = [brigade("Green", "Friends", "Forge/2"), brigade("Blue", "Marines", "Forge/5")]
    game = play(
        empires=THREE, colonies=[colony("Red", "Forge", "Cinder")], brigades=troops, alliances=[["Red", "Green"]]
    )
    assert game.turn().colony("Forge").owner == "Red"


def test_of_two_separate_wars_in_one_hex_one_is_fought_at_a_time():
    names = ["Red", "Blue", "Green", "Gold"]
    game = play(
        empires=[{"name": name} for name in names],
        peace=[[one, other] for one in names[:2] for other in names[2:]],
        squadrons=[squadron(name, f"{name} Fleet", "1010") for name in names],
    )
    assert [side.empires for side in game.turn().battle().sides] == [["Red"], ["Blue"]]
