"""The list under a table's map: each piece's number, size and place."""

from dataclasses import dataclass

from fleetthrust.core.battle.plan import Plan, Terrain
from fleetthrust.scenarios.terrain.kinds import KINDS
from ftbridge.sheets.pack.table_units import Units


@dataclass(frozen=True)
class Entry:
    number: str
    name: str
    measures: str
    is_line: bool


def terrain_key(plan: Plan, units: Units) -> list[Entry]:
    """The objectives, then the terrain."""
    objectives = [
        Terrain(zone.use, zone.x + zone.width / 2, zone.y + zone.height / 2, zone.width, zone.height, zone.note)
        for zone in plan.zones
        if zone.use == "objective"
    ]
    return [Entry(each.name, each.kind, _measures(each, units), is_line=False) for each in objectives] + [
        Entry(str(number), KINDS[piece.kind].name, _measures(piece, units), bool(piece.path))
        for number, piece in enumerate(in_key_order(plan.terrain), 1)
    ]


def in_key_order(terrain: list[Terrain]) -> list[Terrain]:
    """Kind by kind, so that the pieces can be fetched from the shelf together. Roads and rivers are last."""
    return sorted(terrain, key=lambda piece: (bool(piece.path), list(KINDS).index(piece.kind), piece.x))


def _measures(piece: Terrain, units: Units) -> str:
    def point(x: float, y: float) -> str:
        return f"({units.figure(x)},\u00a0{units.figure(y)})"

    if piece.path:
        return f"{units.figure(piece.width)} wide, through {' '.join(point(*each) for each in piece.path)}"
    size = f"{units.figure(piece.width)} \u00d7 {units.figure(piece.height)} " * bool(piece.width)
    return f"{size}at {point(piece.x, piece.y)}"
