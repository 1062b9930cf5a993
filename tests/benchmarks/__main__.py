"""Prints each figure beside its baseline and its limit. Exits 1 if any is over."""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.figures import FIGURES
from tests.benchmarks.measure import medians


def main():
    figures = {figure.__name__: figure for figure in FIGURES}
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", action="append", choices=figures, help="just this figure")
    parser.add_argument("--runs", type=int, default=11, help="runs to take the median of")
    options = parser.parse_args()
    over = False
    for name in options.only or figures:
        with tempfile.TemporaryDirectory() as folder:
            figure = figures[name](Path(folder))
            measured, baseline = medians(figure, max(1, options.runs))
            peak = figure.measured() if figure.megabytes else None
        ratio = measured / baseline
        over |= ratio > figure.limit
        print(f"{figure.name}: {measured:.3f} s")
        print(f"  baseline, {figure.baseline_name}: {baseline:.3f} s")
        print(f"  {ratio:.2f} times, limit {figure.limit:g}: {'OVER' if ratio > figure.limit else 'ok'}")
        if peak is not None:
            over |= peak > figure.megabytes
            print(f"  {peak:.0f} MB at most, limit {figure.megabytes}: {'OVER' if peak > figure.megabytes else 'ok'}")
    return int(over)


if __name__ == "__main__":
    sys.exit(main())
