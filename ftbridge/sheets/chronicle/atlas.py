"""The chronicle's maps: who held what, where the fleets lay and where they fought, and nothing that orders need."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from fleetthrust.core.output.chart import Chart, Marker, MarkerKind, Place
from ftbridge.sheets.maps.drawing import Picture, as_svg, draw
from ftbridge.sheets.maps.key import Entry, Legend, entries

TALLEST = 132.0
_PATH = re.compile(r"<path [^<>]*/>")


@dataclass
class Plate:
    svg: Markup
    legend: Markup
    crowded: list[Entry]


class Atlas:
    """Every map of a war covers the same ground, so that nothing jumps from one to the next."""

    def __init__(self, charts: Iterable[Chart]) -> None:
        self._ground = {
            each.id: Place(each.id, each.id, each.x, each.y)
            for chart in charts
            if chart.grid == "hex"
            for each in chart.places
        }
        self._paths: dict[str, int] = {}

    def plate(self, chart: Chart, title: str, battles: Sequence[str], *, shared: bool = False) -> Plate:
        """`battles` are places' ids. A `shared` plate is drawn with `definitions`, which the page must hold too."""
        plain = self._plain(chart, title, battles)
        picture = draw(plain, tallest=TALLEST, numbered=False)
        legend = Legend(plain, picture.layout)
        return Plate(
            (self._shared(picture) if shared else picture).svg(),
            as_svg(legend.ink.markup(), legend.width, legend.height, "Key"),
            [each for each in entries(plain, picture.layout.keyed) if each.number],
        )

    def definitions(self) -> Markup:
        """Most of a map is the same from week to week, and is kept in the file once."""
        return Markup("".join(path.replace("<path", f'<path id="p{n}"', 1) for path, n in self._paths.items()))

    def _shared(self, picture: Picture) -> Picture:
        def used(path: re.Match[str]) -> str:
            return f'<use href="#p{self._paths.setdefault(path[0], len(self._paths))}"/>'

        return replace(picture, body=Markup(_PATH.sub(used, str(picture.body))))

    def _plain(self, chart: Chart, title: str, battles: Sequence[str]) -> Chart:
        places = self._ground | {each.id: each for each in _tinted(chart)}
        fixed = [replace(each, tags=[], note="") for each in chart.markers if each.kind in ("world", "site")]
        moving: list[tuple[MarkerKind, str, str | None]] = [
            (each.kind, each.place, each.owner) for each in chart.markers if each.kind in ("force", "sighting")
        ]
        moving += [("battle", place, None) for place in battles if place in places]
        return replace(
            chart,
            title=title,
            places=list(places.values()),
            links=[each for each in chart.links if each.kind == "lane"],
            markers=fixed + [Marker(kind, place, "", owner) for kind, place, owner in dict.fromkeys(moving)],
            insets=[],
        )


def _tinted(chart: Chart) -> list[Place]:
    """A system takes the colour of the one empire that has worlds in it."""
    regions = {each.id: each.region for each in chart.places if each.ground != "open"}
    holders: dict[str, set[str]] = {}
    for marker in chart.markers:
        if marker.kind == "world" and marker.owner and regions.get(marker.place):
            holders.setdefault(regions[marker.place], set()).add(marker.owner)
    sole = {region: min(owners) for region, owners in holders.items() if len(owners) == 1}
    return [replace(each, owner=each.owner or sole.get(each.region), character="") for each in chart.places]
