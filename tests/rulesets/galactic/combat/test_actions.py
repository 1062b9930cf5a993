from fractions import Fraction

import pytest

from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.combat import engagements
from fleetthrust.rulesets.galactic.combat.actions import battle_damage, cpr
from tests.rulesets.galactic.support import (
    Game,
    duel,
)


@pytest.mark.parametrize(
    ("dmg", "attacker", "defender", "ratio", "damage"),
    [
        (120, (10, 2), (8, 2), "8/10", 96),
        (120, (10, 5), (8, 5), "5/13", 46),
        (120, (10, -1), (8, -1), "11/7", 188),
        (120, (3, 5), (8, 0), "0", 0),
        (6, (4, 0), (10, 3), "4/13", 1),
        (10, (4, 0), (1, -1), "4", 40),
    ],
)
def test_the_cpr_table(dmg, attacker, defender, ratio, damage):
    assert cpr(*attacker, *defender) == Fraction(ratio)
    assert battle_damage(dmg, Fraction(ratio)) == damage


def test_damage_may_round_to_the_nearest():
    assert battle_damage(120, Fraction(11, 7), "nearest") == 189


def test_a_round_shows_its_sum_and_rounds_once_for_each_target():
    game = duel()[0]
    shots = [{"unit": "Tern 1", "target": "Tern 2", "guns": 1}] * 5
    assert game.round("Red", manoeuvre=[{"unit": "Tern 1", "range": 3}], attack=shots) == ""
    assert "(8 - TR 3) / (8 + TR 5) = 5/13; 5 x 7 DMG x 5/13 = 13 in all; 117 of 130" in game.ctx.events[-1].text


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        (
            {"manoeuvre": [{"unit": "Tern 1", "range": 2}], "attack": [{"unit": "Tern 1", "target": "Tern 2"}]},
            "has 4 left",
        ),
        ({"attack": [{"unit": "Tern 1", "target": "Tern 2", "guns": 6}]}, "5 left to fire"),
        ({"manoeuvre": [{"unit": "Tern 1", "range": -2}]}, "from -1 to 5"),
        ({"attack": [{"unit": "Tern 2", "target": "Tern 1"}]}, "no unit of Red"),
        ({"repair": [{"unit": "Tern 1"}]}, "not damaged"),
    ],
)
def test_illegal_actions_are_refused_with_the_cause(orders, cause):
    assert cause in duel()[0].round("Red", **orders)


@pytest.mark.parametrize(("setting", "left"), [("one-point", 48), ("whole-crew", 36)])
def test_damage_control(setting, left):
    game, (_, ship), _ = duel(damage_control=setting)
    ship.damage = 50
    game.round("Red", repair=[{"unit": "Tern 1", "points": 2}])
    assert ship.damage == left


def test_an_admiral_banks_three_points():
    game, (fleet, ship), _ = duel()
    game.leader("admiral", ship)
    game.round("Red", hold=True), game.round("Blue", hold=True)
    all_out = {"manoeuvre": [{"unit": "Tern 1", "range": -1}], "attack": [{"unit": "Tern 1", "target": "Tern 2"}]}
    assert roster.action_points(game.war, fleet) == 8
    assert game.round("Red", **all_out) == ""
    assert game.war.forces.fights["T1-1"].banked[fleet.id] == 0


def test_a_carried_craft_attacks_on_its_flight_point():
    game, (_, ship, midge), (_, enemy) = duel(red=("Tern Cruiser", "Midge Interceptor"))
    midge.carrier, attack = ship.id, [{"unit": "Midge 1", "target": "Tern 2"}]
    assert "launch it first" in game.round("Red", attack=attack)
    game.round("Red", launch="Midge 1", attack=attack)
    assert enemy.damage == 2  # 5 x 6/13


def test_hyperspace_ends_the_battle():
    game, (fleet, _), _ = duel()
    game.round("Red", hyperspace=[{"fleet": "Red Fleet", "to": "Away"}])
    assert (fleet.voyage.arrives, game.war.forces.fights) == (26, {})


def test_ground_combat_changes_range_free_and_kills_troopers():
    game = Game(battles="orders")
    guard = roster.garrison(game.war, "Blue", "Away")
    game.enlist("Blue", guard.people, "infantry", 5)
    fleet, ship = game.fleet("Red", "Dray Troopship", at="Away")
    game.enlist("Red", ship.passengers, "infantry", 14)
    game.war.state.hour = 1
    game.order(land=[{"fleet": fleet.name}])
    engagements.raise_battles(game.war, game.ctx)
    game.round("Blue", hold=True)
    army = "Away Army Infantry"
    game.round(
        "Red", manoeuvre=[{"unit": army, "range": 0}], attack=[{"unit": army, "target": "Away Garrison Infantry"}]
    )
    assert (guard.people, guard.wounds) == ({"infantry": 3}, 2)  # 14 x 2 x 2/7 = 8, at 3 DUR a trooper


@pytest.mark.parametrize(("settings", "rounds"), [({}, 30), ({"round-limit": 40}, 40)])
def test_the_side_that_came_second_breaks_off_at_the_round_limit(settings, rounds):
    game, (ours, _), (theirs, _) = duel(**settings)
    for _ in range(rounds):
        assert (game.round("Red", hold=True), game.round("Blue", hold=True)) == ("", "")
    assert (game.war.forces.fights, ours.zone, theirs.zone) == ({}, "orbit", "deep-space")
