"""The orders for works, in the order that they are carried out."""

from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.fleet_thrust.economy.works import refits, scrapping, stockpiles
from fleetthrust.rulesets.fleet_thrust.economy.works.form import WorksOrders
from fleetthrust.rulesets.fleet_thrust.economy.works.gates import pass_gate
from fleetthrust.rulesets.fleet_thrust.economy.works.projects import order_projects, pay_for_projects
from fleetthrust.rulesets.fleet_thrust.economy.works.scuttling import scuttle
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders


def order_works(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    """What brings money in comes first, so that it can be spent in the same week."""
    command.follow_merged()
    for hulk, here in problems.each("scuttle", orders.scuttle):
        scuttle(command, hulk, here)
    if not command.war.colonies_of(command.empire):
        for key in (key for key in WorksOrders.model_fields if key != "scuttle" and getattr(orders, key)):
            problems.at(key).add(f'{command.empire} has no colony, so it can give no "{key}" order.')
        return
    for work, here in problems.each("abandon", orders.abandon):
        scrapping.abandon(command, work, here)
    scrapping.dispose(command, orders, problems)
    stockpiles.stockpile(command, orders.stockpile, problems)
    for launch, here in problems.each("launch", orders.launch):
        refits.launch_early(command, launch, here)
    for upgrade, here in problems.each("upgrade", orders.upgrade):
        refits.upgrade(command, upgrade, here)
    for wake, here in problems.each("wake", orders.wake):
        refits.wake(command, wake, here)
    order_projects(command, orders, problems)
    for trip, here in problems.each("gate", orders.gate):
        pass_gate(command, trip, here)
    refits.discount_unbuilt(command.war, command.empire)
    pay_for_projects(command)
