from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fleetthrust.core.analysis.game_night import minutes_for, plan
from fleetthrust.core.battle.model import Battle, Side, Track, Unit
from fleetthrust.core.battle.plan import Plan

CLUB = ["Red", "Blue", "Green", "Gold"]


def side(empires, points):
    names = empires.split("+")
    units = [Unit(name, "ship", name, name, "", "Any", points // len(names), [Track("hull", 10)]) for name in names]
    return Side(names, units)


def battle(number, scale="FT", **forces):
    return Battle(f"T1-{number}", "naval", 1, "", "Somewhere", "", [side(*each) for each in forces.items()], scale)


def advice(battles, people=CLUB, **how):
    return [each.advice for each in plan(battles, people, **how).suggestions]


def line_ups(evening):
    return {each.battle.id: [seat.players for seat in each.seats] for each in evening.suggestions if each.table}


def test_the_rules_of_thumb_for_a_games_length():
    assert minutes_for(battle(1, Red=1500, Blue=1500)) == 150
    assert minutes_for(battle(1, "DS", Red=6000, Blue=6000)) == 180


def test_ships_left_off_the_table_take_no_time():
    cut = battle(1, **{"Red+Gold": 3000, "Blue+Green": 3000})
    for each in cut.sides:
        each.units[1].off_table = True
    assert minutes_for(cut) == 150


@pytest.mark.parametrize(
    ("forces", "advised", "why"),
    [
        ({"Red": 1000, "Blue": 900}, "play", "Close"),
        ({"Red": 1500, "Blue": 500}, "play", "Uneven"),
        ({"Red": 1600, "Blue": 500}, "dice", "one-sided"),
        ({"Red": 1600, "Blue": 0}, "dice", "one-sided"),
        ({"Red": 100, "Blue": 100}, "dice", "Too small"),
        ({"Red": 3000, "Blue": 3000}, "carry", "Too long for 4 hours"),
        ({"Pirates": 1000, "Rebels": 1000}, "dice", "No player"),
    ],
)
def test_a_game_is_close_large_enough_and_small_enough(forces, advised, why):
    (said,) = plan([battle(1, **forces)], CLUB).suggestions
    assert said.advice == advised
    assert why in said.why


def planned(turns, opening, **forces):
    made = battle(1, **forces)
    made.plan = Plan("meeting", "Meeting", turns, opening, [])
    return made


@pytest.mark.parametrize(
    ("red", "turns", "opening", "advised", "why"),
    [
        (750, 8, 1.5, "play", "Close"),
        (1500, 8, 1.4, "play", "Close at first"),
        (1500, 8, 2.0, "play", "Uneven"),
        (1600, 8, 1.4, "dice", "one-sided"),
        (1600, 6, 1.4, "play", "short game"),
    ],
)
def test_the_odds_of_a_scenario(red, turns, opening, advised, why):
    (said,) = plan([planned(turns, opening, Red=red, Blue=500)], CLUB).suggestions
    assert said.advice == advised
    assert why in said.why


def test_an_overrun_is_for_the_dice_however_short():
    overrun = planned(4, 1.5, Red=3000, Blue=500)
    overrun.overrun = True
    assert advice([overrun]) == ["dice"]


def test_a_turn_limit_shortens_the_play_but_not_the_setting_up():
    assert [minutes_for(planned(turns, 1, Red=1500, Blue=1500)) for turns in (4, 6, 8, 10)] == [90, 120, 150, 150]


def test_seventeen_strikes_from_orbit_make_even_points_uneven():
    landing = battle(1, "DS", Red=6000, Blue=6000)
    landing.sides[0].strikes, landing.sides[0].strikes_percent = 17, 85
    (said,) = plan([landing], CLUB).suggestions
    assert float(said.odds) == 1.85
    assert "Uneven" in said.why
    assert "17 for Red" in said.why


def test_fighters_weigh_and_ships_left_off_the_table_do_not():
    cut = battle(1, **{"Red+Gold": 1000, "Blue": 500})
    cut.sides[0].units[1].off_table = True
    cut.sides[1].units[0].tracks.append(Track("fighters", 6, 3, "G1", points=100))
    assert float(plan([cut], CLUB).suggestions[0].odds) == 1.1


def test_a_longer_day_takes_a_larger_battle_and_one_that_cannot_wait_goes_to_the_dice():
    large = [battle(1, Red=3000, Blue=3000)]
    assert advice(large, hours=5) == ["play"]
    assert advice(large, last_chance=["T1-1"]) == ["dice"]


def test_one_table_gets_the_closer_game_unless_the_other_cannot_wait():
    both = [battle(1, Red=1200, Blue=800), battle(2, Green=1000, Gold=1000)]
    assert advice(both, tables=1) == ["carry", "play"]
    assert advice(both, tables=1, last_chance=["T1-1"]) == ["play", "carry"]


def test_two_good_games_with_their_own_players_beat_the_best_one_and_a_stand_in():
    battles = [battle(1, Red=1000, Blue=1000), battle(2, Red=1000, Green=950), battle(3, Blue=1000, Gold=950)]
    assert line_ups(plan(battles, CLUB, tables=2)) == {"T1-2": [["Red"], ["Green"]], "T1-3": [["Blue"], ["Gold"]]}


def test_an_idle_player_stands_in_for_one_who_is_wanted_at_two_tables():
    evening = plan([battle(1, Red=1000, Blue=1000), battle(2, Red=1000, Green=900)], CLUB, tables=2)
    assert line_ups(evening) == {"T1-1": [["Red"], ["Blue"]], "T1-2": [["Gold"], ["Green"]]}
    assert [seat.stand_in for seat in evening.suggestions[1].seats] == [True, False]
    assert evening.idle == []


def test_a_player_who_is_away_gets_a_stand_in_or_the_battle_waits():
    duel = [battle(1, Red=1000, Blue=1000)]
    assert line_ups(plan(duel, CLUB, tables=1, away=["Blue"])) == {"T1-1": [["Red"], ["Green"]]}
    assert advice(duel, ["Red", "Blue"], tables=1, away=["Blue"]) == ["carry"]
    assert advice(duel, away=["Red", "Blue"]) == ["carry"]


def test_pirates_get_a_stand_in_if_there_is_one_and_are_played_solo_if_not():
    raid = [battle(1, Red=500, Pirates=400)]
    assert line_ups(plan(raid, ["Red", "Blue"], tables=1)) == {"T1-1": [["Red"], ["Blue"]]}
    assert line_ups(plan(raid, ["Red"], tables=1)) == {"T1-1": [["Red"], []]}


def test_allies_share_their_side_and_whoever_is_left_is_named():
    evening = plan([battle(1, **{"Red+Green": 1000, "Blue": 1000})], CLUB, tables=3)
    assert line_ups(evening) == {"T1-1": [["Red", "Green"], ["Blue"]]}
    assert evening.idle == ["Gold"]


PEOPLE = list("ABCDEFG")


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(st.sampled_from(list(combinations([*PEOPLE, "Pirates"], 2))), st.integers(400, 1000)), max_size=9
    ),
    st.integers(1, 5),
    st.lists(st.sampled_from(PEOPLE), max_size=4),
)
def test_nobody_is_booked_twice_or_when_away_or_to_play_their_own_enemy(pairs, tables, away):
    battles = [battle(number, **{one: 1000, other: points}) for number, ((one, other), points) in enumerate(pairs)]
    evening = plan(battles, PEOPLE, tables=tables, away=away)
    booked = [each for each in evening.suggestions if each.table]
    seated = [player for each in booked for seat in each.seats for player in seat.players]
    assert sorted(seated + evening.idle) == [each for each in PEOPLE if each not in away]
    assert len(booked) <= tables
    assert bool(booked) == any(set(pair) - {"Pirates", *away} for pair, _ in pairs)
    for each in booked:
        for seat in each.seats:
            assert seat.players or seat.side == ["Pirates"]
            assert not (seat.stand_in and set(seat.players) & set(each.battle.empires))
