"""Orders for a policy and for adopting technology, which are given in the monthly week or not at all."""

from fleetthrust.core.problems import Problems
from fleetthrust.economy import policies, research
from fleetthrust.economy.orders import Declare
from fleetthrust.economy.prices import Sum
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.economy_form import Adopt


def set_policy(command: Command, orders: list[Declare], problems: Problems) -> None:
    for order, here in problems.each("policy", orders):
        declaration = policies.read(command.ruler, order, here)
        if command.is_monthly("A policy", here) and declaration:
            policies.declare(command.ruler, command, declaration, here)


def adopt(command: Command, orders: list[Adopt], problems: Problems) -> None:
    for order, here in problems.each("adopt", orders):
        level, owed = command.own.polity.learned, research.fee_owed(command.ruler)
        if level is None:
            here.add(f"{command.empire} has no gifted or captured technology to adopt.")
        elif command.is_monthly("Adopting technology", here):
            research.pay_fee(
                command.ruler, command, level, Sum(min(owed, order.pay or owed), f"of {owed:,} owed"), here
            )
