"""The orders that the caretaker has written so far."""

from typing import Any

from fleetthrust.core.forms.base import LONGEST_NAME
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ledger import Balances
from fleetthrust.rulesets.fleet_thrust.orders.check import problems_of
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.space.hexes import Hex


class Draft:
    def __init__(self, war: War, empire: str, turn: int) -> None:
        self.war, self.empire, self.turn = war, empire, turn
        self.orders: dict[str, list[dict[str, Any]]] = {}

    def add(self, key: str, **entry: Any) -> None:
        self.orders.setdefault(key, []).append(entry)

    def place(self, hex: Hex) -> str:
        name = self.war.place(hex)
        return name if len(name) <= LONGEST_NAME else hex

    def ground(self, colony: str, number: int) -> str:
        name = f"{colony}/{number}"
        return name if len(name) <= LONGEST_NAME else colony

    def legal(self, balances: Balances) -> dict[str, Any]:
        """Less whatever the check that players get would refuse, so that no oversight here can stall a campaign."""
        orders = self.orders
        while orders:
            form = checked(WeeklyOrders, {"empire": self.empire, **orders})
            refused = {each.path[:2] for each in problems_of(self.war, self.empire, form, self.turn, balances)}
            if not refused:
                break
            kept = {
                key: sound
                for key, given in orders.items()
                if (key,) not in refused and (sound := [e for n, e in enumerate(given) if (key, n) not in refused])
            }
            orders = kept if kept != orders else {}
        return orders
