"""An owner's shape, letter and colour, and the symbols made of them. Colour is never the only cue."""

import re
import string
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from unicodedata import normalize

from markupsafe import Markup

from fleetthrust.core.colours import Shades, colours_of, shades, shared_out
from fleetthrust.core.output.chart import Chart, Marker
from ftbridge.sheets.maps.space import Point
from ftbridge.sheets.ssd.drawing import CIRCLE, SQUARE, UNITS_PER_MM, Box, Drawing, Shape, path_data
from ftbridge.sheets.ssd.lettering import width_of, write

FONT = "Sheet, 'Source Sans 3', Arial, Helvetica, sans-serif"
SHAPES = (  # each with how far below its middle the letter sits
    (CIRCLE, 0.0),
    ("M-.88 -.88L.88 -.88L.88 .88L-.88 .88Z", 0.0),
    ("M0 -1.12L1.12 0L0 1.12L-1.12 0Z", 0.0),
    ("M0 -1.1L1.1 .95L-1.1 .95Z", 0.3),
    ("M0 1.1L1.1 -.95L-1.1 -.95Z", -0.3),
    ("M0 -1.08L.95 -.25L.95 .95L-.95 .95L-.95 -.25Z", 0.15),
    ("M-.95 -.95L.95 -.95L.95 .25L0 1.08L-.95 .25Z", -0.15),
    ("M-1 -.95L1 -.95L.62 0L1 .95L-1 .95L-.62 0Z", 0.0),
)
BURST = (
    "M0 -1L.2 -.48L.71 -.71L.48 -.2L1 0L.48 .2L.71 .71L.2 .48L0 1L-.2 .48L-.71 .71L-.48 .2L-1 0L-.48 -.2L-.71 -.71"
    "L-.2 -.48Z"
)
STAR = "M0 -1L.24 -.32L.95 -.31L.38 .12L.59 .81L0 .4L-.59 .81L-.38 .12L-.95 -.31L-.24 -.32Z"
CROSS = "M-1 -1L1 1M1 -1L-1 1"
NOBODYS = Shades("#777", "#fff", "#777", "#fff")


@dataclass(frozen=True)
class Livery:
    shape: str = CIRCLE
    drop: float = 0
    letter: str = ""
    colour: Shades = NOBODYS


def liveries(chart: Chart) -> dict[str | None, Livery]:
    marked = (each.owner for part in (chart, *chart.insets) for each in part.markers)
    owners = list(dict.fromkeys([*chart.owners, *filter(None, marked)]))
    capitals = {name: [each for each in normalize("NFKD", name).upper() if "A" <= each <= "Z"] for name in owners}
    letters = shared_out(capitals, [*string.ascii_uppercase, *map(str, range(1, len(owners) + 1))], {})
    colours = colours_of(owners, chart.colours)
    return {None: Livery()} | {
        name: Livery(*SHAPES[index % len(SHAPES)], letters[name], shades(colours[name]))
        for index, name in enumerate(owners)
    }


def units(mm: float) -> int:
    return round(mm * UNITS_PER_MM)


def pen(stroke: str = "none", width: float = 0, fill: str = "none", dashes: Iterable[float] = ()) -> str:
    style = f'fill="{fill}"' + (f' stroke="{stroke}" stroke-width="{units(width)}"' if width else "")
    pattern = " ".join(str(units(each)) for each in dashes)
    return style + (f' stroke-dasharray="{pattern}"' if pattern else "")


LONGEST_PATH = 150  # shapes: short paths recur from one map to the next, and are then read only once


@lru_cache(maxsize=1024)
def _relative(path: str, scale: float) -> tuple[int, int, str]:
    """A letter's first point, and the rest of it from there, so that a map's many numbers are worked out once."""
    [absolute] = path_data([Shape("line", path, 0, 0, scale, scale)]).values()
    steps = [(each[0], [int(n) for n in each[1:].split()]) for each in re.findall(r"[A-Z][^A-Z]*", absolute)]
    first = pen_at = opened = steps[0][1]
    rest = ""
    for command, numbers in steps[1:]:
        rest += command.lower() + " ".join(str(n - pen_at[index % 2]) for index, n in enumerate(numbers))
        pen_at = numbers[-2:] or opened
        opened = pen_at if command == "M" else opened
    return first[0], first[1], rest


