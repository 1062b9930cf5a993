"""Draws a platoon's command marker, confidence track and element boxes. Lengths are in millimetres."""

from functools import cache
from itertools import groupby

from fleetthrust.core.battle.model import Platoon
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


def marker_and_track(platoon: Platoon) -> Drawing:
    made = Drawing(TRACK_LEFT + LEVEL * len(CONFIDENCE), MARKER)
    # The qualities differ in shape, so that a black and white print tells them apart.
    made.frame("bold", Box(0, 0, MARKER, MARKER), CIRCLE if platoon.quality == "green" else SQUARE)
    if platoon.quality == "veteran":
        made.frame("line", Box(0.8, 0.8, MARKER - 1.6, MARKER - 1.6))
    write(made, f"{platoon.quality[0].upper()}{platoon.leadership}", MARKER / 2, 3.8, 3.4, "bold")
    write(made, QUALITY_DICE[platoon.quality], MARKER / 2, 7.4)
    made.place(_boxes(len(CONFIDENCE), LEVEL), TRACK_LEFT, OVER_BOXES)
    for place, level in enumerate(CONFIDENCE):
        write(made, level, TRACK_LEFT + (place + 0.5) * LEVEL, MARKER - SMALL_HEIGHT / 2, SMALL_HEIGHT)
    return made


def element_rows(platoon: Platoon, width: float) -> list[Drawing]:
    """Each element has a box for each state, since a photograph shows which is marked more surely than a letter."""
    rows: list[Drawing] = []
    x = width
    for _, elements in groupby(platoon.elements, key=lambda element: element.design):
        for element in elements:
            if x + ELEMENT_WIDTH > width:
                rows.append(Drawing(width, OVER_BOXES + BOX_HEIGHT))
                x = 0
            write(rows[-1], element.id, x + 0.2 + width_of(element.id) / 2, 0.95)
            rows[-1].place(_lettered_boxes(), x, OVER_BOXES)
            for place in range(len(STATES)):
                rows[-1].track(f"element:{element.id}", Box(x + place * BOX_WIDTH, OVER_BOXES, BOX_WIDTH, BOX_HEIGHT))
            x += ELEMENT_WIDTH + GAP
        x += BETWEEN_DESIGNS
    return rows


@cache
def _lettered_boxes() -> Drawing:
    made = _boxes(len(STATES), BOX_WIDTH)
    for place, letter in enumerate(LETTERS):
        write(made, letter, (place + 0.5) * BOX_WIDTH, 0.5 + LETTER_HEIGHT / 2, LETTER_HEIGHT, "fine")
    return made


def _boxes(count: int, width: float) -> Drawing:
    made = Drawing(count * width, BOX_HEIGHT)
    made.frame("line", Box(0, 0, made.width, BOX_HEIGHT))
    for place in range(1, count):
        made.line("line", place * width, 0, 0, BOX_HEIGHT)
    return made
