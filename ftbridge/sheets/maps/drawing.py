"""A chart as a picture, with the outline of everything that can be tapped."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from markupsafe import Markup

from fleetthrust.core.output.chart import Chart, Marker, Place
from ftbridge.sheets.maps.characters import draw_mark
from ftbridge.sheets.maps.layout import DOT, LEADING, NAME_SIZE, Layout, lay_out
from ftbridge.sheets.maps.palette import PAPER, Palette
from ftbridge.sheets.maps.space import Frame, Point, arrow_at, box_at, nearest_on, outline_at
from ftbridge.sheets.maps.symbols import Ink, Livery, draw_halo, draw_key_number, draw_token, liveries, pen, units
from ftbridge.sheets.ssd.drawing import CIRCLE, SQUARE, Box

WIDTH, TALLEST = 182.0, 190.0  # what A4 and Letter both leave beside a heading and the key
INSET_WIDTH, INSET_TALLEST = 29.0, 31.0
GROUND, GRID, REGION, LINK, LEADER, BACKING, ARROW, NUMBER = range(8)
MANY_NUMBERS = 300
TAP = 6.0  # the side of the square that stands for a place on a plane
Liveries = dict[str | None, Livery]
_WAVES = "M-1 0C-.6 -1 -.4 -1 0 0C.4 1 .6 1 1 0"
_SVG = Markup(
    '<svg xmlns="http://www.w3.org/2000/svg" width="{:.2f}mm" height="{:.2f}mm" viewBox="0 0 {} {}" role="img" '
    'aria-label="{}" stroke-linecap="round" stroke-linejoin="round">{}</svg>'
)


@dataclass(frozen=True)
class Cell:
    id: str
    name: str
    polygon: list[tuple[int, int]]  # in the SVG's own coordinates
    markers: list[Marker]  # all that are here, even those for which there was no room


@dataclass(frozen=True)
class Picture:
    title: str
    body: Markup
    layout: Layout
    chart: Chart

    def svg(self, overlay: Markup | None = None) -> Markup:
        """An overlay, such as a link for each cell, goes on top."""
        frame = self.layout.frame
        return as_svg(self.body + (overlay or ""), frame.width, frame.height, self.title)

    @property
    def cells(self) -> list[Cell]:
        frame, here = self.layout.frame, self.chart.markers_by_place()
        return [
            Cell(
                place.id,
                place.name,
                _polygon(frame.outline(place.id) or _corners(box_at(*frame.centres[place.id], TAP, TAP))),
                here.get(place.id, []),
            )
            for place in self.chart.places
        ]

    @property
    def symbols(self) -> list[Cell]:
        """Each symbol that is drawn, with its place's id and the markers that it stands for."""
        return [
            Cell(token.markers[0].place, token.markers[0].name, _polygon(_corners(token.box)), token.markers)
            for token in self.layout.tokens
        ]


def as_svg(body: Markup, width: float, height: float, title: str) -> Markup:
    legal = "".join(filter(str.isprintable, title))
    return _SVG.format(width, height, units(width), units(height), legal, body)


def draw(chart: Chart, width: float = WIDTH, tallest: float = TALLEST, *, numbered: bool = True) -> Picture:
    """Sizes are in millimetres. Words and symbols keep their size, so a larger picture is less crowded."""
    return paint(chart, lay_out(chart, Frame(chart, width, tallest, 2), numbered=numbered), liveries(chart))


def draw_insets(chart: Chart) -> list[Picture]:
    owners = liveries(chart)
    return [
        paint(inset, lay_out(inset, Frame(inset, INSET_WIDTH, INSET_TALLEST, 0.3), named=False), owners, keyed=False)
        for inset in chart.insets
    ]


