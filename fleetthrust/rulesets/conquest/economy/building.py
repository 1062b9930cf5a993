"""The steps of a turn that deal in money."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.conquest.economy import repairs, stores, upkeep
from fleetthrust.rulesets.conquest.economy.allowance import Allowance
from fleetthrust.rulesets.conquest.economy.build_queue import Slipways
from fleetthrust.rulesets.conquest.economy.upkeep import pay_upkeep
from fleetthrust.rulesets.conquest.orders.budget_form import BudgetOrders
from fleetthrust.rulesets.conquest.war import Staff, War

__all__ = ["build", "end_turn", "open_turn", "pay_upkeep"]


def open_turn(war: War, ctx: Context) -> None:
    if war.settings.variable_production and ctx.turn > 1:
        upkeep.vary_production(war, ctx)
    for empire in war.state.empires:
        upkeep.collect_income(war, empire, ctx)


def build(staff: Staff, orders: BudgetOrders, problems: Problems) -> None:
    """What was ordered this turn is paid for first. Hulls with no amounts take what is left."""
    allowance = Allowance(staff)
    slipways = Slipways(allowance)
    slipways.take_orders(orders, problems)
    slipways.pay_as_ordered()
    for mending, here in problems.each("repair_yard", orders.repair_yard):
        repairs.repair_yard(allowance, mending, here)
    for yard, here in problems.each("yard", orders.yard):
        repairs.enlarge(allowance, yard, here)
    for repair, here in problems.each("repair", orders.repair):
        repairs.repair(allowance, repair, here)
    for marines, here in problems.each("marines", orders.marines):
        stores.raise_marines(allowance, marines, here)
    for stock, here in problems.each("stock", orders.stock):
        stores.buy_stock(allowance, stock, here)
    for load, here in problems.each("load", orders.load):
        stores.load(staff, load, here)
    for resupply, here in problems.each("resupply", orders.resupply):
        stores.resupply(allowance, resupply, here)
    slipways.pay_the_rest()
    allowance.sheet.savings = staff.money


def end_turn(war: War, ctx: Context) -> None:
    stores.deliver_stores(war, ctx)
