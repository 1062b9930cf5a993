"""A symbol for each system, with its variant above it and its printed id underneath."""

import re
import textwrap
from math import cos, radians, sin, tan

from fleetthrust.ships.arcs import ARCS
from fleetthrust.ships.systems import HOLDS, OTHER, System
from ftbridge.sheets.ssd import artwork
from ftbridge.sheets.ssd.artwork import Stroke, whole
from ftbridge.sheets.ssd.drawing import CIRCLE, SQUARE, Box, Drawing, Words, beside, flowed, stacked
from ftbridge.sheets.ssd.lettering import caption, small_print, width_of, write

RING, HUB, SMALL = 4.6, 3.0, 2.7  # radii: outside the arcs, inside them, and of a symbol that has none
LABEL_LETTERS, LABEL_LETTER_WIDTH, LABEL_LINE = 14, 1.35, 2.7
TURRET_ROW, TURRET_MARGIN = 36, 0.9
VARIANT_LETTERS = 8

_HOLD_LETTERS = {"cargo": "H", "passengers": "P", "troops": "T"}
_SHORT_FOR = {
    "advanced": "adv",
    "advanced-area": "adv area",
    "broadside": "broad",
    "critical": "crit",
    "critical-tube": "crit tube",
    "fighter-rack": "rack",
    "high-intensity": "hi-int",
    "two-stage": "2-stage",
}


def symbol(system: System) -> Drawing:
    """Without its id. A kind that has no artwork shows its initials, and what is not understood is a labelled box."""
    name = system.symbol_name
    arcs = [] if system.turret else system.arcs  # the turret shows them
    if system.kind == OTHER:
        return _labelled(system.label, arcs)
    if name in HOLDS:
        return _space(_HOLD_LETTERS[name], system.rating, SQUARE)
    if name == "craft-bay":
        return _space("", system.rating, "M0 -1L1 -.4L1 1L-1 1L-1 -.4Z")
    if name in artwork.IN_A_RING:
        is_black = name == "salvo-rack" and system.extended
        return _armed(_ring(arcs), artwork.IN_A_RING["salvo-launcher" if is_black else name], system.rating)
    for strokes, radius in ((artwork.LARGE, RING - 0.4), (artwork.SMALL, SMALL)):
        if name in strokes:
            if arcs and (arcs != ["F"] or strokes is artwork.SMALL):
                return _strokes(_ring(arcs), strokes[name], HUB * 0.7)
            return _strokes(Drawing(2 * radius, 2 * radius), strokes[name], radius)
    return _initialled(system, arcs)


def name_of(system: System) -> str:
    """What it is, without its class or arcs: `heavy-graser`."""
    if system.kind == OTHER:
        return system.label
    if not system.variant:
        return system.kind
    typed = re.sub(r"-\d+$", "", system.label.split()[0])
    return typed if system.variant in typed else f"{system.variant} {system.kind}"


def with_variant(picture: Drawing, variant: str) -> Drawing:
    words = _SHORT_FOR.get(variant, variant if len(variant) <= VARIANT_LETTERS else variant.split("-")[0])
    return stacked([small_print(words.upper()), picture]) if variant else picture


def turret(mount: Drawing, weapons: list[Drawing]) -> Drawing:
    """One frame round the turret, which shows the arcs, and all that it holds."""
    inside = beside([mount, flowed(weapons, TURRET_ROW, 1)], 1.2)
    made = Drawing(inside.width + 2 * TURRET_MARGIN, inside.height + 2 * TURRET_MARGIN)
    made.place(inside, TURRET_MARGIN, TURRET_MARGIN)
    made.frame("line", Box(0, 0, made.width, made.height))
    return made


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
    """With the initial of its fighters' type, whatever options come before it."""
    made = Drawing(6.6, 7.6)
    made.draw("line", "M3.3 0L6.6 7.6L0 7.6Z")
    if fighters:
        write(made, fighters.split()[-1][0].upper(), 3.3, 5.4, 2.3)
    return made


def ftl() -> Drawing:
    wave = whole("line", "M-.75 0C-.5 -.9 -.25 -.9 0 0C.25 .9 .5 .9 .75 0")
    return _strokes(Drawing(6.4, 6.4), [whole("line", SQUARE), wave], 3.2)


def drive(thrust: int, *, advanced: bool) -> Drawing:
    made = Drawing(8.4, 9.2)
    made.draw("line", "M4.2 0L8.4 3.2L8.4 9.1L0 9.1L0 3.2Z")
    if advanced:
        made.draw("ink", "M4.2 0L8.4 3.2L6.6 3.2L4.2 1.6L1.8 3.2L0 3.2Z")
    write(made, str(thrust), 4.2, 5.4 + 0.5 * advanced, 3.8, "bold")
    return with_variant(made, "advanced" * advanced)


def drive_hit(thrust_left: int) -> Drawing:
    made = _strokes(Drawing(4.6, 4.6), [whole("line", SQUARE)], 2.3)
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
    made = _strokes(Drawing(2 * SMALL, 2 * SMALL), [whole("line", SQUARE)], SMALL)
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


def _armed(ring: Drawing, emblem: list[Stroke], rating: int) -> Drawing:
    """An emblem and a class share the hub. Either has it whole when it is alone."""
    x, y = ring.width / 2, ring.height / 2
    if not rating:
        return _strokes(ring, emblem, HUB)
    if not emblem:
        write(ring, str(rating), x, y, 3.2, "bold")
        return ring
    ring.place(_strokes(Drawing(0, 0), emblem, HUB * 0.66), x - 1.15, y)
    if rating < 10:
        write(ring, str(rating), x + 1.15, y, 2.5, "bold")
    else:
        write(ring, str(rating), x + 1.3, y, 1.6)
    return ring


def _initialled(system: System, arcs: list[str]) -> Drawing:
    words = re.findall(r"[^\W_]+", system.kind.upper()) or ["X"]
    text = words[0][:2] if len(words) == 1 else words[0][0] + words[1][0]
    text += str(system.rating or "")
    made = _ring(arcs) if system.arcs else _strokes(Drawing(6.4, 6.4), [whole("line", artwork.OCTAGON)], 3.2)
    write(made, text, made.width / 2, made.height / 2, min(2.4, 2.4 * 4.7 / width_of(text, 2.4)))
    return made


def _ring(arcs: list[str], radius: float = RING) -> Drawing:
    """A hub, and round it a segment for each arc that is covered."""
    if not arcs:
        return _strokes(Drawing(2 * HUB, 2 * HUB), [whole("line", CIRCLE)], HUB)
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


def _labelled(text: str, arcs: list[str]) -> Drawing:
    lines = textwrap.wrap(text, LABEL_LETTERS) or [""]
    # Capitals and the scripts of the far east run wider than the average letter.
    letters = max(
        sum(1.9 if ord(each) > 0x2E7F or each in "MW" else 1 + each.isupper() / 4 for each in line) for line in lines
    )
    label = Drawing(letters * LABEL_LETTER_WIDTH + 2, max(len(lines) * LABEL_LINE + 1.4, 2 * SMALL))
    top = (label.height - len(lines) * LABEL_LINE) / 2 + 2.1
    label.words += [Words(line, label.width / 2, top + LABEL_LINE * number) for number, line in enumerate(lines)]
    ring = 7.4 if arcs else 0
    made = Drawing(label.width + ring, max(label.height, ring + 0.6))
    made.place(label, ring, (made.height - label.height) / 2)
    if arcs:
        made.place(_ring(arcs, 3.2), 0.9, made.height / 2 - 3.2)
    made.frame("line", Box(0, 0, made.width, made.height))
    return made
