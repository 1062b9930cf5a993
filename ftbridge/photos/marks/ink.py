"""Tells a player's ink from the print, by working out how the blank page would look in this photograph."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ftbridge.photos.files import Grey
from ftbridge.photos.model import PIXELS_PER_MM
from ftbridge.sheets.ssd.drawing import Box

Darkness = NDArray[np.float32]  # 0 is paper, and 1 is black

MARGIN = 3  # mm of the page kept round a unit's boxes
SPREAD = 4  # pixels over which a photograph may smear a printed dot, each way
SAMPLES = 2000
OUTLIER = 3.2  # times the usual error
SLIP = 0.25  # pixels by which a printed line may be out of place
TONER = 0.1  # the share by which it may be darker or lighter than the others
LEAST_NOISE = 0.008
UNDER_WORDS = 1  # the error where words are printed, which the blank page lacks
REACH = 9  # mm over which the paper's shade and the noise are taken to be even
DINGIEST = 0.2  # that bare paper can look
_SOME = np.s_[::2, ::2]
FAINTEST = 0.06


@dataclass(frozen=True)
class NewInk:
    """A part of the page, less what was printed on it."""

    origin: tuple[int, int]
    extra: Darkness  # how much darker it is than its print
    printed: Darkness  # as this photograph would show it
    error: Darkness  # how far `extra` may be out
    noise: Darkness  # the part of that error which comes from the photograph
    bare: NDArray[np.bool_]  # where there are no boxes or words

    def part(self, box: Box, margin: float = 0) -> tuple[slice, slice]:
        return pixels(box, margin, self.origin)

    def within(self, box: Box, margin: float = 0) -> NDArray[np.bool_]:
        """Where there is certainly ink."""
        part = self.part(box, margin)
        return self.extra[part] > np.maximum(FAINTEST, 3 * self.error[part])

    def missing(self, box: Box) -> float:
        """The share of the print in and round a box that cannot be seen."""
        part = self.part(box, 0.4)
        printed, extra = self.printed[part], self.extra[part]
        lines = printed > printed.max() / 3
        return float(-np.minimum(extra[lines], 0).sum() / max(printed[lines].sum(), 1e-6))


def pixels(box: Box, margin: float = 0, origin: tuple[int, int] = (0, 0)) -> tuple[slice, slice]:
    def span(start: float, length: float, zero: int) -> slice:
        first, last = (round(mm * PIXELS_PER_MM) - zero for mm in (start - margin, start + length + margin))
        return slice(max(first, 0), max(last, 0))

    return span(box.y, box.height, origin[0]), span(box.x, box.width, origin[1])


def around(boxes: list[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, foot = max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
    return Box(left, top, right - left, foot - top)


def new_ink(aligned: Grey, blank: Grey, boxes: list[Box], words: list[Box]) -> NewInk:
    """Round boxes that lie near each other, and so share their light and blur."""
    part = pixels(around(boxes), MARGIN)
    origin = part[0].start, part[1].start
    seen, lines = _darkness(aligned[part]), _darkness(blank[part])
    known = np.ones(seen.shape, np.bool_)
    for box in words:
        known[pixels(box, 0.3, origin)] = False
    printed = _as_photographed(lines, seen, known)
    bare = known.copy()
    for box in boxes:
        bare[pixels(box, 0.3, origin)] = False
    extra = seen - printed
    extra -= _nearby(extra[_SOME], (bare & (extra < DINGIEST))[_SOME], extra.shape)
    noise = _noise(extra, printed, known)
    slope = cv2.morphologyEx(printed, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    error = np.maximum(cv2.addWeighted(slope, SLIP / 2, printed, TONER, LEAST_NOISE), noise, dtype=np.float32)
    error[~known] = UNDER_WORDS
    return NewInk(origin, extra, printed, error, noise, bare)


def _noise(extra: Darkness, printed: Darkness, known: NDArray[np.bool_]) -> Darkness:
    """Ink only darkens, so the print that is too light shows how far out the rest may be, place by place."""
    squares = _nearby(np.minimum(extra[_SOME], 0) ** 2, (printed[_SOME] > 0.06) & known[_SOME], extra.shape)
    return np.asarray(cv2.sqrt(2 * cv2.max(squares, 0)) + LEAST_NOISE)


def _nearby(values: Darkness, counted: NDArray[np.bool_], shape: tuple[int, ...]) -> Darkness:
    """Their mean round each place, which falls to nothing where few are counted."""
    reach = (REACH * PIXELS_PER_MM // 2 | 1,) * 2
    means = cv2.blur(values * counted, reach) / (cv2.blur(counted.astype(np.float32), reach) + 0.02)
    return np.asarray(cv2.resize(means, shape[::-1]))


def _darkness(grey: Grey) -> Darkness:
    return np.asarray(cv2.GaussianBlur(~grey, (3, 3), 0.8) * np.float32(1 / 255))


def _as_photographed(lines: Darkness, seen: Darkness, known: NDArray[np.bool_]) -> Darkness:
    """The print under the smear that best explains the photograph: its blur, shake, contrast and shift in one.

    Solid black has a strength of its own, since printers differ in how thick they make a line.
    """
    size = 2 * SPREAD + 1
    inner = np.s_[SPREAD:-SPREAD, SPREAD:-SPREAD]
    solid = cv2.blur(cv2.erode(lines, np.ones((3, 3), np.uint8)) ** 2, (3, 3))
    places = np.flatnonzero((cv2.blur(lines, (size, size))[inner] > 0.02) & known[inner])
    rows, columns = np.divmod(places[:: len(places) // SAMPLES + 1], lines.shape[1] - 2 * SPREAD)
    near = np.lib.stride_tricks.sliding_window_view(lines, (size, size))[rows, columns].reshape(-1, size * size)
    near = np.column_stack([near, solid[inner][rows, columns], np.ones(len(near), np.float32)])
    wanted = seen[inner][rows, columns]
    kept = np.ones(len(wanted), np.bool_)
    for _ in range(4):
        some = near[kept]
        smear = np.linalg.solve(some.T @ some + 0.05 * np.eye(near.shape[1], dtype=np.float32), some.T @ wanted[kept])
        errors = wanted - near @ smear
        # The rest is ink, which cannot show on black.
        kept = (errors < OUTLIER * np.median(np.abs(errors[kept])) + 0.01) | (near[:, -2] > 0.5)
    return np.asarray(cv2.filter2D(lines, -1, smear[:-2].reshape(size, size), delta=smear[-1]) + smear[-2] * solid)
