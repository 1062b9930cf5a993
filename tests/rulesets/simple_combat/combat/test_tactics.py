"""The skilled rule, one allocation at a time, and whole fights at long odds."""

import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.rulesets.simple_combat import orders
from fleetthrust.rulesets.simple_combat.combat.tactics import skilled
from fleetthrust.rulesets.simple_combat.state import Allocation, Theatre
from tests.rulesets.simple_combat.combat.test_dice import COMBAT, LOST, context, fight_of, rules, ship
from tests.support import Loaded


def last_to_roll(points, *allocations, ships=("A1", "A2", "B1", "B2")):
    fight = fight_of(*(ship(each) if isinstance(each, str) else each for each in ships))
    fight.allocations, fight.rolling, fight.points = list(allocations), "A2", points
    fight.skilled = list(fight.sides)
    return fight


def test_it_saves_a_friend_and_gives_each_enemy_just_enough():
    fight = last_to_roll(60, Allocation("A1"), Allocation("B1", {"A1": 20}, {"B1": 10}), Allocation("B2"))
    made = skilled(COMBAT, fight, fight.ship("A2"))
    assert made.attack == {"B1": 15 + 10, "B2": 15}
    assert made.defence == {"A1": 20}


def test_it_spends_nothing_on_a_friend_past_saving():
    fight = last_to_roll(30, Allocation("A1"), Allocation("B1", {"A1": 45}), Allocation("B2"))
    made = skilled(COMBAT, fight, fight.ship("A2"))
    assert (made.attack, made.defence) == ({"B1": 15, "B2": 15}, {})


@pytest.mark.parametrize("rule", ["plain", "skilled"])
def test_a_fight_goes_the_same_way_whichever_side_is_the_players(rule):
    combat, logs = rules(auto_allocation=rule).simple_combat, {"A": [], "B": []}
    for uncommanded, log in logs.items():
        for run in range(10):
            ctx = context(Dice(f"alike/{run}", 1))
            sides = [[ship(f"{side}{kind}", kind) for kind in ("DN", "CA", "DD")] for side in "AB"]
            fight = combat.begin(Theatre(), ctx, *sides, place="here", uncommanded=[uncommanded])
            combat.play(fight, ctx)
            log += ctx.heard_by("A")
    assert logs["A"] == logs["B"]


def test_a_stored_fight_that_names_one_side_as_skilled_is_so_for_both():
    fight = last_to_roll(30, Allocation("A1"), Allocation("B1", {"A1": 45}), Allocation("B2"))
    fight.skilled = ["B"]
    assert COMBAT.automatic(fight, fight.ship("A2")).attack == {"B1": 15, "B2": 15}


def test_by_hand_the_caretaker_keeps_to_the_plain_rule_if_that_is_in_force():
    fight = last_to_roll(30, Allocation("A1"), Allocation("B1"), Allocation("B2"))
    fight.skilled = []
    assert orders.automatic_orders(COMBAT, fight) == {"defend": 0, "attack": [{"target": "B1", "points": 30}]}


def test_it_boards_a_weaker_crew_when_nobody_is_left_to_fire():
    fight = last_to_roll(10, Allocation("B"), ships=("A2", ship("B", "DD", damage=10)))
    assert orders.automatic_orders(COMBAT, fight) == {"defend": 10, "board": "B"}


def test_by_hand_the_caretaker_leaves_a_hopeless_fight():
    fight = last_to_roll(10, *map(Allocation, ("B1", "B2")), ships=("A2", "B1", "B2"))
    assert orders.automatic_orders(COMBAT, fight)["leave"]


@pytest.mark.parametrize(("standing_fast", "left"), [([], ["A"]), (["A"], [])])
def test_it_leaves_a_hopeless_fight_unless_it_has_more_to_lose(standing_fast, left):
    fight = fight_of(ship("A", hull=100), ship("B1", hull=100), ship("B2", hull=100))
    fight.by_hand, fight.skilled, fight.standing_fast = [], ["A", "B"], standing_fast
    COMBAT.play(fight, context(Loaded(LOST, 6, 1, 1, *[6, 1, 6] * 9)))
    assert fight.left == left


@pytest.mark.parametrize("rule", ["plain", "skilled"])
@pytest.mark.parametrize("uncommanded", ["A", "B", ""])
def test_at_ten_to_one_fought_to_the_end_the_larger_side_survives(rule, uncommanded):
    combat, survived = rules(auto_allocation=rule).simple_combat, 0
    for run in range(100):
        ctx = context(Dice(f"ten to one/{run}", 1))
        sides = [[ship(f"A{number}") for number in range(10)], [ship("B")]][:: 1 if run % 2 else -1]
        fight = combat.begin(Theatre(), ctx, *sides, place="here", uncommanded=[uncommanded], standing_fast=["A", "B"])
        combat.play(fight, ctx)
        survived += fight.held_by == "A" and not fight.afloat("B")
    assert survived >= 99
