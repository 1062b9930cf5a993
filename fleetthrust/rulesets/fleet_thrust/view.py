"""What an empire may know. This is the only place where that is decided."""

from fleetthrust.rulesets.fleet_thrust.war import War


def seen_by(war: War, empire: str) -> War:
    """The war as this empire sees it, for reading only. The game is open: everyone sees everything."""
    return war
