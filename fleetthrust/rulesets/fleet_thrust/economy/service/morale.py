"""What raises and lowers an empire's morale."""

from collections.abc import Iterable

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.economy import morale
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War


def bonus(war: War, empire: str) -> int:
    return morale.bonus(war.empires[empire].service.morale, war.tables.lightyear_service)


def shift(war: War, empire: str, change: int, why: str, ctx: Context) -> None:
    war.empires[empire].service.morale += change
    _tell(war, empire, change, why, ctx)


def units_lost(war: War, owner: str, points: int, present: Iterable[str], ctx: Context) -> None:
    """The enemies present share the kill evenly. With none there it was no loss in action, and does not count."""
    tables, enemies = war.tables.lightyear_service, enemies_of(war, owner, present)
    if not (points and enemies):
        return
    step = f"each {tables.morale.points_a_step:,} points"
    _tell(war, owner, morale.count_losses(war.empires[owner].service, points, tables), f"{step} lost", ctx)
    for enemy in enemies:
        change = morale.count_kills(war.empires[enemy].service, points // len(enemies), tables)
        _tell(war, enemy, change, f"{step} destroyed or taken", ctx)


def colony_taken(war: War, colony: Colony, loser: str | None, ctx: Context) -> None:
    if colony.owner:
        shift(war, colony.owner, colony.size, f"taking {colony.name}", ctx)
    if loser:
        shift(war, loser, -colony.size, f"losing {colony.name}", ctx)


def enemies_of(war: War, owner: str, present: Iterable[str]) -> list[str]:
    return [each for each in dict.fromkeys(present) if war.opposed(owner, each)]


def _tell(war: War, empire: str, change: int, why: str, ctx: Context) -> None:
    if change and war.empires[empire].player:
        news = f"The morale of {empire} is now {war.empires[empire].service.morale:+}: {change:+} for {why}."
        ctx.tell(news, empire, News.CREW, empire=empire)
