"""Warnings of orders that the rules allow, and that throw money away."""

from fleetthrust.economy import upkeep, works
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.state import Design, Project, Unit


def of_design(command: Command, design: Design) -> None:
    if design.kind == "ship" and not (design.movement and design.range):
        _warn(
            command,
            f"{design.name} has movement {design.movement} and range {design.range}, "
            "so it can never leave its system but by a gate.",
        )
    if {"flag-bridge", "advanced-flag-bridge"} <= design.devices.keys():
        _warn(command, f"{design.name} has both flag bridges, and only the advanced one counts.")
    if (sensors := design.devices.get("sensors", 0)) > 1:
        _warn(command, f"{design.name} has {sensors} ratings of sensors, and they do no more than 1.")


def of_work(command: Command, project: Project) -> None:
    """A unit that has just been ordered, or sent to be rebuilt."""
    war, design, at = command.war, project.design, project.at
    of_design(command, design)
    of_instalment(command, project)
    nearest = min((war.distance(at, each) for each in war.state.systems if each != at), default=0)
    if design.kind == "ship" and design.movement and 0 < design.range < nearest:
        _warn(command, f"{design.name} has range {design.range}, and the nearest system to {at} is {nearest} away.")
    if design.kind == "grunt" and war.invaded(command.empire, at):
        _warn(
            command, f"Enemy grunts are on {at}. {design.name} cannot fight until it is ready, and is lost if they win."
        )
    if 0 < war.settings.turn_limit < (week := command.ctx.turn + war.tables.lightyear.building.weeks):
        _warn(command, f"{design.name} cannot be ready before week {week}; the last is {war.settings.turn_limit}.")


def of_instalment(command: Command, project: Project) -> None:
    slip, tables = project.slip, command.war.tables
    if project.design.kind != "ship" or slip.limit is None or not (slip.limit or slip.paid):
        return
    month, least = slip.limit * tables.lightyear.weeks_a_month, works.minimum_payment(slip.cost, tables.lightyear_works)
    if month < min(least, slip.owed):
        _warn(
            command, f"{slip.name} gets at most {month:,} a month. With under {least:,}, some of what is paid is lost."
        )


def of_colony(command: Command, at: str) -> None:
    if command.war.invaded(command.empire, at):
        _warn(command, f"Enemy grunts are on {at}. If they win, they take the colony, and all that it has grown.")


def of_no_payment(command: Command, work: str, *, builders_spent: bool) -> None:
    why = "no builder there has any rating left this month" if builders_spent else "the construction stockpile is empty"
    command.warnings.append(f"Nothing is paid for {work}: {why}.")


def of_repair(command: Command, unit: Unit) -> None:
    if unit.unpaid and upkeep.wasted(unit.left, unit.design.endurance, 1, command.war.tables.lightyear) < unit.left:
        _warn(command, f"{unit.name} is unpaid this month, so it will lose 1 endurance a week again.")


def _warn(command: Command, text: str) -> None:
    if text not in command.warnings:
        command.warnings.append(text)
