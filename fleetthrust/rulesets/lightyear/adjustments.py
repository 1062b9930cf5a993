"""What the referee may change, and what no game should ever come to."""

from collections.abc import Iterator
from typing import Any

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import Count, Form, Name
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.lightyear import economy
from fleetthrust.rulesets.lightyear.designs import NewDesign, add_design
from fleetthrust.rulesets.lightyear.setup import add_units
from fleetthrust.rulesets.lightyear.setup_form import Tech, UnitsForm
from fleetthrust.rulesets.lightyear.state import Colony, Empire
from fleetthrust.rulesets.lightyear.war import War


class UnitChange(Form):
    """Sets a unit's endurance left, where 0 removes it."""

    empire: Name
    unit: Name
    endurance: Count


class ColonyChange(Form):
    """Gives an empire a colony of this size in a system. Size 0 ends the colony there."""

    empire: Name
    system: Name
    size: Count


class EmpireChange(Form):
    """Sets an empire's tech level."""

    empire: Name
    tech: Tech


OWN = {"unit": UnitChange, "colony": ColonyChange, "empire": EmpireChange, "add-units": UnitsForm}
FORMS = {**OWN, "design": NewDesign, **economy.ADJUSTMENTS}


def adjust(war: War, change: Any, ctx: Context, problems: Problems) -> None:
    if isinstance(change, NewDesign):
        add_design(war, change, ctx, problems)
    elif war.state.engagements:
        problems.add("Settle the battles that are waiting first.")
    elif type(change) in OWN.values():
        _adjust_map(war, change, ctx, problems)
    else:
        economy.adjust(war, change, ctx, problems)


def _adjust_map(
    war: War, change: UnitChange | ColonyChange | EmpireChange | UnitsForm, ctx: Context, problems: Problems
) -> None:
    empire = problems.at("empire").find(change.empire, war.state.empires, "empire")
    if empire is None:
        return
    match change:
        case UnitsForm():
            add_units(war, change, empire.designs, problems)
        case UnitChange():
            _change_unit(war, empire, change, problems)
        case ColonyChange():
            if system := problems.at("system").find(change.system, war.state.systems, "system"):
                system.colony = Colony(empire.name, change.size) if change.size else None
        case EmpireChange():
            empire.tech = change.tech
    details = ", ".join(f"{key} {value}" for key, value in change.as_typed().items())
    ctx.tell(f"The referee makes a change: {details}.", empire.name)


def _change_unit(war: War, empire: Empire, change: UnitChange, problems: Problems) -> None:
    own = {each.name: each for each in war.units_of(empire.name)}
    unit = problems.at("unit").find(change.unit, own, f"unit of {empire.name}")
    if unit is None:
        return
    left = change.endurance
    if left > unit.design.endurance:
        problems.at("endurance").add(f"{unit.name} has endurance {unit.design.endurance} when whole.")
        return
    unit.lost = unit.design.endurance - left
    unit.unbuilt = min(unit.unbuilt, unit.lost)
    if not left:
        del war.state.units[unit.id]
        war.tidy()


def faults(war: War) -> Iterator[str]:
    state = war.state
    yield from economy.faults(war)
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
