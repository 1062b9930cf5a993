import pytest

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.battle.results import check_fit, tidied
from fleetthrust.core.engine import journal
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic import invariants, roster
from fleetthrust.rulesets.galactic.combat import engagements, rounds
from tests.rulesets.galactic.support import (
    BLUE,
    RED,
    Game,
    begin,
    duel,
    sample,
    war_of,
)


def test_the_automatic_rule_s_rounds_given_as_orders_end_as_resolve_does():
    sides = {"red": ("Tern Cruiser", "Whinchat Frigate", "Hornbeam Bomber"), "blue": ("Gannet Battlecruiser",)}
    played, settled = duel(**sides)[0], duel(**sides, battles="table")[0]
    while asks := rounds.fight(played.war, {}, played.ctx):
        assert played.round(asks[0].empire, **rounds.round_caretaker(played.war, asks[0].empire)) == ""
    battle, problems = settled.rules.combat.battle(settled.war.state, "T1-1"), Problems()
    outcome = settled.rules.combat.resolve(settled.war.state, "T1-1", settled.ctx)
    check_fit(outcome, battle, problems)
    settled.rules.combat.apply(settled.war.state, tidied(outcome, battle), settled.ctx)
    assert not problems
    assert played.war.forces == settled.war.forces
    assert len(played.war.forces.craft) < 4


def test_a_flagship_lost_at_the_table_kills_all_aboard_and_scores():
    game, (_, ship), _ = duel(battles="table")
    admiral = game.leader("admiral", ship)
    game.enlist("Red", ship.passengers, "governor", 2)
    game.rules.combat.apply(game.war.state, Outcome("T1-1", "Blue", {ship.id: Fate("destroyed")}), game.ctx)
    assert (admiral.alive, game.war.state.teams["Blue"].victory_points) == (False, 4)
    assert (roster.unit_count(game.war, "Red"), list(invariants.faults(game.war))) == (0, [])


def test_old_damage_outlasts_a_resolved_battle_and_is_mended_on_an_action_day():
    game, (_, ship), _ = duel(red=("Basalt Dreadnought",), blue=("Coracle Shuttle",), battles="table")
    ship.damage = 50
    game.rules.combat.apply(game.war.state, game.rules.combat.resolve(game.war.state, "T1-1", game.ctx), game.ctx)
    assert ship.damage == 50
    game.order()
    assert ship.damage == 0


@pytest.mark.parametrize("design", ["Pipit Corvette", "Tern Cruiser", "Basalt Dreadnought", "Hornbeam Bomber"])
@pytest.mark.parametrize("larger_comes", [0, 2], ids=["first", "second"])
def test_at_ten_to_one_the_larger_side_survives(design, larger_comes):
    """No dice are rolled once it is known who acts first, so one battle stands for a hundred."""
    game = Game()
    game.fleet("Red", *[design] * 10, arrived=larger_comes)
    game.fleet("Blue", design, arrived=1)
    engagements.raise_battles(game.war, game.ctx)
    outcome = game.rules.combat.resolve(game.war.state, "T1-1", game.ctx)
    assert outcome.held_by == "Red"
    assert sum(fate.status == "destroyed" for fate in outcome.fates.values()) <= 2


@pytest.mark.parametrize("larger_comes", [0, 2], ids=["first", "second"])
def test_at_ten_to_one_the_larger_army_survives(larger_comes):
    game = Game()
    for team, troops, hour in (("Red", 100, larger_comes), ("Blue", 10, 1)):
        army = roster.new_force(game.war, team, team, "army", "Home", "ground")
        army.arrived = hour
        game.enlist(team, army.people, "infantry", troops)
    engagements.raise_battles(game.war, game.ctx)
    assert game.rules.combat.resolve(game.war.state, "T1-1", game.ctx).held_by == "Red"


@pytest.mark.parametrize("on_arrival", [True, False])
def test_a_battle_called_off_costs_nothing_and_the_sides_can_part(on_arrival):
    runner = begin(sample())
    war = war_of(runner)
    red, blue = (war.fleets(team)[0] for team in (RED, BLUE))
    blue.planet = "Chancery"
    if on_arrival:
        runner.play(journal.Orders({"empire": RED, "travel": {"fleet": red.name, "to": "Chancery"}}))
    else:
        red.planet = "Chancery"
    runner.play(journal.Turn())
    before = repr((war.forces.craft, runner.game.balances, war.state.hour))
    runner.play(journal.CallOff("T1-1", "No table"))
    runner.play(journal.Turn())
    assert (runner.game.turn, runner.stage) == (2, "orders")
    assert repr((war.forces.craft, runner.game.balances, war.state.hour)) == before
    runner.play(journal.Orders({"empire": RED, "move": {"fleet": red.name, "zone": "deep-space"}}))
    runner.play(journal.Turn())
    assert (runner.pending, war.state.hour) == ([], 168)
