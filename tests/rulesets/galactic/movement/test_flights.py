import pytest

from fleetthrust.rulesets.galactic import invariants, roster
from fleetthrust.rulesets.galactic.combat import engagements, invasion
from tests.rulesets.galactic.support import (
    Game,
)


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
