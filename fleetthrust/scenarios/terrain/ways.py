"""Roads and rivers. Each runs from an edge of the table to another, or to a road that does."""

from collections.abc import Callable
from math import dist

from fleetthrust.core.battle.plan import Terrain
from fleetthrust.scenarios.terrain.kinds import KINDS
from fleetthrust.scenarios.terrain.room import Point, Room, along, blocks, kept_clear

Between = Callable[[int, int], int]  # a random whole number, from the one to the other
_TRIES = 8


class Ways:
    """Works in inches from one side towards the other, and then across, however the sides face."""

    def __init__(self, room: Room, between: Between) -> None:
        self._room, self._between = room, between
        self._lengthways = _face_lengthways(room)
        self._deep, self._wide = self._turned((room.length, room.width))
        self._roads: list[Terrain] = []
        self._river: Terrain | None = None

    def river(self) -> bool:
        """It bends alike about the middle, so that neither side has the better bank. With no room, there is none."""
        room, deep, wide = self._room, self._deep, self._wide
        dry = [each for each in room.pieces if each.kind != "town"]
        for attempt in range(_TRIES):
            sway = 5 if attempt < _TRIES // 2 else 2
            middle = deep // 2 + (self._between(-deep // 4, deep // 4) if attempt > 1 else 0)
            far, near = self._between(-sway, sway), self._between(1, sway) * (-1) ** self._between(0, 1)
            bends = zip((far, near, -near, -far), (0, wide // 3, wide - wide // 3, wide), strict=True)
            river = self._line("river", [(middle + off, across) for off, across in bends])
            if river and not any(blocks(river, zone) for zone in room.zones) and not room.crosses(river, dry):
                self._river = river
                room.add(river)
                return True
        return False

    def roads(self, hub: Terrain | None, side_roads: int) -> None:
        """The main road joins the two sides by way of the hub. It goes through a town, and past anything else."""
        deep, wide = self._deep, self._wide
        at, across = self._turned((hub.x, hub.y)) if hub else (deep // 2, wide // 2)
        if hub and hub.kind != "town":
            across += (self._turned((hub.width, hub.height))[1] // 2 + 2) * (1 if across < wide / 2 else -1)
        near, far = max(1, at - 7), min(deep - 1, at + 7)
        for _ in range(_TRIES):
            swing = self._between(-wide // 4, wide // 4)
            if self._road([(0, wide // 2 + swing), (near, across), (far, across), (deep, wide // 2 - swing)]):
                break
        else:
            return
        for edge in [0, wide][:: (-1) ** self._between(0, 1)][:side_roads]:
            for _ in range(_TRIES):
                lean = self._between(-deep // 6, deep // 6)
                if self._road([(at, across), (at, (across + edge) // 2), (at + lean, edge)], dry=True):
                    break

    def lane(self, town: Terrain) -> None:
        """To the nearest road, if nothing is in the way."""
        middle = town.x, town.y
        steps = (step for road in self._roads for step in along(road.path))
        if nearest := min(steps, key=lambda step: dist(step, middle), default=None):
            self._road([self._turned(middle), self._turned(nearest)], dry=True)

    def crossings(self) -> None:
        """A bridge for each road, and a ford towards each flank, so that no one spot decides the game."""
        if self._river is None:
            return
        water = list(along(self._river.path))
        bridges = []
        for road in self._roads:
            gap, spot = min((dist(step, each), step) for step in along(road.path) for each in water)
            if gap <= 1:
                bridges.append(spot)
        fords = [water[len(water) // 6], water[-1 - len(water) // 6]]
        fords = [ford for ford in fords if all(dist(ford, bridge) > 6 for bridge in bridges)]
        for kind, spots in (("bridge", bridges), ("ford", fords)):
            for x, y in spots:
                if 1 <= round(x) < self._room.length and 1 <= round(y) < self._room.width:
                    self._room.add(Terrain(kind, round(x), round(y), *KINDS[kind].across))

    def _road(self, points: list[Point], dry: bool = False) -> bool:
        road = self._line("road", points)
        in_the_way = [each for each in self._room.pieces if each.kind not in ("town", "road", "river")]
        if road is None or self._room.crosses(road, in_the_way + ([self._river] if dry and self._river else [])):
            return False
        self._roads.append(road)
        self._room.add(road)
        return True

    def _line(self, kind: str, points: list[Point]) -> Terrain | None:
        if not all(0 <= at <= self._deep and 0 <= across <= self._wide for at, across in points):
            return None
        path: list[Point] = [(round(x), round(y)) for x, y in map(self._turned, points)]
        width = KINDS[kind].across[0]
        return Terrain(kind, *path[1], width, width, path=path)

    def _turned(self, point: Point) -> tuple[int, int]:
        x, y = map(round, point)
        return (x, y) if self._lengthways else (y, x)


def _face_lengthways(room: Room) -> bool:
    boxes = [kept_clear(zone) for zone in room.zones if zone.use != "objective"]
    xs, ys = [box.left + box.right for box in boxes], [box.top + box.bottom for box in boxes]
    return not boxes or (max(xs) - min(xs)) / room.length >= (max(ys) - min(ys)) / room.width
