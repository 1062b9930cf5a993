"""Naval movement. Column 20 is deep space, within Blue's supply range; a step down it adds one to the row."""

import pytest

from fleetthrust.space.hexes import distance
from tests.rulesets.fleet_thrust.playing import play, squadron

SEEDS = [f"seed {number}" for number in range(12)]


def sail(game, **goals):
    """Each squadron's owner orders it to its goal, and the turn runs."""
    for empire in game.state.empires:
        own = [name for name in goals if game.squadron(name).owner == empire]
        game.orders(empire, move=[{"unit": name, "to": goals[name]} for name in own])
    return game.turn()


def head_on(red="Cruiser", blue="Cruiser", admiral=None, **keys):
    """Adjacent, each bound through the other's hex: whoever moves first picks the place."""
    fleets = [squadron("Red", "Lance", "2010", red), squadron("Blue", "Pike", "2011", blue, admiral=admiral)]
    return sail(play(squadrons=fleets, **keys), Lance="2016", Pike="2005")


def shots(game):
    return [
        roll.purpose for roll in game.runner.record.rolls if "withdrawal" in roll.purpose and "/fire/" in roll.purpose
    ]


@pytest.mark.parametrize(("thrust", "hexes"), [(1, 1), (2, 1), (3, 1), (4, 2), (5, 2), (6, 3), (8, 3)])
def test_speed_is_half_the_slowest_thrust_up_to_three(thrust, hexes):
    slowest = {"name": "Slow", "mass": 20, "hull": 6, "thrust": thrust, "points": 60}
    fast = slowest | {"name": "Fast", "thrust": 8}
    game = play(designs=[slowest, fast], squadrons=[squadron("Red", "Lance", "2010", "Slow", "Fast")])
    assert sail(game, Lance="2020").where("Lance") == f"20{10 + hexes}"


def test_a_destination_stands_until_it_is_reached_or_the_squadron_holds():
    game = play(squadrons=[squadron("Red", "Lance", "2010"), squadron("Red", "Axe", "2010")])
    sail(game, Lance="2015", Axe="2015").orders("Red", 'hold = [{unit = "Axe"}]').turn(3)
    assert (game.where("Lance"), game.where("Axe")) == ("2015", "2012")


def test_a_base_cannot_be_sent_anywhere():
    game = play(squadrons=[squadron("Red", "Keep", "Cinder", "Fort")])
    assert game.refused("Red", 'move = [{unit = "Keep", to = "0510"}]') == "Keep is a base, and cannot move."


def test_the_faster_moves_first():
    assert {head_on(red="Raptor", seed=seed).battle().hex for seed in SEEDS} == {"2011"}


def test_at_equal_speed_the_better_admiral_moves_first():
    assert {head_on(admiral=1, seed=seed).battle().hex for seed in SEEDS} == {"2010"}


def test_a_full_tie_goes_to_a_die():
    assert {head_on(seed=seed).battle().hex for seed in SEEDS} == {"2010", "2011"}


def test_a_slow_squadron_moves_in_the_first_segment_and_not_the_last():
    game = play(squadrons=[squadron("Red", "Lance", "2010", "Raptor"), squadron("Blue", "Pike", "2013", "Battleship")])
    assert sail(game, Lance="2016", Pike="2005").battle().hex == "2012"


def test_without_pinning_the_enemy_sails_on():
    game = head_on(red="Raptor", pinning=False)
    assert (game.where("Lance"), game.where("Pike"), game.pending) == ("2011", "2009", [])


def test_a_scout_stops_nobody_but_is_stopped_itself():
    game = head_on(red="Scout")
    assert (game.where("Lance"), game.where("Pike"), game.pending) == ("2011", "2009", [])


@pytest.mark.parametrize(("picket", "end"), [("Cruiser", "2011"), ("11 x Scout", "2012"), ("3 x Trooper", "2012")])
def test_stopping_a_fleet_takes_250_armed_points(picket, end):
    game = play(squadrons=[squadron("Red", "Lance", "2010"), squadron("Blue", "Pike", "2011", picket)])
    assert sail(game, Lance="2012").where("Lance") == end


def test_a_small_force_still_fights_whoever_ends_the_move_there():
    game = play(squadrons=[squadron("Red", "Lance", "2010"), squadron("Blue", "Pike", "2012", "Scout")])
    assert sail(game, Lance="2012").pending == ["T1-1"]


def test_company_sails_at_the_slower_speed():
    game = play(squadrons=[squadron("Red", "Lance", "2010", "Raptor"), squadron("Red", "Axe", "2010", "Battleship")])
    game.orders("Red", 'move = [{unit = "Axe", with = "Lance"}, {unit = "Lance", to = "2016"}]').turn(2)
    assert (game.where("Lance"), game.where("Axe")) == ("2012", "2012")


def test_company_from_afar_sails_to_join():
    game = play(squadrons=[squadron("Red", "Lance", "2013"), squadron("Red", "Axe", "2010")])
    assert game.orders("Red", 'move = [{unit = "Axe", with = "Lance"}]').turn(2).where("Axe") == "2013"


def test_two_squadrons_cannot_follow_each_other_but_may_change_places():
    game = play(squadrons=[squadron("Red", "Lance", "2010"), squadron("Red", "Axe", "2010")])
    game.orders("Red", 'move = [{unit = "Axe", with = "Lance"}]').turn()
    assert "would follow each other" in game.refused("Red", 'move = [{unit = "Lance", with = "Axe"}]')
    game.orders("Red", 'move = [{unit = "Lance", with = "Axe"}, {unit = "Axe", to = "2012"}]').turn()
    assert (game.where("Lance"), game.where("Axe")) == ("2012", "2012")


