"""Times a figure against its baseline."""

import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    measured: Callable[[], object]
    baseline_name: str
    baseline: Callable[[], object]
    limit: float  # the most that it may take, as a multiple of the baseline


def command(*words):
    """Something to time: a whole process, from start to exit."""
    return lambda: subprocess.run([str(word) for word in words], check=True, stdout=subprocess.DEVNULL)


def medians(figure, runs):
    """Seconds for the figure and its baseline. They take turns, so that a busy machine slows both alike."""
    rounds = [[_seconds(each) for each in (figure.measured, figure.baseline)] for _ in range(runs + 1)]
    measured, baseline = zip(*rounds[1:], strict=True)  # the first round only warms the caches
    return statistics.median(measured), statistics.median(baseline)


def _seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
