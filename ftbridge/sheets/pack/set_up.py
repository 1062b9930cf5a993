"""Where each side starts on the table, by scenario. Lengths are in MU, from the top left corner."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from fleetthrust.core.battle.model import Battle, Side

LONG, SHORT = 72, 48
EDGE_ZONE = 6
THIRD = LONG / 3
CLEAR_OF_ENEMY = 12  # for a landing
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
    depth: float = 0  # said in place of a note, where the spans do not measure it
    ruled: bool = True  # False for ground that is only the likely place
    name_at: float | None = None  # how far along the table a name inside it goes, if not in its middle


@dataclass(frozen=True)
class Marker:
    """A planet."""

    x: float
    y: float
    name: str


@dataclass(frozen=True)
class Layout:
    zones: list[Zone]
    spans: list[float]  # measured off along the long edge
    markers: list[Marker] = field(default_factory=list)
    exit_note: str = ""  # written along the right edge
    areas: list[str] = field(default_factory=list)  # the name of each span, which is then ruled off across the table
    objectives: list[tuple[float, float]] = field(default_factory=list)  # one way to place them
    landings: list[tuple[float, float]] = field(default_factory=list)  # likewise


def layout(battle: Battle) -> Layout | None:
    """None for a scenario that has no drawing."""
    plan = SCENARIOS.get((battle.kind, battle.scenario))
    return plan(battle) if plan and len(battle.sides) > 1 else None


def _edges(battle: Battle) -> list[Zone]:
    edges = [
        Zone(0, 0, EDGE_ZONE, SHORT, "right"),
        Zone(LONG - EDGE_ZONE, 0, EDGE_ZONE, SHORT, "left"),
        Zone(LONG / 4, 0, LONG / 2, EDGE_ZONE, "down"),
        Zone(LONG / 4, SHORT - EDGE_ZONE, LONG / 2, EDGE_ZONE, "up"),
    ]
    return [zone for index, edge in enumerate(edges) for zone in _shared(edge, battle.sides[index :: len(edges)])]


def _meeting(battle: Battle) -> Layout:
    spans: list[float] = [EDGE_ZONE, LONG - 2 * EDGE_ZONE, EDGE_ZONE]
    return Layout(_edges(battle), spans, _planets(battle, LONG / 2, SHORT / 2))


def _assault(battle: Battle) -> Layout:
    zones = _shared(Zone(0, 0, LONG / 2, SHORT, note="sets up first"), _cast(battle, "defender"))
    zones += _shared(Zone(LONG, 0, 0, SHORT, "left", note="enters here"), _cast(battle, "attacker"))
    return Layout(zones, [LONG / 2, LONG / 2], _planets(battle, LONG / 4, SHORT * 0.6))


def _chase(battle: Battle) -> Layout:
    middle = Zone((LONG - EDGE_ZONE) / 2, SHORT / 4, EDGE_ZONE, SHORT / 2, "right", note="sets up first")
    zones = _shared(middle, _cast(battle, "raider") + _cast(battle, "runner"))
    zones += _shared(Zone(0, 0, 0, SHORT, "right", note="enters here"), _cast(battle, "pursuer"))
    return Layout(zones, [LONG / 2, LONG / 2], _planets(battle, LONG * 0.7, SHORT * 0.82), "The pursued disengage here")


def _attack(battle: Battle) -> Layout:
    baseline = Zone(LONG - EDGE_ZONE, 0, EDGE_ZONE, SHORT, "left", depth=EDGE_ZONE)
    return _defence(battle, _shared(baseline, _cast(battle, "attacker")))


def _landing(battle: Battle) -> Layout:
    open_ground = Zone(2 * THIRD, 0, THIRD, SHORT, note="lands or drops", ruled=False)
    zones = _shared(open_ground, _cast(battle, "attacker"))
    return replace(_defence(battle, zones), landings=[(65, 24), (63, 40)])


def _defence(battle: Battle, attackers: list[Zone]) -> Layout:
    zones = _shared(Zone(0, 0, THIRD * 2, SHORT, note="deploys first", name_at=THIRD / 2), _cast(battle, "defender"))
    return _in_thirds(zones + attackers, [(11, 32), (33, 22), (39, 38)])


def _encounter(battle: Battle) -> Layout:
    zones = [replace(zone, depth=EDGE_ZONE) for zone in _edges(battle)]
    return _in_thirds(zones, [(16, 39), (29, 20), (31, 29), (41, 19), (43, 28), (56, 9)])


def _in_thirds(zones: list[Zone], objectives: list[tuple[float, float]]) -> Layout:
    return Layout(zones, [THIRD] * 3, areas=["rear area", "main battle area", "rear area"], objectives=objectives)


SCENARIOS: dict[tuple[str, str], Callable[[Battle], Layout]] = {
    ("naval", "meeting"): _meeting,
    ("naval", "assault"): _assault,
    ("naval", "chase"): _chase,
    ("ground", "landing"): _landing,
    ("ground", "attack"): _attack,
    ("ground", "encounter"): _encounter,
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
