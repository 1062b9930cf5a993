"""A page as it was printed, without its words, to hold a photograph against."""

import re
from collections import defaultdict
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from ftbridge.photos.files import Grey
from ftbridge.photos.model import PIXELS_PER_MM
from ftbridge.sheets.pack.page_marks import PAPER_SIZES, marks_of
from ftbridge.sheets.pack.page_plan import PagePlan
from ftbridge.sheets.ssd.drawing import Drawing, Pen, Shape

FINER = 4  # OpenCV's lines are whole pixels wide, so the page is drawn larger and shrunk
SHIFT = 3  # binary places in a point
FILLS: dict[Pen, int] = {"shade": 0xBB, "ink": 0}
WIDTHS: dict[Pen, float] = {"fine": 0.13, "line": 0.23, "bold": 0.44, "cross": 0.4}
_ALONG = np.linspace(0, 1, 5)[1:, None]
_CURVE = np.hstack([(1 - _ALONG) ** 3, 3 * _ALONG * (1 - _ALONG) ** 2, 3 * _ALONG**2 * (1 - _ALONG), _ALONG**3])


def blank(plan: PagePlan) -> Grey:
    width, height = (round(side * PIXELS_PER_MM) for side in PAPER_SIZES[plan.code.paper])
    marks = Drawing(0, 0)
    for box in marks_of(plan.code, plan.code.paper):
        marks.frame("ink", box)
    alike: dict[tuple[Pen, str], list[Shape]] = defaultdict(list)
    for shape in plan.drawing.shapes + marks.shapes:
        alike[shape.pen, shape.path].append(shape)
    page = np.full((height * FINER, width * FINER), 255, np.uint8)
    for pen, path in sorted(alike, key=lambda each: each[0] != "shade"):  # grey lies under the rest
        places = np.array([shape[2:] for shape in alike[pen, path]])[:, None]
        lines = [_pixels(places[..., :2] + line * places[..., 2:]) for line in _lines(path)]
        if pen in FILLS:
            for outlines in zip(*lines, strict=True):  # one by one, or overlaps would cancel
                cv2.fillPoly(page, outlines, FILLS[pen], shift=SHIFT)
        else:
            thickness = 2 * int(WIDTHS[pen] * PIXELS_PER_MM * FINER / 2)  # OpenCV draws one pixel more
            cv2.polylines(page, [each for line in lines for each in line], False, 0, thickness, shift=SHIFT)
    half = cv2.resize(page, (width * 2, height * 2), interpolation=cv2.INTER_AREA)  # halving is its quick case
    return np.asarray(cv2.resize(half, (width, height), interpolation=cv2.INTER_AREA))


def _pixels(points: NDArray[np.float64]) -> NDArray[np.int32]:
    return np.rint((points * PIXELS_PER_MM * FINER - 0.5) * (1 << SHIFT)).astype(np.int32)


@cache
def _lines(path: str) -> list[NDArray[np.float64]]:
    """A path as runs of straight lines."""
    lines: list[list[NDArray[np.float64]]] = []
    for command, rest in re.findall("([MLCZ])([^A-Z]*)", path):
        points = np.array(rest.split(), float).reshape(-1, 2)
        if command == "M":
            lines.append([*points])
        elif command == "C":
            lines[-1] += [*_CURVE @ np.vstack([lines[-1][-1], points])]
        else:
            lines[-1] += [*points] if command == "L" else lines[-1][:1]
    return [np.array(line) for line in lines]
