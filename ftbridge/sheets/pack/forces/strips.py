"""What a card or a heading holds, as strips one under another. A page may end between any two."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from ftbridge.sheets.pack.cards import Diagram
from ftbridge.sheets.pack.forces.wrapping import Run, width_of, wrapped
from ftbridge.sheets.pack.text_room import MM_PER_POINT
from ftbridge.sheets.ssd.svg import BLEED, size_of

Look = Literal["", "title", "black"]
BLACK_INSET = 1  # mm


class Type(NamedTuple):
    points: float
    leading: float

    @property
    def height(self) -> float:
        return self.points * self.leading * MM_PER_POINT


class Line(NamedTuple):
    """One line of words, which fits its width. With none, it is room to write in."""

    x: float
    y: float
    width: float
    height: float
    points: float
    runs: list[Run]
    look: Look = ""


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    diagram: Diagram
    scale: float

    @property
    def placing(self) -> tuple[float, float, float]:
        """Where its drawing's corner is, and how long that drawing's millimetre is."""
        scale = self.scale * self.diagram.display.scale
        return self.x + BLEED * scale, self.y + BLEED * scale, scale


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float


Mark = Line | Picture | Bar


class Frame(NamedTuple):
    """A card, or as much of it as is on this page. Its marks too are placed from the page's corner."""

    name: str
    x: float
    y: float
    width: float
    height: float
    marks: list[Mark]
    unit: str = ""  # the id of the unit whose boxes it holds


class Strip(NamedTuple):
    height: float
    marks: Sequence[Mark] = ()  # from its own top left


def paragraph(runs: Sequence[Run], type: Type, width: float, x: float = 0, look: Look = "") -> list[Strip]:
    inset = BLACK_INSET if look == "black" else 0
    return [
        Strip(type.height, [Line(x, 0, width, type.height, type.points, line, look)])
        for line in wrapped(runs, type.points, width - 2 * inset)
    ]


def aligned(strips: Sequence[Strip], share: float) -> list[Strip]:
    """A paragraph, with this share of each line's spare room before its words."""

    def moved(line: Line) -> Line:
        width = sum(width_of(run, line.points) for run in line.runs)
        return line._replace(x=line.x + share * (line.width - width), width=width)

    return [Strip(each.height, [moved(line) for line in each.marks if isinstance(line, Line)]) for each in strips]


def picture(diagram: Diagram, x: float = 0, y: float = 0, scale: float = 1) -> Picture:
    return Picture(x, y, *size_of(diagram.display, scale), diagram, scale)


def rule(width: float, above: float, points: float) -> Strip:
    return Strip(above + points * MM_PER_POINT, [Bar(0, above, width, points * MM_PER_POINT)])


def side_by_side(columns: Sequence[list[Strip]]) -> list[Strip]:
    return [
        Strip(max(each.height for each in level), [mark for each in level for mark in each.marks])
        for level in zip_longest(*columns, fillvalue=Strip(0))
    ]


def after_gap(gap: float, strips: list[Strip]) -> list[Strip]:
    return [Strip(gap), *strips] if strips else []


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips)


def placed(strips: Sequence[Strip], x: float, y: float) -> list[Mark]:
    marks: list[Mark] = []
    for strip in strips:
        marks += [mark._replace(x=x + mark.x, y=y + mark.y) for mark in strip.marks]
        y += strip.height
    return marks
