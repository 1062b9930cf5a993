"""The marks in a force page's margins, by which its photograph is found, named and flattened.

A hollow square stands in each corner. Down each side runs a row of short and long ticks that spells the page's whole
code, so a thumb or a punched hole on one side loses nothing. The ticks' middles, and a row of dots along the top and
the bottom, lie at known places whatever the code is, and so show how the paper curls.
"""

from collections.abc import Sequence
from hashlib import blake2s
from typing import Literal

from ftbridge.sheets.pack.page_plan import PageCode
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.ssd.drawing import Box

Point = tuple[float, float]
Side = Literal["left", "right"]

PAPER_SIZES = {Paper.A4: (210.0, 297.0), Paper.LETTER: (215.9, 279.4)}
INSET, BOTTOM_INSET = 8.5, 14.0  # from the paper's edge to the marks' middles; the footer runs below the dots
CORNER, HOLE = 6.0, 2.6
TICK_HEIGHT, SHORT_TICK, LONG_TICK = 1.3, 1.7, 4.0
FIRST_TICK = 6.0  # from a corner's middle
DOT, DOTS = 1.5, 15

BITS = {"campaign": 12, "battle": 12, "layout": 16, "empire": 5, "page": 10, "paper": 1}
CHECK_BITS = 20
TICKS = sum(BITS.values()) + CHECK_BITS
_PAPERS = (Paper.A4, Paper.LETTER)


def digest(text: str, part: Literal["campaign", "battle", "layout"]) -> int:
    """A number for the text that fits that part of a `PageCode`."""
    return _hashed(text, BITS[part])


def marks_of(code: PageCode, paper: Paper) -> list[Box]:
    """The black rectangles to print, in millimetres from the paper's top left corner."""
    wall = (CORNER - HOLE) / 2
    reach = (CORNER - wall) / 2
    marks = []
    for x, y in corners(paper):
        marks += [_round((x, y + way * reach), CORNER, wall) for way in (-1, 1)]
        marks += [_round((x + way * reach, y), wall, CORNER) for way in (-1, 1)]
    for side in ("left", "right"):
        for middle, long in zip(ticks(paper, side), spelled(code, side), strict=True):
            marks.append(_round(middle, LONG_TICK if long else SHORT_TICK, TICK_HEIGHT))
    return marks + [_round(middle, DOT, DOT) for edge in ("top", "bottom") for middle in dots(paper, edge)]


def corners(paper: Paper) -> list[Point]:
    """Their middles, clockwise from the top left."""
    width, height = PAPER_SIZES[paper]
    right, bottom = width - INSET, height - BOTTOM_INSET
    return [(INSET, INSET), (right, INSET), (right, bottom), (INSET, bottom)]


def ticks(paper: Paper, side: Side) -> list[Point]:
    """Their middles, from the top down."""
    (left, top), _, (right, bottom), _ = corners(paper)
    step = (bottom - top - 2 * FIRST_TICK) / (TICKS - 1)
    return [(left if side == "left" else right, top + FIRST_TICK + step * each) for each in range(TICKS)]


def dots(paper: Paper, edge: Literal["top", "bottom"]) -> list[Point]:
    """Their middles, from the left."""
    (left, top), _, (right, bottom), _ = corners(paper)
    step = (right - left) / (DOTS + 1)
    return [(left + step * (each + 1), top if edge == "top" else bottom) for each in range(DOTS)]


def spelled(code: PageCode, side: Side) -> list[bool]:
    """Which ticks of a side are long, from the top down."""
    number = 0
    for part, bits in BITS.items():
        value = _PAPERS.index(code.paper) if part == "paper" else getattr(code, part)
        if not 0 <= value < 1 << bits:
            raise ValueError(f"A page's {part} must fit in {bits} bits, and {value} does not.")
        number = number << bits | value
    number = number << CHECK_BITS | _hashed(str(number), CHECK_BITS)
    return on_side([bool(number >> place & 1) for place in range(TICKS)], side)


def on_side(bits: Sequence[bool], side: Side) -> list[bool]:
    """Turns the code's bits into a side's ticks, and back.

    Each side flips its own choice of bits, which tells left from right. The right side starts half way through, so a
    shadow or a fold across the page does not take the same bits from both.
    """
    flips = _hashed(side, TICKS // 2)
    return [bits[partner(place, side)] != bool(flips >> place % (TICKS // 2) & 1) for place in range(TICKS)]


def partner(place: int, side: Side) -> int:
    """The bit that a tick stands for, and the tick that stands for a bit."""
    return place if side == "left" else (place + TICKS // 2) % TICKS


def code_from(bits: Sequence[bool]) -> PageCode | None:
    """None unless the check agrees."""
    number, check = divmod(sum(int(bit) << place for place, bit in enumerate(bits)), 1 << CHECK_BITS)
    if check != _hashed(str(number), CHECK_BITS):
        return None
    parts = {}
    for part, width in reversed(BITS.items()):
        number, parts[part] = divmod(number, 1 << width)
    paper = _PAPERS[parts.pop("paper")]
    return PageCode(**parts, paper=paper)


def _hashed(text: str, bits: int) -> int:
    return int.from_bytes(blake2s(text.encode()).digest()) % (1 << bits)


def _round(middle: Point, width: float, height: float) -> Box:
    return Box(middle[0] - width / 2, middle[1] - height / 2, width, height)
