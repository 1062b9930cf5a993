"""The boxes that a player marks, other than those of a ship's diagram. Lengths are in millimetres."""

from collections.abc import Sequence
from functools import cache

from ftbridge.sheets.pack.cards import Boxes, Diagram
from ftbridge.sheets.pack.forces.strips import Strip, Type, paragraph, picture, side_by_side
from ftbridge.sheets.pack.forces.wrapping import Run, width_of
from ftbridge.sheets.ssd import Box, Display, lettering
from ftbridge.sheets.ssd.drawing import Drawing, beside, stacked

SIDE, BETWEEN_FIVES = 3.6, 1.2
IN_FIVES = 7  # a shorter track is counted at a glance
BEFORE_WORDS, LEAST_WORDS = 0.8, 20
FATE_SIDE, FATE_LETTERS, UNDER_FATE, BETWEEN_FATES = 3.8, 1.25, 1.4, 1.6
NARROWED = 0.88  # the names, to leave room for the ship's


@cache
def fate_boxes(fates: tuple[str, ...]) -> Diagram:
    """Each stands clear of its name and its neighbours, since one stray mark here would lose a ship."""
    parts = []
    for fate in fates:
        tick, box = Drawing(FATE_SIDE, FATE_SIDE), Box(0, 0, FATE_SIDE, FATE_SIDE)
        tick.frame("line", box)
        tick.track(f"fate:{fate}", box)
        name = Drawing(lettering.width_of(fate.upper(), FATE_LETTERS), FATE_LETTERS)
        lettering.write(name, fate.upper(), name.width / 2, name.height / 2, FATE_LETTERS, "fine")
        name.width *= NARROWED
        name.shapes = [each._replace(x=each.x * NARROWED, across=each.across * NARROWED) for each in name.shapes]
        parts.append(stacked([tick, name], UNDER_FATE))
    made = beside(parts, BETWEEN_FATES)
    return Diagram(Display(made, "third"), dict.fromkeys(made.boxes, 0))


def boxes_and_words(boxes: Boxes, runs: Sequence[Run], type: Type, width: float, x: float = 0) -> list[Strip]:
    """The words follow the last box, or go under it if they have too little room there."""
    across = 5 * int((width + BETWEEN_FIVES - 1) / (5 * SIDE + BETWEEN_FIVES))
    strips, used = [], 0.0
    for start in range(0, boxes.size, across):
        display = _line(boxes.key, min(across, boxes.size - start), boxes.size >= IN_FIVES)
        line = picture(Diagram(display, {boxes.key: max(0, boxes.lost - start)}), x)
        strips.append(Strip(type.height, [line._replace(y=(type.height - line.height) / 2)]))
        used = line.width + BEFORE_WORDS
    needed = sum(width_of(Run(f" {text}", face), type.points) for text, face in runs)
    if width - used < min(needed, LEAST_WORDS):
        return strips + paragraph(runs, type, width, x)
    return strips[:-1] + side_by_side([strips[-1:], paragraph(runs, type, width - used, x + used)])


@cache
def _line(key: str, size: int, in_fives: bool) -> Display:
    groups = []
    for count in [min(5, size - start) for start in range(0, size, 5)] if in_fives else [size]:
        groups.append(group := Drawing(count * SIDE, SIDE))
        group.frame("line", Box(0, 0, group.width, SIDE))
        for number in range(count):
            group.track(key, Box(number * SIDE, 0, SIDE, SIDE))
            if number:
                group.line("line", number * SIDE, 0, 0, SIDE)
    return Display(beside(groups, BETWEEN_FIVES), "third")
