import pytest

from fleetthrust.core.battle.plan import Zone
from fleetthrust.core.dice import Dice
from fleetthrust.scenarios.choosing import choose, fitting
from fleetthrust.scenarios.planning import make_plan
from fleetthrust.scenarios.terrain.room import blocks
from tests.scenarios.forces import TABLES, army, battle, fleet, plan


def waves(made):
    return [(wave.turn, wave.units) for wave in made.waves]


def mission(made, empire):
    return next(each for each in made.missions if empire in each.empires)


def drawn(situation):
    return {choose(situation, TABLES, Dice("seed", turn)) for turn in range(60)}


def test_at_three_to_two_everybody_starts():
    made = plan(battle(fleet("Red", 300, 300), fleet("Blue", 400)), "meeting")
    assert (made.waves, made.opening_odds, made.turn_limit) == ([], 1.5, 8)
    assert mission(made, "Red").aim == mission(made, "Blue").aim


def test_the_fastest_open_and_the_rest_come_on_turns_three_and_five():
    red = fleet("Red", (300, 2), (300, 6), (300, 3), (300, 4))
    made = plan(battle(red, fleet("Blue", 400)), "meeting")
    assert waves(made) == [(3, ["Red3"]), (5, ["Red1"])]
    assert (made.opening_odds, made.turn_limit) == (1.5, 8)
    assert mission(made, "Blue").aim == TABLES.in_space.underdog.aim
    assert "130 or more" in mission(made, "Blue").test  # a third of 400, rounded down to fives


def test_a_lone_scout_does_not_open_for_two_battleships():
    made = plan(battle(fleet("Red", (100, 6), 580, 580), fleet("Blue", 450)), "meeting")
    assert made.opening_odds == 1.29
    assert waves(made) == [(3, ["Red1", "Red3"])]


def test_long_odds_make_a_short_game_of_holding_out():
    made = plan(battle(fleet("Red", *[100] * 7), fleet("Blue", 200)), "meeting")
    assert (made.turn_limit, made.opening_odds, made.holding) == (6, 1.5, TABLES.in_space.holding)
    assert mission(made, "Blue").aim == TABLES.in_space.short_game.aim


def test_transports_start_on_the_table_however_slow():
    red = fleet("Red", (300, 2), (300, 6), (300, 4), landing=True, transports=["Red1"])
    made = plan(battle(red, fleet("Blue", 400, waiting=True, at_home=True), planet="Cinder"), "forced-landing")
    assert (waves(made), mission(made, "Red").units) == ([(3, ["Red3"])], ["Red1"])
    assert [each.name for each in made.terrain if each.kind == "planet"] == ["Cinder"]


def test_each_strike_from_orbit_adds_a_twentieth():
    red = army("Red", (500, 8, None), (500, 8, None), strikes=4)
    assert plan(battle(red, army("Blue", (1000, 8, None))), "encounter").opening_odds == 1.2


def test_a_garrison_is_matched_to_the_first_wave_of_a_landing():
    red = army("Red", (600, 8, 1), (600, 8, 3), (600, 8, 5), landing=True)
    blue = army("Blue", (450, 8, None), (450, 12, None), (450, 2, None), waiting=True)
    assert waves(plan(battle(red, blue, planet="Cinder"), "landing")) == [
        (3, ["Red/B"]),
        (5, ["Red/C"]),
        (3, ["Blue/C"]),
    ]


@pytest.mark.parametrize(("move", "fits"), [(2, False), (8, True)])
def test_nobody_is_sent_farther_than_they_can_go(move, fits):
    forces = army("Red", (500, move, None)), army("Blue", (500, 2, None), waiting=True, at_home=True)
    found = fitting(battle(*forces, planet="Cinder"), TABLES)
    assert ("beachhead" in found) == fits  # 38" in 8 turns
    assert "dug-in-line" in found  # 12" in 10


def test_pirates_turn_no_fleet_action_into_a_chase():
    pirates = fleet("Pirates", 500, raiding=True, pirates=True, waiting=True)
    situation = battle(pirates, fleet("Red", 400), fleet("Blue", 400))
    assert set(fitting(situation, TABLES)) <= {"meeting", "converging", "derelict"}
    edges = {zone.empires[0]: zone.heading for zone in plan(situation, "meeting").zones if zone.use == "set-up"}
    assert (edges["Red"], edges["Blue"]) == ("right", "left")
    assert edges["Pirates"] in ("up", "down")
    assert "stern-chase" in fitting(battle(pirates, fleet("Red", 400)), TABLES)


def test_the_draw_avoids_either_players_last_two():
    assert drawn(battle(fleet("Red", 400), fleet("Blue", 400))) == {"meeting", "converging", "derelict"}
    red, blue = fleet("Red", 400, recent=["meeting", "ambush"]), fleet("Blue", 400, recent=["derelict", "meeting"])
    assert drawn(battle(red, blue)) == {"converging"}
    red.recent = ["meeting", "converging"]
    assert drawn(battle(red, blue)) == {"converging", "derelict"}


def test_a_reward_that_cannot_be_won_here_gives_way_to_one_that_can():
    red, blue = fleet("Red", 400, rewards={"morale": "Cheers."}), fleet("Blue", 400, rewards={"salvage": "Scrap."})
    made = plan(battle(red, blue), "meeting")
    assert [(each.reward, each.wins) for each in made.missions] == [("morale", "Cheers."), ("salvage", "Scrap.")]


def test_a_scenario_that_does_not_fit_gives_way_to_the_same_one_each_time():
    situation = battle(fleet("Red", 400), fleet("Blue", 400))
    once, again = (make_plan(situation, "base-assault", TABLES, Dice("seed", 1)) for _ in range(2))
    assert once == again
    assert once.scenario in fitting(situation, TABLES)


def test_braces_in_a_name_stay_as_they_are():
    assert "{place}" in plan(battle(fleet("{place}", 400), fleet("Blue", 400)), "meeting").story


def test_transports_alone_are_never_asked_to_win_a_gunfight():
    situation = battle(fleet("Red", 400), fleet("Blue", 400, transports=["Blue1"]))
    assert set(fitting(situation, TABLES)) == {"convoy", "derelict"}
    situation.forces[1].at_home = True
    assert mission(plan(situation, "meeting"), "Blue").aim == TABLES.in_space.short_game.aim


def test_no_rock_lies_in_the_first_move_of_ships_that_cannot_turn():
    situation = battle(fleet("Red", 400, waiting=True), fleet("Blue", 400), character="rocks")
    first_move = Zone("set-up", 14, 24, 6, 12)
    for turn in range(20):
        made = make_plan(situation, "ambush", TABLES, Dice("seed", turn))
        assert not any(blocks(piece, first_move) for piece in made.terrain)