def paint(chart: Chart, layout: Layout, owners: Liveries, palette: Palette = PAPER, *, keyed: bool = True) -> Picture:
    """Unless `keyed`, a crowded place has a plus in place of its number in the key."""
    ink, frame = Ink(), layout.frame
    if chart.grid == "plane":
        _plane(ink, chart, frame, palette)
    else:
        _grid(ink, chart, frame, owners, palette)
    _links(ink, chart, frame, owners, palette)
    crossed = {id for link in chart.links for id in link.places}
    grounds = {place.id: _fill(place, owners, palette) for place in chart.places}
    # On a large map the numbers are most of the ink, and a hex is as easily found from the one above it.
    plain = {each.id for each in chart.places if each.y % 2 and not each.region and len(layout.ids) > MANY_NUMBERS}
    for id, box in layout.ids.items():
        if id in plain and id not in crossed:
            continue
        if id in crossed:
            ink.shape(BACKING, pen(fill=grounds[id]), SQUARE, box_at(*box.centre, box.width + 0.3, box.height + 0.3))
        ink.letters(NUMBER, pen(palette.number, 0.13), id, box.centre, box.height)
    for token in layout.tokens:
        first = token.markers[0]
        _leader(ink, frame, token.box, frame.centres[first.place], palette)
        if palette.halo:
            draw_halo(ink, token.box, first, owners[first.owner], palette.halo)
        draw_token(ink, token.box, first, owners[first.owner], len(token.markers))
    for id, box in layout.keys.items():
        _leader(ink, frame, box, frame.centres[id], palette)
        if keyed:
            draw_key_number(ink, box, layout.keyed[id])
        else:
            ink.letters(NUMBER, pen(palette.ink, 0.24), "+", box.centre, box.height * 0.8)
    for label in layout.labels:
        ink.line(LEADER, pen(palette.ink, 0.12), [label.anchor, nearest_on(label.box, label.anchor)])
        ink.shape(BACKING, pen(fill=palette.grounds["open"]) + ' fill-opacity=".88"', SQUARE, label.box)
        top = label.box.y
        for text, size in label.lines:
            ink.text(text, label.box.centre[0], top + size * 0.85, size, bold=size == NAME_SIZE)
            top += size * LEADING
    return Picture(chart.title, ink.markup(), layout, chart)


def _leader(ink: Ink, frame: Frame, box: Box, home: Point, palette: Palette) -> None:
    """For a symbol that stands outside its cell."""
    if math.dist(box.centre, home) > (0.1 if frame.grid == "plane" else frame.scale * 0.5):
        ink.line(LEADER, pen(palette.ink, 0.12), [home, box.centre])


def _fill(place: Place, owners: Liveries, palette: Palette) -> str:
    if place.owner and place.owner in owners:
        return palette.tint(owners[place.owner].colour)
    return palette.grounds[place.ground]


def _grid(ink: Ink, chart: Chart, frame: Frame, owners: Liveries, palette: Palette) -> None:
    for place in chart.places:
        if (fill := _fill(place, owners, palette)) != palette.grounds["open"]:
            ink.line(GROUND, pen(fill=fill), frame.outline(place.id), closed=True)
        if place.ground == "water":
            draw_waves(ink, frame.centres[place.id], frame.scale, palette)
        x, y = frame.centres[place.id]  # low in the cell, under where symbols stand
        draw_mark(ink, GRID, place.character, (x, y + frame.scale * 0.34), min(frame.scale * 0.24, 3), palette)
    cells = tuple((frame.centres[each.id], each.region) for each in chart.places)
    pens = pen(palette.grid, min(0.15, frame.scale / 20)), pen(palette.border, min(0.3, frame.scale / 8))
    ink.add(_ruled(frame.grid, frame.scale, cells, *pens))


