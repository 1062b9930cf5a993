"""Times a figure against its baseline."""

import os
import statistics
import subprocess
import sys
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
    megabytes: int | None = None  # the most memory that it may hold; `measured` must then be a `command`
    times_itself: bool = False  # `measured` returns its own seconds


@dataclass(frozen=True)
class Tally:
    """Something counted, not timed."""

    words: str
    ok: bool | None = None  # None if it has no limit


def command(*words):
    """Something to time: a whole process, from start to exit. Running it gives its peak memory, in megabytes."""
    # An installed program has its bytecode, as the baseline's libraries do; a checkout must be let write its own.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}

    def run():
        with subprocess.Popen([str(word) for word in words], stdout=subprocess.DEVNULL, env=env) as process:
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args)
        return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6

    return run


def medians(figure, runs):
    """Seconds for the figure and its baseline. They take turns, so that a busy machine slows both alike."""
    measure = figure.measured if figure.times_itself else lambda: _seconds(figure.measured)
    rounds = [[measure(), _seconds(figure.baseline)] for _ in range(runs + 1)]
    measured, baseline = zip(*rounds[1:], strict=True)  # the first round only warms the caches
    return statistics.median(measured), statistics.median(baseline)


def _seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
