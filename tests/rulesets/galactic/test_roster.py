import pytest

from fleetthrust.rulesets.galactic import invariants, roster
from tests.rulesets.galactic.support import (
    Game,
)


def test_a_flagship_of_dur_50_has_63_and_a_fleet_has_one():
    game = Game()
    _, first, second = game.fleet("Red", "Pipit Corvette", "Pipit Corvette")
    game.leader("admiral", first), game.leader("consular", second)
    assert roster.rating(game.war, first) == roster.Rating(ucr=8, dur=63, dmg=6, ap=4, shared_ap=0, transport=4)
    assert roster.rating(game.war, second).dur == 50


@pytest.mark.parametrize(("stacking", "dur"), [("best", 48), ("multiply", 96)])
def test_a_general_and_a_colonel_in_a_tank(stacking, dur):
    game = Game(bonus_stacking=stacking)
    _, tank = game.fleet("Red", "Bullock Tank")
    game.enlist("Red", roster.garrison(game.war, "Red", "Home").people, "colonel", 1)
    game.leader("general", tank)
    assert game.order(post=[{"who": "colonel", "unit": "Bullock 1"}]) == ""
    assert roster.rating(game.war, tank) == roster.Rating(ucr=10, dur=dur, dmg=18, ap=1, shared_ap=1, transport=0)
    assert list(invariants.faults(game.war)) == []


def test_a_consular_and_two_advisors_land_as_three_diplomats_and_no_army():
    game = Game()
    fleet, ship, shuttle = game.fleet("Red", "Tern Cruiser", "Coracle Shuttle", at="Away")
    game.leader("consular", shuttle)
    game.enlist("Red", ship.passengers, "advisor", 2)
    assert game.order(negotiate=fleet.name) == ""
    (party,) = game.war.groups("Red", zone="ground")
    assert (roster.diplomats(game.war, "Red", "Away"), roster.is_armed(game.war, party)) == (3, False)
