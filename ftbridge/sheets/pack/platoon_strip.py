"""Draws a platoon's command marker, confidence track and element boxes. Lengths are in millimetres."""

from functools import cache, lru_cache
from itertools import groupby

from fleetthrust.core.battle.model import Platoon
from ftbridge.sheets.ssd import Display
from ftbridge.sheets.ssd.drawing import CIRCLE, SQUARE, Box, Drawing
from ftbridge.sheets.ssd.lettering import SMALL_HEIGHT, width_of, write

QUALITY_DICE = {"green": "D6", "regular": "D8", "veteran": "D10"}
CONFIDENCE = ("CO", "ST", "SH", "BR", "RO")
STATES = ("damaged", "immobilised", "knocked_out", "destroyed")  # an element's boxes, worst last
LETTERS, LETTER_HEIGHT = "DIKX", 1.3
MARKER, TRACK_LEFT, LEVEL = 10, 12, 5.4
BOX_WIDTH, BOX_HEIGHT, OVER_BOXES = 3.8, 5.2, 2.4
ELEMENT_WIDTH = BOX_WIDTH * len(STATES)
GAP, BETWEEN_DESIGNS = 1.4, 1


@cache
def marker_and_track(quality: str, leadership: int) -> Display:
    made = Drawing(TRACK_LEFT + LEVEL * len(CONFIDENCE), MARKER)
    # The qualities differ in shape, so that a black and white print tells them apart.
    made.frame("bold", Box(0, 0, MARKER, MARKER), CIRCLE if quality == "green" else SQUARE)
    if quality == "veteran":
        made.frame("line", Box(0.8, 0.8, MARKER - 1.6, MARKER - 1.6))
    write(made, f"{quality[0].upper()}{leadership}", MARKER / 2, 3.8, 3.4, "bold")
    write(made, QUALITY_DICE[quality], MARKER / 2, 7.4)
    made.place(_boxes(len(CONFIDENCE), LEVEL), TRACK_LEFT, OVER_BOXES)
    for place, level in enumerate(CONFIDENCE):
        write(made, level, TRACK_LEFT + (place + 0.5) * LEVEL, MARKER - SMALL_HEIGHT / 2, SMALL_HEIGHT)
    return Display(made, "whole")


def element_rows(platoon: Platoon, width: float) -> list[tuple[Display, Display]]:
    """Each row's ids, which know where its boxes are, and its lines, which platoons of one shape share."""
    rows: list[dict[float, str]] = []
    x = width
    for _, elements in groupby(platoon.elements, key=lambda element: element.design):
        for element in elements:
            if x + ELEMENT_WIDTH > width:
                rows.append({})
                x = 0
            rows[-1][x] = element.id
            x += ELEMENT_WIDTH + GAP
        x += BETWEEN_DESIGNS
    return [(_ids(row), _lettered_boxes(*row)) for row in rows]


def _ids(row: dict[float, str]) -> Display:
    made = Drawing(max(row) + ELEMENT_WIDTH, OVER_BOXES + BOX_HEIGHT)
    for x, id in row.items():
        write(made, id, x + 0.2 + width_of(id) / 2, 0.95)
        for place in range(len(STATES)):
            made.track(f"element:{id}", Box(x + place * BOX_WIDTH, OVER_BOXES, BOX_WIDTH, BOX_HEIGHT))
    return Display(made, "whole")


@lru_cache(maxsize=64)
def _lettered_boxes(*lefts: float) -> Display:
    """A box for each state, since a photograph shows which is marked more surely than which letter is written."""
    one = _boxes(len(STATES), BOX_WIDTH)
    for place, letter in enumerate(LETTERS):
        write(one, letter, (place + 0.5) * BOX_WIDTH, 0.5 + LETTER_HEIGHT / 2, LETTER_HEIGHT, "fine")
    made = Drawing(lefts[-1] + ELEMENT_WIDTH, OVER_BOXES + BOX_HEIGHT)
    for x in lefts:
        made.place(one, x, OVER_BOXES)
    return Display(made, "whole")


def _boxes(count: int, width: float) -> Drawing:
    made = Drawing(count * width, BOX_HEIGHT)
    made.frame("line", Box(0, 0, made.width, BOX_HEIGHT))
    for place in range(1, count):
        made.line("line", place * width, 0, 0, BOX_HEIGHT)
    return made
