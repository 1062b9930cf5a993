"""What to draw of a battle's table: its plan's, or one of the plain set-ups. Lengths are as a plan has them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from fleetthrust.core.battle.model import Battle, Side
from fleetthrust.core.battle.plan import Terrain, Zone

LONG, SHORT = 72, 48
EDGE_ZONE = 6
THIRD = LONG / 3
CLEAR_OF_ENEMY = 12  # for a landing
PLANET = 4.5


@dataclass(frozen=True)
class Layout:
    zones: list[Zone]
    terrain: list[Terrain] = field(default_factory=list)
    length: float = LONG
    width: float = SHORT
    exact: bool = False  # the terrain goes just where it is drawn, so it is numbered and measured
    areas: list[str] = field(default_factory=list)  # the names of equal parts, ruled off across the table
    objectives: list[tuple[float, float]] = field(default_factory=list)  # one way to place them
    landings: list[tuple[float, float]] = field(default_factory=list)  # likewise


def layout(battle: Battle) -> Layout | None:
    """None for a scenario that has no drawing."""
    if plan := battle.plan:
        return Layout(plan.zones, plan.terrain, plan.length, plan.width, exact=True)
    plain = SCENARIOS.get((battle.kind, battle.scenario))
    return plain(battle) if plain and len(battle.sides) > 1 else None


def _edges(battle: Battle) -> list[Zone]:
    edges = [
        Zone("set-up", 0, 0, EDGE_ZONE, SHORT, heading="right"),
        Zone("set-up", LONG - EDGE_ZONE, 0, EDGE_ZONE, SHORT, heading="left"),
        Zone("set-up", LONG / 4, 0, LONG / 2, EDGE_ZONE, heading="down"),
        Zone("set-up", LONG / 4, SHORT - EDGE_ZONE, LONG / 2, EDGE_ZONE, heading="up"),
    ]
    return [zone for index, edge in enumerate(edges) for zone in _shared(edge, battle.sides[index :: len(edges)])]


def _meeting(battle: Battle) -> Layout:
    return Layout(_edges(battle), _planets(battle, LONG / 2, SHORT / 2))


def _assault(battle: Battle) -> Layout:
    zones = _shared(Zone("set-up", 0, 0, LONG / 2, SHORT, note="first"), _cast(battle, "defender"))
    zones += _shared(Zone("entry", LONG, 0, 0, SHORT, heading="left"), _cast(battle, "attacker"))
    return Layout(zones, _planets(battle, LONG / 4, SHORT * 0.7))


def _chase(battle: Battle) -> Layout:
    middle = Zone("set-up", (LONG - EDGE_ZONE) / 2, SHORT / 4, EDGE_ZONE, SHORT / 2, heading="right", note="first")
    zones = _shared(middle, _cast(battle, "raider") + _cast(battle, "runner"))
    zones += _shared(Zone("entry", 0, 0, 0, SHORT, heading="right"), _cast(battle, "pursuer"))
    zones.append(Zone("exit", LONG, 0, 0, SHORT, note="The pursued disengage"))
    return Layout(zones, _planets(battle, LONG * 0.7, SHORT * 0.82))


def _attack(battle: Battle) -> Layout:
    baseline = Zone("set-up", LONG - EDGE_ZONE, 0, EDGE_ZONE, SHORT, heading="left")
    return _defence(battle, _shared(baseline, _cast(battle, "attacker")))


def _landing(battle: Battle) -> Layout:
    zones = _shared(Zone("entry", 2 * THIRD, 0, THIRD, SHORT, note="by lander or drop"), _cast(battle, "attacker"))
    return replace(_defence(battle, zones), landings=[(65, 10), (63, 40)])


def _defence(battle: Battle, attackers: list[Zone]) -> Layout:
    zones = _shared(Zone("set-up", 0, 0, THIRD * 2, SHORT, note="first"), _cast(battle, "defender"))
    return _in_thirds(zones + attackers, [(11, 36), (33, 12), (39, 38)])


def _encounter(battle: Battle) -> Layout:
    return _in_thirds(_edges(battle), [(16, 39), (29, 20), (31, 29), (41, 19), (43, 28), (56, 9)])


def _in_thirds(zones: list[Zone], objectives: list[tuple[float, float]]) -> Layout:
    return Layout(zones, areas=["rear area", "main battle area", "rear area"], objectives=objectives)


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
        part, own = 1 / len(sides), replace(zone, empires=side.empires)
        if zone.height >= zone.width:
            parts.append(replace(own, y=zone.y + zone.height * part * index, height=zone.height * part))
        else:
            parts.append(replace(own, x=zone.x + zone.width * part * index, width=zone.width * part))
    return parts


def _planets(battle: Battle, x: float, y: float) -> list[Terrain]:
    """In a row about this point."""
    count = len(battle.planets)
    step = min(13, 32 / max(count, 1))
    return [
        Terrain("planet", x + (index - (count - 1) / 2) * step, y, PLANET, PLANET, name)
        for index, name in enumerate(battle.planets)
    ]
