"""The game's usual symbol for each system, with its printed id underneath."""

import textwrap
from math import cos, radians, sin, tan

from fleetthrust.ships.arcs import ARCS
from fleetthrust.ships.systems import HOLDS, System
from ftbridge.sheets.ssd.drawing import CIRCLE, SQUARE, Box, Drawing, Pen, Words, beside, stacked
from ftbridge.sheets.ssd.lettering import caption, width_of, write

RING, HUB, SMALL = 4.6, 3.0, 2.7  # radii: outside the arcs, inside them, and of a symbol that has none
ARROWHEAD = "M0 -1L.72 .9L0 .45L-.72 .9Z"
LABEL_LETTERS, LABEL_LETTER_WIDTH, LABEL_LINE = 14, 1.35, 2.7

Stroke = tuple[Pen, str, float, float, float]  # the path at an x, y and size, all as shares of the symbol's radius


def _whole(pen: Pen, path: str, size: float = 1) -> Stroke:
    return pen, path, 0, 0, size


_HOURGLASS = _whole("ink", "M-.5 -.7L.5 -.7L-.5 .7L.5 .7Z")
_DOWNWARD = _whole("line", "M-1 -1L1 -1L0 1Z")
_SCREEN: list[Stroke] = [("ink", CIRCLE, 0, 0.4, 0.42), _whole("bold", "M-.95 .1C-.7 -1 .7 -1 .95 .1")]
_IN_A_RING: dict[str, list[Stroke]] = {
    "beam": [],
    "needle-beam": [_whole("ink", CIRCLE, 0.5)],
    "pulse-torpedo": [
        _whole("line", "M-.24 -.72L.24 -.72L.24 .72L-.24 .72Z"),
        _whole("ink", "M-.24 -.72L.24 -.72L.24 0L-.24 0Z"),
    ],
    "submunition": [("line", CIRCLE, 0, 0.18, 0.48), _whole("ink", "M-.36 -.8L.36 -.8L0 .3Z")],
    "salvo-launcher": [_whole("ink", ARROWHEAD, 0.7)],
    "salvo-rack": [_whole("line", ARROWHEAD, 0.7)],
}
_LARGE: dict[str, list[Stroke]] = {
    "missile": [_whole("line", "M0 -1L.2 -.6L.2 .4L.5 .95L0 .75L-.5 .95L-.2 .4L-.2 -.6Z")],
    "nova-cannon": [("line", CIRCLE, 0, -0.5, 0.5), ("line", CIRCLE, 0, 0.32, 0.32), ("line", CIRCLE, 0, 0.82, 0.18)],
    "wave-gun": [
        _DOWNWARD,
        ("ink", CIRCLE, 0, -0.6, 0.32),
        ("ink", CIRCLE, 0, -0.04, 0.22),
        ("ink", CIRCLE, 0, 0.34, 0.14),
    ],
    "ortillery": [
        _DOWNWARD,
        _whole("ink", "M-.28 -.85L0 -.7L.28 -.85L.1 -.5C.5 -.2 .15 .3 0 .35C-.15 .3 -.5 -.2 -.1 -.5Z"),
    ],
}
_SMALL: dict[str, list[Stroke]] = {
    "pds": [_whole("line", CIRCLE), _HOURGLASS],
    "adfc": [_whole("line", SQUARE), _HOURGLASS],
    "firecon": [_whole("line", SQUARE), _whole("ink", CIRCLE, 0.55)],
    "screen": _SCREEN,
    "spare-generator": _SCREEN,
    "minesweeper": [_whole("bold", "M-.35 -.9L-.35 .9M.35 -.9L.35 .9M-.9 -.35L.9 -.35M-.9 .35L.9 .35")],
    "reflex-field": [_whole("line", CIRCLE), _whole("line", CIRCLE, 0.64), _whole("ink", CIRCLE, 0.28)],
    "cloak": [_whole("line", CIRCLE), _whole("ink", "M0 -1C.552 -1 1 -.552 1 0C1 .552 .552 1 0 1Z")],
}
_HOLD_LETTERS = {"cargo": "H", "passengers": "P", "troops": "T"}


def symbol(system: System) -> Drawing:
    """Without its id. A kind that has no symbol is a labelled box."""
    if system.kind in _IN_A_RING:
        made = _ring(system.arcs)
        is_black = system.kind == "salvo-rack" and system.extended
        _strokes(made, _IN_A_RING["salvo-launcher" if is_black else system.kind], HUB)
        if system.kind == "beam":
            write(made, str(system.rating), RING, RING, 3.2, "bold")
        return made
    for strokes, radius in ((_LARGE, RING - 0.4), (_SMALL, SMALL)):
        if system.kind in strokes:
            return _strokes(Drawing(2 * radius, 2 * radius), strokes[system.kind], radius)
    if system.kind in HOLDS:
        return _space(_HOLD_LETTERS[system.kind], system.rating, SQUARE)
    if system.kind == "craft-bay":
        return _space("", system.rating, "M0 -1L1 -.4L1 1L-1 1L-1 -.4Z")
    return _labelled(system)


def named(picture: Drawing, id: str, *, spendable: bool = False) -> Drawing:
    """The picture becomes the system's box. A one-shot weapon has another beside its id, for when it is fired."""
    picture.track(f"system:{id}", Box(0, 0, picture.width, picture.height))
    under = caption(id)
    if spendable:
        tick, box = Drawing(2.8, 3.1), Box(0, 0.5, 2.8, 2.8)
        tick.frame("line", box)
        tick.track(f"ordnance:{id}", box)
        under = beside([under, tick], 0.5)
    return stacked([picture, under])


