"""The small marks that show what a place is like. Clear space and plains are bare."""

from fleetthrust.scenarios.terrain.character import CHARACTERS
from ftbridge.sheets.maps.palette import Palette
from ftbridge.sheets.maps.space import Point, box_at
from ftbridge.sheets.maps.symbols import Ink, pen

MARKS = {
    "rocks": "M-1 .1L-.7 -.6L-.1 -.5L.1 .2L-.5 .6ZM.4 .3L.8 0L1 .6L.5 .8ZM.4 -.9L.8 -.8L.6 -.4Z",
    "dust": "M-1 .3L-.9 .3M-.5 -.4L-.4 -.4M-.3 .7L-.2 .7M0 .1L.1 .1M.3 -.7L.4 -.7M.5 .6L.6 .6M.9 -.1L1 -.1",
    "flare": "M0 -1L0 1M-1 0L1 0M-.6 -.6L.6 .6M-.6 .6L.6 -.6",
    "farmland": "M-1 .6L-.5 -.6M-.25 .6L.25 -.6M.5 .6L1 -.6",
    "forest": "M0 -1L.7 .4L-.7 .4ZM0 .4L0 1",
    "hills": "M-1 .5C-.7 -.9 -.1 -.9 .2 .5M.1 0C.4 -.6 .8 -.5 1 .5",
    "marsh": "M-1 .6L1 .6M0 .6L0 -.7M-.3 .6L-.7 -.3M.3 .6L.7 -.3",
    "desert": "M-1 .2C-.4 .2 -.3 -.5 0 -.5C0 0 .4 .2 1 .2M-.5 .8L-.4 .8M.4 .8L.5 .8",
    "town": "M-.7 .8L-.7 -.2L0 -.9L.7 -.2L.7 .8Z",
}


def character_name(character: str) -> str:
    """Empty for what needs no mention."""
    return CHARACTERS[character].name if character in MARKS else ""


def draw_mark(ink: Ink, layer: int, character: str, at: Point, size: float, palette: Palette) -> None:
    if character in MARKS:
        line = pen(palette.mark, size * (0.17 if character == "dust" else 0.09))
        ink.shape(layer, line, MARKS[character], box_at(*at, size, size))
