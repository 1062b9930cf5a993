"""Picks out a picture's corner marks, and follows the row of ticks that leaves each.

A place in the picture is a complex number, which makes steps and turns plain sums.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ftbridge.photos.files import Grey
from ftbridge.sheets.pack.page_marks import CORNER, FIRST_TICK, HOLE, LONG_TICK, SHORT_TICK, TICKS

Places = NDArray[np.complex128]
Numbers = NDArray[np.float64]

INK = 0.3  # how much darker than the paper round it
PITCH = 3.45  # mm from tick to tick, near enough for either paper
FEWEST_TICKS, LONGEST_GAP = 10, 9
MOST_CORNERS = 400  # tried, so that a patterned cloth takes no great time


@dataclass(frozen=True, eq=False)
class Row:
    """The ticks of one side, counted from the corner mark at one end."""

    corner: complex
    places: Places  # NaN where a tick is hidden
    longs: Numbers  # about 1 for a long tick and -1 for a short one; 0 where it cannot be told

    @property
    def seen(self) -> NDArray[np.bool_]:
        return ~np.isnan(self.places)


class Spots:
    """Every separate patch of ink."""

    def __init__(self, grey: Grey) -> None:
        self.dark = _darkness(grey)
        # Blur joins black marks by grey, so a pixel must also be half as dark as the darkest near it.
        reach = max(grey.shape) // 500 * 2 + 3
        darkest = np.asarray(cv2.dilate(self.dark, np.ones((reach, reach), np.uint8)), np.uint8)
        ink = self.dark > np.maximum(darkest >> 1, round(INK * 255))
        _, _, stats, middles = cv2.connectedComponentsWithStats(ink.view(np.uint8))
        kept = np.flatnonzero(stats[1:, cv2.CC_STAT_AREA] >= 3) + 1
        kept = kept[np.argsort(middles[kept, 0])]
        self.places: Places = middles[kept, 0] + 1j * middles[kept, 1]
        self.widths, self.heights, self.areas = stats[kept, 2:].T.astype(float)
        self._across = self.places.real.copy()

    def near(self, place: complex, reach: float, least: float, most: float) -> list[complex]:
        """Those with an area between `least` and `most`, the nearest first."""
        start, end = self._across.searchsorted((place.real - reach, place.real + reach))
        places, areas = self.places[start:end], self.areas[start:end]
        close = places[(abs(places - place) < reach) & (areas > least) & (areas < most)]
        return sorted(close.tolist(), key=lambda each: abs(each - place))

    def corners(self) -> Iterator[tuple[complex, float]]:
        """Each that could be a corner mark, with its pixels to the millimetre."""
        middles = self.dark[np.rint(self.places.imag).astype(int), np.rint(self.places.real).astype(int)]
        hollow = (middles < 150) & (self.areas > 30) & (self.areas > 0.3 * self.widths * self.heights)
        square = (self.widths < 2 * self.heights) & (self.heights < 2 * self.widths)
        each = np.flatnonzero(hollow & square)
        for spot in each[np.argsort(-self.areas[each])][:MOST_CORNERS]:
            yield self.places[spot], float(np.sqrt(self.areas[spot] / (CORNER**2 - HOLE**2)))

    def darkness_at(self, places: Places) -> Numbers:
        across, down = places.real.astype(np.float32), places.imag.astype(np.float32)
        return cv2.remap(self.dark, across, down, cv2.INTER_LINEAR).astype(float)


def rows(spots: Spots) -> list[Row]:
    """The fullest first."""
    made = []
    for corner, scale in spots.corners():
        for first in spots.near(corner, 1.45 * FIRST_TICK * scale, 0.7 * scale**2, 11 * scale**2):
            step = (first - corner) * PITCH / FIRST_TICK
            if abs(step) < 0.65 * PITCH * scale:
                continue
            places = _followed(spots, first, step)
            if np.count_nonzero(~np.isnan(places)) >= FEWEST_TICKS and (row := _read(spots, corner, places)):
                made.append(row)
    return sorted(made, key=lambda row: -np.count_nonzero(row.longs))


def _darkness(grey: Grey) -> Grey:
    """From 0 for paper, in light or shadow, to 255."""
    small = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    reach = max(grey.shape) // 160 * 2 + 1  # a little more than a corner mark, at the largest that it can be
    paper = cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    return np.asarray(255 - cv2.divide(grey, cv2.resize(np.maximum(paper, 1), grey.shape[::-1]), scale=255), np.uint8)


def _followed(spots: Spots, first: complex, step: complex) -> Places:
    places = np.full(TICKS, np.nan, complex)
    places[0], seen = first, [0]
    for number in range(1, TICKS):
        gap, square_mm = number - seen[-1], (abs(step) / PITCH) ** 2
        if gap > min(LONGEST_GAP, len(seen)):
            break
        reach = min(0.27 + 0.03 * gap, 0.42) * abs(step)
        if close := spots.near(places[seen[-1]] + gap * step, reach, 0.7 * square_mm, 13 * square_mm):
            places[number] = close[0]
            seen.append(number)
            back = seen[max(len(seen) - 5, 0)]
            step = (places[number] - places[back]) / (number - back)
    return places


def _read(spots: Spots, corner: complex, places: Places) -> Row | None:
    """None unless they look like ticks, with bare paper on both hands."""
    numbers = np.flatnonzero(~np.isnan(places))
    middles = places[numbers]
    across = (np.gradient(middles, numbers) / PITCH * 1j)[:, None]  # a millimetre
    along = np.linspace(-0.9, 0.9, 5)[:, None, None] * across * 1j
    offsets = np.linspace(-3.4, 3.4, 21)
    # The darkest along the row, since perspective slants a tick.
    profiles = np.max([spots.darkness_at(middles[:, None] + offsets * across + each) for each in along], axis=0)
    profiles /= np.maximum(profiles.max(axis=1, keepdims=True), 1)
    clear = np.maximum(profiles[:, 0], profiles[:, -1]) < 0.5
    if clear.mean() < 0.7:
        return None
    lengths = np.clip(2 * profiles - 0.5, 0, 1).sum(axis=1) * (offsets[1] - offsets[0])
    # A curled edge is foreshortened, so a tick is measured against its neighbours.
    starts = np.clip(np.arange(len(lengths)) - 10, 0, max(len(lengths) - 21, 0))
    short, long = np.percentile(np.lib.stride_tricks.sliding_window_view(lengths, min(21, len(lengths))), (10, 90), 1)
    short = np.minimum(short, long * 0.7)[starts]
    long = np.maximum(long[starts], short * 1.4)
    longs = np.zeros(TICKS)
    longs[numbers] = clear * np.clip((2 * lengths - short - long) / (long - short), -1, 1)
    sized = (lengths > SHORT_TICK / 2) & (lengths < LONG_TICK * 1.5)
    return Row(corner, places, longs) if sized.mean() > 0.7 else None