def hangar(fighters: str) -> Drawing:
    """With the initial of its fighters' type."""
    made = Drawing(6.6, 7.6)
    made.draw("line", "M3.3 0L6.6 7.6L0 7.6Z")
    if fighters:
        write(made, fighters[0].upper(), 3.3, 5.4, 2.3)
    return made


def ftl() -> Drawing:
    wave = _whole("line", "M-.75 0C-.5 -.9 -.25 -.9 0 0C.25 .9 .5 .9 .75 0")
    return _strokes(Drawing(6.4, 6.4), [_whole("line", SQUARE), wave], 3.2)


def drive(thrust: int) -> Drawing:
    made = Drawing(8.4, 9.2)
    made.draw("line", "M4.2 0L8.4 3.2L8.4 9.1L0 9.1L0 3.2Z")
    write(made, str(thrust), 4.2, 5.4, 3.8, "bold")
    return made


def drive_hit(thrust_left: int) -> Drawing:
    made = _strokes(Drawing(4.6, 4.6), [_whole("line", SQUARE)], 2.3)
    write(made, str(thrust_left), 2.3, 2.3, 2.2)
    return made


def core() -> Drawing:
    """Bridge, life support and power core. No result names them."""
    made = Drawing(15.6, 6)
    made.frame("line", Box(0, 0, made.width, made.height))
    for number, letter in enumerate("BLP"):
        made.draw("line", SQUARE, 3 + 4.8 * number, 3, 2)
        write(made, letter, 3 + 4.8 * number, 3, 2.2)
    return stacked([made, caption("CORE")])


def leader(label: str) -> Drawing:
    made = _strokes(Drawing(2 * SMALL, 2 * SMALL), [_whole("line", SQUARE)], SMALL)
    made.draw("line", "M-.45 .7L-.45 -.7L.6 -.3L-.45 .1", SMALL, SMALL, SMALL)
    made.track("leader", Box(0, 0, made.width, made.height))
    return stacked([made, caption(label.upper())])


def bearing(arcs: list[str]) -> tuple[float, float]:
    """How far to starboard and how far forward the arcs point, taken together."""
    angles = [radians(60 * ARCS.index(arc)) for arc in arcs]
    return round(sum(map(sin, angles)), 3), round(sum(map(cos, angles)), 3)


def _strokes(on: Drawing, strokes: list[Stroke], radius: float) -> Drawing:
    for pen, path, x, y, size in strokes:
        on.draw(pen, path, on.width / 2 + x * radius, on.height / 2 + y * radius, size * radius)
    return on


def _ring(arcs: list[str], radius: float = RING) -> Drawing:
    """A hub, and round it a segment for each arc that is covered."""
    made = Drawing(2 * radius, 2 * radius)
    made.draw("line", CIRCLE, radius, radius, HUB / RING * radius)
    edges = {(60 * ARCS.index(arc) + side) % 360 for arc in arcs for side in (-30, 30)}
    for edge in sorted(edges):
        made.draw("line", f"M{_point(edge, HUB / RING)}L{_point(edge)}", radius, radius, radius)
    pull = 4 / 3 * tan(radians(15))  # makes a curve follow a sixth of a circle
    for arc in arcs:
        start, end = 60 * ARCS.index(arc) - 30, 60 * ARCS.index(arc) + 30
        rim = f"M{_point(start)}C{_point(start, 1, pull)} {_point(end, 1, -pull)} {_point(end)}"
        made.draw("bold", rim, radius, radius, radius)
    return made


def _point(degrees: int, out: float = 1, clockwise: float = 0) -> str:
    across, up = sin(radians(degrees)), cos(radians(degrees))
    return f"{out * across + clockwise * up:.3f} {clockwise * across - out * up:.3f}"


def _space(letter: str, capacity: int, outline: str) -> Drawing:
    made = Drawing(max(5.4, width_of(str(capacity)) + 2), 7.6)
    made.frame("line", Box(0, 0, made.width, made.height), outline)
    write(made, letter, made.width / 2, 2.2, 2.3)
    write(made, str(capacity), made.width / 2, 5.6)
    return made


def _labelled(system: System) -> Drawing:
    lines = textwrap.wrap(system.label, LABEL_LETTERS) or [""]
    # Capitals and the scripts of the far east run wider than the average letter.
    letters = max(
        sum(1.9 if ord(each) > 0x2E7F or each in "MW" else 1 + each.isupper() / 4 for each in line) for line in lines
    )
    label = Drawing(letters * LABEL_LETTER_WIDTH + 2, max(len(lines) * LABEL_LINE + 1.4, 2 * SMALL))
    top = (label.height - len(lines) * LABEL_LINE) / 2 + 2.1
    label.words += [Words(line, label.width / 2, top + LABEL_LINE * number) for number, line in enumerate(lines)]
    ring = 7.4 if system.arcs else 0
    made = Drawing(label.width + ring, max(label.height, ring + 0.6))
    made.place(label, ring, (made.height - label.height) / 2)
    if system.arcs:
        made.place(_ring(system.arcs, 3.2), 0.9, made.height / 2 - 3.2)
    made.frame("line", Box(0, 0, made.width, made.height))
    return made
