"""The grid: flat-topped hexes numbered column then row, with the even columns half a hex lower."""

import re
import unicodedata
from functools import lru_cache

Hex = str  # always as `hex_at` spells it: "0307", or "104,27" past 99
Axial = tuple[int, int]  # steps south-east and steps south: on these axes a direction is the same sum from any hex

LAST = 999  # columns and rows run from 0 to this
HEADINGS: dict[str, Axial] = {"N": (0, -1), "NE": (1, -1), "SE": (1, 0), "S": (0, 1), "SW": (-1, 1), "NW": (-1, 0)}
DIRECTIONS = tuple(HEADINGS)

_CACHED = 1 << 16
_SPELLINGS = (
    re.compile(r"(\d\d?)(\d\d)", re.ASCII),  # a spreadsheet drops the first zero of 0303
    re.compile(r"(\d{1,3})\.(\d{2,3})", re.ASCII),  # and the last of 03.10, so 3.1 could be either of two rows
    re.compile(r"(\d{1,3}) ?, ?(\d{1,3})", re.ASCII),
)
_THOUSANDS = re.compile(r"[1-9][.,]\d{3}")  # 1,104 may be how a spreadsheet shows 1104


@lru_cache(maxsize=_CACHED)
def hex_at(column: int, row: int) -> Hex:
    return f"{column:02}{row:02}" if column < 100 and row < 100 else f"{column:02},{row:02}"


def parse_hex(typed: str) -> Hex | None:
    """The hex that was meant; None if the text is no hex, or could be either of two."""
    text = " ".join(unicodedata.normalize("NFKC", typed).split())
    if _THOUSANDS.fullmatch(text):
        return None
    found = next(filter(None, (spelling.fullmatch(text) for spelling in _SPELLINGS)), None)
    return hex_at(int(found[1]), int(found[2])) if found else None


@lru_cache(maxsize=_CACHED)
def coordinates(hex: Hex) -> tuple[int, int]:
    """Column and row."""
    column, row = hex.split(",") if "," in hex else (hex[:2], hex[2:])
    return int(column), int(row)


@lru_cache(maxsize=_CACHED)
def axial(hex: Hex) -> Axial:
    column, row = coordinates(hex)
    return column, row - (column + 1) // 2


def from_axial(across: int, down: int) -> Hex | None:
    """None off the edge of the grid."""
    row = down + (across + 1) // 2
    return hex_at(across, row) if 0 <= across <= LAST and 0 <= row <= LAST else None


def toward(hex: Hex, direction: str) -> Hex | None:
    """The next hex in one of the `DIRECTIONS`; None off the edge of the grid."""
    (across, down), heading = axial(hex), HEADINGS[direction]
    return from_axial(across + heading[0], down + heading[1])


@lru_cache(maxsize=_CACHED)
def neighbours(hex: Hex) -> tuple[Hex, ...]:
    """Clockwise from north; fewer than six at the edge of the grid."""
    across, down = axial(hex)
    return tuple(filter(None, [from_axial(across + a, down + d) for a, d in HEADINGS.values()]))


def axial_distance(a: Axial, b: Axial) -> int:
    across, down = a[0] - b[0], a[1] - b[1]
    return (abs(across) + abs(down) + abs(across + down)) // 2


def distance(a: Hex, b: Hex) -> int:
    return axial_distance(axial(a), axial(b))


def axial_ring(centre: Axial, radius: int) -> list[Axial]:
    """Clockwise from north."""
    corners = list(HEADINGS.values())
    sides = corners[2:] + corners[:2]
    return [
        (centre[0] + corner[0] * radius + side[0] * along, centre[1] + corner[1] * radius + side[1] * along)
        for corner, side in zip(corners, sides, strict=True)
        for along in range(radius)
    ] or [centre]


@lru_cache(maxsize=4096)
def ring(centre: Hex, radius: int) -> tuple[Hex, ...]:
    """The hexes exactly this far away, clockwise from north."""
    return tuple(filter(None, (from_axial(*each) for each in axial_ring(axial(centre), radius))))
