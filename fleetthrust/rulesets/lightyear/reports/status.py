"""Where things stand, as one view shows it."""

from itertools import combinations
from typing import Any

from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.sections import Description, Facts, Section, Table
from fleetthrust.core.output.wording import counted
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.lightyear.designs.pricing import size_name
from fleetthrust.rulesets.lightyear.state import Cluster, Force, Unit
from fleetthrust.rulesets.lightyear.war import War

HEADINGS = {"treasury": "Unspent"}  # the figure takes in the stockpiles


def status(war: War, view: View[Cluster]) -> Description[Facts]:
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
    data: dict[str, Any] = {"empires": empires, "systems": system_rows(war), "task_forces": forces, "units": units}
    sections = [as_section(title, rows) for title, rows in data.items() if rows]
    if lines := treaties(war):
        sections.append(Section("Treaties", lines))
    return Description(sections, data)


def as_section(title: str, rows: list[dict[str, Any]]) -> Section:
    columns = [HEADINGS.get(key, key.replace("_", " ").capitalize()) for key in rows[0]]
    cells = [["?" if cell is None else cell for cell in row.values()] for row in rows]
    return Section(title.replace("_", " ").capitalize(), table=Table(columns, cells))


def system_rows(war: War) -> list[dict[str, Any]]:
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


def treaties(war: War) -> list[str]:
    pairs = combinations(war.state.empires, 2)
    return [f"{one} and {other}: {war.terms(one, other)}." for one, other in pairs if not war.opposed(one, other)]
