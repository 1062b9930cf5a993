"""A turn of conquest with ten times the sample's ships and fleets, against the sample's own."""

import shutil
import time
import tomllib

import tomli_w

from ftbridge import Campaign, Source
from tests.benchmarks.measure import Figure
from tests.support import ROOT


def conquest_turn(folder):
    sample, large = _started(folder / "sample", 1), _started(folder / "large", 10)
    # A baseline is timed from outside, so its fresh copy is made here, while the other's clock is stopped.
    ready = []

    def measured():
        ready[:] = [_copy(sample)]
        campaign = _copy(large)
        start = time.perf_counter()
        campaign.turn(absent="auto")
        return time.perf_counter() - start

    return Figure(
        "A caretakers' turn of conquest with ten times the sample's units",
        measured,
        "the sample's turn",
        lambda: ready[0].turn(absent="auto"),
        limit=12,
        times_itself=True,
    )


def _started(folder, times):
    """Each empire has the savings to pay its upkeep, so that nothing is scrapped."""
    setup = tomllib.loads((ROOT / "samples" / "three-heirs.toml").read_text(encoding="utf-8"))
    setup["empires"] = [each | {"points": 5000 * times, "treasury": 500 * times} for each in setup["empires"]]
    setup["fleets"] = [each | {"name": f"{each['name']} {n + 1}"} for each in setup["fleets"] for n in range(times)]
    Campaign.create(folder, setup=Source("setup.toml", tomli_w.dumps(setup)), seed="benchmark")
    return folder


def _copy(folder):
    return Campaign.open(shutil.copytree(folder, folder.with_suffix(".copy"), dirs_exist_ok=True))
