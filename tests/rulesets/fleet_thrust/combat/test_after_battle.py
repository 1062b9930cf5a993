"""What a battle leaves behind it: experience, and a squadron that counts as damaged."""

import pytest

from fleetthrust.core.engine.journal import HouseRule
from tests.rulesets.fleet_thrust.combat.test_naval_table import STRIKER
from tests.rulesets.fleet_thrust.playing import play, squadron

SUNK = {"name": "Lance 2", "status": "destroyed"}


def meeting(at="Cinder.N", lead="Cruiser"):
    fleets = [squadron("Red", "Lance", at, lead, "Cruiser", admiral=1), squadron("Blue", "Wall", at)]
    return play(designs=[STRIKER], squadrons=fleets).turn()


@pytest.mark.parametrize(
    ("entry", "crew", "battles"),
    [
        ({}, "trained", 0),
        ({"status": "withdrew"}, "trained", 0),
        ({"spent": {"M1": 1}}, "trained", 0),
        ({"armour_lost": 1}, "veteran", 1),
        ({"fighters_lost": 1}, "veteran", 1),
    ],
)
def test_a_battle_earns_experience_only_if_somebody_lost_something(entry, crew, battles):
    game = meeting(lead="Striker").result(held_by="nobody", ships=[{"name": "Lance 1", **entry}])
    assert [game.ship(name).crew for name in ("Lance 1", "Wall 1")] == [crew] * 2
    assert max(each.battles for each in game.state.empires["Red"].service.officers) == battles


def test_whole_ships_are_organised_afresh_as_the_week_opens():
    game = meeting().result(held_by="Red", ships=[SUNK])
    assert game.war.is_damaged(game.squadron("Lance"))
    lance = game.turn().squadron("Lance")
    assert (lance.strength, game.war.is_damaged(lance)) == (250, False)


@pytest.mark.parametrize(
    ("at", "held_by", "hull_lost"),
    [("Cinder.N", "nobody", 0), ("Cinder.N", "Red", 1), ("2020", "Red", 0)],
    ids=["an enemy in its hex", "hull lost", "out of supply"],
)
def test_otherwise_it_stays_damaged(at, held_by, hull_lost):
    game = meeting(at).result(held_by=held_by, ships=[SUNK, {"name": "Lance 1", "hull_lost": hull_lost}]).turn()
    assert (game.squadron("Lance").strength, game.war.is_damaged(game.squadron("Lance"))) == (500, True)


def test_a_house_rule_can_change_when_a_squadron_is_damaged():
    game = meeting().result(held_by="Red", ships=[SUNK])
    game.step(HouseRule({}, {"full-thrust": {"squadron_dice": {"damaged_percent": 49}}}))
    assert not game.war.is_damaged(game.squadron("Lance"))
