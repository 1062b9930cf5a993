"""Puts the cards on pages. Positions are in millimetres from the top left corner inside the margins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ftbridge.sheets.pack.cards import Force
from ftbridge.sheets.pack.forces.drawing import page_svg
from ftbridge.sheets.pack.forces.faces import Face, face
from ftbridge.sheets.pack.forces.strips import (
    Frame,
    Line,
    Mark,
    Strip,
    Type,
    height_of,
    paragraph,
    placed,
    rule,
    side_by_side,
)
from ftbridge.sheets.pack.forces.wrapping import Run, width_of
from ftbridge.sheets.pack.text_room import PAGE_HEIGHTS, PAGE_WIDTH
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.ssd import Box

SCALES = (0.95, 0.9, 0.84, 0.8, 0.77)  # any smaller, and a hull box is hard to mark
NEARLY_FULL = 0.7
BETWEEN_CARDS = 1.6
LEAST_PART = 60  # of a card that runs on to another page
HEADING_OVER_ROW = 45
TITLE, SUMMARY, LEGEND = Type(21, 1.1), Type(10, 1.3), Type(7.5, 1.15)  # the title as page.css has it
AFTER_TITLE, TO_BASELINE = 4, 2.6  # for the summary beside it
EARLIER = "Grey and crossed: lost before this battle."
FOR_A_PHOTOGRAPH = "To hand in a photograph: cross each loss in dark pen, and keep the margins clear."
KEY = (
    "After each hull row: the boxes so far, then the threshold roll. "
    "D1, D2: drive hits, showing the thrust left. A box beside a weapon's id: fired. "
    "Numbered boxes: each turn's order, with speed in the corner."
)


@dataclass
class Page:
    height: float = 0  # as far as it is used
    headings: list[Mark] = field(default_factory=list)
    cards: list[Frame] = field(default_factory=list)

    def add(self, row: Sequence[Face]) -> None:
        x, y = 0.0, self.next_row
        for each in row:
            marks = placed(each.strips, x + each.style.across, y + each.style.down)
            self.cards.append(Frame(each.name, x, y, each.width, each.height, marks, each.unit))
            x += each.width + BETWEEN_CARDS
        self.height = y + _height(row)

    @property
    def titles(self) -> list[Line]:
        return [mark for mark in self.headings if isinstance(mark, Line) and mark.look == "title"]

    @property
    def svg(self) -> str:
        return page_svg(Box(0, 0, PAGE_WIDTH, self.height), self.headings, self.cards)

    @property
    def next_row(self) -> float:
        return self.height and self.height + BETWEEN_CARDS


def force_pages(force: Force, paper: Paper) -> list[Page]:
    key = [EARLIER] * force.has_boxes + [KEY, *force.legend] * force.has_diagrams
    room, top = PAGE_HEIGHTS[paper], heading(force.empire, force.summary, key)
    return filled(top, _fitted_rows(force, top, room), room)


def card_rows(force: Force, paper: Paper) -> list[Page]:
    return loose_rows(map(face, force.cards), paper)


def loose_rows(faces: Iterable[Face], paper: Paper) -> list[Page]:
    """Each row of cards by itself, to go among other things on a page."""
    room = PAGE_HEIGHTS[paper] - HEADING_OVER_ROW
    return [page for row in rows_of(faces) for page in filled([], [row], room)]


def heading(title: str, summary: str, key: Sequence[str]) -> list[Strip]:
    """For the first of an empire's pages."""
    legend = " ".join([*key, FOR_A_PHOTOGRAPH])
    return [*_titled(title, summary), Strip(0.6), *paragraph([Run(legend)], LEGEND, PAGE_WIDTH), rule(PAGE_WIDTH, 1, 2)]


def _titled(title: str, summary: str) -> list[Strip]:
    """On one line, if there is room."""
    name, about = Run(title, "bold"), Run(summary)
    after = width_of(name, TITLE.points) + AFTER_TITLE
    if after + width_of(about, SUMMARY.points) >= PAGE_WIDTH:
        return [*paragraph([name], TITLE, PAGE_WIDTH, look="title"), *paragraph([about], SUMMARY, PAGE_WIDTH)]
    beside = placed(paragraph([about], SUMMARY, PAGE_WIDTH - after), after, TO_BASELINE)
    return side_by_side([paragraph([name], TITLE, after, look="title"), [Strip(0, beside)]])


def _fitted_rows(force: Force, heading: list[Strip], room: float) -> list[list[Face]]:
    """Diagrams shrink, as little as they can, if that saves a last sheet that would be far from full."""
    full_size = rows_of(map(face, force.cards))
    *whole, last = filled(heading, full_size, room)
    if not whole or last.height > room * NEARLY_FULL or force.has_plain_cards:
        return full_size
    smaller = (rows_of(face(card, scale) for card in force.cards) for scale in SCALES)
    return next((rows for rows in smaller if len(filled(heading, rows, room)) <= len(whole)), full_size)


def rows_of(faces: Iterable[Face]) -> list[list[Face]]:
    rows: list[list[Face]] = []
    used = float("inf")
    for each in faces:
        if used + each.width > PAGE_WIDTH:
            rows.append([])
            used = 0
        rows[-1].append(each)
        used += each.width + BETWEEN_CARDS
    return rows


def filled(heading: list[Strip], rows: list[list[Face]], room: float) -> list[Page]:
    """A card is cut only if it is taller than a page, or would leave the heading alone on one."""
    pages = [Page(height_of(heading), placed(heading, 0, 0))]
    for row in rows:
        while row:
            left = room - pages[-1].next_row
            if _height(row) > left and (left < LEAST_PART or (pages[-1].cards and _height(row) <= room)):
                pages.append(Page())
                left = room
            parts = [each.cut(left) for each in row]
            pages[-1].add([first for first, _ in parts])
            if row := [rest for _, rest in parts if rest]:
                pages.append(Page())
    return pages


def _height(row: Sequence[Face]) -> float:
    return max(each.height for each in row)
