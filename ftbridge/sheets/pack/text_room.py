"""How much of a page words will take, reckoned before it is laid out. Lengths are in millimetres."""

import math
from collections.abc import Iterable

from ftbridge.sheets.maps.space import text_width
from ftbridge.sheets.paper import Paper

PAGE_WIDTH = 182  # inside the margins of the narrower paper
PAGE_HEIGHTS = {Paper.A4: 267, Paper.LETTER: 249}
MM_PER_POINT = 25.4 / 72
PLAIN = 0.87  # regular type against `text_width`, with what is lost at the ends of lines


def height_of(paragraphs: Iterable[str], points: float, width: float, leading: float = 1.2) -> float:
    return sum(lines_of(each, points, width) for each in paragraphs) * points * MM_PER_POINT * leading


def lines_of(text: str, points: float, width: float) -> int:
    return math.ceil(text_width(text, points * MM_PER_POINT) * PLAIN / width)
