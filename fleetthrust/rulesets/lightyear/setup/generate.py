"""The map and forces that `new --players` makes."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, cos, dist, pi, sin, tau
from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.lightyear.tables import GameTable

Point = tuple[int, int]
MOST_PLAYERS = 8
BEHIND = 4  # light years from a home to the system in its rear


def generate(players: Sequence[str], table: GameTable, dice: Dice) -> dict[str, Any]:
    """Homes on a ring, each with an empty system behind it and another half way to each neighbour."""
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise Refused(f"LightYear seats 2 to {MOST_PLAYERS} players, not {len(players)}.")
    names, ring = iter(dice.draw("system names", table.system_names)), _ring(len(players), table.spacing)
    seats = dict(zip(dice.draw("seats", players), ring, strict=True))
    systems: list[dict[str, Any]] = []
    units: list[dict[str, Any]] = []
    for player in players:
        (x, y), home = seats[player], next(names)
        systems.append({"name": home, "x": x, "y": y, "owner": player, "size": table.home_size})
        place = {"empire": player, "at": home}
        units += [{**place, "design": design, "count": count} for design, count in table.ground.items() if count]
        for force, ships in table.forces.items():
            units += [
                {**place, "design": name, "count": count, "force": force} for name, count in ships.items() if count
            ]
    empty = [*(behind(home, (0, 0)) for home in ring), *(border(*pair, table.spacing) for pair in _neighbours(ring))]
    systems += [{"name": next(names), "x": x, "y": y} for x, y in dict.fromkeys(empty) if (x, y) not in ring]
    empires = [{"name": player, "tech": table.tech} for player in players]
    return {"settings": {"names": "all"}, "empire": empires, "system": systems, "design": table.designs, "units": units}


def light_years(one: Point, other: Point) -> int:
    return ceil(dist(one, other))


def behind(home: Point, middle: tuple[float, float]) -> Point:
    """As far from the middle of the map as a point at that distance from the home can be."""
    return max(
        (each for each in around(home, BEHIND) if light_years(each, home) == BEHIND), key=lambda p: dist(p, middle)
    )


def border(one: Point, other: Point, spacing: int) -> Point:
    """The point between two homes that is nearest to being this far from both."""
    middle = (one[0] + other[0]) // 2, (one[1] + other[1]) // 2

    def error(point: Point) -> tuple[int, float]:
        return sum(abs(light_years(point, home) - spacing) for home in (one, other)), dist(point, middle)

    return min(around(middle, 2), key=error)


def around(centre: Point, reach: int) -> Iterator[Point]:
    steps = range(-reach, reach + 1)
    return ((centre[0] + across, centre[1] + down) for across in steps for down in steps)


def _neighbours(ring: list[Point]) -> list[tuple[Point, Point]]:
    return list(zip(ring, ring[1:] + ring[:1], strict=True))[: 1 if len(ring) == 2 else None]


def _ring(seats: int, spacing: int) -> list[Point]:
    """Systems lie at whole light years, so the ring is varied until rounding treats every seat alike."""

    def laid(side: float, degrees: int, east: float = 0) -> list[Point]:
        radius = side / (2 * sin(pi / seats))
        angles = (tau * (seat / seats + degrees / 360) for seat in range(seats))
        return [(round(radius * cos(angle) + east), round(radius * sin(angle))) for angle in angles]

    def is_even(ring: list[Point]) -> bool:
        pairs = _neighbours(ring)
        borders = (light_years(border(*pair, spacing), home) for pair in pairs for home in pair)
        return len({light_years(*pair) for pair in pairs}) == 1 and set(borders) == {spacing}

    tries = product((0, 0.5, 0.25), range(16), range(180))
    rings = (laid(2 * spacing - tenths / 10, degrees, east) for east, tenths, degrees in tries)
    return next(filter(is_even, rings), laid(2 * spacing - 1, 0))
