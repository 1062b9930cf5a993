"""Breaks words into lines by the bundled font's widths. Lengths are in millimetres."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple
from unicodedata import category, east_asian_width

from PIL import ImageFont

from ftbridge.bundled_files import bundled
from ftbridge.sheets.pack.text_room import MM_PER_POINT

Weight = Literal["plain", "bold"]
KERNING = 1.01  # a few pairs of letters stand further apart than their widths
SQUARE, FOREIGN = 1.05, 1.4  # the ems allowed for a letter from another font: Chinese or the like, and any other
_EM = 1000


class Run(NamedTuple):
    text: str
    face: Weight = "plain"


def wrapped(runs: Sequence[Run], points: float, width: float) -> list[list[Run]]:
    """Runs have a space between them. A word is broken only if it is longer than a line."""
    lines: list[list[Run]] = []
    used = float("inf")
    for text, face in runs:
        for word in re.findall(r"[^ \t\r\n\f\v\x85\u2028\u2029]+", text):
            for piece in _pieces(Run(word, face), points, width):
                spaced = Run(f" {piece.text}", face)
                if (used := used + width_of(spaced, points)) <= width:
                    lines[-1].append(spaced)
                else:
                    lines.append([piece])
                    used = width_of(piece, points)
    return [
        [Run("".join(each.text for each in alike), face) for face, alike in groupby(line, lambda each: each.face)]
        for line in lines
    ]


@lru_cache(maxsize=4096)
def width_of(run: Run, points: float) -> float:
    ems = sum(_ems(letter, run.face == "bold") for letter in run.text)
    return ems * KERNING * points * MM_PER_POINT


def _pieces(word: Run, points: float, width: float) -> Iterator[Run]:
    start, used = 0, 0.0
    if width_of(word, points) > width:
        for place, letter in enumerate(word.text):
            step = width_of(Run(letter, word.face), points)
            # An accent or a vowel sign stays with its letter.
            if used + step > width and place > start and category(letter)[0] != "M":
                yield Run(word.text[start:place], word.face)
                start, used = place, 0
            used += step
    yield Run(word.text[start:], word.face)


@cache
def _ems(letter: str, bold: bool) -> float:
    font = _font(bold)
    own = font.getlength(letter)
    if letter.isascii() or own != font.getlength("\uffff"):  # which no font has
        return own / _EM
    if category(letter) in ("Mn", "Cf"):
        return 0
    return SQUARE if east_asian_width(letter) in "WF" and category(letter)[0] != "S" else FOREIGN


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    with (bundled("templates") / "fonts" / f"SourceSans3-{'Bold' if bold else 'Regular'}.ttf").open("rb") as file:
        return ImageFont.truetype(file, _EM, layout_engine=ImageFont.Layout.BASIC)
