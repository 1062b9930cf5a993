"""Capitals and digits as single pen strokes, which print several times quicker than text or a font's outlines."""

from ftbridge.sheets.ssd.drawing import Drawing, Pen, Words

ID_HEIGHT = 1.9  # as tall as the capitals of 8-point type
SMALL_HEIGHT = 1.5
_TALL, _SPACING = 10, 2.6  # the grid that the strokes are on
_OVAL = "M3.5 0C8.2 0 8.2 10 3.5 10C-1.2 10 -1.2 0 3.5 0Z"
_BOWL = "M0 10L0 0L2.5 0C7 0 7 5.6 2.5 5.6L0 5.6"
_STROKES = {  # width, path
    "0": (5.4, "M2.7 0C6.3 0 6.3 10 2.7 10C-.9 10 -.9 0 2.7 0Z"),
    "1": (3.6, "M0 2L2.8 0L2.8 10"),
    "2": (5.4, "M.2 1.8C1.5 -1.2 7.4 -.2 4.4 4.8L0 10L5.4 10"),
    "3": (5.4, "M.3 1C4.6 -2.2 7.6 4.4 2 4.7C8.2 4.8 5 12.6 0 8.9"),
    "4": (6, "M4.5 10L4.5 0L0 7L6 7"),
    "5": (5.4, "M5 0L.9 0L.5 4.4C7.6 1.8 6.6 13.2 0 9"),
    "6": (5.4, "M4.6 0C-1 .2 -1.2 10 2.8 10C7 10 6.2 1.4 .3 5.4"),
    "7": (5.4, "M0 0L5.4 0L1.8 10"),
    "8": (5.4, "M2.7 4.6C-.4 3.8 -.2 0 2.7 0C5.6 0 5.8 3.8 2.7 4.6C-1 5.4 -.8 10 2.7 10C6.2 10 6.4 5.4 2.7 4.6"),
    "9": (5.4, "M.8 10C6.4 9.8 6.6 0 2.6 0C-1.6 0 -.8 8.6 5.1 4.6"),
    "A": (7, "M0 10L3.5 0L7 10M1.2 6.8L5.8 6.8"),
    "B": (6, "M0 4.7L2.5 4.7C6.4 4.7 6.4 0 2.5 0L0 0L0 10L2.8 10C7 10 7 4.7 2.5 4.7"),
    "C": (6.4, "M6.4 1C-2.1 -3.8 -2.1 13.8 6.4 9"),
    "D": (6.4, "M0 0L2 0C7.9 0 7.9 10 2 10L0 10Z"),
    "E": (5.2, "M5.2 0L0 0L0 10L5.2 10M0 4.8L4.4 4.8"),
    "F": (5, "M5 0L0 0L0 10M0 4.8L4.2 4.8"),
    "G": (6.6, "M6.2 1C-2.1 -3.8 -2.1 13.6 6.6 9.2L6.6 5.4L3.8 5.4"),
    "H": (6.2, "M0 0L0 10M6.2 0L6.2 10M0 4.8L6.2 4.8"),
    "I": (3, "M1.5 0L1.5 10M0 0L3 0M0 10L3 10"),
    "J": (4.6, "M4.6 0L4.6 7C4.6 10.6 1 10.8 0 8.4"),
    "K": (6, "M0 0L0 10M5.6 0L0 6.4M2.2 4L6 10"),
    "L": (5, "M0 0L0 10L5 10"),
    "M": (8, "M0 10L0 0L4 7.5L8 0L8 10"),
    "N": (6.2, "M0 10L0 0L6.2 10L6.2 0"),
    "O": (7, _OVAL),
    "P": (5.8, _BOWL),
    "Q": (7.2, _OVAL + "M4 7.4L7.2 11"),
    "R": (6, _BOWL + "M2.8 5.6L6 10"),
    "S": (5.8, "M5.4 1C1 -2.2 -2.2 3.2 2.9 4.8C8.4 6.6 5 12.4 0 8.8"),
    "T": (6.4, "M0 0L6.4 0M3.2 0L3.2 10"),
    "U": (6.2, "M0 0L0 6.4C0 11.2 6.2 11.2 6.2 6.4L6.2 0"),
    "V": (6.8, "M0 0L3.4 10L6.8 0"),
    "W": (9.6, "M0 0L2.2 10L4.8 1.5L7.4 10L9.6 0"),
    "X": (6.2, "M0 0L6.2 10M6.2 0L0 10"),
    "Y": (6.6, "M0 0L3.3 5.6L6.6 0M3.3 5.6L3.3 10"),
    "Z": (5.8, "M.2 0L5.8 0L0 10L5.8 10"),
    "+": (5.4, "M0 5L5.4 5M2.7 2.3L2.7 7.7"),
    "-": (4, "M0 5.5L4 5.5"),
    " ": (1.5, ""),
}


def width_of(text: str, height: float = ID_HEIGHT) -> float:
    widest = _STROKES["W"]
    return (sum(_STROKES.get(letter, widest)[0] + _SPACING for letter in text) - _SPACING) * height / _TALL


def write(on: Drawing, text: str, x: float, y: float, height: float = ID_HEIGHT, pen: Pen = "line") -> None:
    """Centred on the point."""
    if not set(text) <= _STROKES.keys():
        on.words.append(Words(text, x, y + height / 2))
        return
    scale = height / _TALL
    x -= width_of(text, height) / 2
    for letter in text:
        width, path = _STROKES[letter]
        on.draw(pen, path, x, y - height / 2, scale)
        x += (width + _SPACING) * scale


def caption(text: str) -> Drawing:
    made = Drawing(width_of(text) + 0.4, ID_HEIGHT + 0.9)
    write(made, text, made.width / 2, made.height - ID_HEIGHT / 2 - 0.1)
    return made


def small_print(text: str) -> Drawing:
    made = Drawing(width_of(text, SMALL_HEIGHT) + 0.4, SMALL_HEIGHT + 1.1)
    write(made, text, made.width / 2, SMALL_HEIGHT / 2 + 0.5, SMALL_HEIGHT)
    return made
