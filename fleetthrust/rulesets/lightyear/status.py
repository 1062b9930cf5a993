"""Status, reports, the gazette and the chart, each made from one view."""

from collections import Counter
from itertools import combinations
from typing import Any

from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.chart import Chart, Link, Marker, Place
from fleetthrust.core.output.sections import Cell, Description, Section, Table
from fleetthrust.core.output.wording import counted
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.lightyear.pricing import size_name
from fleetthrust.rulesets.lightyear.state import Cluster, Force, Unit
from fleetthrust.rulesets.lightyear.war import War

HEADINGS = {"treasury": "Unspent"}  # the figure takes in the stockpiles


def status(war: War, view: View[Cluster]) -> Description:
    state = war.state
    empires = [
        {
            "name": name,
            "treasury": unspent(view.balances, name) if view.viewer in (None, name) else None,
            "tech": each.tech or None,
            "colony_size": war.size_of(name),
            "capital": capital.at if (capital := war.capital_of(name)) else "none",
        }
        for name, each in state.empires.items()
    ]
    forces = [
        {
            "name": each.name,
            "owner": each.owner,
            "at": _where(each),
            "arrives": f"week {week}" if (week := war.arrival(each, view.turn)) else "",
            "ships": len(ships := war.members(each, "ship")),
            "movement": war.pace(each) if view.viewer in (None, each.owner) else None,
            "range_left": min(ship.range_left for ship in ships) if view.viewer in (None, each.owner) else None,
        }
        for each in state.forces.values()
    ]
    units = [_unit(war, each, own=view.viewer in (None, each.owner)) for each in state.units.values()]
    data: dict[str, Any] = {"empires": empires, "systems": _systems(war), "task_forces": forces, "units": units}
    sections = [_section(title, rows) for title, rows in data.items() if rows]
    if treaties := _treaties(war):
        sections.append(Section("Treaties", treaties))
    return Description(sections, data)


def _section(title: str, rows: list[dict[str, Any]]) -> Section:
    columns = [HEADINGS.get(key, key.replace("_", " ").capitalize()) for key in rows[0]]
    cells = [["?" if cell is None else cell for cell in row.values()] for row in rows]
    return Section(title.replace("_", " ").capitalize(), table=Table(columns, cells))


def _systems(war: War) -> list[dict[str, Any]]:
    return [
        {"name": each.name, "x": each.x, "y": each.y}
        | ({"owner": each.colony.owner, "size": each.colony.size} if each.colony else {"owner": "", "size": 0})
        for each in war.state.systems.values()
    ]


def _where(force: Force) -> str:
    return f"{counted(force.trip.left, 'light year')} from {force.trip.to}" if force.trip else force.at or ""


def _unit(war: War, unit: Unit, *, own: bool) -> dict[str, Any]:
    design, state = unit.design, war.state
    holder = state.forces.get(unit.force or "") or state.units.get(unit.garrisons or "")
    ratings = f"A{design.attack} D{design.defence} E{design.endurance} M{design.movement}"
    sized = size_name(design.endurance, war.tables.lightyear_game_units) if unit.kind == "ship" else unit.kind
    return {
        "name": unit.name,
        "owner": unit.owner,
        "class": f"{design.name} ({sized})",
        "at": ", ".join(part for part in (unit.at or "hyperspace", holder and holder.name, unit.group) if part),
        "ratings": ratings if design.attack else None,
        "endurance": unit.left if own else None,
        "crew": f"{unit.crew.quality}, TL {unit.tech}" if own else None,
        "posture": (unit.posture if unit.state == "active" else unit.state) if own or unit.posture == "evade" else None,
    }


def _treaties(war: War) -> list[str]:
    pairs = combinations(war.state.empires, 2)
    return [f"{one} and {other}: {war.terms(one, other)}." for one, other in pairs if not war.opposed(one, other)]


def report(war: War, view: View[Cluster], empire: str) -> Description:
    from fleetthrust.rulesets.lightyear import economy_report

    found, systems = status(war, view), war.state.systems
    origins = sorted(war.watched(empire))
    distances = Table(["To", *origins], [[to, *(war.distance(each, to) for each in origins)] for to in systems])
    sections = [*economy_report.report(war, empire, view.turn, view.balances), *found.sections]
    if sightings := war.state.empires[empire].sightings:
        sections.append(Section("Sensors", sightings))
    lost_sight = (each for id, each in war.state.empires[empire].contacts.items() if id not in war.state.units)
    if counts := Counter((each.owner, each.design, each.at, each.week) for each in lost_sight if each.kind == "ship"):
        rows: list[list[Cell]] = [[*key, count] for key, count in counts.items()]
        sections.append(Section("Last seen", table=Table(["Empire", "Class", "At", "Week", "Ships"], rows)))
    return Description([*sections, Section("Light years", table=distances)], found.data)


def gazette(war: War) -> Description:
    """Only what every empire knows."""
    systems = _systems(war)
    lines = [*_treaties(war), *(f"{each.name} is out of the war." for each in war.state.empires.values() if each.out)]
    sections = [_section("systems", systems), *([Section("Diplomacy", lines)] if lines else [])]
    return Description(sections, {"systems": systems})


def chart(war: War, view: View[Cluster]) -> Chart:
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
    return Chart(f"Week {view.turn}", "plane", places, links, markers, list(state.empires), [], words, "light years")
