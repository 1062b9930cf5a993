"""Pirates raid the nearest colony, and move on when a stronger force shows itself."""

from collections import Counter

from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.rulesets.fleet_thrust.caretaker.plan import Plan
from fleetthrust.rulesets.fleet_thrust.caretaker.position import Force, Position
from fleetthrust.rulesets.fleet_thrust.caretaker.sailing import order_fleets
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import same_system
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.ships.squadron import Posture
from fleetthrust.space.hexes import Hex


def raid(position: Position, draft: CaretakerDraft) -> None:
    war, strength = position.war, Counter[Hex]()
    for force in position.forces:
        strength[force.hex] += force.power
    owners = {name for name in position.enemy.names if war.empires[name].player}
    prey = position.by_lot(each for each in war.colonies.values() if each.owner in owners)
    goals = {force: _goal(position, force, strength[force.hex], prey) for force in position.forces}
    order_fleets(Plan(position, goals), draft, Posture.RAID)


def _goal(position: Position, force: Force, strength: int, prey: list[Colony]) -> Hex:
    """They look a system over from its edge before they close on the planet."""
    war, starmap = position.war, position.war.state.starmap

    def is_guarded(hex: Hex) -> bool:
        system = starmap.system_at(hex)
        return sum(position.enemy.at(each) for each in (system.hexes if system else [hex])) > strength

    course = war.state.courses.get(force.squadron.id)
    if course and course.waypoints and not is_guarded(course.waypoints[-1]):
        return course.waypoints[-1]  # they keep no reports, so only their course tells what they ran from
    open_to_them = [each.hex for each in prey if each.hex not in position.frozen and not is_guarded(each.hex)]
    planet = position.reach(open_to_them).nearest(force.hex)
    if planet is None:
        return _away(position, force) if is_guarded(force.hex) else force.hex
    if same_system(war, force.hex, planet) or position.enemy.is_watched(planet):
        return planet
    edge = sorted(starmap.adjacent(planet), key=position.lot)
    return position.reach(edge).nearest(force.hex) or planet


def _away(position: Position, force: Force) -> Hex:
    """A week's run from the nearest ships in sight."""
    hunters, here = position.reach(position.enemy.in_sight), force.hex
    for _ in range(force.speed):
        ways = position.war.state.starmap.adjacent(here)
        here = max((here, *ways), key=lambda each: (hunters.steps(each), position.lot(each)))
    return here
