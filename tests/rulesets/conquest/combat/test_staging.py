import pytest

from fleetthrust.core.battle.model import Outcome
from fleetthrust.core.engine import journal
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.conquest.combat.rewards import on_offer
from fleetthrust.rulesets.conquest.economy.income import account
from tests.rulesets.conquest.war_games import Skirmish, siege

SEEDS = [f"seed {number}" for number in range(6)]


def meeting(game, ships=3, bound_for=None):
    van = game.fleet("Red", "Van", "0102" if bound_for else "0104", *["Cruiser"] * ships, on_contact="attack")
    van.bound_for = bound_for
    game.fleet("Blue", "Guard", "0104", *["Cruiser"] * 3, on_contact="loiter")
    game.turn()
    return van


def choose(game, scenario):
    game.runner.play(journal.ChooseScenario(battle=game.battle.id, scenario=scenario))
    return game.battle.plan


def fitting(game):
    return game.runner.rules.combat.scenarios(game.state, game.battle.id)


def win(game, empire, reward, held_by):
    (engagement,) = game.state.engagements.values()
    next(each for each in engagement.plan.missions if each.empires == [empire]).reward = reward
    game.runner.play(journal.Result(Outcome(engagement.id, held_by, achieved=[empire])))


def money(game):
    return [game.runner.game.balances[empire]["treasury"] for empire in ("Red", "Blue")]


def test_plain_battles_and_overruns_have_no_missions():
    for game, ships in ((Skirmish(scenarios="plain"), 3), (Skirmish(), 15)):
        meeting(game, ships)
        assert (game.battle.plan, fitting(game)) == (None, {})
        assert game.battle.briefing[0].title == "Standard battle"


def test_a_raid_on_an_undefended_yard_has_no_missions():
    game = Skirmish()
    game.fleet("Red", "Van", "0105", "Cruiser", on_contact="attack")
    game.turn()
    assert game.battle.plan is None


@pytest.mark.parametrize("seed", SEEDS)
def test_all_the_chasers_enter_d3_turns_after_the_runners(seed):
    game = Skirmish(seed)
    game.fleet("Red", "Van", "0104", *["Escort"] * 4, on_contact="attack")
    game.fleet("Blue", "Slow", "0104", "Cruiser", "Cruiser", on_contact="retreat").thrust = 0
    game.turn()
    plan = game.battle.plan
    (delay,) = (roll.value for roll in game.runner.record.rolls if roll.purpose.endswith("/delay"))
    assert [(each.empires, each.turn, len(each.units)) for each in plan.waves] == [(["Red"], 1 + delay, 4)]
    assert [(each.use, each.empires) for each in plan.zones] == [("entry", ["Red"]), ("set-up", ["Blue"])]
    assert list(fitting(game)) == ["pursuit"]
    assert "velocity 12" in plan.set_up[0]


def test_every_battle_in_orbit_has_the_planet_the_base_and_the_yard_and_tells_of_no_marines():
    game = Skirmish()
    siege(game, "loiter")
    assert {"blockade", "base-assault"} <= set(fitting(game)) and "yard-strike" not in fitting(game)
    for scenario in fitting(game):
        plan = choose(game, scenario)
        assert plan.scenario == scenario
        assert [each.name for each in plan.terrain if each.kind == "planet"] == ["Post"]
        assert not {"Forts 1", "yard/0105"} & {id for wave in plan.waves for id in wave.units}
        assert "marines" not in repr(plan).lower()
        assert all(each.wins and each.reward in ("salvage", "intelligence") for each in plan.missions)


def test_a_raider_may_be_sent_against_the_yard_and_no_other_scenario_is_taken():
    game = Skirmish()
    game.state.worlds["Post"].character = "dust"
    game.fleet("Red", "Van", "0105", "Cruiser", "Cruiser", on_contact="attack")
    game.fleet("Blue", "Guard", "0105", "Escort", "Escort", on_contact="loiter")
    game.turn()
    plan = choose(game, "yard-strike")
    assert plan.character == "dust" and "dust" in {each.kind for each in plan.terrain}
    assert plan.story.startswith("Post is an outpost of Blue, worth 50 a month. ") and plan.story.count(".") == 2
    with pytest.raises(Refused, match="does not fit"):
        choose(game, "pursuit")


@pytest.mark.parametrize(("production", "salvage"), [(500, 30), (120, 12)])
def test_salvage_is_a_tenth_of_production_or_of_the_enemy(production, salvage):
    game = Skirmish()
    game.state.worlds["Ruby"].production = production
    meeting(game)
    red, blue = money(game)
    win(game, "Red", "salvage", held_by="Blue")
    assert money(game) == [red + salvage, blue]
    assert account(game.war, "Red", 1).salvage == salvage


def test_an_empire_that_produces_nothing_is_offered_no_salvage():
    game = Skirmish()
    game.state.worlds["Ruby"].production = 0
    game.runner.game.balances["Red"]["treasury"] = 500
    meeting(game)
    assert [each.reward for each in game.battle.plan.missions if each.empires == ["Red"]] == ["intelligence"]


def test_intelligence_is_told_to_the_winner_alone():
    game = Skirmish()
    game.fleet("Blue", "Picket", "0108", "Escort")
    game.fleet("Blue", "Reserve", "0109", "Carrier", "Cruiser")
    meeting(game)
    win(game, "Red", "intelligence", held_by="Red")
    (told,) = (each for each in game.runner.record.events if each.kind is News.SPYING)
    assert list(told.empires) == ["Red"]
    assert all(fact in told.text for fact in (f"{money(game)[1]:,}", "1 cruiser and 1 capital", "Azure"))


@pytest.mark.parametrize(("reward", "hex", "bound_for"), [("through", "0104", "0107"), ("salvage", "0103", None)])
def test_a_beaten_fleet_that_wins_through_keeps_its_course(reward, hex, bound_for):
    game = Skirmish()
    van = meeting(game, bound_for="0107")
    (engagement,) = game.state.engagements.values()
    assert ["through" in on_offer(game.war, engagement, each) for each in ("Red", "Blue")] == [True, False]
    win(game, "Red", reward, held_by="Blue")
    game.turn()
    assert (van.hex, van.bound_for, van.through) == (hex, bound_for, False)


def test_dice_fight_alike_with_and_without_missions():
    ends = []
    for scenarios in ("plain", "missions"):
        game = Skirmish(scenarios=scenarios)
        meeting(game)
        game.runner.play(journal.Resolve(game.battle.id))
        game.turn()
        ends.append((game.state.fleets, money(game)))
    assert ends[0] == ends[1]
