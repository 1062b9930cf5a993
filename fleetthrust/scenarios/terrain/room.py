"""Where on a table there is room for a piece."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, dist
from typing import NamedTuple

from fleetthrust.core.battle.plan import Terrain, Zone
from fleetthrust.scenarios.terrain.kinds import KINDS

Point = tuple[float, float]
RUN_IN = 6  # kept free of obstacles in front of an edge that is used
RUN_OUT = 12  # kept free of rocks ahead of a set-up zone, since ships may have to start on that course
_ROCKS = ("moon", "asteroid", "asteroids")


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def round(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def meets(self, other: "Box", gap: float = 0) -> bool:
        return (
            self.left < other.right + gap
            and other.left < self.right + gap
            and self.top < other.bottom + gap
            and other.top < self.bottom + gap
        )


def along(path: Iterable[Point]) -> Iterator[Point]:
    """Points on it, at most an inch apart."""
    for (x, y), (to_x, to_y) in pairwise(path):
        steps = max(1, ceil(dist((x, y), (to_x, to_y))))
        yield from ((x + (to_x - x) * step / steps, y + (to_y - y) * step / steps) for step in range(steps + 1))


def covered(piece: Terrain) -> list[Box]:
    if piece.path:
        return [Box.round(x, y, piece.width + 1, piece.width + 1) for x, y in along(piece.path)]
    return [Box.round(piece.x, piece.y, piece.width, piece.height)]


def kept_clear(zone: Zone) -> Box:
    across, down = 0 if zone.width else RUN_IN, 0 if zone.height else RUN_IN
    return Box(zone.x - across, zone.y - down, zone.x + zone.width + across, zone.y + zone.height + down)


def ahead_of(zone: Zone) -> Box:
    """The zone, and the first move out of it."""
    left, up, right, down = (RUN_OUT * (zone.heading == way) for way in ("left", "up", "right", "down"))
    return Box(zone.x - left, zone.y - up, zone.x + zone.width + right, zone.y + zone.height + down)


def blocks(piece: Terrain, zone: Zone) -> bool:
    """Ground that everybody can cross, such as a hill or a road, blocks nothing."""
    clear = kept_clear(zone)
    return KINDS[piece.kind].obstacle and any(box.meets(clear) for box in covered(piece))


class Room:
    """A table that is being laid."""

    def __init__(self, length: float, width: float, zones: Iterable[Zone], gap: int) -> None:
        self.length, self.width, self.zones = int(length), int(width), list(zones)
        self.pieces: list[Terrain] = []
        self._gap = gap
        self._clear = [kept_clear(zone) for zone in self.zones]
        self._taken: list[tuple[Box, int]] = []

    def add(self, piece: Terrain) -> None:
        self.pieces.append(piece)
        self._taken += [(box, 0 if piece.path else self._gap) for box in covered(piece)]

    def fits(self, piece: Terrain) -> bool:
        box = Box.round(piece.x, piece.y, piece.width, piece.height)
        if box.left < 1 or box.top < 1 or box.right > self.length - 1 or box.bottom > self.width - 1:
            return False
        if KINDS[piece.kind].obstacle and any(map(box.meets, self._clear)):
            return False
        if piece.kind in _ROCKS and any(box.meets(ahead_of(each), 1) for each in self.zones if each.use == "set-up"):
            return False
        return not any(box.meets(other, gap) for other, gap in self._taken)

    def crosses(self, line: Terrain, pieces: Iterable[Terrain]) -> bool:
        boxes = [box for piece in pieces for box in covered(piece)]
        return any(step.meets(box) for step in covered(line) for box in boxes)

    def elbow_room(self, piece: Terrain) -> float:
        """How far it is from other pieces. An edge counts too, since little happens there."""
        edge = min(piece.x, piece.y, self.length - piece.x, self.width - piece.y)
        others = (dist((piece.x, piece.y), (each.x, each.y)) for each in self.pieces if not each.path)
        return min([1.5 * edge, *others])
