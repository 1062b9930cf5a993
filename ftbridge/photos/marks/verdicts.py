"""Decides from the darkness of its ink how surely each box is marked."""

from enum import Enum, auto
from statistics import median
from typing import NamedTuple

from ftbridge.photos.marks.strokes import Look


class Level(NamedTuple):
    """A darkness that goes by the page's own pen, within limits."""

    share: float  # of the pen's usual stroke
    least: float
    most: float

    def of(self, pen: float) -> float:
        return min(max(self.share * pen, self.least), self.most)


SURELY = Level(0.3, 0.1, 0.13)
SURELY_IN_A_ROW = Level(0.5, 0.1, 0.16)  # where a neighbour's mark may spill over
MAYBE = Level(0.17, 0.04, 0.07)
STRAY = Level(0.5, 0.08, 0.14)  # ink in a shape that is no usual mark
PLAIN = 0.14  # the darkness of a stroke that shows what the pen is like
ABOVE_NOISE, ABOVE_NOISE_ALONE = 2, 3  # a box by itself has no order to bear it out
FADED = 0.6  # of the marks before it in its row


class Verdict(Enum):
    CLEAR = auto()
    UNLIKELY = auto()
    LIKELY = auto()
    MARKED = auto()


def pen_of(looks: list[Look]) -> float:
    """The darkness of a page's usual mark, or 0 if nothing on it is plainly one."""
    return median([look.stroke for look in looks if look.stroke > max(PLAIN, ABOVE_NOISE * look.noise)] or [0])


def of_lone_boxes(looks: list[Look], pen: float) -> list[Verdict]:
    """With paper round a box, even ink at its rim is its own."""
    return [
        _verdict(max(look.stroke, look.ends), max(look.blot, look.ring), pen, SURELY, ABOVE_NOISE_ALONE * look.noise)
        for look in looks
    ]


def of_element(looks: list[Look], pen: float) -> list[Verdict]:
    """Its letters may be ringed."""
    return [
        _verdict(max(look.stroke, look.ring), max(look.spot, look.edge), pen, SURELY, ABOVE_NOISE * look.noise)
        for look in looks
    ]


def of_row(looks: list[Look], pen: float) -> list[Verdict]:
    """A last mark that is much fainter than the others may be only their overspill."""
    found = [
        _verdict(look.stroke, max(look.spot, look.ring, look.edge), pen, SURELY_IN_A_ROW, ABOVE_NOISE * look.noise)
        for look in looks
    ]
    marked = [place for place, each in enumerate(found) if each is Verdict.MARKED]
    if marked[1:] and looks[marked[-1]].stroke < FADED * median(looks[place].stroke for place in marked[:-1]):
        found[marked[-1]] = Verdict.LIKELY
    return found


def _verdict(mark: float, stray: float, pen: float, level: Level, noise: float) -> Verdict:
    surely, maybe = max(level.of(pen), noise), MAYBE.of(pen)
    if pen and mark > (surely + maybe) / 2:
        return Verdict.MARKED if mark > surely else Verdict.LIKELY
    return Verdict.UNLIKELY if mark > maybe or stray > STRAY.of(pen or 1) else Verdict.CLEAR
