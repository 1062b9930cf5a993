"""An unplayed battle freezes its hex while the rest of the war goes on."""

import pytest

from fleetthrust.core.problems import Refused
from tests.rulesets.fleet_thrust.playing import brigade, play, squadron


def siege(*others, orders="", **keys):
    """T1-1 is raised over Red's Forge."""
    fleets = [squadron("Red", "Lance", "Cinder"), squadron("Blue", "Pike", "Cinder", "Cruiser", "Trooper"), *others]
    return play(squadrons=fleets, **keys).orders("Red", orders).turn()


def test_the_turn_refuses_to_pass_a_battle_that_is_not_carried():
    with pytest.raises(Refused, match="No result yet for T1-1"):
        siege().turn()


def test_its_units_are_frozen_and_its_pack_stays_the_same():
    game = siege(brigades=[brigade("Red", "Guard", "Forge/1")])
    pack = game.battle()
    game.turn(carry=True)
    assert "frozen" in game.refused("Red", 'move = [{unit = "Lance", posture = "raid"}]')
    game.orders("Red", 'move = [{unit = "Lance", to = "0510"}, {unit = "Guard", to = "Forge/2"}]').turn()
    assert (game.week, game.where("Lance"), game.where("Guard"), game.battle()) == (3, "Cinder", "Forge/1", pack)


def test_others_stop_short_of_it_or_go_round():
    game = siege(squadron("Red", "Axe", "0507"), squadron("Red", "Bow", "0504", "Raptor")).turn(carry=True)
    game.orders("Red", 'move = [{unit = "Axe", to = "Cinder"}, {unit = "Bow", to = "0506"}]').turn()
    assert (game.where("Axe"), game.where("Bow")) == ("Cinder.S", "Cinder.S")
    assert "0505" not in game.state.trails[game.squadron("Bow").id]


def test_the_colony_still_supplies():
    game = siege(squadron("Red", "Axe", "0510"))
    assert not game.squadron("Axe").in_supply
    assert game.turn(carry=True).squadron("Axe").in_supply


def test_the_colony_still_earns_but_its_launches_wait():
    game = siege(orders='build = [{design = "Scout", at = "Forge", name = "Wren"}]', carry_limit=9)
    game.turn(4, carry=True)
    assert (game.week, game.ship("Wren")) == (5, None)
    first, second = game.postings("Red", "income")
    assert first.amount == second.amount
    assert game.result(held_by="Red").turn().ship("Wren")


def test_dice_settle_it_after_two_more_turns():
    game = siege().turn(carry=True).turn()
    assert (game.week, game.pending) == (3, ["T1-1"])
    game.turn()
    assert [(each.battle.id, each.by_dice) for each in game.runner.record.settled] == [("T1-1", True)]
    assert (game.week, game.pending) == (4, [])


def test_after_a_late_result_the_beaten_fall_back_before_anyone_moves():
    game = siege().turn(carry=True).result(held_by="Red").turn()
    assert (game.week, game.pending, game.where("Lance")) == (3, [], "Cinder")
    assert game.where("Pike") in ("Cinder.NE", "Cinder.SE")


def test_a_landing_under_it_keeps_its_number():
    fleets = [squadron("Red", "Lance", "Cinder"), squadron("Blue", "Pike", "Cinder", "Cruiser", "Trooper")]
    game = play(squadrons=fleets, brigades=[brigade("Red", "Guard", "Forge/1"), brigade("Blue", "Marines", "Pike")])
    game.orders("Blue", 'land = [{unit = "Marines", at = "Forge/1"}]').turn().turn(carry=True).result(held_by="Blue")
    assert (game.pending, game.battle().scenario) == (["T1-2"], "landing")


def test_the_beaten_on_one_hex_wait_for_a_carried_battle_on_another():
    troops = [brigade(owner, f"{owner} {n}", f"Forge/{n}") for n in (2, 5) for owner in ("Red", "Blue")]
    game = play(brigades=troops).turn().result(held_by="Blue").turn(carry=True).turn()
    assert (game.pending, game.where("Red 2")) == (["T1-2"], "Forge/2")
    assert game.result(held_by="Blue").turn().where("Red 2") == "Forge/1"
