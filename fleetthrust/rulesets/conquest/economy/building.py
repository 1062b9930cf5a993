"""Step 5: carrying out the orders that spend money."""

from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.conquest.economy import repairs, stores
from fleetthrust.rulesets.conquest.economy.allowance import Allowance
from fleetthrust.rulesets.conquest.economy.build_queue import BuildQueue
from fleetthrust.rulesets.conquest.orders.context import Command
from fleetthrust.rulesets.conquest.orders.form import BudgetOrders


def build(command: Command, orders: BudgetOrders, problems: Problems) -> None:
    """What was ordered this turn is paid for first. Hulls with no amounts take what is left."""
    allowance = Allowance(command)
    queue = BuildQueue(allowance)
    queue.take_orders(orders, problems)
    queue.pay_as_ordered()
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
        stores.load(command, load, here)
    for resupply, here in problems.each("resupply", orders.resupply):
        stores.resupply(allowance, resupply, here)
    queue.pay_the_rest()
    allowance.sheet.savings = command.money
