"""The caretaker's unarmed ships. A freighter's job is told from its orders, its cargo and where it lies."""

from collections import Counter
from collections.abc import Callable

from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.caretaker.plan import Plan
from fleetthrust.rulesets.simple_combat.fifty_points.state import REFINERIES, Fleet, Task

Job = Callable[[Plan, Fleet], None]
ENVOYS, CONVOYS, HAULERS = 6, 3, 2
WELL_STOCKED = 30  # units at a yard


def employ(plan: Plan) -> int:
    """Gives the number of freighters that it could still use."""
    envoys = ENVOYS + 2 * (plan.power.doctrine == "military")  # its talks take longer
    wanted: dict[Job, int] = {
        _haul: HAULERS * bool(plan.mine and plan.mine.refineries),
        _envoy: min(envoys, len(plan.neutrals)),
        _convoy: min(CONVOYS, plan.short["Convoys"]),
    }
    civil = [each for each in plan.fleets if not each.armed]
    jobs = {each.id: _job_in_hand(plan, each) for each in civil if not each.of_class("CS")}
    vacancies = Counter(wanted)
    vacancies.subtract(job for job in jobs.values() if job)
    mine = plan.mine.square if plan.mine else plan.power.entry
    for fleet in sorted(civil, key=lambda each: grid.distance(each.square, mine)):  # the nearest do the hauling
        job = jobs.get(fleet.id)
        if fleet.id not in jobs:
            _engineer(plan, fleet)
        elif _idle(fleet) or (job is _envoy and not plan.can(fleet, fleet.to or fleet.square, fleet.task)):
            if job is None or (job is not _haul and vacancies[job] < 0):
                vacancies.update([job] if job else [])
                job = next((each for each in wanted if vacancies[each] > 0), job or _envoy)
                vacancies[job] -= 1
            job(plan, fleet)
    return sum(max(0, each) for each in vacancies.values())


def _idle(fleet: Fleet) -> bool:
    return fleet.to is None and fleet.task == "hold"


def _job_in_hand(plan: Plan, fleet: Fleet) -> Job | None:
    """None if it lies at a yard or the entry, free for any."""
    state, entry = plan.war.state, plan.power.entry
    if fleet.task in ("load", "unload") or any(ship.id in state.cargo for ship in fleet.ships):
        return _haul
    if fleet.task == "hold" and fleet.to in (entry, *(each.square for each in plan.colonies)):
        return _convoy
    if _idle(fleet) and plan.port and fleet.square == plan.port.square and fleet.ships[0].id in state.runs:
        return _convoy
    return None if _idle(fleet) and (fleet.square == entry or plan.war.yard_at(fleet.square)) else _envoy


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
    entry, port, run = plan.power.entry, plan.port, plan.war.state.runs.get(fleet.ships[0].id)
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
