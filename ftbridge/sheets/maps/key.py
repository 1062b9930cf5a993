"""What a map's symbols mean, and what is at each place, in words."""

from dataclasses import dataclass, replace

from fleetthrust.core.output.chart import Chart, Marker, Place
from ftbridge.sheets.maps.characters import MARKS, character_name, draw_mark
from ftbridge.sheets.maps.drawing import GROUND, draw_step, draw_waves
from ftbridge.sheets.maps.layout import Layout
from ftbridge.sheets.maps.palette import PAPER
from ftbridge.sheets.maps.space import box_at, text_width
from ftbridge.sheets.maps.symbols import NOBODYS, Ink, Livery, draw_key_number, draw_token, liveries, pen
from ftbridge.sheets.ssd.drawing import SQUARE

SIZE, ROW, SYMBOL = 2.8, 5.4, 4.4
LONGEST_NAME = 50


@dataclass(frozen=True)
class Entry:
    number: int | None  # where the map shows one
    id: str
    place: str
    things: list[str]


def _described(chart: Chart, marker: Marker, place: Place) -> str:
    """`Forge (Red colony, capital, size 6)`, without the name if the place has it already."""
    what = " ".join(filter(None, (marker.owner, chart.word(marker.kind))))
    facts = [what, "capital" * marker.capital, *marker.tags, marker.note, "cut off" * marker.cut_off]
    said = ", ".join(filter(None, facts))
    return f"{marker.name} ({said})" if marker.name not in ("", place.name) else said


def _things(chart: Chart, markers: list[Marker], place: Place) -> list[str]:
    """An owner's forces go together, so that its name is said once: `Red: Lance (3 ships), Spear`."""
    forces: dict[str, list[str]] = {}
    others = []
    for marker in markers:
        if marker.kind == "force" and marker.owner and marker.name:
            facts = ", ".join(filter(None, (*marker.tags, marker.note, "cut off" * marker.cut_off)))
            forces.setdefault(marker.owner, []).append(f"{marker.name} ({facts})" if facts else marker.name)
        else:
            others.append(_described(chart, marker, place))
    character = [character_name(place.character)] if place.label and place.character in MARKS else []
    return character + others + [f"{owner}: {', '.join(names)}" for owner, names in forces.items()]


def _heading(chart: Chart, place: Place) -> str:
    if chart.grid == "plane" or place.name.split("/")[-1] == place.id:
        return place.name
    return f"{place.name} ({place.id})" if place.name[-1:].isdigit() else f"{place.name} {place.id}"


def entries(chart: Chart, keyed: dict[str, int] | None = None) -> list[Entry]:
    """Every place with something at it, the numbered ones first."""
    here, keyed = chart.markers_by_place(), keyed or {}
    found = [
        Entry(keyed.get(place.id), place.id, _heading(chart, place), _things(chart, here.get(place.id, []), place))
        for place in chart.places
        if place.id in here or place.label
    ]
    return sorted(found, key=lambda each: (each.number is None, each.number))


def link_lines(chart: Chart, *kinds: str) -> list[str]:
    names = {place.id: place.name for place in chart.places}
    return [
        chart.word(link.kind).capitalize()
        + (f" of {link.name}" if link.name else "")
        + (f" ({link.owner})" if link.owner else "")
        + f": {' - '.join(names[id] for id in link.places)}"
        + (f", {link.label}" if link.label else "")
        for link in chart.links
        if link.kind in kinds
    ]


class Legend:
    """Only what this map uses, flowed into rows."""

    def __init__(self, chart: Chart, layout: Layout, width: float | None = None, *, keyed: bool = True) -> None:
        self.ink, self.width = Ink(), width or layout.frame.width
        self._x, self._y = 0.0, ROW / 2
        owners, parts = liveries(chart), (chart, *chart.insets)
        markers = [marker for part in parts for marker in part.markers]
        sample = Marker("force", "", "")
        for owner, livery in owners.items():
            if owner and any(marker.owner == owner for marker in markers):
                self._token(owner, sample, livery)
        if self._x:
            self._new_row()
        plain = Livery(colour=replace(NOBODYS, solid="#333", dark="#333"))
        for kind in dict.fromkeys(marker.kind for marker in markers):
            words = dict.fromkeys(part.word(kind) for part in parts if any(kind == each.kind for each in part.markers))
            self._token(" or ".join(words), replace(sample, kind=kind), plain)
        if any(marker.capital for marker in markers):
            self._token("capital", replace(sample, kind="world", capital=True), plain)
        if any(marker.cut_off for marker in markers):
            self._token("cut off", replace(sample, cut_off=True), plain)
        if any(len(token.markers) > 1 for token in layout.tokens):
            self._token("three of them", sample, plain, 3)
        for link in dict.fromkeys(each.kind for each in chart.links):
            x, y = self._next(chart.word(link), 8)
            y -= 0.8 * (link == "supply")
            draw_step(
                self.ink, link, PAPER.lane if link == "lane" else PAPER.ink, (x - 3.5, y), (x + 3.5, y), arrow=True
            )
        grounds = {place.ground: part.word(place.ground) for part in parts for place in part.places}
        for ground, word in grounds.items():
            if ground != "open":
                at = self._next(word, SYMBOL)
                self.ink.shape(GROUND, pen("#999", 0.15, PAPER.grounds[ground]), SQUARE, box_at(*at, 3.8, 3.8))
                if ground == "water":
                    draw_waves(self.ink, at, SYMBOL, PAPER)
        characters = {place.character for part in parts for place in part.places}
        for character in filter(characters.__contains__, MARKS):
            draw_mark(self.ink, GROUND, character, self._next(character_name(character), 3), 2.8, PAPER)
        if layout.keyed and keyed:
            draw_key_number(self.ink, box_at(*self._next("crowded: see the list", SYMBOL), SYMBOL, SYMBOL), 1)

    @property
    def height(self) -> float:
        return self._y + ROW / 2

    def _token(self, word: str, marker: Marker, livery: Livery, count: int = 1) -> None:
        draw_token(self.ink, box_at(*self._next(word, SYMBOL), SYMBOL, SYMBOL), marker, livery, count)

    def _next(self, word: str, symbol: float) -> tuple[float, float]:
        """Writes the word, and gives the middle of the room for its symbol."""
        word = word if len(word) <= LONGEST_NAME else word[: LONGEST_NAME - 1] + "…"
        width = symbol + 1 + text_width(word, SIZE)
        if self._x and self._x + width > self.width:
            self._new_row()
        left, self._x = self._x, self._x + width + 2
        self.ink.text(word, left + symbol + 1, self._y + SIZE * 0.3, SIZE, anchor="start")
        return left + symbol / 2, self._y

    def _new_row(self) -> None:
        self._x, self._y = 0, self._y + ROW
