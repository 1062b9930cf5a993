"""Pieces of terrain in black and white, each kind with a texture of its own. Lengths are millimetres of the page."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from fleetthrust.scenarios.terrain.kinds import KINDS
from ftbridge.sheets.maps.space import Point, box_at
from ftbridge.sheets.maps.symbols import Ink, pen
from ftbridge.sheets.ssd.drawing import CIRCLE, SQUARE, Box

# The layers, from the bottom up.
ZONES, GRID, GROUND, TEXTURE, WATER, KERB, ROAD, BUILT, ON_BUILT, OUTLINES, MARKS, PAPER, LETTERS = range(13)

_ROCK = "M-1 -.3L-.5 -.87L.3 -.95L.9 -.45L1 .25L.5 .87L-.2 1L-.85 .55Z"
_FINE = pen("#000", 0.15)


@dataclass(frozen=True)
class _Look:
    fill: str = "#fff"
    dashes: tuple[float, ...] = ()
    mark: str = ""  # strewn over it
    mark_pen: str = _FINE
    mark_size: float = 1.6
    layer: int = GROUND


_LOOKS = {
    "planet": _Look("#555"),
    "moon": _Look("#bbb", mark=CIRCLE, mark_size=1.3),
    "asteroid": _Look("#333"),
    "asteroids": _Look(dashes=(1, 0.8), mark=_ROCK, mark_pen=pen(fill="#333"), mark_size=1.4),
    "dust": _Look("#ddd", (0.1, 0.8), "M-1 0C-.4 -1 .4 1 1 0", pen("#666", 0.15), 2),
    "bridge": _Look(mark="M-1 -.5L1 -.5M-1 .5L1 .5", mark_pen=pen("#000", 0.4), mark_size=2.4, layer=BUILT),
    "ford": _Look(dashes=(0.5, 0.6), layer=BUILT),
    "town": _Look(mark=SQUARE, mark_pen=pen(fill="#555"), mark_size=1.7),
    "building": _Look("#333", layer=BUILT),
    "light-woods": _Look(mark=CIRCLE, mark_size=1.9),
    "dense-woods": _Look("#ccc", mark=CIRCLE, mark_pen=pen(fill="#444"), mark_size=2.1),
    "fields": _Look(mark="M-1 -.5L1 -.5M-1 .5L1 .5", mark_size=2.4),
    "scrub": _Look(dashes=(0.1, 0.8), mark="M-.7 -.6L0 .6L.7 -.6", mark_size=1.3),
    "rough": _Look(dashes=(1, 0.8), mark="M-1 .6L0 -.6L1 .6"),
    "swamp": _Look(dashes=(1, 0.8), mark="M-1 .5L1 .5M0 .5L0 -.7M-.4 .5L-.8 -.3M.4 .5L.8 -.3", mark_size=2),
    "lake": _Look("#bbb", mark="M-1 0C-.4 -1 .4 1 1 0", mark_pen=pen("#fff", 0.25), mark_size=2),
}
_PITCH = 3.1


def draw_piece(ink: Ink, kind: str, box: Box) -> None:
    look, is_round = _LOOKS.get(kind, _Look()), KINDS[kind].shape == "round"
    outline = _ROCK if kind == "asteroid" else CIRCLE if is_round else SQUARE
    ink.shape(look.layer, pen("#000", 0.3, look.fill, look.dashes), outline, box)
    if kind == "hill":
        for share in (0.72, 0.44):
            ink.shape(TEXTURE, _FINE, CIRCLE, box_at(*box.centre, box.width * share, box.height * share))
    if look.mark:
        for x, y in _strewn(box, look.mark_size, is_round=is_round):
            ink.shape(look.layer + 1, look.mark_pen, look.mark, box_at(x, y, look.mark_size, look.mark_size))


def draw_line(ink: Ink, kind: str, points: list[Point], width: float) -> None:
    if kind == "river":
        ink.line(WATER, pen("#aaa", width) + ' stroke-linecap="butt"', points)
    else:
        ink.line(KERB, pen("#000", width) + ' stroke-linecap="butt"', points)
        ink.line(ROAD, pen("#fff", max(width - 0.5, 0.2)) + ' stroke-linecap="butt"', points)


def _strewn(box: Box, size: float, *, is_round: bool) -> Iterator[Point]:
    """Staggered rows, wholly inside the piece."""
    (x, y), across, down = box.centre, (box.width - size) / 2 - 0.3, (box.height - size) / 2 - 0.3
    if across <= 0 or down <= 0:
        return
    for row in range(-int(down / _PITCH), int(down / _PITCH) + 1):
        for column in range(-int(across / _PITCH) - 1, int(across / _PITCH) + 1):
            dx, dy = (column + row % 2 / 2) * _PITCH, row * _PITCH
            if (math.hypot(dx / across, dy / down) if is_round else abs(dx / across)) <= 1:
                yield x + dx, y + dy
