"""The orders that the caretaker has written so far."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from fleetthrust.core.forms.checked import checked
from fleetthrust.core.problems import Problem, Problems
from fleetthrust.core.ruleset import OrdersForm


@dataclass
class CaretakerDraft:
    """Its orders pass the check that players get, so that no oversight of the caretaker's can stall a campaign."""

    form: type[OrdersForm]
    empire: str
    orders: dict[str, list[Any]] = field(default_factory=dict)

    def add(self, key: str, entry: Any) -> None:
        self.orders.setdefault(key, []).append(entry)

    def attempt(self, key: str, entry: Any, carry_out: Callable[[Any, Problems], None]) -> bool:
        """Adds it only if it can be carried out, as a form with this one order, on the caretaker's copy."""
        problems = Problems()
        carry_out(checked(self.form, {"empire": self.empire, key: [entry]}), problems)
        if not problems:
            self.add(key, entry)
        return not problems

    def legal(self, check: Callable[[Any], list[Problem]]) -> dict[str, Any]:
        """Less whatever the check of the whole form refuses."""
        orders = self.orders
        while orders and (problems := check(checked(self.form, {"empire": self.empire, **orders}))):
            refused = {each.path[:2] for each in problems}
            kept = {
                key: sound
                for key, given in orders.items()
                if (key,) not in refused and (sound := [e for n, e in enumerate(given) if (key, n) not in refused])
            }
            orders = kept if kept != orders else {}
        return orders