@lru_cache(maxsize=32)  # every empire's map has the same lines
def _ruled(grid: str, scale: float, cells: tuple[tuple[Point, str | None], ...], faint: str, border: str) -> Ink:
    """The sides of the cells, each of which is given by its centre and its region."""
    sides: Counter[tuple[str, tuple[int, int]]] = Counter()
    ends: dict[tuple[int, int], tuple[Point, Point]] = {}  # by the middle of the side, in thousandths
    for centre, region in cells:
        outline = outline_at(grid, scale, centre)
        for a, b in pairwise([*outline, outline[0]]):
            # Offset, so that two cells cannot round the side that they share in different ways.
            middle = int((a[0] + b[0]) * 500 + 0.501), int((a[1] + b[1]) * 500 + 0.501)
            ends.setdefault(middle, (a, b))
            if region:
                sides[region, middle] += 1
    runs: list[list[Point]] = []  # sides that follow on share their corner, which saves a third of the points
    for a, b in ends.values():
        if runs and runs[-1][-1] == a:
            runs[-1].append(b)
        else:
            runs.append([a, b])
    ink = Ink()
    for run in runs:
        ink.line(GRID, faint, run)
    for (_, middle), count in sides.items():
        if count == 1:
            ink.line(REGION, border, ends[middle])
    return ink


def draw_waves(ink: Ink, at: Point, cell: float, palette: Palette) -> None:
    for down in (-0.02, 0.16):
        ink.shape(GRID, pen(palette.wave, 0.18), _WAVES, box_at(at[0], at[1] + cell * down, cell * 0.55, cell * 0.16))


def _plane(ink: Ink, chart: Chart, frame: Frame, palette: Palette) -> None:
    for x, y in frame.centres.values():
        ink.shape(NUMBER, pen(fill=palette.ink), CIRCLE, box_at(x, y, DOT, DOT))
    if chart.unit and len(chart.places) > 1:
        most = frame.width / 4 / frame.scale
        power = 10.0 ** math.floor(math.log10(most))
        length = max(each * power for each in (1, 2, 5) if each * power <= most * 1.001)
        bar, end = frame.height - 1, 1 + length * frame.scale
        ink.line(NUMBER, pen(palette.ink, 0.25), [(1, bar - 1), (1, bar), (end, bar), (end, bar - 1)])
        ink.text(f"{length:,g} {chart.unit}", end + 1, bar, 2.4, anchor="start")


def _links(ink: Ink, chart: Chart, frame: Frame, owners: Liveries, palette: Palette) -> None:
    """A step that many share is drawn once, since dashes over dashes would make a solid line."""
    steps = dict.fromkeys(
        (link.kind, link.owner, *step, index == len(link.places))
        for link in chart.links
        for index, step in enumerate(pairwise(link.places), 2)
    )
    for kind, owner, start, end, last in steps:
        a, b = frame.centres[start], frame.centres[end]
        if a != b:
            colour = palette.line(owners.get(owner, owners[None]).colour) if owner else palette.ink
            draw_step(ink, kind, palette.lane if kind == "lane" else colour, a, b, arrow=last)


def draw_step(ink: Ink, kind: str, colour: str, a: Point, b: Point, *, arrow: bool) -> None:
    length = math.dist(a, b)
    across, down = (b[0] - a[0]) / length, (b[1] - a[1]) / length
    if kind == "lane":
        ink.line(REGION, pen(colour, 1.0), [a, b])
    elif kind == "supply":
        # To one side, so that a route along it does not hide it.
        aside = [(x - down * 0.8, y + across * 0.8) for x, y in (a, b)]
        ink.line(LINK, pen(colour, 0.35, dashes=(0.01, 0.8)), aside)
    else:
        ink.line(LINK, pen(colour, 0.35), [a, b])
        if arrow:
            x, y = arrow_at(a, b)
            barbs = [(x - across + side * down, y - down - side * across) for side in (0.85, -0.85)]
            ink.line(ARROW, pen(fill=colour), [(x + across, y + down), *barbs], closed=True)


def _corners(box: Box) -> list[Point]:
    x, y, width, height = box
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def _polygon(points: list[Point]) -> list[tuple[int, int]]:
    return [(units(x), units(y)) for x, y in points]
