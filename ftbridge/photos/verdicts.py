"""Decides of each box by itself whether it is marked."""

from dataclasses import dataclass
from enum import Enum, auto
from statistics import median

from ftbridge.photos.strokes import Look
from ftbridge.sheets.pack.page_plan import MarkBox

# Darkness, from a faint pencil's to a black pen's. Between them it goes by the page's own pen.
SURELY_INK, SURE_SHARE = (0.09, 0.15), 0.35
MAYBE_INK, MAYBE_SHARE = (0.04, 0.07), 0.17
STRAY_INK = 0.13  # in a shape that is no usual mark


class Verdict(Enum):
    CLEAR = auto()
    UNLIKELY = auto()
    LIKELY = auto()
    MARKED = auto()


@dataclass(frozen=True)
class Pen:
    sure: float
    maybe: float
    is_used: bool  # whether anything on the page is plainly a mark


def pen_of(looks: list[Look]) -> Pen:
    plain = [look.stroke for look in looks if look.stroke > SURELY_INK[0] + 0.03]
    usual = median(plain) if plain else 0
    return Pen(_held(SURE_SHARE * usual, *SURELY_INK), _held(MAYBE_SHARE * usual, *MAYBE_INK), bool(plain))


def verdict(box: MarkBox, look: Look, pen: Pen, stands_alone: bool) -> Verdict:
    """Ink near the rim of a box that `stands_alone` is its own. In a row it may be a neighbour's."""
    dark = max(look.stroke, look.ring * (box.kind == "element"), look.ends * stands_alone)
    stray = max(look.spot, look.ring, look.blot if stands_alone else look.edge)
    if dark > pen.sure and pen.is_used:
        return Verdict.MARKED
    if dark > (pen.sure + pen.maybe) / 2 and pen.is_used:
        return Verdict.LIKELY
    return Verdict.UNLIKELY if dark > pen.maybe or stray > STRAY_INK else Verdict.CLEAR


def _held(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
