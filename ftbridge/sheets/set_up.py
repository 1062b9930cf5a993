"""Where each side starts on the table, by scenario. Lengths are in MU, from the top left corner."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from fleetthrust.core.battle import Battle, Side

LONG, SHORT = 72, 48
EDGE_ZONE = 6
Heading = Literal["left", "right", "up", "down"]


@dataclass(frozen=True)
class Zone:
    """An area to set up in or, with no depth, an edge to enter by."""

    x: float
    y: float
    width: float
    height: float
    heading: Heading | None = None  # drawn as an arrow, with the name beside it; else the name goes inside
    name: str = ""
    note: str = ""


@dataclass(frozen=True)
class Marker:
    """A planet or an objective."""

    x: float
    y: float
    name: str


@dataclass(frozen=True)
class Layout:
    zones: list[Zone]
    spans: list[float]  # measured off along the long edge
    markers: list[Marker] = field(default_factory=list)
    exit_note: str = ""  # written along the right edge


def layout(battle: Battle) -> Layout | None:
    """None for a scenario that has no drawing."""
    plan = SCENARIOS.get((battle.kind, battle.scenario))
    return plan(battle) if plan and len(battle.sides) > 1 else None


def _meeting(battle: Battle) -> Layout:
    edges = [
        Zone(0, 0, EDGE_ZONE, SHORT, "right"),
        Zone(LONG - EDGE_ZONE, 0, EDGE_ZONE, SHORT, "left"),
        Zone(LONG / 4, 0, LONG / 2, EDGE_ZONE, "down"),
        Zone(LONG / 4, SHORT - EDGE_ZONE, LONG / 2, EDGE_ZONE, "up"),
    ]
    zones = [zone for index, edge in enumerate(edges) for zone in _shared(edge, battle.sides[index :: len(edges)])]
    return Layout(zones, [EDGE_ZONE, LONG - 2 * EDGE_ZONE, EDGE_ZONE], _planets(battle, LONG / 2, SHORT / 2))


def _assault(battle: Battle) -> Layout:
    zones = _shared(Zone(0, 0, LONG / 2, SHORT, note="sets up first"), _cast(battle, "defender"))
    zones += _shared(Zone(LONG, 0, 0, SHORT, "left", note="enters here"), _cast(battle, "attacker"))
    return Layout(zones, [LONG / 2, LONG / 2], _planets(battle, LONG / 4, SHORT * 0.6))


def _chase(battle: Battle) -> Layout:
    middle = Zone((LONG - EDGE_ZONE) / 2, SHORT / 4, EDGE_ZONE, SHORT / 2, "right", note="sets up first")
    zones = _shared(middle, _cast(battle, "raider"))
    zones += _shared(Zone(0, 0, 0, SHORT, "right", note="enters here"), _cast(battle, "pursuer"))
    return Layout(zones, [LONG / 2, LONG / 2], _planets(battle, LONG * 0.7, SHORT * 0.82), "Raiders disengage here")


SCENARIOS: dict[tuple[str, str], Callable[[Battle], Layout]] = {
    ("naval", "meeting"): _meeting,
    ("naval", "assault"): _assault,
    ("naval", "chase"): _chase,
}


def _cast(battle: Battle, role: str) -> list[Side]:
    return [side for side in battle.sides if side.role == role]


def _shared(zone: Zone, sides: list[Side]) -> list[Zone]:
    """An equal part for each side, along the zone's longer way."""
    parts = []
    for index, side in enumerate(sides):
        part, name = 1 / len(sides), " and ".join(side.empires)
        if zone.height >= zone.width:
            parts.append(replace(zone, y=zone.y + zone.height * part * index, height=zone.height * part, name=name))
        else:
            parts.append(replace(zone, x=zone.x + zone.width * part * index, width=zone.width * part, name=name))
    return parts


def _planets(battle: Battle, x: float, y: float) -> list[Marker]:
    """In a row about this point."""
    count = len(battle.planets)
    step = min(13, 32 / max(count, 1))
    return [Marker(x + (index - (count - 1) / 2) * step, y, name) for index, name in enumerate(battle.planets)]
