"""What no game should ever come to."""

from collections.abc import Iterator

from fleetthrust.rulesets.lightyear.state import Empire
from fleetthrust.rulesets.lightyear.war import War


def faults(war: War) -> Iterator[str]:
    state = war.state
    for empire in state.empires.values():
        yield from _in_the_books(empire)
    named = {each.owner for each in state.units.values()} | {e.colony.owner for e in state.systems.values() if e.colony}
    named |= {name for each in state.empires.values() for name in (*each.offers, *each.plans.gifts)}
    yield from (
        f"{name} has forces, colonies or treaties, but is no empire." for name in sorted(named - set(state.empires))
    )
    for unit in state.units.values():
        force = state.forces.get(unit.force or "")
        if not 0 < unit.left <= unit.design.endurance:
            yield f"{unit.name} has endurance {unit.left} of {unit.design.endurance}."
        if ((unit.kind == "ship" and unit.state == "active") or unit.force) and (
            not force or (force.owner, force.at) != (unit.owner, unit.at)
        ):
            yield f"{unit.name} is not with a task force of its owner."
        if unit.garrisons and unit.garrisons not in state.units:
            yield f"{unit.name} is in a base that is gone."
        if unit.range_used > unit.design.range:
            yield f"{unit.name} has gone beyond its range."
    for force in state.forces.values():
        if not war.members(force, "ship"):
            yield f"{force.name} has no ships."
        if force.at is None and force.trip is None:
            yield f"{force.name} is nowhere."
    yield from (
        f"{each.name} has an empty colony." for each in state.systems.values() if each.colony and each.colony.size < 1
    )


def _in_the_books(empire: Empire) -> Iterator[str]:
    for slip in (each.slip for each in empire.projects):
        if not 0 <= slip.paid <= slip.cost:
            yield f"{slip.name} has {slip.paid} paid of {slip.cost}."
        if slip.ready and slip.owed:
            yield f"{slip.name} has a launch date, and is not paid for."
    flags = [each.unit for each in empire.officers if each.unit]
    if len(set(flags)) < len(flags):
        yield f"Two officers of {empire.name} share a flag unit."
    if min(empire.debt, empire.polity.modifier) < 0:
        yield f"The debt or the political modifier of {empire.name} is below 0."
