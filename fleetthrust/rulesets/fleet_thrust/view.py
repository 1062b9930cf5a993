"""What an empire may know. This is the only place where that is decided."""

from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.fleet_thrust.state import Galaxy
from fleetthrust.rulesets.fleet_thrust.war import War


def seen_by(war: War, empire: str) -> War:
    """The war as this empire sees it, for reading only. The game is open: everyone sees everything."""
    return war


def view_of(war: War, whole: View[Galaxy], empire: str) -> View[Galaxy]:
    return View(empire, whole.turn, seen_by(war, empire).state, whole.balances)
