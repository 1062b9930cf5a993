"""Where this department joins the week. Policies are declared earlier, with the treaties."""

from collections.abc import Iterable

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Choice
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.department import Department, FirstSound
from fleetthrust.rulesets.fleet_thrust.economy.government import gifts, policies, report, research, unrest
from fleetthrust.rulesets.fleet_thrust.economy.government.choices import choices
from fleetthrust.rulesets.fleet_thrust.economy.government.monthly import may_govern
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


class GovernmentDepartment(Department):
    def open_week(self, war: War, ctx: Context) -> None:
        unrest.send_pirates_back(war)

    def give_orders(self, command: Command, orders: WeeklyOrders, problems: Problems) -> None:
        research.adopt(command, orders.adopt, problems)
        research.fund_research(command, orders.research, problems)
        gifts.order_gifts(command, orders, problems)
        if orders.pay_first:
            _pay_first(command, orders, problems)

    def after_orders(self, war: War, ctx: Context) -> None:
        policies.stand_down(war, ctx)
        research.roll_research(war, ctx)
        gifts.exchange_gifts(war, ctx)

    def after_battle(self, war: War, battle: Battle, outcome: Outcome, ctx: Context) -> None:
        for name in battle.empires:
            war.empires[name].government.fought = True
        research.study_prizes(war, battle, ctx)

    def choices(self, war: War, empire: Empire, first_sound: FirstSound) -> Iterable[Choice]:
        return choices(war, empire, first_sound) if empire.player else ()

    def report(self, war: War, empire: Empire, turn: int) -> Iterable[Section]:
        if empire.player:
            yield Section("Politics", [*report.politics_lines(war, empire, turn), *report.gift_lines(empire)])
            yield Section("Research", list(report.research_lines(war, empire)))

    def faults(self, war: War) -> Iterable[str]:
        for empire in war.empires.values():
            government = empire.government
            if (government.policy == "war") != (government.enemy in war.empires):
                yield f"The policy of {empire.name} is {government.policy}, but its enemy is {government.enemy}."
            if not empire.player and empire.owed:
                yield f"{empire.name} owes upkeep, though it is no player."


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
