"""A planet's hexes: 1 is the centre, and 2 to 7 run clockwise from north."""

from collections.abc import Collection

CENTRE = 1
MOST_HEXES = 7


def land_hexes(hexes: int, ocean: Collection[int]) -> list[int]:
    return [number for number in range(CENTRE, hexes + 1) if number not in ocean]


def planet_neighbours(number: int, hexes: int, ocean: Collection[int]) -> list[int]:
    """The land that a brigade can step to, lowest number first."""
    return [other for other in land_hexes(hexes, ocean) if _touch(number, other)]


def next_planet_hex(start: int, goal: int, hexes: int, ocean: Collection[int]) -> int | None:
    """The first step of the shortest march; None if the brigade is there already, or no land leads there."""
    if goal not in land_hexes(hexes, ocean):
        return None
    reached = [goal]
    for here in reached:
        if _touch(start, here):
            return here
        if here == start:
            break
        reached += [there for there in planet_neighbours(here, hexes, ocean) if there not in reached]
    return None


def _touch(a: int, b: int) -> bool:
    return a != b and (CENTRE in (a, b) or (a - b) % 6 in (1, 5))
