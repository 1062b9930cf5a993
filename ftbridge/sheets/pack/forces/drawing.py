"""Draws what has been laid out, as SVG."""

from collections.abc import Iterable, Iterator, Sequence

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
_OUTLINE = f' fill="none" stroke="#000" stroke-width="{BORDER * UNITS_PER_MM:.0f}"'
_WORDS = Markup('<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}"{}>{}</text>')


def page_svg(area: Box, headings: Iterable[Mark], cards: Sequence[Frame], black: Iterable[Box] = ()) -> Markup:
    """An `area` that starts before 0 takes in the margins. `black` is placed from its corner."""
    marks = [*headings, *(mark for card in cards for mark in card.marks)]
    bars = [Box(*mark) for mark in marks if isinstance(mark, Bar)]
    bars += [Box(area.x + x, area.y + y, width, height) for x, y, width, height in black]
    parts = [
        _one_path(bars),
        _one_path(map(outline, cards), _OUTLINE),
        *(part for mark in marks for part in _drawn(mark)),
    ]
    inside = _MOVED.format(-area.x * PIXELS, -area.y * PIXELS, "\n".join(parts))
    return _PAGE.format(area.width, area.height, Markup(inside))


def outline(card: Frame) -> Box:
    """The middle of its border."""
    return Box(card.x + BORDER / 2, card.y + BORDER / 2, card.width - BORDER, card.height - BORDER)


def _drawn(mark: Mark) -> Iterator[str]:
    if isinstance(mark, Picture):
        yield group(mark.diagram.display, mark.diagram.lost, *(each * PIXELS for each in mark.placing))
    elif isinstance(mark, Line) and mark.look != "title":  # which is a heading of the page, and so a bookmark
        yield from _words(mark)


def _words(line: Line) -> Iterator[str]:
    x, y = line.x, line.y + line.height / 2 + BASELINE * line.points * MM_PER_POINT
    if is_black := line.look == "black":
        yield _one_path([Box(line.x, line.y, line.width, line.height)])
        x += BLACK_INSET
    for run in line.runs:
        start = x + width_of(Run(" ", run.face), line.points) * run.text.startswith(" ")
        style = Markup(' font-weight="bold"' * (run.face == "bold") + ' fill="#fff"' * is_black)
        yield _WORDS.format(
            start * PIXELS, y * PIXELS, line.points * MM_PER_POINT * PIXELS, style, run.text.lstrip(" ")
        )
        x += width_of(run, line.points)


def _one_path(boxes: Iterable[Box], style: str = "") -> str:
    """An element for each would take far longer to print."""
    whole = ([round(each * UNITS_PER_MM) for each in box] for box in boxes)
    steps = "".join(f"M{x} {y}h{width}v{height}h{-width}Z" for x, y, width, height in whole)
    return steps and f'<path transform="scale({PIXELS / UNITS_PER_MM:.8f})"{style} d="{steps}"/>'
