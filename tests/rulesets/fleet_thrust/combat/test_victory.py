"""Colonies changing hands, capitals falling, and the ways to win."""

import pytest

from fleetthrust.core.problems import Refused
from tests.rulesets.fleet_thrust.playing import brigade, colony, play, squadron

THREE = [{"name": name} for name in ("Red", "Blue", "Green")]
HOMES = [colony("Red", "Forge", "Cinder", 6), colony("Blue", "Haven", "Tarn", 6, yard=1000)]
GREEN = colony("Green", "Grove", "Marl", 6)
MARINES = brigade("Red", "Marines", "Haven/2")


def test_a_colony_is_taken_with_its_yard_and_its_slips_are_lost():
    game = play(brigades=[MARINES]).orders("Blue", 'build = [{design = "Scout", at = "Haven", name = "Wren"}]').turn()
    haven = game.colony("Haven")
    assert (haven.owner, haven.yard, haven.slips) == ("Red", 1000, [])
    assert game.turn(3).ship("Wren") is None


def test_one_defender_anywhere_on_the_planet_keeps_it():
    assert (
        play(brigades=[MARINES, brigade("Blue", "Levy", "Haven/5", "militia")]).turn().colony("Haven").owner == "Blue"
    )


def test_ships_alone_take_nothing():
    assert play(squadrons=[squadron("Red", "Lance", "Tarn")]).turn().colony("Haven").owner == "Blue"


@pytest.mark.parametrize(("rivals", "owner"), [([], "Red"), ([brigade("Blue", "Guard", "Prize/5")], None)])
def test_an_unowned_colony_goes_to_whoever_is_alone_on_it(rivals, owner):
    game = play(
        colonies=[*HOMES, colony(None, "Prize", "Marl")], brigades=[brigade("Red", "Marines", "Prize/2"), *rivals]
    )
    assert game.turn().colony("Prize").owner == owner


def test_the_last_original_capital_wins_once_the_other_is_held_four_turns():
    game = play(brigades=[MARINES]).turn(4)
    assert game.winners is None
    assert (game.turn().winners, game.week) == (["Red"], 5)
    with pytest.raises(Refused, match="The campaign is over: Red won"):
        game.turn()


def test_retaking_a_capital_stops_the_count():
    troops = [MARINES, brigade("Blue", "Relief", "Lift")]
    game = play(squadrons=[squadron("Blue", "Lift", "Tarn", "Trooper")], brigades=troops).turn(3)
    game.orders("Blue", 'land = [{unit = "Relief", at = "Haven/2"}]').turn()
    game.result('held_by = "Blue"\nbrigades = [{name = "Marines", status = "destroyed"}]').turn(5)
    assert (game.colony("Haven").owner, game.winners) == ("Blue", None)


@pytest.mark.parametrize(("orders", "seat"), [("", "Large"), ('seat = "Small"', "Small")])
def test_the_owner_of_a_fallen_capital_moves_its_seat(orders, seat):
    more = [colony("Blue", "Small", "Tarn.N", 1), colony("Blue", "Large", "Tarn.S", 3)]
    game = play(empires=THREE, colonies=[*HOMES, GREEN, *more], brigades=[MARINES]).orders("Blue", orders).turn(5)
    assert (game.state.empires["Blue"].capital, game.war.opposed("Red", "Blue"), game.winners) == (seat, True, None)


def test_with_no_colony_left_it_keeps_its_ships_as_the_captors_ally():
    game = play(
        empires=THREE, colonies=[*HOMES, GREEN], brigades=[MARINES], squadrons=[squadron("Blue", "Pike", "1510")]
    )
    game.turn(5).orders("Blue", 'move = [{unit = "Pike", to = "1512"}]').turn()
    assert (game.war.terms("Blue", "Red"), game.war.terms("Blue", "Green")) == ("alliance", "war")
    assert (game.where("Pike"), game.winners) == ("1512", None)


def test_allies_win_together():
    game = play(empires=THREE, colonies=[*HOMES, GREEN], brigades=[MARINES], alliances=[["Red", "Green"]])
    assert game.turn(5).winners == ["Red", "Green"]


def test_if_the_last_capitals_fall_together_the_greatest_wins():
    colonies = [colony("Red", "Forge", "Cinder", 6), colony("Blue", "Haven", "Tarn", 5)]
    assert play(colonies=colonies, brigades=[MARINES, brigade("Blue", "Raiders", "Forge/1")]).turn(5).winners == [
        "Blue"
    ]


@pytest.mark.parametrize(
    ("colonies", "fleets", "winners"),
    [
        ([colony("Blue", "Outpost", "Marl", 1)], [squadron("Red", "Lance", "Cinder")], ["Blue"]),
        ([], [squadron("Red", "Lance", "Cinder")], ["Red"]),
        ([], [], ["Red", "Blue"]),
    ],
)
def test_at_the_turn_limit_colony_size_decides_and_then_fleet_value(colonies, fleets, winners):
    game = play(turn_limit=2, colonies=[*HOMES, *colonies], squadrons=fleets).turn()
    assert game.winners is None
    assert game.turn().winners == winners


@pytest.mark.parametrize("empires", [THREE[:2], THREE])
def test_a_result_is_taken_after_the_last_colony_and_capital_have_gone(empires):
    fleets = [squadron("Red", "Lance", "0510"), squadron("Blue", "Pike", "0510", "Fort")]
    colonies = [*HOMES, GREEN][: len(empires)]
    game = play(empires=empires, colonies=colonies, squadrons=fleets, brigades=[MARINES], capital_hold=0)
    game.turn().turn(carry=True)
    assert game.state.empires["Blue"].fallen
    assert game.result('held_by = "Red"\nships = [{name = "Pike 1", status = "destroyed"}]').squadron("Pike") is None
