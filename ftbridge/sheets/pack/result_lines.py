"""Draws the result sheet's lines, which prints far quicker than HTML's boxes do. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ftbridge.sheets.pack.forces.layout import Page
from ftbridge.sheets.pack.forces.strips import Bar, Line, Mark, Strip, Type, aligned, height_of, paragraph, placed
from ftbridge.sheets.pack.forces.wrapping import Run
from ftbridge.sheets.pack.result_sheet import GAP, LINE, NAME, PLATOON_NAME, Block, Place, PlatoonLine, UnitLine
from ftbridge.sheets.pack.text_room import MM_PER_POINT
from ftbridge.sheets.ssd import Box

TITLE, HEADING, NAMED, ABOUT, HINT = (Type(points, 1.05) for points in (10.5, 6.5, 9, 7, 6))
UNIT_LINE, PLATOON_LINE, INDENT = 8.2, 6.2, 3
TICK_BOX, WRITING_BOX, UNDER_FIELD = 4.5, 7.1, 2.2  # a hint is under the field, so that typing never covers it
FULL_OF_UNITS, FULL_OF_PLATOONS = 100, 160  # a part's height
HEAVY, MEDIUM, LIGHT = (points * MM_PER_POINT for points in (0.8, 0.5, 0.25))


class Field(NamedTuple):
    name: str
    title: str
    is_tick: bool
    box: Box


@dataclass
class Part:
    """Some lines that are kept on one page, under their headings."""

    page: Page = field(default_factory=Page)
    fields: list[Field] = field(default_factory=list)

    def add_headings(self, title: str, places: Sequence[Place]) -> None:
        """Each stands on the rule."""
        columns = [paragraph([Run(title, "bold")], TITLE, NAME)]
        for column, left, width in places:
            columns.append(aligned(paragraph([Run(column.heading, "bold")], HEADING, width + 2, left - 1), 0.5))
        height = max(map(height_of, columns)) + 1.2
        marks = [mark for each in columns for mark in placed(each, 0, height - 0.4 - height_of(each))]
        self._add(height, marks, HEAVY if title else MEDIUM)

    def add_unit(self, line: UnitLine) -> None:
        words = paragraph([Run(f"{line.number}."), Run(line.name, "bold")], NAMED, NAME)
        words += paragraph([Run(line.about)], ABOUT, NAME)
        marks, top = placed(words, 0, 1), self.page.height
        for name, (column, left, width), hint in line.boxes:
            if column.tick:
                box = inside = Box(left + (width - TICK_BOX) / 2, 1.8, TICK_BOX, TICK_BOX)
            else:
                box = Box(left, 0.5, width, WRITING_BOX)
                inside = Box(left + 0.7, 0.7, width - 1.4, WRITING_BOX - 0.2 - UNDER_FIELD)
            marks += _frame(box, HEAVY if column.tick else MEDIUM)
            if hint:
                under = Strip(0, [Line(inside.x, 0, inside.width, UNDER_FIELD, HINT.points, [Run(hint)])])
                marks += placed(aligned([under], 1), 0, inside.y + inside.height - 0.2)
            self.fields.append(Field(name, f"{line.name}: {column.heading}", column.tick, _lowered(inside, top)))
        self._add(max(UNIT_LINE, height_of(words) + 1.6), marks, LIGHT)

    def add_platoon(self, brigade: str, platoon: PlatoonLine) -> None:
        words = paragraph([Run(f"{platoon.id} {platoon.name} {platoon.about}")], NAMED, PLATOON_NAME - INDENT)
        marks, height = placed(words, INDENT, 1.3), max(PLATOON_LINE, height_of(words) + 2)
        for name, (column, left, width), _ in platoon.boxes:
            marks.append(Bar(left, 0, MEDIUM, height))
            inside = Box(left + GAP / 2, self.page.height, width - GAP, PLATOON_LINE - MEDIUM)
            self.fields.append(Field(name, f"{brigade}, platoon {platoon.id}: {column.heading}", False, inside))
        self._add(height, marks, MEDIUM)

    def _add(self, height: float, marks: Iterable[Mark], rule: float) -> None:
        self.page.headings += placed([Strip(height, [*marks, Bar(0, height - rule, LINE, rule)])], 0, self.page.height)
        self.page.height += height


def result_parts(block: Block, platoon_places: Sequence[Place]) -> list[Part]:
    parts: list[Part] = []

    def begin(title: str, places: Sequence[Place]) -> None:
        parts.append(Part())
        parts[-1].add_headings(title, places)

    for line in block.lines:
        if not parts or platoon_places or parts[-1].page.height > FULL_OF_UNITS:
            begin(block.title, block.places)
        parts[-1].add_unit(line)
        if line.platoons:
            parts[-1].add_headings("", platoon_places)
        for platoon in line.platoons:
            if parts[-1].page.height > FULL_OF_PLATOONS:
                begin(line.name, platoon_places)
            parts[-1].add_platoon(line.name, platoon)
    return parts


def _lowered(box: Box, by: float) -> Box:
    return box._replace(y=box.y + by)


def _frame(box: Box, thickness: float) -> list[Bar]:
    x, y, width, height = box
    level = [Bar(x, each, width, thickness) for each in (y, y + height - thickness)]
    return level + [Bar(each, y, thickness, height) for each in (x, x + width - thickness)]
