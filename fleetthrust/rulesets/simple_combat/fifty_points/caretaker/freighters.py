"""The caretaker's unarmed ships. A freighter's fleet is named for its work, which is how that is remembered."""

from collections import Counter

from fleetthrust.core.forms.names import unused
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.caretaker.desk import Desk
from fleetthrust.rulesets.simple_combat.fifty_points.state import REFINERIES, Fleet, Task

ENVOYS, CONVOYS, HAULERS = 6, 3, 2
WELL_STOCKED = 30  # units at a yard


def employ(desk: Desk) -> int:
    """Gives the number of freighters that it could still use."""
    work = {"Hauler": _haul, "Envoy": _envoy, "Convoy": _convoy}
    envoys = ENVOYS + 2 * (desk.power.doctrine == "military")  # its talks take longer
    wanted = Counter(Envoy=min(envoys, len(desk.neutrals)), Convoy=min(CONVOYS, desk.short["Convoys"]))
    wanted["Hauler"] = HAULERS * bool(desk.mine and desk.mine.refineries)
    civil = [each for each in desk.fleets if each not in desk.warships]
    wanted.subtract(each.name.split()[0] for each in civil)
    names = [each.name for each in desk.fleets]
    for fleet in civil:
        role, vacancy = fleet.name.split()[0], next((each for each in work if wanted[each] > 0), None)
        idle = fleet.to is None and fleet.task == "hold"
        if fleet.of_class("CS"):
            _engineer(desk, fleet)
        elif role not in work or (idle and vacancy and wanted[role] < 0 and role != "Hauler"):
            wanted[role] += 1
            wanted[vacancy or "Envoy"] -= 1
            names.append(unused(vacancy or "Envoy", names))
            desk.merge(fleet, names[-1])
        elif idle or (role == "Envoy" and not desk.can(fleet, fleet.to or fleet.square, fleet.task)):
            work[role](desk, fleet)
    return sum(max(0, wanted[role]) for role in work)


def _envoy(desk: Desk, fleet: Fleet) -> None:
    # For the gains off doctrine, diplomats use subterfuge and spies hold talks. Soldiers come by them anyway.
    by_stealth = "diplomatic" if desk.short["Off-doctrine gains"] else "covert"
    task: Task = "subterfuge" if desk.power.doctrine == by_stealth else "talks"
    spared = {each.square for each in desk.quarry} | desk.spoken_for
    free = [each for each in desk.neutrals if each.square not in spared and desk.can(fleet, each.square, task)]
    if target := desk.nearest(fleet.square, [each for each in free if each.sector in desk.wanted] or free):
        # While the fleets need enemies, it looks before it talks.
        looking = not target.rating and (desk.short["Experience"] or desk.short["Heavy wins"])
        desk.send(fleet, target.square, "hold" if looking else task)
    elif fleet.square in desk.zone.system_at:  # a system that has refused it counts the days from when it leaves
        desk.send(fleet, grid.step(fleet.square, desk.power.entry))


def _convoy(desk: Desk, fleet: Fleet) -> None:
    entry = desk.power.entry
    run, port = desk.zone.state.runs.get(fleet.ships[0].id), desk.nearest(entry, desk.colonies)
    if port and desk.short["Convoys"]:
        desk.send(fleet, port.square if fleet.square == entry or (run and not run.landed) else entry)


def _haul(desk: Desk, fleet: Fleet) -> None:
    zone, mine = desk.zone, desk.mine
    if not mine or len(mine.refineries) < len(REFINERIES) or not desk.yards:
        return
    yard = min(desk.yards, key=lambda each: grid.remoteness(each.square, mine.square))
    if not desk.send(fleet, yard.square, "unload") and zone.units(desk.balances, yard) < WELL_STOCKED:
        held = Counter(yard.loads) + Counter(zone.state.cargo.values())
        held.update(each.material for each in desk.fleets if each.task == "load" and each.material)
        held.update(order["material"] for order in desk.orders["move"] if "material" in order)
        desk.send(fleet, mine.square, "load", material="ore" if held["ore"] <= held["crystal"] else "crystal")


def _engineer(desk: Desk, fleet: Fleet) -> None:
    if desk.mine and fleet.task == "hold":
        any(desk.send(fleet, desk.mine.square, task) for task in REFINERIES)
