"""Straightens a page that has been found, so that everything on it lies where its plan says."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ftbridge.photos.files import Grey
from ftbridge.photos.model import PIXELS_PER_MM
from ftbridge.photos.straightening import matching
from ftbridge.photos.straightening.bending import Bend, Perspective
from ftbridge.photos.straightening.finding import Found
from ftbridge.photos.straightening.legibility import unsure_parts
from ftbridge.photos.straightening.lighting import evened
from ftbridge.photos.straightening.margins import Numbers, Places
from ftbridge.photos.straightening.matching import SCALE, Levels
from ftbridge.sheets.pack.page_plan import PagePlan

COARSE, FINE = 12, 7  # mm from one patch to the next
OVERLAP = 1.5  # a patch's width, in those steps
NUDGE = 1.0  # mm that the fine patches may move
CREASE = 0.4  # mm of nudge, beyond which one is not enough
UNSURE = 1.0  # mm of likely error


@dataclass(frozen=True)
class Aligned:
    grey: Grey  # at `PIXELS_PER_MM`, on white paper
    unsure: NDArray[np.bool_]  # where the print is hidden, in glare or out of line


def aligned(found: Found, plan: PagePlan, blank: Grey) -> Aligned:
    page = _Page(found, plan, blank)
    moves, errors = page.bent()
    moves, furthest = page.nudged(moves)
    if furthest > CREASE:
        moves, _ = page.nudged(moves)
    grey = evened(page.straightened(moves, PIXELS_PER_MM), blank, plan)
    return Aligned(grey, unsure_parts(found.picture, plan, grey, blank, errors > UNSURE))


class _Page:
    """Its `moves` are a grid of how far the print lies from where a flat page would have it."""

    def __init__(self, found: Found, plan: PagePlan, blank: Grey) -> None:
        self._found = found
        self._flat = Perspective(found.on_page, found.in_picture)
        self._height, self._width = (side / PIXELS_PER_MM for side in blank.shape)
        small = cv2.resize(blank, self._size(SCALE), interpolation=cv2.INTER_AREA)
        self._printed = matching.lines_of(np.asarray(cv2.GaussianBlur(small, (0, 0), 0.5)))
        matching.add_words(self._printed, plan.words)

    def bent(self) -> tuple[Places, Numbers]:
        """The moves, and their likely error."""
        grid, pins = self._grid(COARSE), self._found.on_page
        bend = Bend(grid.ravel(), pins, self._flat.to_page(self._found.in_picture) - pins)
        seen = self._lines(_places(bend.moves).reshape(grid.shape))
        matching.follow(bend, grid.ravel(), seen, self._printed, COARSE * OVERLAP)
        return _places(bend.moves).reshape(grid.shape), bend.errors.max(axis=0).reshape(grid.shape)

    def nudged(self, moves: Places) -> tuple[Places, float]:
        """Takes out what is left, such as a crease. A patch that a pen has dragged is outvoted by its neighbours."""
        grid, seen = self._grid(FINE), self._lines(moves)
        nudges, weights = np.zeros((2, 2, *grid.shape))
        still, reach = np.zeros(2), np.full(2, NUDGE)
        for (row, column), place in np.ndenumerate(grid):
            if hit := matching.match(seen, self._printed, complex(place), FINE * OVERLAP, still, reach):
                nudges[:, row, column], weights[:, row, column] = hit[0], hit[1] ** -2
        agreed = _places(np.array(list(map(_smoothed, nudges, weights))))
        return _spread(moves, grid.shape) + agreed, float(abs(agreed).max())

    def straightened(self, moves: Places, scale: int) -> Grey:
        grid = self._grid(2)
        places = self._flat.to_picture(grid + _spread(moves, grid.shape))
        across, down = (cv2.resize(each.astype(np.float32), self._size(scale)) for each in (places.real, places.imag))
        grey = self._found.picture.grey
        if (
            shrink := float(np.median(abs(np.diff(places)))) / 2 / scale
        ) > 1.4:  # or thin lines would fall between pixels
            grey = np.asarray(cv2.blur(grey, (3, 3)) if shrink > 2.4 else cv2.GaussianBlur(grey, (3, 3), 0.4 * shrink))
        return np.asarray(cv2.remap(grey, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))

    def _lines(self, moves: Places) -> Levels:
        return matching.lines_of(self.straightened(moves, SCALE))

    def _size(self, scale: float) -> tuple[int, int]:
        return round(self._width * scale), round(self._height * scale)

    def _grid(self, step: float) -> Places:
        """The middles of the cells, which is where resizing takes them to be."""
        columns, rows = self._size(1 / step)
        across, down = (np.arange(columns) + 0.5) / columns, (np.arange(rows)[:, None] + 0.5) / rows
        return np.asarray(across * self._width + 1j * down * self._height)


def _places(pair: Numbers) -> Places:
    return np.asarray(pair[0] + 1j * pair[1])


def _spread(moves: Places, shape: tuple[int, ...]) -> Places:
    return _places(np.array([cv2.resize(each, shape[::-1]) for each in (moves.real, moves.imag)]))


def _smoothed(nudges: Numbers, weights: Numbers) -> Numbers:
    trusted = weights
    for spread in (1.3, 0.9, 0.7):
        total, weight = (cv2.GaussianBlur(each, (0, 0), spread) for each in (nudges * trusted, trusted))
        smooth = total / (weight + 2)
        trusted = weights / (1 + ((nudges - smooth) / 0.25) ** 2) ** 2
    return np.asarray(smooth)
