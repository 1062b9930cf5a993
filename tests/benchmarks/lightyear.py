"""A LightYear turn, as its units grow."""

import time

from tests.benchmarks.measure import Figure
from tests.rulesets.lightyear.support import begin, caretakers, close_quarters, play_week


def collision(times):
    """The sample with its units multiplied, in the week that both battle fleets reach the middle."""
    setup = close_quarters()
    for units in setup["units"]:
        units["count"] *= 1 if units["design"] == "Citadel" else times
    runner = begin(setup)
    fleets = {"Tern League": "Vanguard", "Ochre Crown": "Crown Fleet"}
    play_week(runner, *({"empire": empire, "move": [{"force": name, "to": "Eddy"}]} for empire, name in fleets.items()))
    return runner


def lightyear_turn(folder):
    ready = []

    def week(runner):
        play_week(runner, *caretakers(runner))

    def tenfold():
        ready.append(collision(1))  # the baseline is timed from outside, so its start-up is done here
        runner, start = collision(10), time.perf_counter()
        week(runner)
        return time.perf_counter() - start

    return Figure(
        name="a LightYear turn with ten times the sample's units",
        measured=tenfold,
        baseline_name="that turn of the sample",
        baseline=lambda: week(ready.pop()),
        limit=12,
        times_itself=True,
    )


FIGURES = [lightyear_turn]
