"""What no sequence of legal steps could have left in the state."""

from collections.abc import Iterator

from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.war import War


def faults(war: War) -> Iterator[str]:
    for planet in war.state.planets.values():
        if len(planet.centres) > planet.level:
            yield f"{planet.name} has more centres than its class allows."
        if planet.haven_of and planet.owner != planet.haven_of:
            yield f"{planet.name} is a haven that has changed hands."
    named = {each.team for each in war.groups()} | {each.owner for each in war.state.planets.values() if each.owner}
    yield from (f"{name} is still on the map, but is no team in the war." for name in named - set(war.state.teams))
    for force in war.groups():
        if (force.planet is None) == (force.voyage is None):
            yield f"{force.name} must be either at a planet or in hyperspace."
        if force.voyage and force.voyage.arrives < war.state.hour:
            yield f"{force.name} should have arrived at hour {force.voyage.arrives}."
    yield from (
        f"{each.name} has prestige {each.prestige}." for each in war.forces.leaders if not 1 <= each.prestige <= 5
    )
    yield from _force_faults(war)


def _force_faults(war: War) -> Iterator[str]:
    forces = war.forces
    for craft in forces.craft.values():
        if craft.design not in war.tables.galactic_units.designs or craft.force not in forces.groups:
            yield f"{craft.name} has no design or no force."
            return
        if craft.carrier and (craft.carrier not in forces.craft or forces.craft[craft.carrier].force != craft.force):
            yield f"{craft.name} is apart from its carrier."
    for leader in forces.leaders:
        if leader.aboard and not (leader.alive and leader.aboard in forces.craft):
            yield f"{leader.name} cannot be aboard {leader.aboard}."
            return
    for craft in forces.craft.values():
        if craft.damage >= roster.rating(war, craft).dur:
            yield f"{craft.name} has no DUR left."
    for team in war.state.teams:
        booked, units = sum(each.count for each in forces.intake if each.team == team), roster.unit_count(war, team)
        if booked != units:
            yield f"{team} has {units} units, but {booked} on its books."
