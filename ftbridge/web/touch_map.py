"""A chart for a screen: drawn large enough for a thumb, with a shape to tap over each place, symbol and name."""

import html
import json
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar

from markupsafe import Markup

from fleetthrust.core.output.chart import Chart, Marker
from fleetthrust.core.ruleset import Route
from ftbridge.sheets.maps.drawing import Liveries, Picture, as_svg, paint
from ftbridge.sheets.maps.key import Entry, Legend, entries
from ftbridge.sheets.maps.layout import LEADING, lay_out
from ftbridge.sheets.maps.palette import SCREEN
from ftbridge.sheets.maps.space import ROOT_3, Frame, Point, box_at, outline_at
from ftbridge.sheets.maps.symbols import liveries, units
from ftbridge.sheets.ssd.drawing import Box

# In millimetres, each of which the script shows as five pixels at first.
CELL = 12.0
ROOMY_CELL, FEW_CELLS = 20.0, 40  # a small chart has much in each cell
WIDEST, PLANET, KEY_WIDTH = 1200.0, 33.0, 70.0
PLANE_PLACE = 5.5  # the radius of what stands for a place on a plane
MOST_NAMES = 4
MOST_KEPT, MOST_PLANETS = 20, 500
T = TypeVar("T")
_KEPT: dict[str, "TouchMap"] = {}
_PLANETS: dict[str, Markup] = {}  # most look the same to every empire
_DRAWING = threading.Lock()
_ROUTE = Markup('<g class="route{}" data-unit="{}"><polyline points="{}"/><circle cx="{}" cy="{}" r="{}"/></g>')


@dataclass(frozen=True)
class Planet:
    chart: Chart
    svg: Markup
    place: str  # the name of its place among the stars
    owner: str | None
    troops: list[tuple[Marker, str]]  # each with the name of its place

    def nearness(self, empire: str | None) -> tuple[bool, bool, bool]:
        """Sorts first the planets that are fought over, and then the empire's own."""
        present = {self.owner, *(marker.owner for marker, _ in self.troops)}
        mine = empire is None or empire in present
        return not mine, len(present) < 2, not self.troops


@dataclass(frozen=True)
class TouchMap:
    picture: Picture
    shapes: Markup
    legend: Markup
    entries: list[Entry]
    planets: list[Planet]
    names: dict[str, str]  # of the places, by id
    empire: str | None = None

    def svg(self, routes: Sequence[Route] = ()) -> Markup:
        return self.picture.svg(Markup('<g class="routes">{}</g>{}').format(self.routes(routes), self.shapes))

    def routes(self, routes: Sequence[Route]) -> Markup:
        """What the script's `setRoutes` takes."""
        return Markup().join(map(self._route, routes))

    def place(self, id: str) -> str:
        return self.names.get(id, id)

    def _route(self, route: Route) -> Markup:
        centres = self.picture.layout.frame.centres
        points = [centres[id] for id in route.places if id in centres]
        if not points:
            return Markup()
        cut_off = " cut-off" if route.ends_in_supply is False else ""
        return _ROUTE.format(cut_off, route.unit, _points(points), *map(units, points[-1]), units(CELL * 0.4))


def touch_map(chart: Chart, empire: str | None) -> TouchMap:
    """It opens on the empire's own forces, or with no empire on the whole."""
    drawn = _drawn(chart)
    return replace(drawn, empire=empire, planets=sorted(drawn.planets, key=lambda each: each.nearness(empire)))


def _drawn(chart: Chart) -> TouchMap:
    """Kept by what it shows, since most steps change nobody's map."""
    key = repr(chart)
    if drawn := _KEPT.get(key):
        return drawn
    with _DRAWING:
        return _kept(_KEPT, MOST_KEPT, key, lambda: _draw(_without_battle_ids(chart)))


def _kept(kept: dict[str, T], most: int, key: str, draw: Callable[[], T]) -> T:
    if key not in kept:
        if len(kept) >= most:
            del kept[next(iter(kept))]
        kept[key] = draw()
    return kept[key]


def _draw(chart: Chart) -> TouchMap:
    owners, names = liveries(chart), _names(chart)
    picture = paint(chart, lay_out(chart, _frame(chart), most_names=MOST_NAMES), owners, SCREEN, keyed=False)
    legend = Legend(chart, picture.layout, KEY_WIDTH, keyed=False)
    worlds = {each.name: each for each in chart.markers if each.kind == "world"}
    worn = repr(owners)

    def planet(inset: Chart) -> Planet:
        svg = _kept(_PLANETS, MOST_PLANETS, repr(inset) + worn, lambda: _planet_svg(inset, owners))
        world, hexes = worlds.get(inset.title), _names(inset)
        troops = [(each, hexes[each.place]) for each in inset.markers if each.kind == "force"]
        place, owner = (names[world.place], world.owner) if world else (inset.title, None)
        return Planet(inset, svg, place, owner, troops)

    key = as_svg(legend.ink.markup(), legend.width, legend.height, "Key")
    return TouchMap(picture, _shapes(picture), key, entries(chart), list(map(planet, chart.insets)), names)


