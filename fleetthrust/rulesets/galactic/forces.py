"""A team's forces, as the rest of the campaign deals with them."""

from collections.abc import Callable
from typing import Any

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic import flights, organising, production, roster
from fleetthrust.rulesets.galactic.force_orders import ForceOrders
from fleetthrust.rulesets.galactic.force_reports import choices, data, designs, sections, yards
from fleetthrust.rulesets.galactic.force_state import Force
from fleetthrust.rulesets.galactic.muster import muster
from fleetthrust.rulesets.galactic.organising import can_garrison, install_garrison
from fleetthrust.rulesets.galactic.production import complete, next_due
from fleetthrust.rulesets.galactic.roster import action_points, diplomats, is_armed, unit_count
from fleetthrust.rulesets.galactic.war import Staff, War

__all__ = [
    "action_points",
    "can_garrison",
    "cannot_jump",
    "choices",
    "complete",
    "data",
    "designs",
    "diplomats",
    "disband",
    "faults",
    "give_orders",
    "grant",
    "install_garrison",
    "is_armed",
    "muster",
    "next_due",
    "rebase",
    "sections",
    "unit_count",
    "yards",
]

STEPS: dict[str, Callable[[Staff, Any, Problems], None]] = {  # in the order that they are carried out
    "build": production.build,
    "hire": production.hire,
    "lay_up": organising.lay_up,
    "organise": organising.organise,
    "load": organising.load,
    "post": organising.post,
    "crew": organising.crew,
    "embark": organising.embark,
    "board": organising.board,
    "fly": flights.fly,
    "land": organising.land,
    "negotiate": organising.negotiate,
}


def give_orders(staff: Staff, orders: ForceOrders, problems: Problems) -> None:
    production.keep_to_limit(staff, orders.release, problems)
    for key, carry_out in STEPS.items():
        for order, place in problems.each(key, getattr(orders, key)):
            carry_out(staff, order, place)
    put_in_order(staff)


def put_in_order(staff: Staff) -> None:
    if staff.war.is_action_day:
        organising.regroup(staff)
        organising.refit(staff)
    roster.tidy(staff.war)


def cannot_jump(war: War, force: Force) -> str | None:
    battle = roster.engaged(war, force)
    return f"{force.name} is held by battle {battle}." if battle else roster.cannot_jump(war, force)


def disband(war: War, team: str) -> None:
    """Between campaigns only leaders and planetary weapons stay."""
    forces = war.forces
    forces.craft = {
        key: each
        for key, each in forces.craft.items()
        if each.team != team or roster.design_of(war, each).kind == "emplacement"
    }
    forces.intake = [each for each in forces.intake if each.team != team or each.what in forces.craft]
    forces.works = [each for each in forces.works if each.team != team]
    forces.fights = {}
    for force in war.groups(team):
        force.people = {}
    for leader in war.leaders(team):
        leader.aboard = None
    roster.tidy(war)


def rebase(war: War, team: str, elapsed_hours: int) -> None:
    """The clock starts again at 0, so work under way keeps the time that it had left."""
    war.forces.fights = {}
    for work in war.forces.works:
        if work.team == team:
            work.due = max(1, work.due - elapsed_hours)


def grant(war: War, team: str, spoil: str, planet: str | None, choice: str | None, ctx: Context) -> None:
    """Special staff join at the next muster, and a unique ship may be built once it is unlocked."""
    table = war.tables.galactic_units
    design = table.defences.get(choice or "battery")
    if spoil == "defence" and planet and design in table.designs:
        weapon = roster.new_craft(war, design, roster.garrison(war, team, planet), 0)
        ctx.tell(f"{team} installs {weapon.name}, a {design}, on {planet}.", EVERYBODY)


def faults(war: War) -> list[str]:
    forces, found = war.forces, []
    for craft in forces.craft.values():
        if craft.design not in war.tables.galactic_units.designs or craft.force not in forces.groups:
            return [f"{craft.name} has no design or no force."]
        if craft.carrier and (craft.carrier not in forces.craft or forces.craft[craft.carrier].force != craft.force):
            found.append(f"{craft.name} is apart from its carrier.")
    for leader in forces.leaders:
        if leader.aboard and not (leader.alive and leader.aboard in forces.craft):
            return [*found, f"{leader.name} cannot be aboard {leader.aboard}."]
    found += [
        f"{each.name} has no DUR left." for each in forces.craft.values() if each.damage >= roster.rating(war, each).dur
    ]
    for team in war.state.teams:
        booked = sum(each.count for each in forces.intake if each.team == team)
        if booked != unit_count(war, team):
            found.append(f"{team} has {unit_count(war, team)} units, but {booked} on its books.")
    return found
