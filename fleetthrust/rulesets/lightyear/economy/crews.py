"""What training and battle do to crews."""

from collections.abc import Mapping
from fractions import Fraction

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.economy import crews
from fleetthrust.rulesets.lightyear.economy import officers
from fleetthrust.rulesets.lightyear.state import Unit
from fleetthrust.rulesets.lightyear.war import War


def train(war: War, ctx: Context) -> None:
    """A week of training or patrol, for whatever did nothing else. A base's yard work does not stop it."""
    for unit in war.state.units.values():
        force = war.state.forces.get(unit.force or "")
        busy = ctx.turn in (unit.moved, unit.fought) or (unit.worked == ctx.turn and unit.kind != "base")
        idle = unit.at and unit.state == "active" and unit.posture != "raid" and not (force and force.action)
        if idle and not busy and war.state.empires[unit.owner].player:
            _set_crew(unit, crews.after_training(unit.crew, war.tables.lightyear_service), ctx)


def _set_crew(unit: Unit, crew: crews.Crew, ctx: Context) -> None:
    if crew.quality != unit.crew.quality:
        text = f"The crew of {unit.name} is now {crew.quality.title()}."
        ctx.tell(text, unit.owner, News.CREW, empire=unit.owner, unit=unit.name)
    unit.crew = crew


def after_battle(war: War, losses: Mapping[str, int], ctx: Context) -> None:
    """For every unit that fought, when its loss has been taken and before the dead are removed."""
    units, tables = [war.state.units[id] for id in losses if id in war.state.units], war.tables.lightyear_service
    for unit in units:
        if officer := officers.commander(war, [unit]):
            enemies = sorted({each.owner for each in units if war.opposed(each.owner, unit.owner)})
            officers.under_fire(war, officer, unit, losses[unit.id], enemies, ctx)
        if unit.left > 0:
            share = Fraction(losses[unit.id], unit.design.endurance)
            floor = "raw" if unit.kind == "grunt" else "trained"
            _set_crew(unit, crews.after_battle(unit.crew, share, tables, floor=floor), ctx)
