"""Where capitals, prizes and borders stand in a generated start, for each number of players.

The seats form a ring about (0, 0), on the axes of `hexes.Axial`. Every capital is 10 steps from its nearest neighbour,
and 5 from its prize (6 for five or seven players, where three have to share one from the same side of the ring).
A border lies between each seat and the next, 5 or 6 steps from both (6 or 7 beside a prize, for eight players).
"""

from dataclasses import dataclass

from fleetthrust.space.hexes import Axial


@dataclass(frozen=True)
class Symmetry:
    """Swaps east and west if `mirrored`, then turns clockwise about (0, 0)."""

    sixths: int = 0
    mirrored: bool = False

    def __call__(self, point: Axial) -> Axial:
        across, down = point
        if self.mirrored:
            across, down = -across, across + down
        for _ in range(self.sixths):
            across, down = -down, across + down
        return across, down


@dataclass(frozen=True)
class Place:
    capital: Axial
    prize: Axial
    approach: str  # the side of the prize that this seat comes from; no two seats' sides touch


@dataclass(frozen=True)
class SeatingPlan:
    """Each of the symmetries makes one seat out of each of the places, and a copy of each border."""

    places: list[Place]
    symmetries: list[Symmetry]
    borders: list[Axial]


def _turns(count: int, *, mirrored: bool = False) -> list[Symmetry]:
    return [Symmetry(sixths, mirror) for sixths in range(0, 6, 6 // count) for mirror in sorted({False, mirrored})]


SEATING_PLANS = {
    2: SeatingPlan([Place((-5, 2), (0, 0), "NW")], _turns(2), [(0, 3)]),
    3: SeatingPlan([Place((0, -5), (0, 0), "N")], _turns(3), [(3, -3)]),
    4: SeatingPlan([Place((-5, -3), (0, -3), "NW")], _turns(2, mirrored=True), [(0, -6), (-4, 2)]),
    5: SeatingPlan(
        [
            Place((-6, 1), (0, -3), "SW"),
            Place((0, -9), (0, -3), "N"),
            Place((6, -5), (0, -3), "SE"),
            Place((5, 5), (0, 4), "SE"),
            Place((-5, 10), (0, 4), "SW"),
        ],
        _turns(1),
        [(4, -8), (5, 0), (0, 7), (-5, 5), (-4, -4)],
    ),
    6: SeatingPlan([Place((-5, -5), (0, -5), "NW")], _turns(3, mirrored=True), [(0, -8), (-6, 0)]),
    7: SeatingPlan(
        [
            Place((-6, -2), (0, -6), "SW"),
            Place((0, -12), (0, -6), "N"),
            Place((6, -8), (0, -6), "SE"),
            Place((11, -3), (5, 1), "NE"),
            Place((5, 7), (5, 1), "S"),
            Place((-5, 12), (-5, 6), "S"),
            Place((-11, 8), (-5, 6), "NW"),
        ],
        _turns(1),
        [(-5, -7), (2, -9), (6, -3), (7, 2), (0, 7), (-7, 9), (-8, 3)],
    ),
    8: SeatingPlan(
        [Place((-5, -9), (0, -9), "NW"), Place((12, -11), (12, -6), "N")],
        _turns(2, mirrored=True),
        [(0, -15), (8, -12), (8, -4)],
    ),
}
