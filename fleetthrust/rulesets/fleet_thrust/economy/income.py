"""The opening of a week: each month's politics, income and upkeep, and what going unpaid does."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.economy import prices
from fleetthrust.economy.policies import next_month
from fleetthrust.economy.politics import open_month
from fleetthrust.economy.upkeep import Bill, pay_bills, wasted
from fleetthrust.ground.brigade import Brigade
from fleetthrust.ground.exchange import cost_in_ft
from fleetthrust.rulesets.fleet_thrust.combat.losses import weaken
from fleetthrust.rulesets.fleet_thrust.economy.government import unrest
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import FleetThrustRuler
from fleetthrust.rulesets.fleet_thrust.economy.service.raids import pay_debt
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship


def income_of(war: War, empire: Empire) -> prices.Sum:
    """At this month's policy and economy."""
    return FleetThrustRuler(war, empire).income(empire.government)


def next_income(war: War, empire: Empire) -> prices.Sum:
    """Next month's, if the political roll changes nothing."""
    return FleetThrustRuler(war, empire).income(next_month(empire.government))


def bills_of(war: War, empire: Empire) -> list[Bill]:
    """The next to fall due, in the order that they are paid: those that the empire has put first, then the oldest."""
    table, bills = war.tables.lightyear, []
    places = {id: place for place, id in enumerate(empire.government.pay_first)}
    for ship, squadron in war.ships_of(empire.name):
        if squadron.id in places:
            places.setdefault(ship.id, places[squadron.id])
    units = _units(war, empire) if empire.player else ()
    for unit, group, cost in sorted(units, key=lambda each: (places.get(each[0].id, len(places)), each[0].launched)):
        in_full = unit.fought or empire.government.policy == "war"
        rate = table.upkeep.percent * (100 if in_full else table.upkeep.peace_percent)
        amount = prices.upkeep(cost, table, in_full=in_full)
        bills.append(Bill(unit.id, group, amount, f"{unit.name}, {rate / 100:g}% of {cost:,}"))
    return bills


def open_the_books(war: War, ctx: Context) -> None:
    for empire in war.players():
        open_books_of(war, empire, ctx)


def open_books_of(war: War, empire: Empire, ctx: Context) -> tuple[prices.Sum, int]:
    """Returns this week's income, and the upkeep that was due, whether or not it could be paid."""
    if war.opens_a_month(ctx.turn):
        open_month(FleetThrustRuler(war, empire), unrest, ctx)
        earned = income_of(war, empire)
        ctx.ledger.earn(empire.name, earned.amount, "income", earned.working)
        pay_debt(war, empire, ctx)
        bills = bills_of(war, empire)
        _pay_upkeep(war, empire, bills, ctx)
        for unit, _, _ in _units(war, empire):
            unit.fought = False
        paid, left = sum(bill.amount for bill in bills) - sum(empire.owed.values()), ctx.ledger.balance(empire.name)
        news = f"{empire.name} earns {earned.amount:,} and pays {paid:,} upkeep, leaving {left:,}."
        ctx.tell(news, empire.name, News.MONEY, empire=empire.name)
    else:  # even with nothing owed: a prize does not bring its old owner's debt
        earned, names = prices.Sum(0, ""), {unit.id: unit.name for unit, _, _ in _units(war, empire)}
        bills = [
            replace(bill, amount=empire.owed[bill.unit], working=f"{names[bill.unit]}, paid late")
            for bill in (bills_of(war, empire) if empire.owed else ())
            if bill.unit in empire.owed
        ]
        _pay_upkeep(war, empire, bills, ctx)
    if empire.owed:
        _waste_away(war, empire, ctx)
    return earned, sum(bill.amount for bill in bills)


def _units(war: War, empire: Empire) -> Iterator[tuple[Ship | Brigade, str, int]]:
    """Each with the group that it is billed in, and its cost."""
    for ship, squadron in war.ships_of(empire.name):
        yield ship, squadron.name, war.designs[ship.design].points
    for brigade in war.brigades_of(empire.name):
        yield brigade, "Brigades", cost_in_ft(brigade.full, war.settings.ds_per_ft)


def _pay_upkeep(war: War, empire: Empire, bills: list[Bill], ctx: Context) -> None:
    empire.owed = {bill.unit: bill.amount for bill in pay_bills(empire.name, bills, ctx.ledger)}
    for unit, _, _ in _units(war, empire):
        unit.unpaid = unit.id in empire.owed


def _waste_away(war: War, empire: Empire, ctx: Context) -> None:
    """A hull box a week, or a tenth of a brigade. Units in an unsettled battle stay as its pack shows them."""
    tables, frozen = war.tables.lightyear, war.frozen()
    for ship, squadron in war.ships_of(empire.name):
        if ship.unpaid and squadron.hex not in frozen:
            hull = war.designs[ship.design].hull
            ship.hull_lost = hull - wasted(hull - ship.hull_lost, hull, 1, tables)
    for brigade in war.brigades_of(empire.name):
        if brigade.unpaid and war.hex_of(brigade) not in frozen:
            loss = ceil(prices.percent(brigade.full, tables.upkeep.unpaid_brigade_percent))
            weaken(war, brigade, wasted(brigade.points, brigade.full, loss, tables), ctx)
    names = listed(unit.name for unit, _, _ in _units(war, empire) if unit.unpaid)
    owed = sum(empire.owed.values())
    news = f"{owed:,} of upkeep is unpaid. Wasting away and out of supply until it is: {names}."
    ctx.tell(news, empire.name, News.SHORTFALL, empire=empire.name)
