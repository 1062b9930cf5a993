"""Places as the caretaker writes them: by name, unless that is too long for an order."""

from fleetthrust.core.forms.base import LONGEST_NAME
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.space.hexes import Hex


def in_space(war: War, hex: Hex) -> str:
    name = war.place(hex)
    return name if len(name) <= LONGEST_NAME else hex


def on_the_ground(colony: str, number: int) -> str:
    name = f"{colony}/{number}"
    return name if len(name) <= LONGEST_NAME else colony
