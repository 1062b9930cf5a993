"""Orders that are tried on a copy of the campaign as they are written, so that none can be refused."""

from typing import Any

from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.rulesets.galactic.orders.carry_out import take_steps
from fleetthrust.rulesets.galactic.orders.context import Command
from fleetthrust.rulesets.galactic.orders.form import TeamOrders


class TriedOrders(CaretakerDraft):
    """They must be given in the order that they will be carried out."""

    orders: dict[str, Any]  # `wait` is no list

    def __init__(self, command: Command) -> None:
        super().__init__(TeamOrders, command.empire)
        self.command, self.war = command, command.war

    def give(self, key: str, entry: Any) -> bool:
        """False, and left out, if the rules do not allow it."""
        return self.attempt(key, entry, lambda form, problems: take_steps(self.command, form, [key], problems))
