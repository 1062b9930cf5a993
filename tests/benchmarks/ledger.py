"""Long prints: the ledger of eight empires at turn 300, and a large roster."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import tomli_w
from pypdf import PdfReader

from ftbridge import Campaign, Source
from tests.benchmarks import scale
from tests.benchmarks.measure import Tally
from tests.benchmarks.packs import FTBRIDGE

MOST_MEGABYTES = 300
MOST_SLOWING = 1.2  # of a page of the whole ledger, against a page of its last quarter
_NO_PANGO = """
import runpy
from ftbridge.sheets.pdf import pango
pango.loaded = lambda: None
runpy.run_module("ftbridge", run_name="__main__")
"""
ENGINES = {"WeasyPrint": FTBRIDGE, "a browser": (sys.executable, "-c", _NO_PANGO)}


def printing(program, campaign, *words):
    """Pages, seconds a page, and the most megabytes that all its processes held at once. It reads Linux's /proc."""
    pdf, peak, start = campaign / "long.pdf", 0, time.perf_counter()
    with subprocess.Popen([*program, "-C", campaign, *words, "-o", pdf], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, _held(process.pid))
            time.sleep(0.1)
    seconds = time.perf_counter() - start
    assert process.returncode == 0
    pages = len(PdfReader(pdf).pages)
    return pages, seconds / pages, peak


def _held(pid):
    """With its descendants. Memory that they share is counted once."""
    with suppress(OSError, IndexError):  # it has just ended
        own = int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) * 1024 / 1e6
        children = [each for file in Path(f"/proc/{pid}/task").glob("*/children") for each in file.read_text().split()]
        return own + sum(map(_held, children))
    return 0


def _memory(engine, pages, peak):
    return Tally(f"{engine}: {pages} pages in {peak:.0f} MB, limit {MOST_MEGABYTES}", 0 < peak <= MOST_MEGABYTES)


def ledgers(campaign, engine):
    few, short, _ = printing(ENGINES[engine], campaign, "ledger", "--since", "226")
    pages, long, peak = printing(ENGINES[engine], campaign, "ledger")
    yield _memory(engine, pages, peak)
    words = f"{engine}: {long:.3f} s a page, against {short:.3f} s for {few} pages, limit {MOST_SLOWING} times"
    yield Tally(words, long <= MOST_SLOWING * short)


def long_ledger():
    with tempfile.TemporaryDirectory() as folder:
        campaign = scale.aged(Path(folder), 300)
        for engine in ENGINES:
            yield from ledgers(campaign, engine)


def long_roster():
    """Red has 400 ships and 100 brigades."""
    with tempfile.TemporaryDirectory() as folder:
        Campaign.create(folder, setup=Source("setup.toml", tomli_w.dumps(scale.setup(10))), seed="benchmark")
        for engine, program in ENGINES.items():
            pages, _, peak = printing(program, Path(folder), "fleet", "Red")
            yield _memory(engine, pages, peak)
