"""How well photographs are read. Run by itself, it scores a few of the seeds that are for tuning."""

import argparse
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np

from tests.benchmarks.measure import Tally
from tests.photos import simulating
from tests.photos.scoring import place, read_and_scored
from tests.photos.simulating_marks import STROKES
from tests.photos.simulating_packs import PER_MM

FINAL_SEEDS = range(simulating.FINAL, simulating.FINAL + 280)
BOXES_RIGHT = {"ordinary": 0.995, "poor": 0.98}
RED, BLUE, ORANGE = (0, 0, 255), (255, 80, 0), (0, 160, 255)


def accuracy():
    if not STROKES.exists():
        yield Tally(f"needs people's pen strokes, in {STROKES}", False)
        return
    with tempfile.TemporaryDirectory() as folder:
        yield from tallies(list(_scores(FINAL_SEEDS, Path(folder), jobs=None)))


def tallies(scores):
    groups = defaultdict(Counter)
    for _, about, score in scores:
        for group in ("all", *about.items()):
            groups[group].update(score.counts)
    for quality in BOXES_RIGHT:
        if groups["quality", quality]:
            yield from _of_quality(quality, groups["quality", quality])
    n = groups.pop("all")
    words = f"{n['unmarked_pages']} unmarked pages gained {n['gained_on_unmarked']} marks, limit 0"
    yield Tally(words, not n["gained_on_unmarked"])
    for (kind, name), n in sorted(groups.items()):
        if kind != "quality":
            wrong = f"{n['missed'] + n['gained']} of {n['boxes'] - n['refused_boxes']:,} boxes wrong"
            ships = f"of {n['ships']} ships, {n['ships_flagged']} flagged and {n['ships_silent']} wrong without"
            yield Tally(f"{kind} {name}: {n['photos']} photographs, {n['refused']} refused; {wrong}; {ships}")
    yield from (Tally(f"seed {seed} {score.faults[0]}") for seed, _, score in scores if score.counts["refused"])


def _of_quality(quality, n):
    is_ordinary, least = quality == "ordinary", BOXES_RIGHT[quality]
    read = n["boxes"] - n["refused_boxes"]
    right = read - n["missed"] - n["gained"]
    yield Tally(
        f"{quality}: {n['photos']} photographs, {n['refused']} refused", not n["refused"] if is_ordinary else None
    )
    words = f"  boxes right, with a refused page's all wrong: {_share(right, n['boxes'])}, limit {least:.1%}"
    yield Tally(words, right >= least * n["boxes"])
    yield Tally(f"  boxes right on the pages that were read: {_share(right, read)}")
    yield Tally(f"  marks missed: {_share(n['missed'], n['marked'])}; marks gained: {n['gained']}")
    words = f"  ships wrong without a flag: {_share(n['ships_silent'], n['ships'])}, limit under 0.5%"
    yield Tally(words, n["ships_silent"] * 200 < max(1, n["ships"]))
    words = f"  ships flagged: {_share(n['ships_flagged'], n['ships'])}{', limit 10%' * is_ordinary}"
    yield Tally(words, n["ships_flagged"] * 10 <= n["ships"] if is_ordinary else None)
    yield Tally(f"  ships wrong: {n['ships_wrong']}; flagged, but also wrong elsewhere: {n['ships_flagged_elsewhere']}")
    states = f"{n['elements_asked']} asked about, {n['elements_silent']} in the wrong state without a flag"
    yield Tally(f"  elements: {n['elements']:,}, of which {n['elements_hit']} hit; {states}")


def _share(part, whole):
    return f"{part:,} of {whole:,} ({part / max(1, whole):.2%})"


def _scores(seeds, folder, jobs, save=None, **choices):
    with ProcessPoolExecutor(jobs, get_context("spawn"), cv2.setNumThreads, (1,)) as pool:
        yield from pool.map(partial(_score, folder=folder, save=save, **choices), seeds)


def _score(seed, folder, save, **choices):
    taken = simulating.photo(seed, folder, **choices)
    score = read_and_scored(taken)
    if save and (score.faults or score.flagged):
        (save / taken.name).write_bytes(taken.data)
        cv2.imwrite(str(save / f"sheet-{seed}.png"), _with_faults(taken, score))
    return seed, taken.about, score


def _with_faults(taken, score):
    sheet = taken.sheet.copy()
    for box in taken.plan.boxes:
        frame = np.round(np.multiply(box.box, PER_MM)).astype(int)
        if (box.unit, box.key) in score.flagged:
            cv2.rectangle(sheet, frame + np.array([-4, -4, 8, 8]), ORANGE, 2)
        if place(box) in score.missed | score.gained:
            cv2.rectangle(sheet, frame, RED if place(box) in score.missed else BLUE, 4)
    return sheet


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.photos", description=__doc__)
    parser.add_argument("first", type=int, help="the first seed")
    parser.add_argument("count", type=int, help="how many seeds")
    parser.add_argument("--save", type=Path, help="a folder for each photograph with a fault or a flag, and its sheet")
    parser.add_argument("--packs", type=Path, help="a folder in which to keep the printed packs between runs")
    parser.add_argument("--pack", choices=simulating.PACKS, help="just this pack")
    parser.add_argument("--jobs", type=int, default=1, help="processes to use")
    options = parser.parse_args()
    if options.first + options.count > simulating.FINAL:
        parser.error(f"seeds from {simulating.FINAL} up are kept for: python -m tests.benchmarks --only photos")
    if options.save:
        options.save.mkdir(parents=True, exist_ok=True)
    seeds, scores = range(options.first, options.first + options.count), []
    with tempfile.TemporaryDirectory() as folder:
        for seed, about, score in _scores(
            seeds, options.packs or Path(folder), options.jobs, options.save, pack=options.pack
        ):
            scores.append((seed, about, score))
            if score.faults:
                print(f"seed {seed} ({', '.join(about.values())}): {'; '.join(score.faults)}", flush=True)
    for tally in tallies(scores):
        print(tally.words + ": FAILS" * (tally.ok is False))


if __name__ == "__main__":
    main()
