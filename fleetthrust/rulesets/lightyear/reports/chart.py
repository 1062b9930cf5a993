"""The map, as one view shows it."""

from fleetthrust.core.output.chart import Chart, Link, Marker, Place
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.lightyear.war import War


def chart(war: War, turn: int) -> Chart:
    state, markers, links = war.state, [], []
    places = [Place(name, name, each.x, each.y, name) for name, each in state.systems.items()]
    for name, system in state.systems.items():
        if colony := system.colony:
            capital = war.capital_of(colony.owner)
            seat = bool(capital and capital.at == name)
            markers.append(Marker("world", name, name, colony.owner, [f"size {colony.size}"], capital=seat))
        else:
            markers.append(Marker("site", name, name))
    markers += [Marker("base", e.at, e.name, e.owner) for e in state.units.values() if e.kind == "base" and e.at]
    for force in state.forces.values():
        ships = counted(len(war.members(force, "ship")), "ship")
        if force.trip:
            label = f"{force.name}, {force.trip.left} to go"
            links.append(Link("route", [force.trip.origin, force.trip.to], force.owner, force.name, label))
        elif force.at:
            markers.append(Marker("force", force.at, force.name, force.owner, note=ships))
    markers += [Marker("battle", each.at, each.id) for each in state.engagements.values()]
    words = {"force": "task force", "world": "colony", "site": "empty system"}
    return Chart(f"Week {turn}", "plane", places, links, markers, list(state.empires), [], words, "light years")
