"""A unit's standing order, in words."""

from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.squadron import Squadron


def intention(war: War, unit: Squadron | Brigade) -> str:
    """Its standing order in a few words; empty if it has none."""
    if course := war.state.courses.get(unit.id):
        if course.waypoints:
            *via, goal = map(war.place, course.waypoints)
            return f"to {goal}" + (f" by {', '.join(via)}" if via else "")
        other = war.squadrons.get(course.company or course.chase or "")
        return f"{'with' if course.company else 'chasing'} {other.name if other else 'a squadron out of sight'}"
    if march := war.state.marches.get(unit.id):
        if march.board:
            return f"to board {war.squadrons[march.board].name}"
        landing = isinstance(unit, Brigade) and unit.aboard
        return f"to {'land at ' if landing else ''}{march.colony}/{march.hex}"
    base = war.squadrons.get(war.state.boardings.get(unit.id, ""))
    return f"to storm {base.name}" if base else ""
