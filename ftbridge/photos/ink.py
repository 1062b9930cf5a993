"""Tells a player's ink from the print, by working out how the blank page would look in this photograph."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ftbridge.photos.model import PIXELS_PER_MM
from ftbridge.sheets.ssd.drawing import Box

Grey = NDArray[np.uint8]
Darkness = NDArray[np.float32]  # 0 is paper, and 1 is black

MARGIN = 3  # mm of the page kept round a unit's boxes
SPREAD = 4  # pixels over which a photograph may smear a printed dot, each way
SAMPLES = 2500
SLIP = 0.6  # pixels by which a printed line may be out of place without counting as ink
FAINTEST = 0.07  # of the print's darkness


def pixels(box: Box, margin: float = 0, origin: tuple[int, int] = (0, 0)) -> tuple[slice, slice]:
    def span(start: float, length: float, zero: int) -> slice:
        first, last = (round(mm * PIXELS_PER_MM) - zero for mm in (start - margin, start + length + margin))
        return slice(max(first, 0), max(last, 1))

    return span(box.y, box.height, origin[0]), span(box.x, box.width, origin[1])


def around(boxes: list[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, foot = max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
    return Box(left, top, right - left, foot - top)


@dataclass(frozen=True)
class NewInk:
    """A part of the page, less what was printed on it."""

    origin: tuple[int, int]
    inked: NDArray[np.bool_]

    def within(self, box: Box, margin: float = 0) -> NDArray[np.bool_]:
        return self.inked[pixels(box, margin, self.origin)]


def new_ink(aligned: Grey, blank: Grey, boxes: list[Box], words: list[Box]) -> NewInk:
    """Round boxes that lie near each other, and so share their light and blur."""
    part = pixels(around(boxes), MARGIN)
    origin = part[0].start, part[1].start
    seen, printed = _darkness(aligned[part]), _darkness(blank[part])
    known = np.ones(seen.shape, np.uint8)
    for box in words:
        known[pixels(box, 0.3, origin)] = 0
    expected = _as_photographed(printed, seen, known)
    slope = cv2.morphologyEx(expected, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) / 2
    extra = seen - expected
    noise = 1.5 * float(np.median(np.abs(extra[::3, ::3])))
    return NewInk(origin, extra - SLIP * slope > max(FAINTEST, 4 * noise))


def _darkness(grey: Grey) -> Darkness:
    return np.asarray(1 - cv2.GaussianBlur(grey, (3, 3), 0.8).astype(np.float32) / 255, np.float32)


def _as_photographed(printed: Darkness, seen: Darkness, known: Grey) -> Darkness:
    """The print under the smear that best explains the photograph: its blur, shake, contrast and shift in one."""
    size = 2 * SPREAD + 1
    inner = np.s_[SPREAD:-SPREAD, SPREAD:-SPREAD]
    places = np.flatnonzero((cv2.blur(printed, (size, size))[inner] > 0.02) & (known[inner] > 0))
    rows, columns = np.divmod(places[:: len(places) // SAMPLES + 1], printed.shape[1] - 2 * SPREAD)
    near = np.lib.stride_tricks.sliding_window_view(printed, (size, size))[rows, columns].reshape(-1, size * size)
    near = np.hstack([near, np.ones((len(near), 1), np.float32)])
    wanted = seen[inner][rows, columns]
    kept = np.ones(len(wanted), bool)
    for _ in range(3):
        some = near[kept]
        smear = np.linalg.solve(some.T @ some + 0.05 * np.eye(size * size + 1), some.T @ wanted[kept])
        errors = wanted - near @ smear.astype(np.float32)
        kept = errors < 3 * np.median(np.abs(errors)) + 0.01  # the rest is ink
    return np.asarray(cv2.filter2D(printed, -1, smear[:-1].reshape(size, size), delta=float(smear[-1])), np.float32)
