"""Times a figure against its baseline."""

import os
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
    # An installed program has its bytecode, as the baseline's libraries do; a checkout must be let write its own.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return lambda: subprocess.run([str(word) for word in words], check=True, stdout=subprocess.DEVNULL, env=env)


def medians(figure, runs):
    """Seconds for the figure and its baseline. They take turns, so that a busy machine slows both alike."""
    rounds = [[_seconds(each) for each in (figure.measured, figure.baseline)] for _ in range(runs + 1)]
    measured, baseline = zip(*rounds[1:], strict=True)  # the first round only warms the caches
    return statistics.median(measured), statistics.median(baseline)


def _seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
