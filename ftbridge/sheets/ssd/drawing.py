"""A drawing in millimetres, x to starboard and y aft, that knows where the boxes of its tracks are."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

Pen = Literal["shade", "fine", "line", "bold", "ink", "cross"]
UNITS_PER_MM = 100  # whole numbers are the quickest to print

CIRCLE = "M0 -1C.552 -1 1 -.552 1 0C1 .552 .552 1 0 1C-.552 1 -1 .552 -1 0C-1 -.552 -.552 -1 0 -1Z"
SQUARE = "M-1 -1L1 -1L1 1L-1 1Z"


class Box(NamedTuple):
    """What a player marks: a hull box, a system's symbol, a salvo."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Shape(NamedTuple):
    pen: Pen
    path: str  # SVG's M, L, C and Z only
    x: float
    y: float
    across: float
    down: float


class Words(NamedTuple):
    """A user's text, which may be in any script, and so is set in the page's font."""

    text: str
    x: float  # its middle
    y: float  # its baseline


@dataclass
class Drawing:
    width: float
    height: float
    shapes: list[Shape] = field(default_factory=list)
    words: list[Words] = field(default_factory=list)
    boxes: dict[str, list[Box]] = field(default_factory=dict)  # by `Track.key`, in the order they are marked

    def draw(self, pen: Pen, path: str, x: float = 0, y: float = 0, size: float = 1) -> None:
        self.shapes.append(Shape(pen, path, x, y, size, size))

    def line(self, pen: Pen, x: float, y: float, across: float, down: float) -> None:
        self.shapes.append(Shape(pen, "M0 0L1 1", x, y, across, down))

    def frame(self, pen: Pen, box: Box, outline: str = SQUARE) -> None:
        self.shapes.append(Shape(pen, outline, *box.centre, box.width / 2, box.height / 2))

    def track(self, key: str, box: Box) -> None:
        self.boxes.setdefault(key, []).append(box)

    def place(self, part: "Drawing", left: float, top: float) -> None:
        self.shapes += [Shape(pen, path, x + left, y + top, wide, tall) for pen, path, x, y, wide, tall in part.shapes]
        self.words += [Words(text, x + left, y + top) for text, x, y in part.words]
        for key, boxes in part.boxes.items():
            self.boxes.setdefault(key, []).extend([Box(x + left, y + top, wide, tall) for x, y, wide, tall in boxes])


def beside(parts: Sequence[Drawing], gap: float = 0) -> Drawing:
    """In a row, standing on one line so that their ids read across."""
    width = sum(part.width for part in parts) + gap * max(len(parts) - 1, 0)
    row, x = Drawing(width, max((part.height for part in parts), default=0)), 0.0
    for part in parts:
        row.place(part, x, row.height - part.height)
        x += part.width + gap
    return row


def stacked(parts: Sequence[Drawing], gap: float = 0) -> Drawing:
    """One under another, on a centre line."""
    parts = [part for part in parts if part.height]
    height = sum(part.height for part in parts) + gap * max(len(parts) - 1, 0)
    column, y = Drawing(max((part.width for part in parts), default=0), height), 0.0
    for part in parts:
        column.place(part, (column.width - part.width) / 2, y)
        y += part.height + gap
    return column


def flowed(parts: Sequence[Drawing], width: float, gap: float) -> Drawing:
    """In as few rows as fit the width, and those about equally full."""

    def rows_within(limit: float) -> list[list[Drawing]]:
        rows: list[list[Drawing]] = []
        used = 0.0
        for part in parts:
            if not rows or used + part.width > limit:
                rows.append([])
                used = 0
            rows[-1].append(part)
            used += part.width + gap
        return rows

    fewest = len(rows_within(width))
    tries = (rows_within(width * tenths / 10) for tenths in range(5, 11))
    return stacked([beside(row, gap) for row in next(rows for rows in tries if len(rows) == fewest)], gap)


def path_data(shapes: Sequence[Shape]) -> dict[Pen, str]:
    """All the shapes of each pen as one path: an element for each would print four times slower."""
    steps: dict[Pen, list[str]] = {}
    for pen, path, left, top, across, down in shapes:
        steps.setdefault(pen, []).extend(
            command
            + " ".join(
                f"{round((left + x * across) * UNITS_PER_MM)} {round((top + y * down) * UNITS_PER_MM)}"
                for x, y in points
            )
            for command, points in _steps(path)
        )
    return {pen: "".join(each) for pen, each in steps.items()}


def shortened(data: str) -> str:
    """Level and upright lines by one number each. Reading numbers is most of the time that a diagram takes to print."""
    steps, at = [], ["", ""]
    for command, rest in re.findall("([MLCZ])([^A-Z]*)", data):
        to = rest.split()[-2:] or ["", ""]
        if command == "L" and to[1] == at[1]:
            steps.append(f"H{to[0]}")
        elif command == "L" and to[0] == at[0]:
            steps.append(f"V{to[1]}")
        else:
            steps.append(command + rest)
        at = to
    return "".join(steps)


@cache
def _steps(path: str) -> list[tuple[str, list[tuple[float, float]]]]:
    steps = [
        (command, [float(each) for each in rest.split()]) for command, rest in re.findall("([MLCZ])([^A-Z]*)", path)
    ]
    return [(command, list(zip(numbers[::2], numbers[1::2], strict=True))) for command, numbers in steps]
