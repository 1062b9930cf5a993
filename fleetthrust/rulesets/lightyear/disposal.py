"""Scrap and mothballs."""

from fleetthrust.core.problems import Problems
from fleetthrust.economy import prices, works, yards
from fleetthrust.economy.prices import Sum
from fleetthrust.rulesets.lightyear import budget, facilities
from fleetthrust.rulesets.lightyear.economy_orders import (
    Mothball,
    Scrap,
    Wake,
)
from fleetthrust.rulesets.lightyear.staff import Staff
from fleetthrust.rulesets.lightyear.state import Project, Unit
from fleetthrust.rulesets.lightyear.war import War


def scrap(staff: Staff, orders: list[Scrap], problems: Problems) -> None:
    war, own = staff.war, staff.own
    for order, here in problems.each("scrap", orders):
        unit = staff.unit(order.unit, here.at("unit"))
        if not unit or not budget.is_monthly(staff, "Scrapping", here) or not facilities.is_free(staff, unit, here):
            continue
        if unit is war.capital_of(own.name):
            here.add(f"{unit.name} is the imperial capital, and cannot be scrapped.")
        elif unit.kind == "base":
            if facilities.has_builder(staff, unit.at, "Scrapping a base", here):
                own.plans.dismantling.append(unit.id)
        elif facilities.bases(war, own.name, unit.at) or (
            unit.kind == "grunt" and facilities.has_colony(war, own.name, unit.at)
        ):
            value = _worth(war, unit)
            staff.ctx.ledger.earn(own.name, value.amount, "scrap", f"{unit.name}: {value.working}")
            staff.tell(f"{unit.name} is scrapped, returning {value.amount:,}.")
            _remove(war, unit)
        else:
            where = "base" if unit.kind == "ship" else "colony or base"
            here.add(f"A {unit.kind} is scrapped at a {where}, and {own.name} has none at {unit.at}.")
    if war.month_starts(staff.ctx.turn):
        for id in [each for each in own.plans.dismantling if each in war.state.units]:
            _dismantle(staff, war.state.units[id])


def _worth(war: War, unit: Unit) -> Sum:
    """Damage does not lower it, but what was never built was never paid for."""
    whole = unit.design.endurance
    return prices.scrap(unit.design.cost * (whole - unit.unbuilt) // whole, war.tables.lightyear)


def _remove(war: War, unit: Unit) -> None:
    for grunt in war.state.units.values():
        if grunt.garrisons == unit.id:
            grunt.garrisons = None
    del war.state.units[unit.id]
    war.tidy()


def _dismantle(staff: Staff, base: Unit) -> None:
    war, whole, worth = staff.war, base.design.endurance, _worth(staff.war, base).amount
    free = facilities.effort(staff, base.at or "")
    value = works.dismantling(worth, base.recovered, sum(free.values()), war.tables.lightyear_works)
    facilities.exert(staff, free, -(-value.amount // war.tables.lightyear_works.dismantling_rate))
    staff.ctx.ledger.earn(staff.empire, value.amount, "scrap", f"{base.name}: {value.working}")
    base.recovered += value.amount
    if base.recovered >= worth:
        staff.own.plans.dismantling.remove(base.id)
        _remove(war, base)
        staff.tell(f"The last of {base.name} is taken apart, returning {value.amount:,}.")
    else:
        base.lost = max(base.lost, works.endurance_dismantled(whole, worth, base.recovered))
        staff.tell(
            f"Taking {base.name} apart returns {value.amount:,}, and leaves it {base.left} of {whole} endurance."
        )


def mothball(staff: Staff, orders: list[Mothball], problems: Problems) -> None:
    for order, here in problems.each("mothball", orders):
        ship = staff.unit(order.unit, here.at("unit"), "ship")
        if not ship or not budget.is_monthly(staff, "Mothballing", here) or not facilities.is_free(staff, ship, here):
            continue
        fee = _fee(staff.war, ship)
        if ship.state == "mothballed":
            here.add(f"{ship.name} is already in mothballs.")
        elif not facilities.bases(staff.war, staff.empire, ship.at):
            here.add(f"A ship is stored at a base, and {staff.empire} has none at {ship.at}.")
        elif budget.spend(staff, fee, "mothballs", f"Mothballing {ship.name}", here):
            ship.state, ship.unpaid = "mothballed", False
            facilities.withdraw(staff.war, ship)
            staff.tell(f"{ship.name} goes into mothballs at {ship.at}, for {fee.amount:,}.")


def wake(staff: Staff, orders: list[Wake], problems: Problems) -> None:
    for order, here in problems.each("wake", orders):
        ship = staff.unit(order.unit, here.at("unit"), "ship")
        if ship and ship.state != "mothballed":
            here.add(f"{ship.name} is not in mothballs.")
        elif ship and ship.at and facilities.is_free(staff, ship, here):
            fee = _fee(staff.war, ship).amount
            slip = yards.Slip(
                staff.war.new_id(staff.empire), ship.name, ship.design.name, fee, 0, laid_down=True, job="waking"
            )
            staff.own.projects.append(Project(slip, ship.design, ship.at, unit=ship.id))
            staff.tell(f"{ship.name} is to be woken, for {fee:,}.")


def _fee(war: War, ship: Unit) -> Sum:
    cost = ship.design.cost
    return Sum(prices.upkeep(cost, war.tables.lightyear, in_full=True), f"a month's full maintenance on {cost:,}")
