"""The campaign as a map."""

from math import cos, sin, tau

from fleetthrust.core.output.chart import Chart, Link, Marker, Place
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.reports.status import system_roles
from fleetthrust.rulesets.galactic.state import Planet
from fleetthrust.rulesets.galactic.war import HUB, War

HYPERSPACE = "Hyperspace"


def charted(war: War) -> list[Planet]:
    return war.systems() or [each for each in war.state.planets.values() if each.owner]


def chart(war: War) -> Chart:
    """Every voyage runs through one hub, so each system is drawn as far from it as its leg takes."""
    planets = charted(war)
    places, links, markers = [Place(HUB, HYPERSPACE, 0, 0, HYPERSPACE)], [], []
    for index, planet in enumerate(planets):
        hours, angle = planet.leg * war.tables.galactic.hours_a_leg, tau * index / len(planets)
        at, roles = str(planet.number), system_roles(war, planet)
        far = hours + 8  # room for the names of the nearest
        places.append(
            Place(at, planet.name, round(far * cos(angle), 2), round(far * sin(angle), 2), owner=planet.owner)
        )
        links.append(Link("lane", [HUB, at], label=f"{hours} h"))
        tags = [f"SV {war.sv(planet)}"]
        markers.append(Marker("world", at, planet.name, planet.owner, tags, ", ".join(roles), "HQ" in roles))
    drawn = {each.name: str(each.number) for each in planets}
    for force in war.groups():
        if force.voyage and force.voyage.to in drawn:
            links.append(Link("route", [HUB, drawn[force.voyage.to]], force.team, force.name))
            markers.append(Marker("force", HUB, force.name, force.team, note=f"due at hour {force.voyage.arrives}"))
        elif force.planet in drawn:
            note = f"{force.kind}, {force.zone.replace('-', ' ')}, {roster.action_points(war, force)} AP"
            markers.append(Marker("force", drawn[force.planet], force.name, force.team, note=note))
    note = "Not to scale. A voyage takes the hours of its two lanes, added together."
    return Chart(f"Campaign {war.state.campaign}", "plane", places, links, markers, list(war.state.teams), note=note)
