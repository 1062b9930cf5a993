"""The orders of government, which wait for the monthly week. Policies are declared earlier, with the treaties."""

from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy import gifts, policies, research
from fleetthrust.economy.orders import Declare
from fleetthrust.economy.prices import Sum
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.economy.government.form import Adopt
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import FleetThrustRuler
from fleetthrust.rulesets.fleet_thrust.economy.government.state import Adoption
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


def set_policy(command: Command, orders: list[Declare], problems: Problems) -> None:
    ruler, turn, fresh = _ruler(command), command.ctx.turn, None
    government = ruler.empire.government
    for order, here in problems.each("policy", orders):
        if ruler.may_govern(here) and (declaration := policies.read(ruler, order, here)):
            government.declaration, fresh = declaration, here
            if not ruler.is_due(turn):
                command.tell(f"{ruler.name} will declare {declaration} in week {command.war.monthly_week(turn)}.")
    if government.declaration and ruler.is_due(turn):
        declaration, government.declaration = government.declaration, None
        policies.declare(ruler, command, declaration, fresh)


def govern(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    ruler = _ruler(command)
    _adopt(ruler, command, orders.adopt, problems)
    research.fund(ruler, command, orders.research, problems)
    gifts.offer(ruler, command, orders.gift, problems)
    gifts.accept(ruler, command, orders.accept, problems)
    if orders.pay_first:
        _pay_first(command, orders, problems)


def _ruler(command: Command) -> FleetThrustRuler:
    return FleetThrustRuler(command.war, command.war.empires[command.empire])


def _adopt(ruler: FleetThrustRuler, command: Command, orders: list[Adopt], problems: Problems) -> None:
    """The order stands, month after month, until the fee is paid."""
    name, government, turn, fresh = ruler.name, ruler.empire.government, command.ctx.turn, None
    level, owed = government.learned, research.fee_owed(ruler)
    if level is None or level <= ruler.empire.tech:
        for _, here in problems.each("adopt", orders):
            here.add(f"{name} has no gifted or captured technology above its own level to pay for.")
        return
    for order, here in problems.each("adopt", orders):
        government.adoption, fresh = None if order.pay == 0 else Adoption(order.pay), here
        if government.adoption is None:
            command.tell(f"{name} stops paying for tech level {level}.")
        elif not ruler.is_due(turn):
            amount, week = min(order.pay or owed, owed), command.war.monthly_week(turn)
            command.tell(f"In week {week}, {name} will pay {amount:,} of the {owed:,} for tech level {level}.")
    if government.adoption and ruler.is_due(turn):
        amount, whole = min(government.adoption.limit or owed, owed), f"{level} x {ruler.tables.research.adoption}"
        price = Sum(amount, f"tech level {level}: {government.fee_paid + amount:,} of {whole} paid")
        research.pay_fee(ruler, command, level, price, fresh)


def _pay_first(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    units: list[Squadron | Ship | Brigade] = [*command.squadrons, *command.ships, *command.brigades]
    named = (
        command.own(order.unit, units, "unit", here.at("unit"))
        for order, here in problems.each("pay_first", orders.pay_first)
        if _ruler(command).may_govern(here)
    )
    if first := {unit.id: unit.name for unit in named if unit}:
        command.war.empires[command.empire].government.pay_first = list(first)
        command.tell(f"Upkeep will be paid first for {listed(first.values())}, and then for the oldest.")
