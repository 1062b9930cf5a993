"""The strokes of each kind of system's symbol, within a square from -1 to 1."""

from ftbridge.sheets.ssd.drawing import CIRCLE, SQUARE, Pen

Stroke = tuple[Pen, str, float, float, float]  # the path at an x, y and size, all as shares of the symbol's radius

ARROWHEAD = "M0 -1L.72 .9L0 .45L-.72 .9Z"
DIAMOND = "M0 -1L1 0L0 1L-1 0Z"
OCTAGON = "M-.45 -1L.45 -1L1 -.45L1 .45L.45 1L-.45 1L-1 .45L-1 -.45Z"
_BURST = (
    "M0 -1L.17 -.42L.71 -.71L.42 -.17L1 0L.42 .17L.71 .71L.17 .42"
    "L0 1L-.17 .42L-.71 .71L-.42 .17L-1 0L-.42 -.17L-.71 -.71L-.17 -.42Z"
)
_SLUG = "M0 -1C.4 -.6 .45 -.3 .45 0L.45 .9L-.45 .9L-.45 0C-.45 -.3 -.4 -.6 0 -1Z"
_FLAME = "M0 -1C.1 -.4 .62 -.1 .62 .4C.62 1.15 -.62 1.15 -.62 .4C-.62 -.1 -.1 -.4 0 -1Z"
_LIGHTNING = "M.45 -1L-.6 .18L-.05 .18L-.45 1L.6 -.25L.05 -.25Z"
_PLUS = "M-1 0L1 0M0 -1L0 1"


def whole(pen: Pen, path: str, size: float = 1) -> Stroke:
    return pen, path, 0, 0, size


def _dots(size: float, *places: tuple[float, float]) -> list[Stroke]:
    return [("ink", CIRCLE, x, y, size) for x, y in places]


def _spinal(charge: Stroke) -> list[Stroke]:
    return [whole("line", "M0 -1L.55 -.5L.55 1L-.55 1L-.55 -.5Z"), whole("bold", "M0 -.65L0 0"), charge]


_ROUND, _BOXED = whole("line", CIRCLE), whole("line", SQUARE)
_HOURGLASS = whole("ink", "M-.5 -.7L.5 -.7L-.5 .7L.5 .7Z")
_DOWNWARD = whole("line", "M-1 -1L1 -1L0 1Z")
_SCREEN: list[Stroke] = [("ink", CIRCLE, 0, 0.4, 0.42), whole("bold", "M-.95 .1C-.7 -1 .7 -1 .95 .1")]

