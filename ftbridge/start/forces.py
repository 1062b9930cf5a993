"""Reads one player's fleet or army by itself, so that what it says gives away nobody else's."""

from collections import Counter
from typing import Any

from fleetthrust.core.problems import Refused
from fleetthrust.ground.order_of_battle import stock_forces
from ftbridge.commands.new import bundled_rules
from ftbridge.intake import Source
from ftbridge.intake.brought_forces import read_forces
from ftbridge.intake.designs.collection import read_army, read_fleet
from ftbridge.start.draft import ForceKind, Line, Reading


def read_force(rules: str, kind: ForceKind, source: Source) -> Reading:
    """It refuses whatever the start would."""
    tables = bundled_rules(rules).tables
    if problems := read_forces({"empires": [{"name": "own"}]}, {kind: {"own": source}}, None, tables).problems:
        raise Refused(problems)
    return (_fleet if kind == "fleet" else _army)(source, tables)


def _fleet(source: Source, tables: Any) -> Reading:
    fleet = read_fleet(source, tables.full_thrust)
    counts = Counter(ship.design for ship in fleet.ships)
    designs = (each.design for each in fleet.designs.values())
    lines = [Line(each.name, counts[each.name], each.points + each.fighter_points, each.size_class) for each in designs]
    return Reading(source, lines, fleet.notes, source.doubts)


def _army(source: Source, tables: Any) -> Reading:
    army = read_army(source, tables.dirtside, stock_forces(tables.ground_forces, tables.dirtside)[0])
    lines = [Line(each.name, army.brigades[each.name], each.points) for _, each in army.forces.brigades]
    return Reading(source, lines, army.notes, source.doubts, army.models)
