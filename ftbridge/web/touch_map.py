"""A chart for a screen: drawn large enough for a thumb, with a shape to tap over each place."""

import html
import json
import threading
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from fleetthrust.core.output.chart import Chart
from fleetthrust.core.ruleset import Route
from ftbridge.sheets.maps.drawing import WIDTH, Cell, Picture, as_svg, draw, draw_insets
from ftbridge.sheets.maps.key import Entry, Legend, entries
from ftbridge.sheets.maps.symbols import units

CELL = 13.0  # millimetres, which a browser shows as about 49 pixels
WIDEST = 1200.0
MOST_KEPT = 20
_KEPT: dict[str, "TouchMap"] = {}
_DRAWING = threading.Lock()
_SHAPE = '<polygon class="{}" points="{}" data-id="{}" data-place="{}" data-names="{}" data-units="{}"/>'
_ROUTE = Markup('<g class="route{}" data-unit="{}"><polyline points="{}"/><circle cx="{}" cy="{}" r="{}"/></g>')


@dataclass(frozen=True)
class TouchMap:
    picture: Picture
    shapes: Markup
    units: list[str]  # those that can be tapped
    legend: Markup
    entries: list[Entry]
    insets: list[tuple[Picture, list[Entry]]]

    def svg(self, routes: Sequence[Route] = ()) -> Markup:
        return self.picture.svg(Markup().join(map(self._route, routes)) + self.shapes)

    def place(self, id: str) -> str:
        return next((each.name for each in self.picture.chart.places if each.id == id), id)

    def _route(self, route: Route) -> Markup:
        centres = self.picture.layout.frame.centres
        points = [(units(centres[id][0]), units(centres[id][1])) for id in route.places if id in centres]
        if not points:
            return Markup()
        cut_off = " cut-off" if route.ends_in_supply is False else ""
        return _ROUTE.format(cut_off, route.unit, _points(points), *points[-1], units(CELL * 0.4))


def touch_map(chart: Chart, empire: str, movable: Collection[str] = ()) -> TouchMap:
    """`movable` names the empire's units that a tap may pick up."""
    drawn = _drawn(chart)
    cells = drawn.picture.cells
    here = {each.id: [m.name for m in each.markers if m.owner == empire and m.name in movable] for each in cells}
    names = {each.id: each.name for each in cells}

    def shape(kind: str, cell: Cell) -> str:
        known = json.dumps([cell.id, names[cell.id], *(each.name for each in cell.markers)])
        own = " own" if any(each.owner == empire for each in cell.markers) else ""
        words = (cell.id, names[cell.id], known, json.dumps(here[cell.id]) if here[cell.id] else "[]")
        return _SHAPE.format(kind + own, _points(cell.polygon), *map(html.escape, words))

    # On a plane a symbol stands beside its place, so it needs a shape of its own.
    symbols = drawn.picture.symbols if chart.grid == "plane" else []
    shapes = "".join([*(shape("cell", each) for each in cells), *(shape("symbol", each) for each in symbols)])
    return replace(drawn, shapes=Markup(shapes), units=sorted(name for found in here.values() for name in found))


def _drawn(chart: Chart) -> TouchMap:
    """Kept by what it shows, since most steps change nobody's map."""
    key = repr(chart)
    if drawn := _KEPT.get(key):
        return drawn
    with _DRAWING:
        if key not in _KEPT:
            if len(_KEPT) >= MOST_KEPT:
                del _KEPT[next(iter(_KEPT))]
            picture = draw(chart, *_size(chart))
            legend = Legend(chart, picture.layout)
            _KEPT[key] = TouchMap(
                picture,
                Markup(),
                [],
                as_svg(legend.ink.markup(), legend.width, legend.height, "Key"),
                entries(chart, picture.layout.keyed),
                [(each, entries(each.chart)) for each in draw_insets(chart)],
            )
        return _KEPT[key]


def _size(chart: Chart) -> tuple[float, float]:
    if chart.grid == "plane" or not chart.places:
        return WIDTH * 1.5, WIDTH * 1.5
    columns = max(each.x for each in chart.places) - min(each.x for each in chart.places) + 1
    return min(WIDEST, max(WIDTH, columns * CELL)), WIDEST


def _points(points: list[tuple[int, int]]) -> str:
    return " ".join(f"{x},{y}" for x, y in points)
