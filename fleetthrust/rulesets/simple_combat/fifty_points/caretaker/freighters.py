"""The caretaker's unarmed ships. A freighter's fleet is named for its work, which is how that is remembered."""

from collections import Counter

from fleetthrust.core.forms.names import unused
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.caretaker.plan import Plan
from fleetthrust.rulesets.simple_combat.fifty_points.state import REFINERIES, Fleet, Task

ENVOYS, CONVOYS, HAULERS = 6, 3, 2
WELL_STOCKED = 30  # units at a yard


def employ(plan: Plan) -> int:
    """Gives the number of freighters that it could still use."""
    work = {"Hauler": _haul, "Envoy": _envoy, "Convoy": _convoy}
    envoys = ENVOYS + 2 * (plan.power.doctrine == "military")  # its talks take longer
    wanted = Counter(Envoy=min(envoys, len(plan.neutrals)), Convoy=min(CONVOYS, plan.short["Convoys"]))
    wanted["Hauler"] = HAULERS * bool(plan.mine and plan.mine.refineries)
    civil = [each for each in plan.fleets if each not in plan.warships]
    wanted.subtract(each.name.split()[0] for each in civil)
    names = [each.name for each in plan.fleets]
    for fleet in civil:
        role, vacancy = fleet.name.split()[0], next((each for each in work if wanted[each] > 0), None)
        idle = fleet.to is None and fleet.task == "hold"
        if fleet.of_class("CS"):
            _engineer(plan, fleet)
        elif role not in work or (idle and vacancy and wanted[role] < 0 and role != "Hauler"):
            wanted[role] += 1
            wanted[vacancy or "Envoy"] -= 1
            names.append(unused(vacancy or "Envoy", names))
            plan.merge(fleet, names[-1])
        elif idle or (role == "Envoy" and not plan.can(fleet, fleet.to or fleet.square, fleet.task)):
            work[role](plan, fleet)
    return sum(max(0, wanted[role]) for role in work)


def _envoy(plan: Plan, fleet: Fleet) -> None:
    # For the gains off doctrine, diplomats use subterfuge and spies hold talks. Soldiers come by them anyway.
    by_stealth = "diplomatic" if plan.short["Off-doctrine gains"] else "covert"
    task: Task = "subterfuge" if plan.power.doctrine == by_stealth else "talks"
    spared = {each.square for each in plan.quarry} | plan.spoken_for
    free = [each for each in plan.neutrals if each.square not in spared and plan.can(fleet, each.square, task)]
    if target := plan.nearest(fleet.square, [each for each in free if each.sector in plan.wanted] or free):
        # While the fleets need enemies, it looks before it talks.
        looking = not target.rating and (plan.short["Experience"] or plan.short["Heavy wins"])
        plan.send(fleet, target.square, "hold" if looking else task)
    elif fleet.square in plan.war.system_at:  # a system that has refused it counts the days from when it leaves
        plan.send(fleet, grid.step(fleet.square, plan.power.entry))


def _convoy(plan: Plan, fleet: Fleet) -> None:
    entry = plan.power.entry
    run, port = plan.war.state.runs.get(fleet.ships[0].id), plan.nearest(entry, plan.colonies)
    if port and plan.short["Convoys"]:
        plan.send(fleet, port.square if fleet.square == entry or (run and not run.landed) else entry)


def _haul(plan: Plan, fleet: Fleet) -> None:
    war, mine = plan.war, plan.mine
    if not mine or len(mine.refineries) < len(REFINERIES) or not plan.yards:
        return
    yard = min(plan.yards, key=lambda each: grid.remoteness(each.square, mine.square))
    if not plan.send(fleet, yard.square, "unload") and war.units(plan.balances, yard) < WELL_STOCKED:
        held = Counter(yard.loads) + Counter(war.state.cargo.values())
        held.update(each.material for each in plan.fleets if each.task == "load" and each.material)
        held.update(order["material"] for order in plan.draft.orders.get("move", ()) if "material" in order)
        plan.send(fleet, mine.square, "load", material="ore" if held["ore"] <= held["crystal"] else "crystal")


def _engineer(plan: Plan, fleet: Fleet) -> None:
    if plan.mine and fleet.task == "hold":
        any(plan.send(fleet, plan.mine.square, task) for task in REFINERIES)
