"""Squares, named by column letters and row number: `A1` is at the top left, and `AA` follows `Z`."""

from functools import cache
from string import ascii_uppercase, digits


def square(column: int, row: int) -> str:
    """Both count from 0."""
    first, last = divmod(column, 26)
    return f"{ascii_uppercase[first - 1] if first else ''}{ascii_uppercase[last]}{row + 1}"


@cache
def position(name: str) -> tuple[int, int]:
    letters, column = name.rstrip(digits), 0
    for letter in letters:
        column = column * 26 + ascii_uppercase.index(letter) + 1
    return column - 1, int(name[len(letters) :]) - 1


@cache
def squares(width: int, height: int) -> tuple[str, ...]:
    return tuple(square(column, row) for column in range(width) for row in range(height))


def distance(start: str, end: str) -> int:
    """In turns: a diagonal step counts as one."""
    (x, y), (to_x, to_y) = position(start), position(end)
    return max(abs(to_x - x), abs(to_y - y))


def remoteness(start: str, end: str) -> tuple[int, int]:
    """For sorting: the turns, and then the straighter way."""
    (x, y), (to_x, to_y) = position(start), position(end)
    return distance(start, end), abs(to_x - x) + abs(to_y - y)


def step(start: str, end: str) -> str:
    (x, y), (to_x, to_y) = position(start), position(end)
    return square(x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y))


def path(start: str, end: str) -> list[str]:
    way = [start]
    while way[-1] != end:
        way.append(step(way[-1], end))
    return way
