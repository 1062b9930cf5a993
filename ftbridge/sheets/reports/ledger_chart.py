"""Line charts for the printed books. Lines differ by dash and label, never by colour."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, cycle

from ftbridge.queries.trends import Series, Trend

WIDTH, HEIGHT = 330, 150
LEFT, RIGHT, TOP, BOTTOM = 48, 320, 8, 122
DASHES = ("none", "5 3", "1.5 2.5", "7 2 1.5 2")


@dataclass
class Line:
    label: str
    latest: int
    dashes: str
    points: list[tuple[float, float]]


@dataclass
class Plot:
    lines: list[Line]
    levels: list[tuple[float, int]]  # each rule's height, and its value
    turns: list[tuple[float, int]]
    width: int = WIDTH
    height: int = HEIGHT
    left: int = LEFT
    right: int = RIGHT
    bottom: int = BOTTOM


def plots(trend: Trend) -> list[Plot]:
    """Money and fleets are apart, since a fleet may be worth many months of income. One reading makes no line."""
    lines = ({name: line for name, line in each.items() if len(line) > 1} for each in (trend.money, trend.figures))
    shown = [each for each in lines if any(any(line.values()) for line in each.values())]
    last = max((turn for each in shown for line in each.values() for turn in line), default=1)
    return [plot(each, last) for each in shown]


def plot(series: Series, last_turn: int) -> Plot:
    values = [0, *(value for line in series.values() for value in line.values())]
    step = _round_step(max(values) - min(values), 4)
    low, high = min(values) // step * step, max(step, -(-max(values) // step) * step)

    def x(turn: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * (turn - 1) / max(1, last_turn - 1), 1)

    def y(value: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low), 1)

    lines = [
        Line(label, line[max(line)], dashes, [(x(turn), y(value)) for turn, value in sorted(line.items())])
        for (label, line), dashes in zip(series.items(), cycle(DASHES))
    ]
    every = _round_step(last_turn, 7)
    turns = sorted({1, *range(every, last_turn + 1, every)})
    return Plot(lines, [(y(each), each) for each in range(low, high + 1, step)], [(x(each), each) for each in turns])


def _round_step(span: int, most_steps: int) -> int:
    return next(step for step in _round_numbers() if step * most_steps >= span)


def _round_numbers() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))
