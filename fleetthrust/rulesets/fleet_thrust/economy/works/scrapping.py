"""Scrapping and mothballing, which are done at the start of a month, and giving up works."""

from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy import prices, works
from fleetthrust.economy.prices import Sum
from fleetthrust.ground.brigade import Brigade
from fleetthrust.ground.exchange import cost_in_ft
from fleetthrust.rulesets.fleet_thrust.economy.works.form import Abandon, WorksOrders
from fleetthrust.rulesets.fleet_thrust.economy.works.projects import salvage
from fleetthrust.rulesets.fleet_thrust.economy.works.refits import storage_fee, stranding, withdraw
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import (
    builders,
    find_ship,
    mothballed,
    open_papers,
    papers_of,
    yard_at,
)
from fleetthrust.rulesets.fleet_thrust.economy.works.state import Disposal, Project
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.war import War, subject
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


def disposable(war: War, empire: str) -> dict[str, Ship | Brigade]:
    stored = (ship for colony in war.colonies_of(empire) for ship in mothballed(colony))
    units: list[Ship | Brigade] = [*stored, *(ship for ship, _ in war.ships_of(empire)), *war.brigades_of(empire)]
    return {unit.id: unit for unit in units}


def scrap_value(war: War, empire: str, unit: Ship | Brigade) -> Sum:
    """Whatever its damage; but what was never built was never paid for."""
    if isinstance(unit, Brigade):
        return prices.scrap(cost_in_ft(unit.full, war.settings.ds_per_ft), war.tables.lightyear)
    design, boxes = war.designs[unit.design], papers_of(war, empire).unbuilt.get(unit.id, [0])[0]
    return prices.scrap(design.points * (design.hull - boxes) // design.hull, war.tables.lightyear)


def disposal_fault(war: War, empire: str, action: str, unit: Ship | Brigade) -> str | None:
    found = find_ship(war, empire, unit.id)
    if action == "mothball" and (isinstance(unit, Brigade) or not found or war.designs[unit.design].base):
        return f"{unit.name} is not a ship in service, and only those can be mothballed."
    hex = war.hex_of(unit) if isinstance(unit, Brigade) else found[1].hex if found else None
    if hex is None:
        return None
    if battle := war.frozen().get(hex):
        return f"{unit.name} is frozen at {war.place(hex)} until {battle} has a result."
    has_base = any(each.owner == empire and fleet.is_base(each, war.designs) for each in war.squadrons_at(hex))
    if isinstance(unit, Brigade):
        homes = (each for each in war.colonies_of(empire) if each.hex == hex and not war.invaded(each))
        at_home = any(unit.colony in (None, each.name) for each in homes) or (unit.aboard and has_base)
        return (
            None
            if at_home
            else f"{unit.name} can be disbanded only at a base, or a colony of yours that is not invaded."
        )
    if war.designs[unit.design].base and not builders(war, empire, hex):
        return f"{unit.name} is a base, and only a builder ship in its system can scrap it."
    if not (yard_at(war, empire, hex) or (has_base and action == "scrap")):
        lacks = "yard or base. You can scuttle it anywhere, for nothing" if action == "scrap" else "yard"
        return f"{unit.name} is at {war.place(hex)}, where {empire} has no {lacks}."
    if action == "mothball" and unit.unpaid:
        return f"The upkeep of {unit.name} must be paid before it is mothballed."
    return stranding(war, *found) if found else None


def dispose(command: Command, orders: WorksOrders, problems: Problems) -> None:
    war, week = command.war, command.war.monthly_week(command.ctx.turn)
    given: dict[str, Problems] = {}
    for action in ("scrap", "mothball"):
        for order, here in problems.each(action, getattr(orders, action)):
            units: list[Squadron | Ship | Brigade] = [*disposable(war, command.empire).values(), *command.squadrons]
            named = command.own(order.unit, units, "unit", here.at("unit"))
            chosen: list[Ship | Brigade] = [*named.ships] if isinstance(named, Squadron) else [named] if named else []
            for unit in chosen:
                waiting = open_papers(war, command.empire).disposals
                if earlier := next((each for each in waiting if each.unit == unit.id), None):
                    here.add(f"There is already an order to {earlier.action} {unit.name}.")
                elif fault := disposal_fault(war, command.empire, action, unit):
                    here.add(fault)
                else:
                    waiting.append(Disposal(action, unit.id))
                    given[unit.id] = here
                    if week != command.ctx.turn:
                        news = f"The order to {action} {unit.name} will be carried out in week {week}."
                        command.tell(news, **subject(unit))
    if week == command.ctx.turn:
        _carry_out(command, given)


def _carry_out(command: Command, given: dict[str, Problems]) -> None:
    papers, lapsed = papers_of(command.war, command.empire), Problems()
    used: set[str] = set()
    for order in list(papers.disposals):
        unit, problems = disposable(command.war, command.empire).get(order.unit), given.get(order.unit, lapsed)
        if unit and (fault := disposal_fault(command.war, command.empire, order.action, unit)):
            problems.add(fault)
            if order.recovered:
                continue
        elif isinstance(unit, Ship) and order.action == "mothball":
            _mothball(command, unit, problems)
        elif isinstance(unit, Ship) and command.war.designs[unit.design].base:
            if not _dismantle(command, unit, order, used):
                continue
        elif unit:
            _scrap(command, unit)
        papers.disposals.remove(order)
    for problem in lapsed.found:
        command.tell(f"An order to scrap or mothball could not be carried out. {problem.message}", News.LAPSE)


def _mothball(command: Command, ship: Ship, problems: Problems) -> None:
    fee, squadron = storage_fee(command.war, ship), command.squadron_of(ship)
    colony = yard_at(command.war, command.empire, squadron.hex)
    if colony and command.can_pay(fee.amount, f"Mothballing {ship.name}", problems):
        command.ctx.ledger.pay(command.empire, fee.amount, "mothballs", f"storing {ship.name}: {fee.working}")
        news = f"{ship.name} is mothballed at {colony.name} for {fee.amount:,}."
        command.tell(news, News.WORK, place=colony.name, unit=ship.name)
        asleep = [each.name for own in command.war.colonies_of(command.empire) for each in mothballed(own)]
        ship.name, ship.fought = unused(ship.name, asleep, bare=True), False
        colony.works.stored.append(withdraw(command, ship, squadron))


def _scrap(command: Command, unit: Ship | Brigade) -> None:
    war, value = command.war, scrap_value(command.war, command.empire, unit)
    command.ctx.ledger.earn(command.empire, value.amount, "scrap", f"{unit.name}: {value.working}")
    command.tell(f"{unit.name} is scrapped for {value.amount:,} ({value.working}).", News.WORK, unit=unit.name)
    if isinstance(unit, Brigade):
        war.remove_brigade(unit)
    elif found := find_ship(war, command.empire, unit.id):
        withdraw(command, *found)
    for colony in war.colonies_of(command.empire):
        colony.works.stored = [each for each in colony.works.stored if each.ship is not unit]


def _dismantle(command: Command, base: Ship, order: Disposal, used: set[str]) -> bool:
    """A month's work, by the builders not yet `used` on another base. True when nothing is left."""
    war, squadron = command.war, command.squadron_of(base)
    hands = {ship.id: rating for ship, _, rating in builders(war, command.empire, squadron.hex) if ship.id not in used}
    used.update(hands)
    worth, hull = scrap_value(war, command.empire, base).amount, war.designs[base.design].hull
    month = works.dismantling(worth, order.recovered, sum(hands.values()), war.tables.lightyear_works)
    order.recovered += month.amount
    command.ctx.ledger.earn(command.empire, month.amount, "scrap", f"{base.name}: {month.working}")
    if order.recovered >= worth:
        withdraw(command, base, squadron)
    else:
        base.hull_lost = max(base.hull_lost, works.endurance_dismantled(hull, worth, order.recovered))
    left = "It is gone" if order.recovered >= worth else f"{hull - base.hull_lost} of {hull} hull boxes are left"
    command.tell(f"Dismantling {base.name} brings in {month.amount:,}. {left}.", News.WORK, unit=base.name)
    return order.recovered >= worth


def abandonable(war: War, empire: str) -> dict[str, Project | Disposal]:
    papers = papers_of(war, empire)
    units = disposable(war, empire) if papers.disposals else {}
    found: dict[str, Project | Disposal] = {each.name: each for each in papers.projects}
    return found | {
        units[each.unit].name: each for each in papers.disposals if each.unit in units and not each.recovered
    }


def abandon(command: Command, order: Abandon, problems: Problems) -> None:
    things, papers = abandonable(command.war, command.empire), papers_of(command.war, command.empire)
    name = problems.at("work").name(order.work, things, "work that can be abandoned")
    if isinstance(work := things.get(name or ""), Project):
        back = salvage(command.war, work)
        papers.projects.remove(work)
        command.ctx.ledger.earn(command.empire, back.amount, "scrap", f"{name} abandoned: {back.working} paid")
        command.tell(f"{name} is abandoned, and {back.amount:,} of {work.paid:,} paid comes back.", News.WORK)
    elif work:
        papers.disposals.remove(work)
        command.tell(f"The order to {work.action} {name} is taken back.")
