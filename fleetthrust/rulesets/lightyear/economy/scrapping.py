"""Scrap and mothballs."""

from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy import build_queue, prices, works
from fleetthrust.economy.prices import Sum
from fleetthrust.rulesets.lightyear.economy import facilities
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.economy_form import Mothball, Scrap, Wake
from fleetthrust.rulesets.lightyear.state import Project, Unit
from fleetthrust.rulesets.lightyear.war import War


def scrap(command: Command, orders: list[Scrap], problems: Problems) -> None:
    war, own = command.war, command.own
    for order, here in problems.each("scrap", orders):
        unit = command.unit(order.unit, here.at("unit"))
        if not unit or not command.is_monthly("Scrapping", here) or not facilities.is_free(command, unit, here):
            continue
        if unit is war.capital_of(own.name):
            here.add(f"{unit.name} is the imperial capital, and cannot be scrapped.")
        elif unit.kind == "base":
            if facilities.has_builder(command, unit.at, "Scrapping a base", here):
                own.plans.dismantling.append(unit.id)
        elif facilities.bases(war, own.name, unit.at) or (
            unit.kind == "grunt" and facilities.has_colony(war, own.name, unit.at)
        ):
            value = worth(war, unit)
            command.ctx.ledger.earn(own.name, value.amount, "scrap", f"{unit.name}: {value.working}")
            command.tell(f"{unit.name} is scrapped, returning {value.amount:,}.", News.WORK, unit=unit.name)
            _remove(war, unit)
        else:
            where = "base" if unit.kind == "ship" else "colony or base"
            here.add(f"A {unit.kind} is scrapped at a {where}, and {own.name} has none at {unit.at}.")
    if war.month_starts(command.ctx.turn):
        for id in [each for each in own.plans.dismantling if each in war.state.units]:
            _dismantle(command, war.state.units[id])


def worth(war: War, unit: Unit) -> Sum:
    """Damage does not lower it, but what was never built was never paid for."""
    whole = unit.design.endurance
    return prices.scrap(unit.design.cost * (whole - unit.unbuilt) // whole, war.tables.lightyear)


def _remove(war: War, unit: Unit) -> None:
    for grunt in war.state.units.values():
        if grunt.garrisons == unit.id:
            grunt.garrisons = None
    del war.state.units[unit.id]
    war.tidy()


def _dismantle(command: Command, base: Unit) -> None:
    war, whole, full = command.war, base.design.endurance, worth(command.war, base).amount
    free = facilities.effort(command, base.at or "")
    value = works.dismantling(full, base.recovered, sum(free.values()), war.tables.lightyear_works)
    facilities.exert(command, free, -(-value.amount // war.tables.lightyear_works.dismantling_rate))
    command.ctx.ledger.earn(command.empire, value.amount, "scrap", f"{base.name}: {value.working}")
    base.recovered += value.amount
    if base.recovered >= full:
        command.own.plans.dismantling.remove(base.id)
        _remove(war, base)
        command.tell(f"The last of {base.name} is taken apart, returning {value.amount:,}.", News.WORK, unit=base.name)
    else:
        base.lost = max(base.lost, works.endurance_dismantled(whole, full, base.recovered))
        text = f"Taking {base.name} apart returns {value.amount:,}, and leaves it {base.left} of {whole} endurance."
        command.tell(text, News.WORK, unit=base.name)


def mothball(command: Command, orders: list[Mothball], problems: Problems) -> None:
    for order, here in problems.each("mothball", orders):
        ship = command.unit(order.unit, here.at("unit"), "ship")
        if not ship or not command.is_monthly("Mothballing", here) or not facilities.is_free(command, ship, here):
            continue
        fee = storage_fee(command.war, ship)
        if ship.state == "mothballed":
            here.add(f"{ship.name} is already in mothballs.")
        elif not facilities.bases(command.war, command.empire, ship.at):
            here.add(f"A ship is stored at a base, and {command.empire} has none at {ship.at}.")
        elif command.ruler.spend(command, fee, "mothballs", f"Mothballing {ship.name}", here):
            ship.state, ship.unpaid = "mothballed", False
            facilities.withdraw(command.war, ship)
            text = f"{ship.name} goes into mothballs at {ship.at}, for {fee.amount:,}."
            command.tell(text, News.WORK, unit=ship.name)


def wake(command: Command, orders: list[Wake], problems: Problems) -> None:
    for order, here in problems.each("wake", orders):
        ship = command.unit(order.unit, here.at("unit"), "ship")
        if ship and ship.state != "mothballed":
            here.add(f"{ship.name} is not in mothballs.")
        elif ship and ship.at and facilities.is_free(command, ship, here):
            fee = storage_fee(command.war, ship).amount
            slip = build_queue.Slip(
                command.war.new_id(command.empire), ship.name, ship.design.name, fee, 0, laid_down=True, job="waking"
            )
            command.own.projects.append(Project(slip, ship.design, ship.at, unit=ship.id))
            command.tell(f"{ship.name} is to be woken, for {fee:,}.", News.WORK, unit=ship.name)


def storage_fee(war: War, ship: Unit) -> Sum:
    cost = ship.design.cost
    return Sum(prices.upkeep(cost, war.tables.lightyear, in_full=True), f"a month's full maintenance on {cost:,}")
