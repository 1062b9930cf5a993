"""Craft that change zone alone, and battles that end with no victor."""

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.rulesets.galactic import invariants, roster
from fleetthrust.rulesets.galactic.combat import engagements, invasion
from tests.rulesets.galactic.galactic_series import BLUE, RED, begin, sample, war_of
from tests.rulesets.galactic.test_forces import Game, duel


def carrier_in_deep_space():
    game = Game()
    fleet, ship, midge = game.fleet("Red", "Tern Cruiser", "Midge Interceptor", at="Away")
    fleet.zone, midge.carrier = "deep-space", ship.id
    return game, fleet, ship, midge


def test_a_fighter_blockades_from_orbit_while_its_carrier_waits_and_then_flies_home():
    game, fleet, ship, midge = carrier_in_deep_space()
    assert game.order(fly=[{"unit": "Midge 1", "zone": "orbit"}]) == ""
    invasion.reckon(game.war, game.ctx)
    assert game.war.sv(game.war.state.planets["Away"]) == 40 + 10 + 100 - 1
    assert (fleet.zone, game.war.fleets("Red")) == ("deep-space", [fleet])
    assert game.order(fly=[{"unit": "Midge 1", "zone": "deep-space"}]) == ""
    assert (midge.carrier, game.war.groups("Red"), list(invariants.faults(game.war))) == (ship.id, [fleet], [])


def test_a_flight_fights_without_its_carrier_and_cannot_jump():
    game, _, _, midge = carrier_in_deep_space()
    game.fleet("Blue", "Pipit Corvette", at="Away")
    game.order(fly=[{"unit": "Midge 1", "zone": "orbit"}])
    assert roster.cannot_jump(game.war, game.war.forces.groups[midge.force])
    engagements.raise_battles(game.war, game.ctx)
    assert {each.name for each in game.rules.combat.battle(game.war.state, "T1-1").units} == {"Midge 1", "Pipit 1"}


def test_a_fighter_based_planetside_takes_off():
    game = Game()
    _, midge = game.fleet("Red", "Midge Interceptor")
    assert game.order(lay_up="Midge 1", fly=[{"unit": "Midge 1", "zone": "orbit"}]) == ""
    assert [(each.kind, each.zone) for each in game.war.groups()] == [("flight", "orbit")]
    assert roster.craft_of(game.war, game.war.groups()[0]) == [midge]


@pytest.mark.parametrize(
    ("unit", "zone", "cause"), [("Tern 1", "orbit", "no starfighter"), ("Midge 1", "deep-space", "already in")]
)
def test_a_flight_that_cannot_be_is_refused(unit, zone, cause):
    assert cause in carrier_in_deep_space()[0].order(fly=[{"unit": unit, "zone": zone}])


@pytest.mark.parametrize(("settings", "rounds"), [({}, 30), ({"round-limit": 40}, 40)])
def test_the_side_that_came_second_breaks_off_at_the_round_limit(settings, rounds):
    game, (ours, _), (theirs, _) = duel(**settings)
    for _ in range(rounds):
        assert (game.round("Red", hold=True), game.round("Blue", hold=True)) == ("", "")
    assert (game.war.forces.fights, ours.zone, theirs.zone) == ({}, "orbit", "deep-space")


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
