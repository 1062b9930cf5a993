"""A unit's standing order, in words."""

from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.squadron import Squadron


def intention(war: War, unit: Squadron | Brigade) -> str:
    """Its standing order in a few words; empty if it has none."""
    overhaul = war.state.overhauls.get(unit.id)
    job = overhaul and f"to {overhaul.job} at {overhaul.colony}"
    if course := war.state.courses.get(unit.id):
        if course.waypoints:
            *via, goal = map(war.place, course.waypoints)
            return f"to {goal}" + (f" by {', '.join(via)}" if via else "") + (f", {job}" if job else "")
        other = war.squadrons.get(course.company or course.chase or "")
        return f"{'with' if course.company else 'chasing'} {other.name if other else 'a squadron out of sight'}"
    if march := war.state.marches.get(unit.id):
        if march.board:
            onward = f" and land at {march.colony}/{march.hex}" if march.colony else ""
            return f"to board {war.squadrons[march.board].name}{onward}"
        landing = isinstance(unit, Brigade) and unit.aboard
        return f"to {'land at ' if landing else ''}{march.colony}/{march.hex}"
    if war.empires[unit.owner].service.duties.get(unit.id) == "hold":
        return "to hold"
    base = war.squadrons.get(war.state.boardings.get(unit.id, ""))
    return f"to storm {base.name}" if base else job or ""
