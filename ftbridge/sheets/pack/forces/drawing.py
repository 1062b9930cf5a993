"""Draws what has been laid out, as SVG."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from ftbridge.sheets.pack.forces.strips import BLACK_INSET, Bar, Frame, Line, Mark, Picture
from ftbridge.sheets.pack.forces.wrapping import Run, width_of
from ftbridge.sheets.pack.text_room import MM_PER_POINT
from ftbridge.sheets.ssd import Box
from ftbridge.sheets.ssd.drawing import UNITS_PER_MM
from ftbridge.sheets.ssd.svg import group

PIXELS = 96 / 25.4  # to the millimetre, and the drawing's unit
BORDER = 0.8 * MM_PER_POINT
BASELINE = 0.337  # ems below the middle of a line, in the bundled font
_PAGE = Markup('<svg width="{:.2f}mm" height="{:.2f}mm" font-family="Sheet, sans-serif">{}</svg>')
_MOVED = '<g transform="translate({:.3f} {:.3f})">{}</g>'
_RECTANGLE = '<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"{}/>'
_OUTLINE = f' fill="none" stroke="#000" stroke-width="{BORDER * PIXELS:.2f}"'
_WORDS = Markup('<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}"{}>{}</text>')


def page_svg(area: Box, headings: Iterable[Mark], cards: Iterable[Frame], black: Iterable[Box] = ()) -> Markup:
    """An `area` that starts before 0 takes in the margins. `black` is placed from its corner."""
    parts = [part for mark in headings for part in _drawn(mark)]
    for card in cards:
        parts += [_rectangle(outline(card), _OUTLINE), *(part for mark in card.marks for part in _drawn(mark))]
    inside = _MOVED.format(-area.x * PIXELS, -area.y * PIXELS, "\n".join(parts))
    return _PAGE.format(area.width, area.height, Markup(inside + _one_path(black)))


def outline(card: Frame) -> Box:
    """The middle of its border."""
    return Box(card.x + BORDER / 2, card.y + BORDER / 2, card.width - BORDER, card.height - BORDER)


def _drawn(mark: Mark) -> Iterator[str]:
    if isinstance(mark, Picture):
        yield group(mark.diagram.display, mark.diagram.lost, *(each * PIXELS for each in mark.placing))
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
        style = Markup(' font-weight="bold"' * (run.face == "bold") + ' fill="#fff"' * is_black)
        yield _WORDS.format(
            start * PIXELS, y * PIXELS, line.points * MM_PER_POINT * PIXELS, style, run.text.lstrip(" ")
        )
        x += width_of(run, line.points)


def _rectangle(box: Iterable[float], style: str = "") -> str:
    return _RECTANGLE.format(*(each * PIXELS for each in box), style)


def _one_path(boxes: Iterable[Box]) -> str:
    whole = ([round(each * UNITS_PER_MM) for each in box] for box in boxes)
    steps = "".join(f"M{x} {y}h{width}v{height}h{-width}Z" for x, y, width, height in whole)
    return steps and f'<path transform="scale({PIXELS / UNITS_PER_MM:.8f})" d="{steps}"/>'
