"""The damage track: armour in layers, then hull rows with crew stars, running counts and threshold numbers."""

from collections import Counter
from math import ceil

from fleetthrust.ships.design import Design
from ftbridge.sheets.ssd.artwork import DIAMOND
from ftbridge.sheets.ssd.drawing import CIRCLE, Box, Drawing, beside
from ftbridge.sheets.ssd.lettering import small_print, width_of, write

BOX, SMALLEST_BOX = 3.9, 3.3
MASS_PER_CREW, MERCHANT_MASS_PER_CREW = 20, 50
THRESHOLD_WIDTH, STEALTH_WIDTH = 5.2, 4.2
STEALTH_LEFT = {1: {2: 0}, 2: {1: 1, 3: 0}}  # by the hull's level: what is left once that row is finished
_STAR = "M0 -1L.24 -.32L.95 -.31L.38 .12L.59 .81L0 .4L-.59 .81L-.38 .12L-.95 -.31L-.24 -.32Z"
_TAG = "M-1 0L-.65 -1L1 -1L1 1L-.65 1Z"


def crew_stars(design: Design) -> list[int]:
    """The box of each crew factor, counting from 1. The last is always on the last box, as are any that overshoot."""
    factors = ceil(design.mass / (MERCHANT_MASS_PER_CREW if design.merchant else MASS_PER_CREW))
    step = ceil(design.hull / factors)
    return [min(step * factor, design.hull) for factor in range(1, factors + 1)]


def rows_of(design: Design) -> list[int]:
    return [size for size in design.hull_rows if size]


def threshold(row: int) -> str:
    """What a system fails on when that row is finished, counting from 1."""
    return "6" if row == 1 else f"{max(7 - row, 2)}+"


def least_width(design: Design) -> float:
    """To keep each row on one line."""
    return rows_of(design)[0] * SMALLEST_BOX + _margin(design)


def damage_track(design: Design, width: float) -> Drawing:
    """A row too long for the width runs on to further lines, each with its count."""
    rows, room = rows_of(design), width - _margin(design)
    side = max(SMALLEST_BOX, min(BOX, room / rows[0]))
    across = int(room / side + 1e-6)
    made = Drawing(0, 0)
    _heading(made, design)
    _armour(made, design, side, across)
    longest = min(rows[0], across) * side
    count_width = _count_width(design)
    done = 0
    for row, size in enumerate(rows, 1):
        for start in range(0, size, across):
            boxes = min(across, size - start)
            _line_of_boxes(made, boxes, side)
            done += boxes
            write(made, str(done), longest + count_width / 2, made.height - side / 2)
        if row < len(rows):
            tag = Box(longest + count_width, made.height - side / 2 - 1.45, THRESHOLD_WIDTH, 2.9)
            made.frame("fine", tag, _TAG)
            write(made, threshold(row), tag.centre[0] + 0.3, tag.centre[1], 1.7)
            if (left := STEALTH_LEFT.get(design.stealth, {}).get(row)) is not None:
                made.place(_stealth(left), tag.x + tag.width + 0.4, tag.centre[1] - 1.9)
            made.height += 1 if rows[0] > across else 0
    made.width = max(made.width, longest + _margin(design))
    for number, stars in Counter(crew_stars(design)).items():
        _stars(made, made.boxes["hull"][number - 1], stars)
    return made


def _count_width(design: Design) -> float:
    return width_of("0" * len(str(max([design.hull, *design.armour_layers])))) + 2.2


def _margin(design: Design) -> float:
    return _count_width(design) + THRESHOLD_WIDTH + (STEALTH_WIDTH if design.stealth else 0)


def _stealth(level: int) -> Drawing:
    made = Drawing(3.8, 3.8)
    made.draw("fine", DIAMOND, 1.9, 1.9, 1.9)
    write(made, str(level), 1.9, 1.9, 1.6)
    return made


def _heading(on: Drawing, design: Design) -> None:
    parts = [beside([small_print("STEALTH"), _stealth(design.stealth)], 0.5)] if design.stealth else []
    parts += [small_print("FLAWED")] if design.flawed else []
    if parts:
        on.place(heading := beside(parts, 2.5), 0, 0)
        on.width, on.height = heading.width, heading.height + 0.4


def _armour(on: Drawing, design: Design, side: float, across: int) -> None:
    """The outer layer is on top, as it is marked first. A circle that can regrow has a ring inside it."""
    layers = list(enumerate(zip(design.armour_layers, design.regenerative_layers, strict=True), 1))
    for layer, (size, regrowing) in reversed(layers):
        key, name = (f"armour:{layer}", f"L{layer}") if len(layers) > 1 else ("armour", "")
        for start in range(0, size, across):
            circles = min(across, size - start)
            for number in range(circles):
                box = Box(number * side, on.height, side, side)
                on.draw("line", CIRCLE, *box.centre, side / 2 - 0.25)
                if start + number >= size - regrowing:
                    on.draw("fine", CIRCLE, *box.centre, side / 2 - 0.85)
                on.track(key, box)
            count = str(start + circles)
            right = circles * side + 1 + width_of(count)
            write(on, count, right - width_of(count) / 2, on.height + side / 2)
            if name:
                tag = Box(right + 1, on.height + side / 2 - 1.4, 4.2, 2.8)
                on.frame("fine", tag)
                write(on, name, *tag.centre, 1.7)
                right = tag.x + tag.width
            on.width = max(on.width, right + 0.2)
            on.height += side
        on.height += 0.5


def _line_of_boxes(on: Drawing, boxes: int, side: float) -> None:
    """With a heavier line after every fifth, for counting."""
    on.frame("line", Box(0, on.height, boxes * side, side))
    for number in range(boxes):
        on.track("hull", Box(number * side, on.height, side, side))
        if number:
            on.line("line" if number % 5 else "bold", number * side, on.height + 0.1, 0, side - 0.2)
    on.height += side


def _stars(on: Drawing, box: Box, stars: int) -> None:
    x, y = box.centre
    if stars == 1:
        on.draw("ink", _STAR, x, y + 0.1, box.width * 0.36)
    else:
        on.draw("ink", _STAR, x - box.width * 0.2, y - box.width * 0.2, box.width * 0.24)
        write(on, str(stars), x + box.width * 0.16, y + box.width * 0.18, 1.4)
