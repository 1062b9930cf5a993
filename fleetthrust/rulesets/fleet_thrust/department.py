"""The points at which a part of the economy joins the week. A department overrides those that it needs."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import Any

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.sections import Section
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Choice
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire
from fleetthrust.rulesets.fleet_thrust.war import War

Example = dict[str, Any]
FirstSound = Callable[[str, Iterable[Example]], Example | None]  # the first example of an order that would be taken


class Department:
    def start(self, war: War, ctx: Context) -> None:
        """Once, when the setup is in place."""

    def pay_debts(self, war: War, empire: Empire, ctx: Context) -> None:
        """Each month, between income and upkeep."""

    def open_week(self, war: War, ctx: Context) -> None:
        """After the books, the launches and supply; before anyone writes orders."""

    def give_orders(self, command: Command, orders: WeeklyOrders, problems: Problems) -> None:
        """One empire's, after its transfers and before its repairs, builds and moves."""

    def after_orders(self, war: War, ctx: Context) -> None:
        """When every empire's orders are in, for what takes two. Nothing has moved yet."""

    def after_movement(self, war: War, ctx: Context) -> None:
        """Before battles are raised."""

    def after_battle(self, war: War, battle: Battle, outcome: Outcome, ctx: Context) -> None:
        """When the losses have been taken. `battle` has the forces as they stood before."""

    def colony_taken(self, war: War, colony: Colony, loser: str | None, ctx: Context) -> None:
        """When it has its new owner."""

    def close_week(self, war: War, ctx: Context) -> None:
        """After captures, before victory is judged."""

    def choices(self, war: War, empire: Empire, first_sound: FirstSound) -> Iterable[Choice]:
        return ()

    def report(self, war: War, empire: Empire, turn: int) -> Iterable[Section]:
        """How things stand, from the empire's own view."""
        return ()

    def faults(self, war: War) -> Iterable[str]:
        return ()


@cache
def departments() -> tuple[Department, ...]:
    """In the order that they act. Imported only now, since they use the modules that call them."""
    names = ("government", "works", "service", "intelligence")
    modules = {name: import_module(f"{__package__}.economy.{name}.department") for name in names}
    return tuple(getattr(module, f"{name.title()}Department")() for name, module in modules.items())
