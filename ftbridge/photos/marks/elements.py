"""Tells an element's state from the ink in its row of boxes, where that is safe. Lengths are in millimetres."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from ftbridge.photos.marks.ink import NewInk
from ftbridge.photos.model import PIXELS_PER_MM
from ftbridge.sheets.pack.page_plan import MarkBox
from ftbridge.sheets.pack.platoon_strip import STATES
from ftbridge.sheets.ssd.drawing import Box

Ink = NDArray[np.bool_]

EDGE = 0.5  # beside the line between two boxes, where ink belongs to neither
OVER_AND_UNDER = 0.2
OVERRUN = 1.2  # how far a mark may stray into the next box and mean nothing
PAST_MIDDLE = 2.1  # how far into a box a mark must go to be meant for it
LEAST_MARK, SPECK = 1.0, 0.3  # square millimetres
THICKEST_LINE = 1.4


def state_of(ink: NewInk, boxes: Sequence[MarkBox]) -> str | None:
    """That of the last box with a mark of its own, if all is clear after it. With None, a person must say."""
    insides = [_without_specks(ink.within(_between_sides(each.box))) for each in boxes]
    marked = [place for place, inside in enumerate(insides) if _has_own_mark(inside)]
    if not marked:
        return None
    worst = marked[-1]
    if worst == len(STATES) - 1:
        return STATES[worst]
    following, *rest = insides[worst + 1 :]
    if following[:, _pixels(OVERRUN) :].any() or any(each.any() for each in rest):
        return None
    # A small cross or a letter over the middle of the row is meant for the whole element.
    if worst - 1 in marked and worst > 1 and not (0 in marked and all(map(_is_line, insides[: worst + 1]))):
        return None
    return STATES[worst]


def _between_sides(box: Box) -> Box:
    """With its top and bottom lines, which are all that shows of a wide ring round the letter."""
    return Box(box.x + EDGE, box.y - OVER_AND_UNDER, box.width - 2 * EDGE, box.height + 2 * OVER_AND_UNDER)


def _has_own_mark(inside: Ink) -> bool:
    """More than the end of a neighbour's, from either side."""
    columns = np.flatnonzero(inside.any(axis=0))
    if _area(inside) < LEAST_MARK:
        return False
    return bool(columns[-1] + 1 >= _pixels(PAST_MIDDLE) and inside.shape[1] - columns[0] >= _pixels(PAST_MIDDLE))


def _is_line(inside: Ink) -> bool:
    """One thin stroke, which may slope."""
    heights = [np.ptp(np.flatnonzero(column)) + 1 for column in inside.T if column.any()]
    return bool(max(heights, default=0) <= THICKEST_LINE * PIXELS_PER_MM)


def _without_specks(inside: Ink) -> Ink:
    _, pieces = cv2.connectedComponents(inside.astype(np.uint8))
    is_large = np.bincount(pieces.ravel()) > SPECK * PIXELS_PER_MM**2
    return np.asarray(inside & is_large[pieces.astype(np.intp)])


def _pixels(from_side: float) -> int:
    return round((from_side - EDGE) * PIXELS_PER_MM)


def _area(ink: Ink) -> float:
    return int(ink.sum()) / PIXELS_PER_MM**2