# These go in the hub of a ring of arcs, with the weapon's class beside them if it has one.
IN_A_RING: dict[str, list[Stroke]] = {
    "beam": [],
    "needle-beam": [whole("ink", CIRCLE, 0.5)],
    "pulse-torpedo": [
        whole("line", "M-.24 -.72L.24 -.72L.24 .72L-.24 .72Z"),
        whole("ink", "M-.24 -.72L.24 -.72L.24 0L-.24 0Z"),
    ],
    "submunition": [("line", CIRCLE, 0, 0.18, 0.48), whole("ink", "M-.36 -.8L.36 -.8L0 .3Z")],
    "salvo-launcher": [whole("ink", ARROWHEAD, 0.7)],
    "salvo-rack": [whole("line", ARROWHEAD, 0.7)],
    "k-gun": [whole("ink", _SLUG, 0.75)],
    "mkp": [("ink", _SLUG, -0.28, 0, 0.5), ("ink", _SLUG, 0.28, 0, 0.5)],
    "pulser": [whole("bold", "M-.72 .1L-.38 .1L-.15 -.6L.15 .6L.38 .1L.72 .1")],
    "plasma-bolt": [whole("ink", _BURST, 0.72)],
    "stinger": [whole("ink", "M.4 -.72C.3 -.1 .3 .3 .45 .62L-.5 .62C-.4 0 -.1 -.4 .4 -.72Z")],
    "graser": [whole("bold", "M0 -.75C.9 -.4 -.9 -.3 0 0C.9 .3 -.9 .4 0 .75")],
    "plasma-cannon": [whole("line", _FLAME, 0.75), ("ink", CIRCLE, 0, 0.3, 0.2)],
    "emp": [whole("ink", _LIGHTNING, 0.8)],
    "phaser": [whole("ink", "M0 -.8L.45 0L0 .8L-.45 0Z")],
    "transporter": [whole("line", "M0 -.75L0 .75M-.4 -.3L0 -.75L.4 -.3M-.4 .3L0 .75L.4 .3")],
    "gravitic-gun": [whole("line", "M-.45 -.65L0 -.3L.45 -.65M-.45 -.15L0 .2L.45 -.15M-.45 .35L0 .7L.45 .35")],
    "fusion-array": [("line", CIRCLE, -0.26, 0, 0.45), ("line", CIRCLE, 0.26, 0, 0.45), *_dots(0.14, (0, 0))],
    "gatling": _dots(0.18, (0, -0.52), (0.45, -0.26), (0.45, 0.26), (0, 0.52), (-0.45, 0.26), (-0.45, -0.26)),
    "particle-array": [whole("bold", "M-.3 -.2L-.3 .6M.3 -.2L.3 .6"), *_dots(0.2, (-0.3, -0.42), (0.3, -0.42))],
    "meson-projector": [whole("line", "M0 -.72L.62 .4L-.62 .4Z"), *_dots(0.18, (0, 0.03))],
    "rocket-pod": [("ink", ARROWHEAD, -0.34, 0, 0.42), ("ink", ARROWHEAD, 0.34, 0, 0.42)],
    "boarding-launcher": [whole("bold", "M0 .7L0 -.65M-.5 0C-.5 -.85 .5 -.85 .5 0")],
    "ads": [_HOURGLASS],
    "turret": [whole("line", "M-.55 .55L-.55 .2C-.55 -.4 .55 -.4 .55 .2L.55 .55Z"), whole("bold", "M0 -.25L0 -.78")],
}
LARGE: dict[str, list[Stroke]] = {
    "missile": [whole("line", "M0 -1L.2 -.6L.2 .4L.5 .95L0 .75L-.5 .95L-.2 .4L-.2 -.6Z")],
    "nova-cannon": [("line", CIRCLE, 0, -0.5, 0.5), ("line", CIRCLE, 0, 0.32, 0.32), ("line", CIRCLE, 0, 0.82, 0.18)],
    "wave-gun": [
        _DOWNWARD,
        ("ink", CIRCLE, 0, -0.6, 0.32),
        ("ink", CIRCLE, 0, -0.04, 0.22),
        ("ink", CIRCLE, 0, 0.34, 0.14),
    ],
    "ortillery": [
        _DOWNWARD,
        whole("ink", "M-.28 -.85L0 -.7L.28 -.85L.1 -.5C.5 -.2 .15 .3 0 .35C-.15 .3 -.5 -.2 -.1 -.5Z"),
    ],
    "antimatter-missile": [
        whole("line", "M-.2 -.2L-.2 .4L-.5 .95L0 .75L.5 .95L.2 .4L.2 -.2"),
        ("ink", _BURST, 0, -0.5, 0.5),
    ],
    "spinal-beam": _spinal(whole("bold", "M0 0L0 .8M-.28 .1L-.28 .8M.28 .1L.28 .8")),
    "spinal-plasma": _spinal(("ink", _FLAME, 0, 0.42, 0.42)),
    "spinal-singularity": _spinal(("bold", CIRCLE, 0, 0.45, 0.3)),
    "launch-tube": [whole("line", "M-.45 -1L-.45 1L.45 1L.45 -1"), whole("line", "M0 .7L0 -.7M-.25 -.3L0 -.7L.25 -.3")],
    "gunboat-rack": [whole("line", "M-.75 -.8L-.75 1L.75 1L.75 -.8"), whole("line", _SLUG, 0.75)],
}
SMALL: dict[str, list[Stroke]] = {
    "pds": [_ROUND, _HOURGLASS],
    "adfc": [_BOXED, _HOURGLASS],
    "firecon": [_BOXED, whole("ink", CIRCLE, 0.55)],
    "screen": _SCREEN,
    "spare-generator": _SCREEN,
    "minesweeper": [whole("bold", "M-.35 -.9L-.35 .9M.35 -.9L.35 .9M-.9 -.35L.9 -.35M-.9 .35L.9 .35")],
    "reflex-field": [_ROUND, whole("line", CIRCLE, 0.64), whole("ink", CIRCLE, 0.28)],
    "cloak": [_ROUND, whole("ink", "M0 -1C.552 -1 1 -.552 1 0C1 .552 .552 1 0 1Z")],
    "scattergun": [
        _ROUND,
        whole("line", "M0 .7L0 -.2M0 .7L-.35 0M0 .7L.35 0"),
        *_dots(0.16, (0, -0.56), (-0.52, -0.32), (0.52, -0.32)),
    ],
    "grapeshot": [_ROUND, *_dots(0.23, (-0.34, -0.34), (0.34, -0.34), (-0.34, 0.34), (0.34, 0.34))],
    "shroud": [
        whole("line", "M-.55 .65C-1.15 .65 -1.15 -.2 -.55 -.15C-.6 -1 .55 -1 .5 -.2C1.15 -.3 1.15 .65 .55 .65Z")
    ],
    "stealth-field": [_ROUND, whole("ink", DIAMOND, 0.65)],
    "holofield": [("line", DIAMOND, -0.28, 0, 0.72), ("line", DIAMOND, 0.28, 0, 0.72)],
    "ecm": [_BOXED, whole("line", "M-.75 .4L-.45 -.5L-.15 .5L.15 -.5L.45 .5L.75 -.4")],
    "sensors": [
        _BOXED,
        whole("line", "M-.7 -.25C-.35 -.8 .35 -.8 .7 -.25M-.42 .08C-.2 -.25 .2 -.25 .42 .08"),
        *_dots(0.2, (0, 0.48)),
    ],
    "decoy": [whole("line", DIAMOND), whole("line", CIRCLE, 0.35)],
    "antimatter-charge": [_BOXED, whole("ink", _BURST, 0.8)],
    "extra-marines": [_BOXED, whole("bold", "M-.55 0L0 -.5L.55 0M-.55 .55L0 .05L.55 .55")],
    "damage-control": [_BOXED, whole("bold", _PLUS, 0.58)],
}
