"""The steps of a turn that deal in money."""

from collections.abc import Iterator

from fleetthrust.core.engine.context import Context
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.conquest import stores, upkeep, yard_work
from fleetthrust.rulesets.conquest.allowance import Allowance
from fleetthrust.rulesets.conquest.budget_form import BudgetOrders
from fleetthrust.rulesets.conquest.slips import Slipways
from fleetthrust.rulesets.conquest.upkeep import pay_upkeep
from fleetthrust.rulesets.conquest.war import Staff, War

__all__ = ["build", "end_turn", "faults", "open_turn", "pay_upkeep"]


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
        yard_work.repair_yard(allowance, mending, here)
    for yard, here in problems.each("yard", orders.yard):
        yard_work.enlarge(allowance, yard, here)
    for repair, here in problems.each("repair", orders.repair):
        yard_work.repair(allowance, repair, here)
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


def faults(war: War) -> Iterator[str]:
    for world in war.state.worlds.values():
        if not 0 <= world.yard_damage <= world.yard:
            yield f"The yard at {world.name} has {world.yard_damage} hits, but a mass of {world.yard}."
        if min(world.production, world.marines, *world.stocks.values()) < 0:
            yield f"{world.name} has less than no production, marines or stocks."
        if world.slips and world.owner is None:
            yield f"{world.name} is neutral, but has hulls on its slips."
        for slip in world.slips:
            if slip.design not in war.state.designs:
                yield f"{slip.name} is being built to a design that does not exist."
            if slip.paid >= slip.price or slip.paid + sum(slip.plan) > slip.price:
                yield f"{slip.name} is on the slips with {slip.paid} paid and {sum(slip.plan)} planned of {slip.price}."
