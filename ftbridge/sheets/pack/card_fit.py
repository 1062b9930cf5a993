"""How far to shrink a side's ship diagrams, so that its last few ships do not take a sheet to themselves."""

from collections.abc import Sequence
from dataclasses import dataclass

from ftbridge.sheets.pack.text_room import PAGE_HEIGHTS, PAGE_WIDTH, height_of
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.ssd.layout import WIDTHS, Display

SCALES = (1, 0.95, 0.9, 0.84, 0.8)  # any smaller, and a hull box is hard to mark
# In millimetres, as force.css has them.
HEADER, FRAME, BETWEEN, NAME = 23, 4.5, 1.6, 10


@dataclass(frozen=True)
class Size:
    display: Display
    words: list[str]  # a paragraph each


def card_width(display: Display, scale: float) -> float:
    return round((WIDTHS[display.share] + FRAME) * scale, 1)


def fitting_scale(cards: Sequence[Size], paper: Paper) -> float:
    """The largest that saves a sheet, if the last would be far from full."""
    pages, last = _pages(cards, paper, 1)
    if pages == 1 or last > PAGE_HEIGHTS[paper] * 0.7:
        return 1
    return next((scale for scale in SCALES if _pages(cards, paper, scale)[0] < pages), 1)


def _pages(cards: Sequence[Size], paper: Paper, scale: float) -> tuple[int, float]:
    """How many, and the height used on the last."""
    rows: list[float] = []
    across = float("inf")
    for card in cards:
        width, display = card_width(card.display, scale), card.display
        height = NAME + display.drawing.height * display.scale * scale + height_of(card.words, 7.5, width - 3, 1.15)
        if across + width > PAGE_WIDTH:
            rows.append(0)
            across = 0
        rows[-1] = max(rows[-1], height)
        across += width + BETWEEN
    pages, used = 1, float(HEADER)
    for row in rows:
        pages, used = (pages + 1, row) if used + row > PAGE_HEIGHTS[paper] else (pages, used + row)
    return pages, used
