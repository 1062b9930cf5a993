"""A platoon's command marker, confidence track and element boxes as one drawing, which is quick to print."""

from itertools import groupby

from fleetthrust.core.battle.model import Platoon
from ftbridge.sheets.ssd.drawing import CIRCLE, SQUARE, Box, Drawing
from ftbridge.sheets.ssd.lettering import width_of, write

QUALITY_DICE = {"green": "D6", "regular": "D8", "veteran": "D10"}
LEVELS = 5  # of confidence; the page names them under their boxes
# In millimetres.
WIDTH, MARKER, LEVEL, BOX, GAP, BETWEEN_DESIGNS = 181, 10, 6, 8, 0.6, 2
TRACK_LEFT = MARKER + 3
BOXES_LEFT = TRACK_LEFT + LEVEL * LEVELS + 7  # where the key under them starts


def platoon_strip(platoon: Platoon) -> Drawing:
    strip = Drawing(WIDTH, MARKER)
    _marker(strip, platoon)
    x, y = float(BOXES_LEFT), (MARKER - BOX) / 2
    for _, elements in groupby(platoon.elements, key=lambda element: element.design):
        for element in elements:
            if x + BOX > WIDTH:
                x, y = BOXES_LEFT, y + BOX + GAP
            strip.track(element.id, Box(x, y, BOX, BOX))
            strip.frame("line", Box(x, y, BOX, BOX))
            write(strip, element.id, x + 0.7 + width_of(element.id) / 2, y + 1.7)
            x += BOX + GAP
        x += BETWEEN_DESIGNS
    strip.height = max(MARKER, y + BOX)
    top = strip.height - LEVEL - 1
    strip.frame("line", Box(TRACK_LEFT, top, LEVEL * LEVELS, LEVEL))
    for level in range(1, LEVELS):
        strip.line("line", TRACK_LEFT + level * LEVEL, top, 0, LEVEL)
    return strip


def _marker(strip: Drawing, platoon: Platoon) -> None:
    """The qualities differ in shape, so that a black and white print tells them apart."""
    strip.frame("bold", Box(0, 0, MARKER, MARKER), CIRCLE if platoon.quality == "green" else SQUARE)
    if platoon.quality == "veteran":
        strip.frame("line", Box(0.8, 0.8, MARKER - 1.6, MARKER - 1.6))
    write(strip, f"{platoon.quality[0].upper()}{platoon.leadership}", MARKER / 2, 3.8, 3.4, "bold")
    write(strip, QUALITY_DICE[platoon.quality], MARKER / 2, 7.4)
