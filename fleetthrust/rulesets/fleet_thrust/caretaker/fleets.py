"""The order in which the caretaker's concerns get their pick of the fleet."""

from collections import Counter

from fleetthrust.rulesets.fleet_thrust.caretaker import defence, offence
from fleetthrust.rulesets.fleet_thrust.caretaker.plan import Plan
from fleetthrust.rulesets.fleet_thrust.caretaker.position import Position
from fleetthrust.rulesets.fleet_thrust.caretaker.reach import Reach
from fleetthrust.rulesets.fleet_thrust.caretaker.repairs import yard_needed
from fleetthrust.rulesets.fleet_thrust.caretaker.settling import send_builders
from fleetthrust.rulesets.fleet_thrust.caretaker.troops import fetch_troops
from fleetthrust.space.hexes import Hex


def make_plan(position: Position) -> Plan:
    plan = Plan(position)
    defence.finish_fights(plan)
    defence.save_the_capital(plan)
    _send_to_the_yards(plan)
    offence.strike(plan)
    defence.defend_colonies(plan)
    defence.keep_a_home_guard(plan)
    fetch_troops(plan)
    offence.invade(plan)
    send_builders(plan)
    _gather_the_rest(plan)
    _keep_out_of_harm(plan)
    return plan


def _send_to_the_yards(plan: Plan) -> None:
    position = plan.position
    yards = [each for each in position.colonies if each.yard and position.is_quiet(each)]
    reaches: dict[int, Reach] = {}  # by the least capacity of a yard that is large enough
    for force in position.forces:
        needed = 0 if force in plan.goals else yard_needed(position.war, force.squadron)
        if needed and (capacity := min((each.yard for each in yards if each.yard >= needed), default=0)):
            if capacity not in reaches:
                reaches[capacity] = position.reach(each.hex for each in yards if each.yard >= capacity)
            if yard := reaches[capacity].nearest(force.hex):
                plan.goals[force] = yard


def _gather_the_rest(plan: Plan) -> None:
    """Fighting ships at the safe colony nearest the front, and the others at the one nearest themselves."""
    position = plan.position
    rally = position.havens.nearest(plan.front) if plan.front else None
    for force in (each for each in position.forces if each not in plan.goals):
        fights = force.role == "warships" or force.troops
        if rally and fights and position.can_reach(force, rally):
            plan.goals[force] = rally
        else:
            plan.goals[force] = position.havens.nearest(force.hex) or force.hex


def _keep_out_of_harm(plan: Plan) -> None:
    """Whoever would be outmatched where it stands makes for a safe colony, or else for the strongest of its fleets."""
    position, menace = plan.position, plan.position.enemy.menace
    strength = Counter[Hex](position.fixed)
    for force, goal in plan.goals.items():
        strength[goal if position.weeks(force, goal, 1) <= 1 else force.hex] += force.power
    safe = [hex for hex, power in strength.most_common() if power >= position.to_stand(menace(hex))]
    refuge = next((hex for hex in safe if hex not in position.frozen), None)
    companies = Counter[tuple[Hex, Hex]]()
    for force, goal in plan.goals.items():
        companies[force.hex, goal] += force.power
    for force, goal in plan.goals.items():
        here = force.hex
        if goal != here and force.role != "warships":
            escort = strength[goal] if position.weeks(force, goal, 1) <= 1 else companies[here, goal]
            if escort < position.to_stand(position.in_the_way(here, goal)):
                goal = plan.goals[force] = here
        if goal == here and strength[here] < position.to_stand(menace(here)):
            way_out = position.havens.nearest(here) or refuge
            if way_out and position.can_reach(force, way_out):
                plan.goals[force] = way_out
                plan.landings.pop(force, None)
