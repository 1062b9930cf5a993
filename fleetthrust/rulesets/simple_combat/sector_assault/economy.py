"""Repairs, new ships and new yards."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.rulesets.simple_combat.sector_assault.state import Vessel
from fleetthrust.rulesets.simple_combat.sector_assault.war import War


def repair(war: War, ship: Vessel, ctx: Context) -> None:
    damaged, is_yard = ship.damage, ship.kind == war.table.yard
    if ship.came_from is None and war.yards(ship.owner, ship.at):
        war.combat.refit(ship)
    elif ship.work is not None:
        ship.work += 1
        if ship.work >= war.table.repair_turns:
            ship.damage = 0
    if not ship.damage and not is_yard:
        ship.work = None
    if damaged and not ship.damage:
        text = f"{ship.name} is repaired at {war.place(ship.at)}."
        war.tell(ctx, ship.owner, ship.at, text, News.WORK, unit=ship.name)


def build_ship(war: War, yard: Vessel, ctx: Context) -> None:
    if yard.work is None:
        return
    yard.work += 1
    if yard.work < war.table.ship_turns:
        return
    yard.work, name, names = 0, None, war.state.powers[yard.owner].ship_names
    while names and name is None:
        name = None if war.name_is_taken(first := names.pop(0)) else first
    ship = war.launch(f"T{ctx.turn}/built/{yard.id}", yard.owner, war.table.warship, yard.at, name)
    text = f"The yard at {war.place(yard.at)} launches {ship.name}."
    war.tell(ctx, yard.owner, yard.at, text, News.LAUNCH, unit=ship.name)


def build_yard(war: War, at: int, ctx: Context) -> None:
    space, table = war.state.spaces[at], war.table
    if (site := space.site) is None:
        return
    builders = sum(each.came_from is None for each in war.ships(site.owner, at))
    if builders < table.yard_builders:
        if site.turns:
            text = f"The yard at {space.name} has fewer than {table.yard_builders} ships: work resets."
            war.tell(ctx, site.owner, at, text, News.LAPSE)
        site.turns = 0
        return
    site.turns += 1
    war.tell(ctx, site.owner, at, f"The yard at {space.name}: turn {site.turns}/{table.yard_turns}.", News.WORK)
    if site.turns >= table.yard_turns:
        yard = war.launch(f"T{ctx.turn}/yard/{at}", site.owner, table.yard, at)
        war.tell(ctx, site.owner, at, f"{yard.name} is complete at {space.name}.", News.LAUNCH, unit=yard.name)
