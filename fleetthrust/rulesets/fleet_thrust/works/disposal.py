"""Scrapping and mothballing, which are done at the start of a month, and giving up works."""

from fleetthrust.core.forms.names import unused
from fleetthrust.core.problems import Problems
from fleetthrust.economy import prices, works
from fleetthrust.economy.prices import Sum
from fleetthrust.ground.brigade import Brigade
from fleetthrust.ground.exchange import cost_in_ft
from fleetthrust.rulesets.fleet_thrust.staff import Staff
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.rulesets.fleet_thrust.works.dockyard import storage_fee, stranding, withdraw
from fleetthrust.rulesets.fleet_thrust.works.office import (
    builders,
    find_ship,
    monthly_week,
    mothballed,
    open_papers,
    papers_of,
    yard_at,
)
from fleetthrust.rulesets.fleet_thrust.works.orders import Abandon, WorksOrders
from fleetthrust.rulesets.fleet_thrust.works.projects import salvage
from fleetthrust.rulesets.fleet_thrust.works.state import Disposal, Project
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
        lacks = 'yard or base. A "scuttle" order destroys it anywhere, for nothing' if action == "scrap" else "yard"
        return f"{unit.name} is at {war.place(hex)}, where {empire} has no {lacks}."
    if action == "mothball" and unit.unpaid:
        return f"The upkeep of {unit.name} must be paid before it is mothballed."
    return stranding(war, *found) if found else None


def dispose(staff: Staff, orders: WorksOrders, problems: Problems) -> None:
    war, week = staff.war, monthly_week(staff.war, staff.ctx.turn)
    given: dict[str, Problems] = {}
    for action in ("scrap", "mothball"):
        for order, here in problems.each(action, getattr(orders, action)):
            units: list[Squadron | Ship | Brigade] = [*disposable(war, staff.empire).values(), *staff.squadrons]
            named = staff.own(order.unit, units, "unit", here.at("unit"))
            chosen: list[Ship | Brigade] = [*named.ships] if isinstance(named, Squadron) else [named] if named else []
            for unit in chosen:
                waiting = open_papers(war, staff.empire).disposals
                if earlier := next((each for each in waiting if each.unit == unit.id), None):
                    here.add(f"There is already an order to {earlier.action} {unit.name}.")
                elif fault := disposal_fault(war, staff.empire, action, unit):
                    here.add(fault)
                else:
                    waiting.append(Disposal(action, unit.id))
                    given[unit.id] = here
                    if week != staff.ctx.turn:
                        staff.tell(f"The order to {action} {unit.name} will be carried out in week {week}.")
    if week == staff.ctx.turn:
        _carry_out(staff, given)


def _carry_out(staff: Staff, given: dict[str, Problems]) -> None:
    papers, lapsed = papers_of(staff.war, staff.empire), Problems()
    used: set[str] = set()
    for order in list(papers.disposals):
        unit, problems = disposable(staff.war, staff.empire).get(order.unit), given.get(order.unit, lapsed)
        if unit and (fault := disposal_fault(staff.war, staff.empire, order.action, unit)):
            problems.add(fault)
            if order.recovered:
                continue
        elif isinstance(unit, Ship) and order.action == "mothball":
            _mothball(staff, unit, problems)
        elif isinstance(unit, Ship) and staff.war.designs[unit.design].base:
            if not _dismantle(staff, unit, order, used):
                continue
        elif unit:
            _scrap(staff, unit)
        papers.disposals.remove(order)
    for problem in lapsed.found:
        staff.tell(f"An order to scrap or mothball could not be carried out. {problem.message}")


def _mothball(staff: Staff, ship: Ship, problems: Problems) -> None:
    fee, squadron = storage_fee(staff.war, ship), staff.squadron_of(ship)
    colony = yard_at(staff.war, staff.empire, squadron.hex)
    if colony and staff.can_pay(fee.amount, f"Mothballing {ship.name}", problems):
        staff.ctx.ledger.pay(staff.empire, fee.amount, "mothballs", f"storing {ship.name}: {fee.working}")
        staff.tell(f"{ship.name} is mothballed at {colony.name} for {fee.amount:,}.")
        asleep = [each.name for own in staff.war.colonies_of(staff.empire) for each in mothballed(own)]
        ship.name, ship.fought = unused(ship.name, asleep, bare=True), False
        colony.works.stored.append(withdraw(staff, ship, squadron))


def _scrap(staff: Staff, unit: Ship | Brigade) -> None:
    war, value = staff.war, scrap_value(staff.war, staff.empire, unit)
    staff.ctx.ledger.earn(staff.empire, value.amount, "scrap", f"{unit.name}: {value.working}")
    staff.tell(f"{unit.name} is scrapped for {value.amount:,} ({value.working}).")
    if isinstance(unit, Brigade):
        war.remove_brigade(unit)
    elif found := find_ship(war, staff.empire, unit.id):
        withdraw(staff, *found)
    for colony in war.colonies_of(staff.empire):
        colony.works.stored = [each for each in colony.works.stored if each.ship is not unit]


def _dismantle(staff: Staff, base: Ship, order: Disposal, used: set[str]) -> bool:
    """A month's work, by the builders not yet `used` on another base. True when nothing is left."""
    war, squadron = staff.war, staff.squadron_of(base)
    hands = {ship.id: rating for ship, _, rating in builders(war, staff.empire, squadron.hex) if ship.id not in used}
    used.update(hands)
    worth, hull = scrap_value(war, staff.empire, base).amount, war.designs[base.design].hull
    month = works.dismantling(worth, order.recovered, sum(hands.values()), war.tables.lightyear_works)
    order.recovered += month.amount
    staff.ctx.ledger.earn(staff.empire, month.amount, "scrap", f"{base.name}: {month.working}")
    if order.recovered >= worth:
        withdraw(staff, base, squadron)
    else:
        base.hull_lost = max(base.hull_lost, works.endurance_dismantled(hull, worth, order.recovered))
    left = "It is gone" if order.recovered >= worth else f"{hull - base.hull_lost} of {hull} hull boxes are left"
    staff.tell(f"Dismantling {base.name} brings in {month.amount:,}. {left}.")
    return order.recovered >= worth


def abandonable(war: War, empire: str) -> dict[str, Project | Disposal]:
    papers = papers_of(war, empire)
    units = disposable(war, empire) if papers.disposals else {}
    found: dict[str, Project | Disposal] = {each.name: each for each in papers.projects}
    return found | {
        units[each.unit].name: each for each in papers.disposals if each.unit in units and not each.recovered
    }


def abandon(staff: Staff, order: Abandon, problems: Problems) -> None:
    things, papers = abandonable(staff.war, staff.empire), papers_of(staff.war, staff.empire)
    name = problems.at("work").name(order.work, things, "work that can be abandoned")
    if isinstance(work := things.get(name or ""), Project):
        back = salvage(staff.war, work)
        papers.projects.remove(work)
        staff.ctx.ledger.earn(staff.empire, back.amount, "scrap", f"{name} abandoned: {back.working} paid")
        staff.tell(f"{name} is abandoned, and {back.amount:,} of {work.paid:,} paid comes back.")
    elif work:
        papers.disposals.remove(work)
        staff.tell(f"The order to {work.action} {name} is taken back.")
