"""The room on a map, in millimetres: where its places fall, and what is still free to write on."""

import math
from collections.abc import Iterator
from functools import cache
from unicodedata import east_asian_width

from fleetthrust.core.output.chart import Chart, Place
from ftbridge.sheets.ssd.drawing import Box

Point = tuple[float, float]

ROOT_3 = math.sqrt(3)
# About a centre, for a cell whose centres are 1 apart.
OUTLINES: dict[str, list[Point]] = {
    "hex": [(math.cos(turn * math.pi / 3) / ROOT_3, math.sin(turn * math.pi / 3) / ROOT_3) for turn in range(6)],
    "square": [(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)],
    "plane": [],
}
WIDEST_CELL = 20.0
PLANE_MARGIN = 14.0  # for the labels of the outermost places
_BUCKET = 8.0


class Frame:
    """Scales a chart's places to the width, or to the height if that is tighter, and centres them across."""

    def __init__(self, chart: Chart, width: float, tallest: float, margin: float) -> None:
        self.grid, self.width = chart.grid, width
        raw = {place.id: self._unscaled(place) for place in chart.places}
        xs, ys = zip(*(raw.values() or [(0.0, 0.0)]), strict=True)
        plane = chart.grid == "plane"
        margin, cell = (PLANE_MARGIN, 0) if plane else (margin, 1)
        across, down = max(xs) - min(xs) + cell * 2 / ROOT_3, max(ys) - min(ys) + cell
        fits = [(room - 2 * margin) / span for room, span in ((width, across), (tallest, down)) if span]
        self.scale = min(fits, default=1) if plane else min(*fits, WIDEST_CELL)
        self.height = down * self.scale + 2 * margin
        middle_x, middle_y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
        self.centres = {
            id: (width / 2 + (x - middle_x) * self.scale, self.height / 2 + (y - middle_y) * self.scale)
            for id, (x, y) in raw.items()
        }

    def _unscaled(self, place: Place) -> Point:
        if self.grid == "hex":
            return place.x * ROOT_3 / 2, place.y + (0 if place.x % 2 else 0.5)
        return place.x, place.y

    def outline(self, id: str) -> list[Point]:
        return outline_at(self.grid, self.scale, self.centres[id])


def outline_at(grid: str, scale: float, centre: Point) -> list[Point]:
    x, y = centre
    return [(x + across * scale, y + down * scale) for across, down in OUTLINES[grid]]


class Room:
    """Boxes that are taken, in buckets so that a search does not slow as the map fills."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._taken: dict[tuple[int, int], list[Box]] = {}

    def take(self, box: Box) -> None:
        for bucket in _buckets(box):
            self._taken.setdefault(bucket, []).append(box)

    def is_free(self, box: Box) -> bool:
        left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
        if left < 0 or top < 0 or right > self.width or bottom > self.height:
            return False
        return not any(
            x < right and left < x + width and y < bottom and top < y + height
            for bucket in _buckets(box)
            for x, y, width, height in self._taken.get(bucket, ())
        )


def _buckets(box: Box) -> Iterator[tuple[int, int]]:
    for column in range(int(box.x // _BUCKET), int((box.x + box.width) // _BUCKET) + 1):
        for row in range(int(box.y // _BUCKET), int((box.y + box.height) // _BUCKET) + 1):
            yield column, row


def box_at(x: float, y: float, width: float, height: float) -> Box:
    return Box(x - width / 2, y - height / 2, width, height)


def arrow_at(a: Point, b: Point) -> Point:
    """On the edge between two cells, where no symbol is; just above it if the lower cell's number is in the way."""
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2 - (0.9 if math.isclose(a[0], b[0]) else 0)


def around(point: Point, width: float, height: float, reach: float, step: float = 1.2) -> Iterator[Box]:
    """Boxes clear of the point, nearest first: below, above, to the sides and then at the corners."""
    for ring in range(1, int(reach / step) + 1):
        for across, down in ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)):
            gap = ring * step / math.hypot(across, down)
            yield box_at(point[0] + across * (gap + width / 2), point[1] + down * (gap + height / 2), width, height)


def nearest_on(box: Box, point: Point) -> Point:
    return min(max(point[0], box.x), box.x + box.width), min(max(point[1], box.y), box.y + box.height)


def text_width(text: str, size: float) -> float:
    """Never less than the bundled font takes in bold, and about what a browser's stand-in for it does."""
    return size * sum(map(_ems, text))


@cache
def _ems(letter: str) -> float:
    if letter in " .,:;'!|iljI":
        return 0.32
    if letter in "ftr()/-":
        return 0.42
    if letter in "mwMW%@" or east_asian_width(letter) in "WF" or (letter.isupper() and not letter.isascii()):
        return 1.0 if not letter.isascii() else 0.92
    return 0.58 if letter.isascii() and (letter.islower() or letter.isdigit()) else 0.72