def _planet_svg(inset: Chart, owners: Liveries) -> Markup:
    layout = lay_out(inset, Frame(inset, PLANET, WIDEST, 0.4), named=False, most_names=MOST_NAMES)
    drawn = paint(inset, layout, owners, SCREEN, keyed=False)
    return drawn.svg(_shapes(drawn))


def _without_battle_ids(chart: Chart) -> Chart:
    """They match a printed map to its packs, and mean nothing on a page."""
    markers = [replace(each, name="") if each.kind == "battle" else each for each in chart.markers]
    return replace(chart, markers=markers, insets=list(map(_without_battle_ids, chart.insets)))


def _frame(chart: Chart) -> Frame:
    if chart.grid == "plane" or not chart.places:
        side = min(WIDEST, 40 + 24 * len(chart.places) ** 0.5)
        return Frame(chart, side, side, 2)
    columns = max(each.x for each in chart.places) - min(each.x for each in chart.places)
    across = columns * (ROOT_3 / 2 if chart.grid == "hex" else 1) + 2 / ROOT_3
    cell, margin = (ROOMY_CELL, 9) if len(chart.places) <= FEW_CELLS else (CELL, 4)
    return Frame(chart, min(WIDEST, across * cell + 2 * margin), WIDEST, margin)


def _names(chart: Chart) -> dict[str, str]:
    return {each.id: each.name for each in chart.places}


def _shapes(picture: Picture) -> Markup:
    """Names and symbols lie over the cells, so a tap on one never means the cell that it happens to stand in."""
    return Markup("".join(['<g class="taps">', *_cells(picture), *_words(picture), *_symbols(picture), "</g>"]))


def _cells(picture: Picture) -> Iterator[str]:
    frame, here = picture.layout.frame, picture.chart.markers_by_place()
    for place in picture.chart.places:
        markers = here.get(place.id, [])
        things = list(dict.fromkeys(each.name for each in markers if each.name))
        data = _data(id=place.id, place=place.name, things=json.dumps(things) if things else None)
        if corners := _corners(frame.grid, frame.scale, frame.centres[place.id]):
            yield f'<polygon class="cell" points="{corners}"{data}/>'
        else:
            x, y = map(units, frame.centres[place.id])
            yield f'<circle class="cell" cx="{x}" cy="{y}" r="{units(PLANE_PLACE)}"{data}/>'


@lru_cache(maxsize=8192)  # every empire's map has the same cells
def _corners(grid: str, scale: float, centre: Point) -> str:
    return _points(outline_at(grid, scale, centre))


def _words(picture: Picture) -> Iterator[str]:
    names = _names(picture.chart)
    for label in picture.layout.labels:
        top = label.box.y
        for (_, size), marker in zip(label.lines, label.markers, strict=True):
            line = Box(label.box.x, top, label.box.width, size * LEADING)
            top += line.height
            if label.place:
                yield _rectangle("name", line, names[label.place], [marker] if marker else [])
    for id, box in picture.layout.keys.items():
        yield _rectangle("name", box, names[id], [])


def _symbols(picture: Picture) -> Iterator[str]:
    names = _names(picture.chart)
    for token in picture.layout.tokens:
        box = box_at(*token.box.centre, token.box.width + 0.4, token.box.height + 0.4)
        yield _rectangle("symbol", box, names[token.markers[0].place], token.markers)


def _rectangle(role: str, box: Box, place: str, markers: list[Marker]) -> str:
    """A symbol that stands for several things names none of them, which leaves the player to say which."""
    data = _data(place=place, thing=markers[0].name if len(markers) == 1 else None)
    data += _data(kind=markers[0].kind, owner=markers[0].owner) if markers else ""
    x, y, width, height = map(units, box)
    return f'<rect class="{role}" x="{x}" y="{y}" width="{width}" height="{height}" rx="90"{data}/>'


def _data(**values: str | None) -> str:
    return "".join(f' data-{key}="{html.escape(value)}"' for key, value in values.items() if value)


def _points(points: list[Point]) -> str:
    return " ".join(f"{units(x)},{units(y)}" for x, y in points)
