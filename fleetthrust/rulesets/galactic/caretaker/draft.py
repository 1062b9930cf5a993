"""Orders that are tried on a copy of the campaign as they are written, so that none can be refused."""

from collections.abc import Callable
from typing import Any

from fleetthrust.core.forms.checked import checked
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic import capture, forces, travel
from fleetthrust.rulesets.galactic.forms import Orders
from fleetthrust.rulesets.galactic.war import Staff

STEPS: dict[str, Callable[[Staff, Any, Problems], None]] = {
    "garrison": capture.garrison,
    "centres": capture.choose_centres,
    **forces.STEPS,
    "move": travel.move,
    "travel": travel.travel,
}


class Draft:
    """Its orders must be given in the order of `STEPS`, as they will be carried out."""

    def __init__(self, staff: Staff) -> None:
        self.staff, self.war, self.team = staff, staff.war, staff.team
        self.orders: dict[str, Any] = {}

    def give(self, key: str, entry: Any) -> bool:
        """False, and left out, if the rules do not allow it."""
        problems = Problems()
        (order,) = getattr(checked(Orders, {"empire": self.team, key: [entry]}), key)
        STEPS[key](self.staff, order, problems)
        if not problems:
            self.orders.setdefault(key, []).append(entry)
        return not problems
