"""Simulated photographs of marked sheets: `photo(seed, folder)` gives a file's bytes and what was truly marked.

Seeds from `FINAL` up have campaigns and pen strokes of their own, and are for the benchmark alone.
"""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ftbridge import Campaign
from ftbridge.sheets.pack.page_plan import MarkBox, PagePlan
from tests.photos import simulating_camera as camera
from tests.photos.simulating_marks import Player, losses
from tests.photos.simulating_packs import PACKS, printed_pack

FINAL = 1000
# By name: the file's ending, its long side in pixels, and its share of the ordinary photographs.
FILES = {
    "full": ("jpg", camera.FULL_SIZE, 0.35),
    "chat": ("jpg", 1600, 0.47),
    "png": ("png", 2000, 0.06),
    "heic": ("heic", camera.FULL_SIZE, 0.04),
    "scan": ("pdf", None, 0.08),
    "small": ("jpg", 1280, 0),
}


@dataclass(frozen=True)
class Photo:
    name: str
    data: bytes
    campaign: Campaign  # shared between photographs, so copy its folder before changing it
    battle: str
    plan: PagePlan
    marked: list[MarkBox]
    states: dict[tuple[str, str], str]  # by unit and element
    about: dict[str, str]  # its quality, pack, file, pen and style of marking
    sheet: np.ndarray  # the marked page, flat


def photo(seed, folder, *, poor=None, unmarked=None, pack=None, page=None, file=None, **care):
    """Packs are printed once and kept in `folder`. What is not given comes from the seed.

    Two seeds in five are poor, and one in eight has only movement orders on it. `pack` is one of `PACKS`, `page` counts
    its force pages from 0, `file` is one of `FILES`, and `care` replaces ranges of `camera.Care`.
    """
    choices, game, hand, lens = np.random.default_rng(seed).spawn(4)
    poor = seed % 5 >= 3 if poor is None else poor
    unmarked = seed % 8 == 7 if unmarked is None else unmarked
    any_pack, any_file, any_page = _one_of(PACKS, choices), _one_of(FILES, choices), choices.random()
    pack, file = pack or any_pack, file or ("small" if poor else any_file)
    printed = printed_pack(pack, "final" if seed >= FINAL else "tuning", Path(folder))
    by_size = [plan for plan in printed.plans for _ in plan.cards]  # a full page is taken more often than a bare one
    plan = by_size[int(any_page * len(by_size))] if page is None else printed.plans[page]

    blank = printed.page(plan)
    player = Player(hand, blank.shape, seed >= FINAL)
    marked, states = ([], {}) if unmarked else losses(plan, game)
    player.mark(marked)
    player.lower_confidence(plan)
    player.write_orders(plan)
    sheet = player.on(blank)
    paper = camera.on_paper(sheet, lens, fitted=choices.random() < 0.3)

    ending, long_side, _ = FILES[file]
    taken = replace(camera.POOR if poor else camera.ORDINARY, **care)
    picture = camera.photographed(paper, lens, taken, long_side) if long_side else camera.scanned(paper, lens)
    data = camera.as_file(picture, ending, int(lens.uniform(*taken.jpeg)), sideways=file == "full" and seed % 2 == 0)
    about = {"quality": "poor" if poor else "ordinary", "pack": pack, "file": file, "pen": player.pen}
    about["style"] = "unmarked" if unmarked else player.style
    return Photo(f"photo-{seed}.{ending}", data, printed.campaign, printed.battle, plan, marked, states, about, sheet)


def _one_of(kinds, dice):
    shares = np.array([each[-1] for each in kinds.values()])
    return str(dice.choice(list(kinds), p=shares / shares.sum()))
