"""The orders of government. Policies are declared earlier, with the treaties."""

from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.economy.government import gifts, research
from fleetthrust.rulesets.fleet_thrust.economy.government.monthly import may_govern
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


def govern(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    research.adopt(command, orders.adopt, problems)
    research.fund_research(command, orders.research, problems)
    gifts.order_gifts(command, orders, problems)
    if orders.pay_first:
        _pay_first(command, orders, problems)


def _pay_first(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    units: list[Squadron | Ship | Brigade] = [*command.squadrons, *command.ships, *command.brigades]
    named = (
        command.own(order.unit, units, "unit", here.at("unit"))
        for order, here in problems.each("pay_first", orders.pay_first)
        if may_govern(command, here)
    )
    if first := {unit.id: unit.name for unit in named if unit}:
        command.war.empires[command.empire].government.pay_first = list(first)
        command.tell(f"Upkeep will be paid first for {listed(first.values())}, and then for the oldest.")
