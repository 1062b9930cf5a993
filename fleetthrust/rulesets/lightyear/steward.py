"""The economic half of the caretaker: it mends, posts its officers, and builds the best warships that it can keep."""

from copy import deepcopy
from typing import Any

from fleetthrust.core.context import Context
from fleetthrust.core.dice import Dice
from fleetthrust.core.ledger import Balances, Ledger
from fleetthrust.core.problems import Problems
from fleetthrust.economy import (
    politics,
    prices,
)
from fleetthrust.economy.polity_orders import Research
from fleetthrust.economy.stockpiles import CONSTRUCTION, REPAIR
from fleetthrust.rulesets.lightyear import budget, repairs, service, technology
from fleetthrust.rulesets.lightyear.economy_choices import buildable, sites
from fleetthrust.rulesets.lightyear.economy_orders import Allot
from fleetthrust.rulesets.lightyear.staff import Staff
from fleetthrust.rulesets.lightyear.state import Unit
from fleetthrust.rulesets.lightyear.war import War

RICH = 3  # research is bought only with this many times its price in hand
KEPT_PERCENT = 80  # of income, the most that maintenance may come to


def caretaker(war: War, empire: str, turn: int, balances: Balances) -> dict[str, Any]:
    if not war.state.empires[empire].player:
        return {}
    war = War(deepcopy(war.state), war.settings, war.tables)
    staff = Staff(war, empire, Context(turn, Dice("", turn), Ledger(deepcopy(balances), turn), [], str), trial=True)
    orders = _allot(staff) if war.month_starts(turn) else {}
    used: dict[str, int] = {}
    units = sorted(war.units_of(empire), key=lambda each: -each.design.cost)
    orders["repair"] = [
        {"unit": each.name}
        for each in units
        if each.lost and not each.unpaid and repairs.mend(staff, each, None, used, Problems())
    ]
    orders["build"], orders["assign"] = _build(staff), _assign(staff, units)
    return {key: entries for key, entries in orders.items() if entries}


def _allot(staff: Staff) -> dict[str, list[dict[str, Any]]]:
    war, own, orders = staff.war, staff.own, dict[str, list[dict[str, Any]]]()
    if RICH * technology.dice_price(war, own, 1).amount <= staff.money:
        orders["research"] = [{"dice": 1}]
    elif own.plans.programme:
        orders["research"] = [{"dice": 0}]
    technology.fund_research(staff, [Research(**each) for each in orders.get("research", [])], Problems())
    damage = sum(repairs.price(war, each, each.lost).amount for each in war.units_of(own.name))
    mending = min(staff.money, max(0, damage + staff.money // 10 - staff.stockpile(REPAIR).held))
    orders["stockpile"] = [{"to": REPAIR, "amount": mending}, {"to": CONSTRUCTION, "amount": staff.money - mending}]
    budget.fill_stockpiles(staff, [Allot(**each) for each in orders["stockpile"]], Problems())
    return orders


def _build(staff: Staff) -> list[dict[str, Any]]:
    """One ship at a time, by instalments if it must be: a few large ships beat many small."""
    war, own, tables = staff.war, staff.own, staff.war.tables.lightyear
    money = staff.stockpile(CONSTRUCTION).available - sum(each.slip.owed for each in own.projects)
    if money <= 0 or any(not each.slip.laid_down for each in own.projects):
        return []
    income = budget.income(war, own, politics.next_month(own.polity)).amount
    kept = sum(each.amount for each in budget.bills(war, own, budget.next_month(war, staff.ctx.turn)))
    kept += sum(prices.upkeep(each.design.cost, tables, in_full=False) for each in own.projects)
    able = [
        each
        for each in buildable(war, own)
        if each.kind == "ship"
        and each.movement
        and not {"construction", "transport", "tender"} & set(each.devices)
        and sites(war, own, each)
        and (each.name in own.fees_paid or prices.design_fee(each.cost, tables).amount <= money)
        and each.cost <= money + 2 * (income - kept)
        and 100 * (kept + prices.upkeep(each.cost, tables, in_full=False)) <= KEPT_PERCENT * income
    ]
    best = max(able, key=lambda each: (each.attack, each.cost), default=None)
    return [{"design": best.name, "at": sites(war, own, best)[0]}] if best else []


def _assign(staff: Staff, units: list[Unit]) -> list[dict[str, Any]]:
    """An officer who is no worse than none takes the largest ship of a task force that has none."""
    war, own, orders = staff.war, staff.own, []
    for officer in [each for each in own.officers if not each.unit and each.quality != "mediocre"]:
        led = {each.force for each in units if service.commander(war, [each])}
        ships = [each for each in units if each.kind == "ship" and each.force and each.force not in led]
        if flag := next((each for each in ships if not service.cannot_take(war, own, officer, each)), None):
            orders.append({"officer": officer.name, "to": flag.name})
            officer.unit = flag.id
    return orders
