"""Draws what has been laid out, as SVG."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from ftbridge.sheets.pack.forces.strips import BLACK_INSET, Bar, Frame, Line, Mark, Picture
from ftbridge.sheets.pack.forces.wrapping import BOX_POINTS, Run, width_of
from ftbridge.sheets.pack.text_room import MM_PER_POINT, PAGE_WIDTH
from ftbridge.sheets.ssd import svg

PIXELS = 96 / 25.4  # to the millimetre. They are the drawing's unit, so that a diagram inside it keeps its own size
BORDER = 0.8 * MM_PER_POINT
BASELINE = 0.337  # ems below the middle of a line, in the bundled font
BOX_DROP = 0.7  # mm, to bring boxes level with the words beside them
_PAGE = Markup('<svg width="{}mm" height="{:.2f}mm" font-family="Sheet, sans-serif">{}</svg>')
_RECTANGLE = '<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"{}/>'
_OUTLINE = f' fill="none" stroke="#000" stroke-width="{BORDER * PIXELS:.2f}"'
_WORDS = Markup('<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}"{}>{}</text>')


def page_svg(height: float, headings: Iterable[Mark], cards: Iterable[Frame]) -> Markup:
    parts = [part for mark in headings for part in _drawn(mark)]
    for card in cards:
        middle = card.x + BORDER / 2, card.y + BORDER / 2, card.width - BORDER, card.height - BORDER
        parts += [_rectangle(middle, _OUTLINE), *(part for mark in card.marks for part in _drawn(mark))]
    return _PAGE.format(PAGE_WIDTH, height, Markup("\n".join(parts)))


def _drawn(mark: Mark) -> Iterator[str]:
    if isinstance(mark, Picture):
        diagram = svg(mark.diagram.display, mark.diagram.lost, mark.scale)
        yield f'<g transform="translate({mark.x * PIXELS:.2f} {mark.y * PIXELS:.2f})">{diagram}</g>'
    elif isinstance(mark, Bar):
        yield _rectangle(mark)
    elif mark.look != "title":  # which is a heading of the page, and so a bookmark
        yield from _words(mark)


def _words(line: Line) -> Iterator[str]:
    x, y = line.x, line.y + line.height / 2 + BASELINE * line.points * MM_PER_POINT
    if is_black := line.look == "black":
        yield _rectangle((line.x, line.y, line.width, line.height))
        x += BLACK_INSET
    for run in line.runs:
        start = x + width_of(Run(" ", run.face), line.points) * run.text.startswith(" ")
        points, drop = (BOX_POINTS, BOX_DROP) if run.face == "boxes" else (line.points, 0)
        style = Markup(' font-weight="bold"' * (run.face == "bold") + ' fill="#fff"' * is_black)
        yield _WORDS.format(
            start * PIXELS, (y + drop) * PIXELS, points * MM_PER_POINT * PIXELS, style, run.text.lstrip(" ")
        )
        x += width_of(run, line.points)


def _rectangle(box: Iterable[float], style: str = "") -> str:
    return _RECTANGLE.format(*(each * PIXELS for each in box), style)
