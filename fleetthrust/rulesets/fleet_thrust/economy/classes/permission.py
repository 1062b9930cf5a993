"""The one test of whether an empire may build a class, for orders, choices and the caretaker."""

from collections import Counter

from fleetthrust.rulesets.fleet_thrust.economy.classes.models import shortage
from fleetthrust.rulesets.fleet_thrust.economy.classes.owners import class_fault
from fleetthrust.rulesets.fleet_thrust.war import War


def forbidden(war: War, empire: str, design: str, count: int = 1, besides: Counter[str] | None = None) -> str | None:
    """Why it may not have these as well as the classes `besides`, whatever its yards and money."""
    if fault := class_fault(war, empire, design):
        return fault
    if war.settings.models_limit and (short := shortage(war, empire, design, count, besides)):
        return f"{short} In this campaign, nobody builds beyond their collection."
    return None
