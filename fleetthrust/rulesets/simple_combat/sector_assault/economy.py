"""Repairs, new ships and new yards."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import About, News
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
        place = war.place(ship.at)
        ctx.tell(
            f"{ship.name} is repaired at {place}.",
            ship.owner,
            News.WORK,
            empire=ship.owner,
            place=place,
            unit=ship.name,
        )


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
    owner, place = yard.owner, war.place(yard.at)
    ctx.tell(
        f"The yard at {place} launches {ship.name}.", owner, News.LAUNCH, empire=owner, place=place, unit=ship.name
    )


def build_yard(war: War, at: int, ctx: Context) -> None:
    space, table = war.state.spaces[at], war.table
    if (site := space.site) is None:
        return
    about = About(empire=site.owner, place=space.name)
    builders = sum(each.came_from is None for each in war.ships(site.owner, at))
    if builders < table.yard_builders:
        if site.turns:
            text = f"The yard at {space.name} has fewer than {table.yard_builders} ships: work resets."
            ctx.tell(text, site.owner, News.LAPSE, **about)
        site.turns = 0
        return
    site.turns += 1
    ctx.tell(f"The yard at {space.name}: turn {site.turns}/{table.yard_turns}.", site.owner, News.WORK, **about)
    if site.turns >= table.yard_turns:
        yard = war.launch(f"T{ctx.turn}/yard/{at}", site.owner, table.yard, at)
        about["unit"] = yard.name
        ctx.tell(f"{yard.name} is complete at {space.name}.", site.owner, News.LAUNCH, **about)
