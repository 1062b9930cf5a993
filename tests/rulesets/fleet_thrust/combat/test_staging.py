"""A battle's scenario comes from the real situation, and stays as it was printed."""

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.rulesets.fleet_thrust.combat.situation import sides_of, situation_of
from tests.rulesets.fleet_thrust.missions import LAND, invasion, over_haven
from tests.rulesets.fleet_thrust.playing import Playing, play, squadron

THREE = [{"name": "Red"}, {"name": "Blue"}, {"name": "Green"}]


def situation(game, id):
    engagement = game.state.engagements[id]
    return situation_of(game.war, engagement, engagement.staging, sides_of(game.war, engagement))


def test_the_situation_is_the_real_one():
    game = Playing(invasion()).orders("Red", land=LAND).turn()
    above, below = situation(game, "T1-1"), situation(game, "T1-2")
    red, blue = above.forces
    assert (above.planet, red.landing, red.transports) == ("Haven", True, [game.ship("Lift 1").id])
    assert (blue.waiting, blue.at_home, blue.yard, red.waiting, red.at_home) == (True, True, True, False, False)
    assert [(each.landing, each.waiting) for each in below.forces] == [(True, False), (False, True)]
    assert all(move > 0 for each in below.forces for move in each.moves.values())


def test_a_carried_battle_is_the_same_game_to_everybody_in_it():
    game = Playing(over_haven(fog=True)).turn()
    printed = game.battle().plan
    game.turn(carry=True).turn().step(journal.HouseRule(settings={"scenarios": "plain"}))
    combat = game.runner.rules.combat
    assert [combat.battle(game.runner.view(each).state, "T1-1").plan for each in (None, "Red", "Blue")] == [printed] * 3


def test_a_plain_battle_stays_plain_and_the_next_has_missions():
    game = Playing(over_haven(scenarios="plain")).turn().step(journal.HouseRule(settings={"scenarios": "missions"}))
    assert game.battle().plan is None
    assert len(game.result(held_by="nobody").turn(2).battle().plan.missions) == 2


def test_an_overrun_has_no_missions():
    ships = [squadron("Red", "Lance", "Marl", "Battleship"), squadron("Blue", "Eye", "Marl", "Scout")]
    assert play(squadrons=ships).turn().battle().plan is None


def test_dice_roll_as_they_do_without_missions():
    games = [Playing(over_haven(scenarios=each)).turn().resolve() for each in ("plain", "missions")]
    assert games[0].runner.record.rolls == games[1].runner.record.rolls


def test_three_weeks_of_one_fight_are_three_games():
    game, played = Playing(over_haven()).turn(), []
    for _ in range(3):
        played.append(game.battle().plan.scenario)
        game.result(held_by="nobody").turn(2)
    assert len(set(played)) == 3


def test_the_story_recalls_the_last_battle_but_not_to_a_stranger():
    game = Playing(over_haven(squadron("Green", "Eye", "1503", "2 x Cruiser"), empires=THREE)).turn()
    assert "capital of Blue" in game.battle().plan.story
    assert "Last week" in game.result(held_by="nobody").turn(2).battle().plan.story
    game.result(held_by="nobody").turn().orders("Green", move=[{"unit": "Eye", "to": "Tarn"}]).turn()
    assert "Last week" not in game.battle().plan.story


def test_raiders_do_not_turn_a_fleet_action_into_a_chase():
    game = Playing(over_haven(squadron("Green", "Wolf", "Tarn"), empires=THREE, scenarios="plain"))
    battle = game.orders("Green", move=[{"unit": "Wolf", "posture": "raid"}]).turn().battle()
    assert (battle.scenario, [side.role for side in battle.sides]) == ("assault", ["attacker", "defender", "raider"])
    assert "Green" in next(each for each in battle.briefing if each.title == "Set-up").lines[-1]


def test_two_attackers_at_war_do_not_share_an_edge():
    battle = Playing(over_haven(squadron("Green", "Wolf", "Tarn"), empires=THREE, scenarios="plain")).turn().battle()
    assert [side.role for side in battle.sides] == ["attacker", "defender", "rival"]


@pytest.mark.parametrize(
    ("crew", "words"),
    [("raw", ["-1"]), ("green", ["-1"]), ("veteran", ["one"]), ("crack", ["two"]), ("elite", ["two", "+1"])],
)
def test_a_card_says_what_its_crew_does(crew, words):
    def note(**settings):
        game = Playing(over_haven(**settings)).turn()
        game.ship("Lance 1").crew = crew
        return next(game.battle().units).notes[-1]

    assert all(each in note() for each in words)
    assert note(campaign_effects=False) == note(scenarios="plain") == f"{crew.title()} crew."
