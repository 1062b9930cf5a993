"""Repairing, upgrading, storing and scrapping."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.core.output.wording import counted
from fleetthrust.economy import works
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.cards.building import fighters, one_group
from fleetthrust.rulesets.fleet_thrust.cards.desk import Desk, one_of
from fleetthrust.rulesets.fleet_thrust.cards.organising import ORGANISE
from fleetthrust.rulesets.fleet_thrust.cards.sailing import can_reach, voyage
from fleetthrust.rulesets.fleet_thrust.economy import repairs
from fleetthrust.rulesets.fleet_thrust.economy.building import class_fee, price
from fleetthrust.rulesets.fleet_thrust.economy.classes.permission import forbidden
from fleetthrust.rulesets.fleet_thrust.economy.works.refits import storage_fee, stranding, upgrades_of
from fleetthrust.rulesets.fleet_thrust.economy.works.scrapping import disposal_fault, scrap_value
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import mothballed
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.loadout import berths
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import distance

REFIT, STORED = "Refit or scrap", "Ships in mothballs"


def of_squadron(desk: Desk, squadron: Squadron) -> Iterator[Action]:
    if squadron.hex not in desk.frozen:
        yield from _mending(desk, squadron)
        yield from _loadouts(desk, squadron)
        yield from _upgrades(desk, squadron)
        yield from _disposals(desk, squadron)


def of_brigade(desk: Desk, brigade: Brigade) -> Iterator[Action]:
    unit = {"unit": brigade.name}
    if brigade.points < brigade.full and desk.takes("repair", unit):
        help = f"Brings it back to full strength this week, for {repairs.replacement_bill(desk.war, brigade).amount:,}."
        yield Action("repair", "Replace losses", unit, [], help)
    if _may(desk, "scrap", brigade):
        help = f"It is disbanded {desk.monthly}, and {scrap_value(desk.war, desk.empire, brigade).amount:,} comes back."
        yield Action("scrap", "Disband", unit, [], help, ORGANISE)


def of_yard(desk: Desk, colony: Colony) -> Iterator[Action]:
    war, ships = desk.war, mothballed(colony)
    fees = ((each, storage_fee(war, each).amount) for each in ships)
    options = [Option(ship.name, note=f"{ship.design}, costs {fee:,}") for ship, fee in fees if fee <= desk.money]
    picks = [one_of("unit", "Ship", options), desk.to_join(colony)]
    help = f"It serves again in {counted(war.tables.lightyear.building.weeks, 'week')}, with a Green crew."
    yield Action("wake", "Wake a ship", {}, picks, help, STORED)
    pick = Pick("unit", "Ship", "one", [_scrap(desk, each) for each in ships if _may(desk, "scrap", each)])
    yield Action("scrap", "Scrap a stored ship", {}, [pick], f"It is broken up {desk.monthly}.", STORED)


def _mending(desk: Desk, squadron: Squadron) -> Iterator[Action]:
    """Reloading alone is folded away if there is damage too."""
    war, unit, group = desk.war, {"unit": squadron.name}, ""
    for order, bill in (("repair", repairs.repair_bill), ("reload", repairs.reload_bill)):
        only = order == "reload"
        ships = [ship for ship in squadron.ships if repairs.needs_work(war, ship, reload_only=only)]
        rooms = [0 if only else repairs.room_needed(war, ship) for ship in ships]
        if not (ships if only else any(rooms)):
            continue
        does = "Replaces fighters and ordnance" if only else "Repairs and reloads"
        total, label = sum(bill(war, ship).amount for ship in ships), order.capitalize()
        if here := desk.takes(order, unit):
            able = [ship for ship in ships if desk.takes(order, {"unit": ship.name})]
            options = [Option(each.name, note=f"{each.design}, costs {bill(war, each).amount:,}") for each in able]
            whole = [Option(squadron.name, "Every ship", f"costs {total:,}")] if len(ships) > 1 else []
            help = f"{does} this week, as far as the money and the room in dock go."
            yield Action(order, label, {}, [one_of("unit", "Ship", [*whole, *options], usual=True)], help, group)
        yards = [each for each in war.colonies_of(desk.empire) if each.yard >= max(1, min(rooms))]
        options = [
            Option(each.name, "", f"{voyage(desk, squadron, each.hex)}, takes ships of up to {each.yard:,}", each.name)
            for each in sorted(yards, key=lambda each: (each.yard < max(rooms), distance(each.hex, squadron.hex)))
            if can_reach(desk, squadron, each.hex)
        ]
        pick = Pick("at", "Yard", "place", options, default=options[0].value if options else None)
        help = f"It goes to the yard, and stays until the work is done. That costs {total:,} in all."
        yield Action(order, f"{label} at a yard", unit, [pick], help, REFIT if here else group)
        group = REFIT


def _loadouts(desk: Desk, squadron: Squadron) -> Iterator[Action]:
    war = desk.war
    for ship in squadron.ships if squadron.in_supply and repairs.docks(war, squadron) else ():
        if berths(design := war.design_of(ship)):
            help = "A group of a new type is paid for in full. Nothing comes back for the old one."
            label = f"Change the fighters of {ship.name}"
            pick = replace(fighters(desk, design), default=dict(Counter(map(one_group, design.fighters))) or None)
            yield Action("reload", label, {"unit": ship.name}, [pick], help, REFIT)


def _upgrades(desk: Desk, squadron: Squadron) -> Iterator[Action]:
    war = desk.war
    for ship in squadron.ships:
        options = []
        for design in upgrades_of(war, ship):
            if not forbidden(war, desk.empire, design) and desk.takes("upgrade", {"unit": ship.name, "design": design}):
                cost = works.upgrade(price(war, ship.design, ship.id), price(war, design), war.tables.lightyear_works)
                due = cost.amount + class_fee(war, desk.empire, design).amount
                options.append(Option(design, note=f"costs {due:,}" if due >= 0 else f"{-due:,} comes back"))
        pick, help = one_of("design", "New class", options), f"Rebuilds this {ship.design} on the same hull."
        yield Action("upgrade", f"Upgrade {ship.name}", {"unit": ship.name}, [pick], help, REFIT)


def _disposals(desk: Desk, squadron: Squadron) -> Iterator[Action]:
    war, ships = desk.war, squadron.ships
    money = desk.money_due
    fees = ((each, storage_fee(war, each).amount) for each in ships if _may(desk, "mothball", each))
    options = [Option(s.name, note=f"{s.design}, costs {fee:,}") for s, fee in fees if money is None or fee <= money]
    help = f"It goes into store {desk.monthly}, and needs no upkeep until you wake it."
    yield Action("mothball", "Mothball a ship", {}, [Pick("unit", "Ship", "one", options)], help, REFIT)
    options = [_scrap(desk, each) for each in ships if _may(desk, "scrap", each)]
    if len(options) == len(ships) > 1 and not war.aboard(squadron):
        worth = sum(scrap_value(war, desk.empire, each).amount for each in ships)
        options.append(Option(squadron.name, "Every ship", f"{worth:,} comes back"))
    help = f"Builders start to take it apart {desk.monthly}." if fleet.is_base(squadron, war.designs) else ""
    help = help or f"It is broken up {desk.monthly}."
    yield Action("scrap", "Scrap", {}, [Pick("unit", "Ship", "one", options)], help, REFIT)
    pick = Pick("unit", "Ship", "one", desk.ship_options(s for s in ships if not stranding(war, s, squadron)))
    help = "It is destroyed at once. Nothing comes back, but its upkeep ends."
    yield Action("scuttle", "Scuttle", {}, [pick], help, REFIT)


def _may(desk: Desk, action: str, unit: Ship | Brigade) -> bool:
    war = desk.war
    fault = desk.is_going(unit) or disposal_fault(war, desk.empire, action, unit)
    return bool(war.colonies_of(desk.empire)) and not fault


def _scrap(desk: Desk, ship: Ship) -> Option:
    return Option(ship.name, note=f"{ship.design}, {scrap_value(desk.war, desk.empire, ship).amount:,} comes back")
