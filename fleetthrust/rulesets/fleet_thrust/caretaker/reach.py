"""How far things are, without a search for a route."""

from collections import deque
from collections.abc import Iterable

from fleetthrust.space.hexes import Hex, distance
from fleetthrust.space.starmap import StarMap

NO_WAY = 1_000_000


class Reach:
    """Steps to the nearest of some places; of several as near, the first given. Lanes in open space are ignored."""

    def __init__(self, starmap: StarMap, places: Iterable[Hex]) -> None:
        self._starmap = starmap
        self._known = {place: (0, place) for place in places}
        self._places, self._edge = list(self._known), deque(self._known)

    def steps(self, hex: Hex, most: int = NO_WAY) -> int:
        """`NO_WAY` if there is none. Past `most` it may say so without looking."""
        found = self._find(hex, most)
        return found[0] if found else NO_WAY

    def nearest(self, hex: Hex) -> Hex | None:
        found = self._find(hex, NO_WAY)
        return found[1] if found else None

    def _find(self, hex: Hex, most: int) -> tuple[int, Hex] | None:
        known, edge = self._known, self._edge
        if self._starmap.travel == "open":
            if hex not in known and self._places:
                nearest = min(self._places, key=lambda place: distance(place, hex))
                known[hex] = distance(nearest, hex), nearest
            return known.get(hex)
        while hex not in known and edge and known[edge[0]][0] < most:
            steps, place = known[here := edge.popleft()]
            for there in self._starmap.adjacent(here):
                if there not in known:
                    known[there] = steps + 1, place
                    edge.append(there)
        return known.get(hex)


def within(starmap: StarMap, hex: Hex, steps: int) -> set[Hex]:
    found = edge = {hex}
    for _ in range(steps):
        edge = {there for here in edge for there in starmap.adjacent(here)} - found
        found = found | edge
    return found