def test_a_chase_follows_the_quarry_from_week_to_week():
    game = play(squadrons=[squadron("Red", "Lance", "2010", "Raptor"), squadron("Blue", "Pike", "2014", "Battleship")])
    game.orders("Red", 'move = [{unit = "Lance", chase = "Pike"}]')
    game.orders("Blue", 'move = [{unit = "Pike", to = "2030"}]').turn(2)
    assert (game.week, game.battle().hex) == (2, "2016")


@pytest.mark.parametrize(("hunter", "hunted"), [("Red", "Blue"), ("Blue", "Red")])
def test_a_new_name_shakes_off_no_chase_whichever_empire_is_listed_first(hunter, hunted):
    game = play(squadrons=[squadron(hunter, "Lance", "2010", "Raptor"), squadron(hunted, "Pike", "2012", "Battleship")])
    game.orders(hunter, 'move = [{unit = "Lance", chase = "Pike"}]')
    game.orders(hunted, 'rename = [{unit = "Pike", name = "Perch"}]').turn()
    assert game.battle().hex == "2012"


def test_via_takes_the_long_way_round():
    game = play(squadrons=[squadron("Red", "Lance", "2010", "Raptor")])
    game.orders("Red", 'move = [{unit = "Lance", via = "2008", to = "2011"}]')
    assert [game.turn().where("Lance") for _ in range(2)] == ["2009", "2011"]


def test_without_ftl_a_step_costs_one_in_a_system_and_two_outside():
    game = play(squadrons=[squadron("Red", "Lance", "Cinder", "Monitor", "Raptor")])
    game.orders("Red", 'move = [{unit = "Lance", to = "0508"}]')
    assert [game.turn().where("Lance") for _ in range(5)] == ["Cinder.S", "Cinder.S", "0507", "0507", "0508"]


@pytest.mark.parametrize("goal", ["2613", "2608", "2316", "1415", "2306", "1410"])
def test_a_half_paid_step_is_never_lost_to_a_fresh_route(goal):
    tug = {"name": "Sprinter", "mass": 20, "hull": 6, "thrust": 6, "points": 60, "ftl": False}
    game = play(designs=[tug], squadrons=[squadron("Red", "Lance", "2010", "Sprinter")])
    sail(game, Lance=goal).turn()
    assert distance("2010", game.squadron("Lance").hex) == 3  # six moves at two a step


def test_lanes_are_the_only_way_between_systems():
    game = play(travel="lanes", lanes=[["Cinder.NE", "Tarn.NW"]], squadrons=[squadron("Red", "Lance", "Cinder")])
    assert "No lanes lead from Cinder to Marl" in game.refused("Red", 'move = [{unit = "Lance", to = "Marl"}]')
    assert "in no system" in game.refused("Red", 'move = [{unit = "Lance", to = "2010"}]')
    game.orders("Red", 'move = [{unit = "Lance", to = "Haven"}]')
    assert [game.turn().where("Lance") for _ in range(2)] == ["Tarn.NW", "Tarn"]


@pytest.mark.parametrize(
    ("enemy", "posture", "dice"),
    [("Cruiser", "normal", 1), ("Raptor", "normal", 1), ("Battleship", "normal", 0), ("Raptor", "raid", 0)],
)
def test_withdrawers_take_one_die_in_all_from_each_normal_enemy_as_fast(enemy, posture, dice):
    ours = [squadron("Red", name, "2010", "4 x Cruiser") for name in ("Lance", "Axe")]
    game = play(squadrons=[*ours, squadron("Blue", "Pike", "2010", enemy, posture=posture, admiral=2)])
    sail(game, Lance="2012", Axe="2012")
    assert (len(shots(game)), game.where("Lance"), game.where("Axe")) == (dice, "2012", "2012")


def test_when_both_withdraw_their_fire_is_simultaneous():
    def after(seed):
        fleets = [squadron("Red", "Lance", "1005"), squadron("Blue", "Pike", "1005")]
        return sail(play(squadrons=fleets, seed=seed), Lance="1007", Pike="1003")

    games = [after(f"seed {number}") for number in range(30)]
    assert any(game.squadron("Pike") is None for game in games)
    assert {len(shots(game)) for game in games} == {2}


def test_a_scout_alongside_does_not_save_a_fleet_from_being_pinned():
    blue = [squadron("Blue", "Eye", "2010", "Scout", posture="raid"), squadron("Blue", "Pike", "2009", "Raptor")]
    game = sail(play(squadrons=[squadron("Red", "Lance", "2010"), *blue]), Lance="2012", Pike="2010")
    assert game.where("Lance") == "2010"


def test_a_scout_coming_in_does_not_stop_a_withdrawal():
    blue = [squadron("Blue", "Eye", "2009", "Scout"), squadron("Blue", "Pike", "2010", "Battleship")]
    game = sail(play(squadrons=[squadron("Red", "Lance", "2010"), *blue]), Lance="2012", Eye="2010")
    assert game.where("Lance") == "2012"


def test_a_chase_is_no_way_to_slip_from_an_enemy_that_stays():
    blue = [squadron("Blue", "Eye", "2010", "Scout"), squadron("Blue", "Pike", "2010")]
    game = play(squadrons=[squadron("Red", "Lance", "2010"), *blue])
    game.orders("Red", 'move = [{unit = "Lance", chase = "Eye"}]')
    game.orders("Blue", 'move = [{unit = "Eye", to = "2013"}]').turn()
    assert (game.where("Lance"), game.where("Eye")) == ("2010", "2013")
