"""The list under a table's map: where each zone lies, and each piece's number, size and place."""

from dataclasses import dataclass

from fleetthrust.core.battle.plan import Plan, Terrain, Zone
from fleetthrust.core.output.wording import listed
from fleetthrust.scenarios.terrain.kinds import KINDS
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.pack.text_room import PAGE_WIDTH, lines_of


@dataclass(frozen=True)
class Entry:
    name: str
    measures: str

    @property
    def columns(self) -> int:
        """Of the key's four."""
        return min(4, lines_of(f"{self.name} {self.measures}", 7.5, PAGE_WIDTH / 4))


def terrain_key(plan: Plan, units: Units) -> list[Entry]:
    """The zones, then the terrain."""
    return [_zone(zone, units) for zone in plan.zones] + [
        Entry(f"{number} {KINDS[piece.kind].name}", _measures(piece, units))
        for number, piece in enumerate(in_key_order(plan.terrain), 1)
    ]


def in_key_order(terrain: list[Terrain]) -> list[Terrain]:
    """Kind by kind, so that the pieces can be fetched from the shelf together. Roads and rivers are last."""
    return sorted(terrain, key=lambda piece: (bool(piece.path), list(KINDS).index(piece.kind), piece.x))


def _zone(zone: Zone, units: Units) -> Entry:
    corners = dict.fromkeys(_point(zone.x + n * zone.width, zone.y + n * zone.height, units) for n in (0, 1))
    name = f"{listed(zone.empires)} {zone.use}" if zone.empires else zone.note or zone.use.capitalize()
    return Entry(name, " to ".join(corners))


def _measures(piece: Terrain, units: Units) -> str:
    if piece.path:
        return f"{units.figure(piece.width)} wide, through {' '.join(_point(x, y, units) for x, y in piece.path)}"
    return f"{units.figure(piece.width)} \u00d7 {units.figure(piece.height)} at {_point(piece.x, piece.y, units)}"


def _point(x: float, y: float, units: Units) -> str:
    return f"({units.figure(x)},\u00a0{units.figure(y)})"