class Ink:
    """Gathers all that one pen draws on a layer into a few paths, which print many times quicker than one for each."""

    def __init__(self) -> None:
        self._paths: dict[tuple[int, str], list[str]] = {}
        self._words: list[Markup] = []

    def line(self, layer: int, style: str, points: Iterable[Point], *, closed: bool = False) -> None:
        data = "M" + "L".join(f"{units(x)} {units(y)}" for x, y in points) + "Z" * closed
        self._paths.setdefault((layer, style), []).append(data)

    def shape(self, layer: int, style: str, path: str, box: Box) -> None:
        data = path_data([Shape("line", path, *box.centre, box.width / 2, box.height / 2)])
        self._paths.setdefault((layer, style), []).extend(data.values())

    def letters(self, layer: int, style: str, text: str, at: Point, height: float) -> None:
        strokes = Drawing(0, 0)
        write(strokes, text, *at, height)
        data = self._paths.setdefault((layer, style), [])
        for _, path, left, top, across, _ in strokes.shapes:
            x, y, rest = _relative(path, across)
            data.append(f"M{units(left) + x} {units(top) + y}{rest}")
        for words in strokes.words:
            self.text(*words, height * 1.4)

    def text(self, text: str, x: float, y: float, size: float, *, bold: bool = False, anchor: str = "middle") -> None:
        element = Markup(
            '<text x="{}" y="{}" font-family="{}" font-size="{}" font-weight="{}" text-anchor="{}">{}</text>'
        )
        legal = "".join(each if each.isprintable() else " " for each in text)  # XML has no control characters
        weight = "bold" if bold else "normal"
        self._words.append(element.format(units(x), units(y), FONT, units(size), weight, anchor, legal))

    def add(self, other: "Ink") -> None:
        for key, data in other._paths.items():
            self._paths.setdefault(key, []).extend(data)
        self._words += other._words

    def markup(self) -> Markup:
        layers = sorted(self._paths.items(), key=lambda each: each[0][0])
        paths = [
            Markup(f'<path {style} d="{"".join(data[start : start + LONGEST_PATH])}"/>')
            for (_, style), data in layers
            for start in range(0, len(data), LONGEST_PATH)
        ]
        return Markup().join(paths + self._words)


HALO, BODY, LETTER, BADGE, ON_BADGE = range(9, 14)  # above the grid and the links


def draw_token(ink: Ink, box: Box, marker: Marker, livery: Livery, count: int = 1) -> None:
    """Worlds are solid, forces hollow and memories dashed. All of it stays inside the box."""
    (x, y), size = box.centre, box.width
    body = _square(x, y, size * 0.84)
    if marker.kind == "battle":
        ink.shape(BODY, pen(fill="#000"), BURST, box)
    elif marker.kind == "site":
        ink.shape(BODY, pen("#000", 0.2, "#fff"), CIRCLE, _square(x, y, size * 0.6))
        ink.shape(LETTER, pen("#000", 0.2), "M-1 0L1 0M0 -1L0 1", _square(x, y, size * 0.6))
    else:
        solid = marker.kind == "world"
        if marker.kind == "sighting":
            ink.shape(BODY, pen("#000", 0.16, "#fff", (0.3, 0.45)), livery.shape, body)
        else:
            # In black and white a light colour does not look solid, so a heavy rim says that it is a world.
            rim = size * 0.16 if solid and livery.colour.is_light else 0.2
            ink.shape(BODY, pen("#000", rim, livery.colour.solid if solid else livery.colour.pale), livery.shape, body)
        height = size * (0.36 if len(livery.letter) < 2 else 0.26)
        middle = (x, y + livery.drop * size * 0.42)
        ink.letters(LETTER, pen(livery.colour.ink if solid else "#000", 0.24), livery.letter, middle, height)
    if marker.kind == "base":
        ink.shape(BADGE, pen(fill="#000"), SQUARE, Box(box.x, box.y + size * 0.86, size, size * 0.14))
    corner = _square(box.x + size * 0.19, box.y + size * 0.19, size * 0.38)
    if marker.capital or marker.cut_off:
        ink.shape(BADGE, pen("#000", 0.1, "#000" if marker.cut_off else "#fff"), CIRCLE, corner)
    if marker.cut_off:
        ink.shape(ON_BADGE, pen("#fff", 0.2), CROSS, _square(*corner.centre, size * 0.17))
    elif marker.capital:
        ink.shape(ON_BADGE, pen(fill="#000"), STAR, corner)
    if count > 1:
        width = width_of(str(count), size * 0.3) + 0.4
        tab = Box(box.x + size - width, box.y + size * 0.6, width, size * 0.4)
        ink.shape(BADGE, pen(fill="#fff"), SQUARE, tab)
        ink.letters(ON_BADGE, pen("#000", 0.18), str(count), tab.centre, size * 0.3)


def draw_halo(ink: Ink, box: Box, marker: Marker, livery: Livery, colour: str) -> None:
    shape, share = {"battle": (BURST, 1), "site": (CIRCLE, 0.6)}.get(marker.kind, (livery.shape, 0.84))
    ink.shape(HALO, pen(colour, 0.65, colour), shape, _square(*box.centre, box.width * share))


def draw_key_number(ink: Ink, box: Box, number: int) -> None:
    """In square brackets, which no owner's shape looks like."""
    body = Box(box.x + box.width * 0.04, box.y + box.height * 0.17, box.width * 0.92, box.height * 0.66)
    ink.shape(BODY, pen(fill="#fff"), SQUARE, body)
    ink.shape(LETTER, pen("#000", 0.2), "M-.7 -1L-1 -1L-1 1L-.7 1M.7 -1L1 -1L1 1L.7 1", body)
    height = min(box.height * 0.42, box.width * 0.66 / width_of(str(number), 1))
    ink.letters(LETTER, pen("#000", 0.24), str(number), box.centre, height)


def _square(x: float, y: float, size: float) -> Box:
    return Box(x - size / 2, y - size / 2, size, size)
