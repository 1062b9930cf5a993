"""Income, maintenance and the stockpiles."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy import prices, raiding, upkeep
from fleetthrust.economy.orders import Deposit, PayFirst
from fleetthrust.rulesets.lightyear.economy.ruler import LightYearRuler
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.state import Empire
from fleetthrust.rulesets.lightyear.war import War


def bills(war: War, empire: Empire, turn: int) -> list[upkeep.Bill]:
    """As they fall due in this monthly week: those named first, then the oldest."""
    first, tables, found = empire.plans.pay_first, war.tables.lightyear, []
    units = sorted(war.units_of(empire.name), key=lambda each: first.index(each.id) if each.id in first else len(first))
    for unit in units:
        if unit.state != "mothballed":
            in_full = empire.polity.policy == "war" or unit.fought >= max(1, turn - tables.weeks_a_month)
            working = f"{unit.name}, cost {unit.design.cost:,}, {'in full' if in_full else 'at peace'}"
            amount = prices.upkeep(unit.design.cost, tables, in_full=in_full)
            found.append(upkeep.Bill(unit.id, f"{unit.kind.title()}s", amount, working))
    return found


def keep_books(war: War, empire: Empire, ctx: Context) -> None:
    """Income, debts, maintenance."""
    name, earned, ledger = empire.name, LightYearRuler(war, empire).income(empire.polity), ctx.ledger
    ledger.earn(name, earned.amount, "income", earned.working)
    if empire.debt:
        owed, empire.debt = empire.debt, 0
        pay_raiders(war, empire, owed, "owed from last month's raids", ctx)
    before = ledger.balance(name)
    unpaid = {bill.unit for bill in upkeep.pay_bills(name, bills(war, empire, ctx.turn), ledger)}
    for unit in war.units_of(name):
        unit.unpaid = unit.id in unpaid
    paid = before - ledger.balance(name)
    empire.plans.last_budget, empire.plans.budget = empire.plans.budget, {"income": earned.amount, "upkeep": paid}
    ctx.tell(f"{name} earns {earned.amount:,} and pays {paid:,} in maintenance.", name, News.MONEY, empire=name)
    if unpaid:
        short = listed(each.name for each in war.units_of(name) if each.unpaid)
        text = f"{name} cannot maintain {short} this month. Unpaid units lose 1 endurance a week, to half."
        ctx.tell(text, name, News.SHORTFALL, empire=name)


def pay_raiders(war: War, empire: Empire, amount: int, working: str, ctx: Context) -> None:
    paid = min(amount, ctx.ledger.balance(empire.name))
    ctx.ledger.pay(empire.name, paid, "raiding", working)
    if debt := raiding.debt(amount - paid, war.tables.lightyear_service):
        empire.debt += debt
        text = f"{empire.name} lacks {amount - paid:,} of what raiders cost it, and owes {debt:,} next month."
        ctx.tell(text, empire.name, News.SHORTFALL, empire=empire.name)


def waste_away(war: War, ctx: Context) -> None:
    for unit in war.state.units.values():
        left = upkeep.wasted(unit.left, unit.design.endurance, 1, war.tables.lightyear) if unit.unpaid else unit.left
        if left < unit.left:
            unit.lost = unit.design.endurance - left
            text = f"{unit.name} is unpaid, and falls to {left} of {unit.design.endurance} endurance."
            ctx.tell(text, unit.owner, News.SHORTFALL, empire=unit.owner, unit=unit.name)


def pay_first(command: Command, orders: list[PayFirst], problems: Problems) -> None:
    units = [
        unit
        for order, here in problems.each("pay_first", orders)
        if (unit := command.unit(order.unit, here.at("unit")))
    ]
    if units:
        command.own.plans.pay_first = [each.id for each in units]
        command.tell(f"Maintenance goes first to {listed(each.name for each in units)}.")


def fill_stockpiles(command: Command, orders: list[Deposit], problems: Problems) -> None:
    """A standing order takes what there is. A new order for that stockpile takes its place this month."""
    deposits = command.own.plans.deposits
    for order, here in problems.each("stockpile", orders):
        if order.monthly:
            deposits[order.to] = order.amount
            command.tell(f"{order.amount:,} will go to the {order.to} stockpile each month.")
            if not command.war.month_starts(command.ctx.turn):
                continue
        what = f"Filling the {order.to} stockpile"
        if command.is_monthly(what, here) and command.can_pay(order.amount, what, here.at("amount")):
            _fill(command, order.to, order.amount)
    if command.war.month_starts(command.ctx.turn):
        for purse, amount in sorted(deposits.items()):
            if all(order.to != purse for order in orders):
                _fill(command, purse, min(amount, command.money))


def _fill(command: Command, purse: str, amount: int) -> None:
    if amount:
        command.stockpile(purse).fill(amount)
        command.own.plans.note(purse, amount)
        text = f"{amount:,} goes to the {purse} stockpile, which now holds {command.stockpile(purse).held:,}."
        command.tell(text, News.MONEY)
