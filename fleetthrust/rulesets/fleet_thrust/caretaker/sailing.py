"""Turns each squadron's goal into an order, unless its standing order says as much already."""

from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.core.forms.base import LONGEST_NAME
from fleetthrust.rulesets.fleet_thrust.caretaker.places import in_space
from fleetthrust.rulesets.fleet_thrust.caretaker.plan import Plan
from fleetthrust.rulesets.fleet_thrust.caretaker.position import Force
from fleetthrust.rulesets.fleet_thrust.state import Course
from fleetthrust.ships.squadron import Posture, Squadron
from fleetthrust.space.hexes import Hex


def order_fleets(plan: Plan, draft: CaretakerDraft, posture: Posture = Posture.NORMAL) -> None:
    """Those that sail from one hex to one goal keep company, unless that would make one of them late."""
    companies: dict[tuple[Hex, Hex, int, bool, bool], list[Force]] = {}
    for force in plan.position.forces:
        goal = plan.goals[force]
        pace = plan.position.weeks(force, goal), force.loading, bool(_quarry(plan, force))
        companies.setdefault((force.hex, goal, *pace), []).append(force)
    for (hex, goal, *_), company in companies.items():
        leader = max(company, key=lambda each: each.power)
        for force in company:
            if goal == hex:
                _stay(plan, force, posture, draft)
            else:
                _sail(plan, force, leader, posture, draft)


def _quarry(plan: Plan, force: Force) -> Squadron | None:
    return plan.quarries.get(plan.goals[force]) if force.role == "warships" else None


def _stay(plan: Plan, force: Force, posture: Posture, draft: CaretakerDraft) -> None:
    """Raiders that a player left are not disturbed, unless they have a fight on their hands."""
    position, squadron = plan.position, force.squadron
    if squadron.posture is not posture and (posture is Posture.RAID or position.enemy.in_sight[force.hex]):
        draft.add("move", {"unit": squadron.name, "to": in_space(position.war, force.hex), "posture": posture.value})
    elif squadron.id in position.war.state.courses or _might_be_drawn_off(plan, force):
        draft.add("hold", {"unit": squadron.name})


def _might_be_drawn_off(plan: Plan, force: Force) -> bool:
    """Left idle, it would go after raiders that the plan has chosen not to fight."""
    position, squadron = plan.position, force.squadron
    system = position.war.state.starmap.system_at(force.hex)
    idle = squadron.posture is Posture.NORMAL and squadron.id not in position.empire.service.duties
    return bool(idle and system and any(position.enemy.in_sight[hex] for hex in system.hexes if hex != force.hex))


def _sail(plan: Plan, force: Force, leader: Force, posture: Posture, draft: CaretakerDraft) -> None:
    position, squadron, goal = plan.position, force.squadron, plan.goals[force]
    course = position.war.state.courses.get(squadron.id) or Course()
    quarry = _quarry(plan, force)
    if force is not leader:
        stands, order = course.company == leader.squadron.id, {"with": leader.squadron.name}
    elif quarry and len(name := f"{quarry.owner}/{quarry.name}") <= LONGEST_NAME:
        stands, order = course.chase == quarry.id, {"chase": name}
    else:
        stands, order = course.waypoints == [goal], {"to": in_space(position.war, goal)}
    if squadron.posture is not posture:
        draft.add("move", {"unit": squadron.name, **order, "posture": posture.value})
    elif not stands or squadron.id in position.empire.service.duties:
        draft.add("move", {"unit": squadron.name, **order})
