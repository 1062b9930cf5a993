"""Prints each figure beside its limit. Exits 1 if any is over."""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.figures import FIGURES
from tests.benchmarks.measure import medians
from tests.benchmarks.tallies import TALLIES


def timed(make, runs):
    with tempfile.TemporaryDirectory() as folder:
        figure = make(Path(folder))
        measured, baseline = medians(figure, max(1, runs))
        peak = figure.measured() if figure.megabytes else None
    ratio = measured / baseline
    print(f"{figure.name}: {measured:.3f} s")
    print(f"  baseline, {figure.baseline_name}: {baseline:.3f} s")
    print(f"  {ratio:.2f} times, limit {figure.limit:g}: {'OVER' if ratio > figure.limit else 'ok'}")
    if peak is not None:
        print(f"  {peak:.0f} MB at most, limit {figure.megabytes}: {'OVER' if peak > figure.megabytes else 'ok'}")
    return ratio <= figure.limit and (peak is None or peak <= figure.megabytes)


def counted(name):
    print(f"{name}:")
    tallies = list(TALLIES[name]())
    for tally in tallies:
        print(f"  {tally.words}{({True: ': ok', False: ': FAILS', None: ''})[tally.ok]}")
    return all(tally.ok is not False for tally in tallies)


def main():
    figures = {figure.__name__: figure for figure in FIGURES}
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", action="append", choices=[*figures, *TALLIES], help="just this figure")
    parser.add_argument("--runs", type=int, default=11, help="runs to take the median of")
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    names = options.only or [*figures, *TALLIES]
    held = [timed(figures[name], options.runs) if name in figures else counted(name) for name in names]
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
