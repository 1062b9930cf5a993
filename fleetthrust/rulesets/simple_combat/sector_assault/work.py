"""The end of a turn: yards, new ships, repairs and victory."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY
from fleetthrust.rulesets.simple_combat.sector_assault.contact import claim_systems
from fleetthrust.rulesets.simple_combat.sector_assault.state import Vessel
from fleetthrust.rulesets.simple_combat.sector_assault.war import War


def end_turn(war: War, ctx: Context) -> None:
    before = [space.holder for space in war.state.spaces]
    claim_systems(war, ctx)
    for ship in list(war.state.ships.values()):
        _repair(war, ship, ctx)
        if ship.kind == war.table.yard:
            _build_ship(war, ship, ctx)
    for at in war.systems:
        if war.state.spaces[at].holder == before[at]:
            _build_yard(war, at, ctx)
    for ship in war.state.ships.values():
        ship.came_from, ship.retreated = None, False
    war.state.truces = []
    _look_for_victory(war, ctx)


def _repair(war: War, ship: Vessel, ctx: Context) -> None:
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
        ctx.tell(f"{ship.name} is repaired at {war.place(ship.at)}.", ship.owner)


def _build_ship(war: War, yard: Vessel, ctx: Context) -> None:
    if yard.work is None:
        return
    yard.work += 1
    if yard.work < war.table.ship_turns:
        return
    yard.work, name, names = 0, None, war.state.powers[yard.owner].ship_names
    while names and name is None:
        name = None if war.name_is_taken(first := names.pop(0)) else first
    ship = war.new_vessel(f"T{ctx.turn}/built/{yard.id}", yard.owner, war.table.warship, yard.at, name)
    war.enlist(ship)
    ctx.tell(f"The yard at {war.place(yard.at)} launches {ship.name}.", yard.owner)


def _build_yard(war: War, at: int, ctx: Context) -> None:
    space, table = war.state.spaces[at], war.table
    if (site := space.site) is None:
        return
    builders = sum(each.came_from is None for each in war.ships(site.owner, at))
    if builders < table.yard_builders:
        if site.turns:
            ctx.tell(f"The yard at {space.name} has fewer than {table.yard_builders} ships: work resets.", site.owner)
        site.turns = 0
        return
    site.turns += 1
    ctx.tell(f"The yard at {space.name}: turn {site.turns}/{table.yard_turns}.", site.owner)
    if site.turns >= table.yard_turns:
        yard = war.new_vessel(f"T{ctx.turn}/yard/{at}", site.owner, table.yard, at)
        yard.work, space.site = 0, None
        war.enlist(yard)
        ctx.tell(f"{yard.name} is complete at {space.name}.", site.owner)


def _look_for_victory(war: War, ctx: Context) -> None:
    powers = war.state.powers
    if beaten := [name for name, power in powers.items() if power.player and not war.units(name)]:
        war.state.winners = [name for name in powers if name not in beaten]
        for name in beaten:
            ctx.tell(f"{name} has no ship and no yard left, and loses.", EVERYBODY)
        return
    for name in powers:
        if len(war.held(name)) == len(war.systems) and war.score(name) >= war.table.points_to_win:
            war.state.winners = [name]
            ctx.tell(f"{name} holds every system with {war.score(name)} points, and wins.", EVERYBODY)
