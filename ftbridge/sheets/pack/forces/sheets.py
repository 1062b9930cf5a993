"""A force page on its paper: its code, the marks in its margins, and the plan that a photograph is read by."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import floor

from ftbridge.queries.pack import Pack
from ftbridge.result_boxes import forces_digest
from ftbridge.sheets.pack.forces.drawing import outline, page_svg
from ftbridge.sheets.pack.forces.layout import Page
from ftbridge.sheets.pack.forces.strips import Bar, Line, Picture
from ftbridge.sheets.pack.forces.wrapping import Run, width_of
from ftbridge.sheets.pack.page_marks import BITS, PAPER_SIZES, digest, marks_of
from ftbridge.sheets.pack.page_plan import MarkBox, PageCode, PagePlan
from ftbridge.sheets.pack.text_room import MM_PER_POINT
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.ssd.drawing import Box, Drawing, Shape, Words
from ftbridge.sheets.ssd.svg import WORDS_SIZE, damage

LEFT, TOP = 14, 13  # the margins of page.css
FOOT = 10.8  # a little more than force.css leaves for the footer
SPARE = 0.5  # at the right, since a browser shrinks every page if one is a hair too wide


@dataclass(frozen=True)
class Sheet:
    page: Page
    empire: str
    code: PageCode
    boxes: list[MarkBox]

    @property
    def titles(self) -> list[Line]:
        return [line._replace(x=LEFT + line.x, y=TOP + line.y) for line in self.page.titles]

    @property
    def svg(self) -> str:
        width, height = PAPER_SIZES[self.code.paper]
        area = Box(-LEFT, -TOP, width - SPARE, height - FOOT)
        return page_svg(area, self.page.headings, self.page.cards, marks_of(self.code, self.code.paper))

    def plan(self) -> PagePlan:
        drawing = Drawing(*PAPER_SIZES[self.code.paper])
        words = [Box(LEFT, drawing.height - FOOT, drawing.width - 2 * LEFT, FOOT)]
        for mark in [*self.page.headings, *(mark for card in self.page.cards for mark in card.marks)]:
            if isinstance(mark, Picture):
                drawing.shapes += _shapes(mark)
                words += [_on_paper(mark, box) for box in _writing(mark)]
                continue
            box = Box(LEFT + mark.x, TOP + mark.y, mark.width, mark.height)
            if isinstance(mark, Bar) or mark.look == "black":
                drawing.frame("ink", box)
            if isinstance(mark, Line):
                filled = sum(width_of(run, mark.points) for run in mark.runs)
                words.append(box._replace(width=filled) if filled and mark.look != "black" else box)
        cards = []
        for card in self.page.cards:
            box = outline(card)
            drawing.frame("line", box := box._replace(x=LEFT + box.x, y=TOP + box.y))
            cards += [(card.unit, box)] if card.unit else []
        return PagePlan(self.code, self.empire, self.boxes, cards, drawing, words)


def sheets_of(pages: Sequence[Page], pack: Pack, empire: str, paper: Paper) -> list[Sheet]:
    """`pages` are all of that empire's, in order."""
    campaign, battle = digest(pack.mark, "campaign"), digest(pack.battle.id, "battle")
    place, forces = pack.battle.empires.index(empire), forces_digest(pack.battle)
    counts: Counter[tuple[str, str]] = Counter()
    sheets = []
    for number, page in enumerate(pages, 1):
        boxes = list(_boxes(page, counts))
        places = [(each.unit, each.key, *map(_tenths, each.box)) for each in boxes]
        layout = digest(ascii((forces, places)), "layout")
        code = PageCode(campaign, battle, layout, place % 2 ** BITS["empire"], number % 2 ** BITS["page"], paper)
        sheets.append(Sheet(page, empire, code, boxes))
    return sheets


def _boxes(page: Page, counts: Counter[tuple[str, str]]) -> Iterator[MarkBox]:
    """A track may be in several pictures, and on several pages, so `counts` has its boxes so far."""
    for card in page.cards:
        for picture in (mark for mark in card.marks if isinstance(mark, Picture)):
            for key, lost in picture.diagram.lost.items():
                kind, _, name = key.partition(":")
                for place, drawn in enumerate(picture.diagram.display.boxes.get(key, ())):
                    rest = counts[card.unit, key], _on_paper(picture, drawn), place < lost
                    counts[card.unit, key] += 1
                    if kind in ("fate", "element"):
                        yield MarkBox(card.unit, "fate" if kind == "fate" else "element", name, *rest)
                    else:
                        yield MarkBox(card.unit, "track", key, *rest)


def _tenths(mm: float) -> int:
    """Rounded at a point that no length falls on, so that every computer gets the same."""
    return floor(mm * 10 + 0.50371)


def _on_paper(picture: Picture, box: Box) -> Box:
    left, top, scale = picture.placing
    return Box(LEFT + left + box.x * scale, TOP + top + box.y * scale, box.width * scale, box.height * scale)


def _shapes(picture: Picture) -> list[Shape]:
    display, lost = picture.diagram.display, picture.diagram.lost
    left, top, scale = picture.placing
    return [
        Shape(pen, path, LEFT + left + x * scale, TOP + top + y * scale, across * scale, down * scale)
        for pen, path, x, y, across, down in [*display.drawing.shapes, *damage(display, lost).shapes]
    ]


def _writing(picture: Picture) -> list[Box]:
    display = picture.diagram.display
    return [*map(_room_for, display.drawing.words), *filter(None, [display.orders])]


def _room_for(words: Words) -> Box:
    width = width_of(Run(words.text), WORDS_SIZE / MM_PER_POINT)
    return Box(words.x - width / 2, words.y - 0.8 * WORDS_SIZE, width, 1.1 * WORDS_SIZE)
