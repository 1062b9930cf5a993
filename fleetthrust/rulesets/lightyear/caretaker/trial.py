"""The caretaker's orders as they grow, with a copy of its view on which they have been carried out."""

from typing import Any

from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ledger import Balances
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.lightyear.orders.carry_out import on_trial, order_forces
from fleetthrust.rulesets.lightyear.orders.form import WeeklyOrders
from fleetthrust.rulesets.lightyear.war import War


class Draft:
    def __init__(self, war: War, empire: str, turn: int, balances: Balances) -> None:
        self.command = on_trial(war, empire, turn, balances)
        self.war, self.empire, self.turn = self.command.war, empire, turn
        self.orders: dict[str, list[dict[str, Any]]] = {}

    def give(self, order: str, **entry: Any) -> bool:
        """An order to forces, if the rules take it."""
        problems = Problems()
        order_forces(self.command, checked(WeeklyOrders, {"empire": self.empire, order: [entry]}), problems)
        if not problems.found:
            self.note(order, **entry)
        return not problems.found

    def note(self, order: str, **entry: Any) -> None:
        """One that has been carried out on the copy."""
        self.orders.setdefault(order, []).append(entry)
