"""The figures. To add one, write a function that sets up in an empty folder, and list it in FIGURES."""

import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor

from pypdf import PdfReader

from ftbridge import Campaign
from ftbridge.sheets.reports.report_page import report_html
from tests.benchmarks import chronicle, lightyear, scale
from tests.benchmarks.conquest import conquest_turn
from tests.benchmarks.crowd import slow_page
from tests.benchmarks.measure import Figure, command
from tests.benchmarks.packs import FTBRIDGE, printing_a_pack, printing_the_demos_ground_pack


def status(folder):
    command(*FTBRIDGE, "new", folder, "--sample", "ember-reach")()
    return Figure(
        name="status on the sample",
        measured=command(*FTBRIDGE, "-C", folder, "status"),
        baseline_name="importing typer, pydantic, rich.table, sqlite3",
        baseline=command(sys.executable, "-c", "import typer, pydantic, rich.table, sqlite3"),
        limit=3,
    )


def against_the_floor(folder, name, measured, limit):
    one_line = "import sys, weasyprint; weasyprint.HTML(string='<p>One line</p>').write_pdf(sys.argv[1])"
    floor = command(sys.executable, "-c", one_line, folder / "line.pdf")
    return Figure(name, measured, "WeasyPrint starting and printing one line", floor, limit)


def pack(folder):
    return against_the_floor(folder, "a pack of 24 ships", printing_a_pack(folder), 2.4)


def night(folder):
    """The caretaker's war lasts 24 weeks. The middle one has four packs, which is the median for its weeks."""
    war = folder / "war"
    command(*FTBRIDGE, "new", war, "--players", "Red,Blue,Green,Gold", "--seed", "benchmark")()
    command(*FTBRIDGE, "-C", war, "autoplay", "--turns", 11)()
    command(*FTBRIDGE, "-C", war, "turn", "--absent", "auto")()
    everything = command(*FTBRIDGE, "-C", war, "print", "--everything", "-o", folder / "night")
    everything()
    pdfs = list((folder / "night").glob("*.pdf"))
    holds = f"{len(pdfs)} PDFs of {sum(len(PdfReader(each).pages) for each in pdfs)} pages"
    return against_the_floor(folder, f"packs, reports and gazette for four players, {holds}", everything, 6)


def large_pack(folder):
    return Figure(
        name="a pack of 240 ships, uncut",
        measured=printing_a_pack(folder, ships=240),
        baseline_name="a pack of 24 ships",
        baseline=printing_a_pack(folder),
        limit=6,
        megabytes=250,
    )


def ground_pack(folder):
    return Figure(
        name="the demo's ground pack",
        measured=printing_the_demos_ground_pack(folder),
        baseline_name="a pack of 24 ships",
        baseline=printing_a_pack(folder),
        limit=1,
    )


def photo(folder):
    """Simulated in another process, since a command's peak memory starts from that of the one which runs it."""
    with ProcessPoolExecutor(1) as pool:
        campaign, file, ships = pool.submit(_photographed, folder).result()
    return Figure(
        name=f"results check on a 12-megapixel photograph of {ships} ships",
        measured=command(*FTBRIDGE, "-C", campaign, "results", "check", file),
        baseline_name="a pack of 24 ships",
        baseline=printing_a_pack(folder),
        limit=1,
        megabytes=500,
    )


def _photographed(folder):
    from tests.photos import simulating

    taken = simulating.photo(0, folder, pack="capital", page=0, file="full")
    (folder / taken.name).write_bytes(taken.data)
    return taken.campaign.folder, folder / taken.name, len(taken.plan.cards)


def six_players(folder):
    six, players = folder / "six", "Red,Blue,Green,Gold,Grey,Violet"
    command(*FTBRIDGE, "new", six, "--players", players, "--seed", "benchmark", "--set", "turn-limit=0")()
    command(*FTBRIDGE, "-C", six, "autoplay", "--turns", 60)()
    return six


def report(folder):
    six = six_players(folder)
    campaign = Campaign.open(six)
    longest = max(campaign.players, key=lambda empire: len(report_html(campaign.report(empire))))
    return Figure(
        name="the longest report of a six-player campaign in its second year",
        measured=command(*FTBRIDGE, "-C", six, "report", longest, "-o", folder / "report.pdf"),
        baseline_name="a pack of 24 ships",
        baseline=printing_a_pack(folder),
        limit=1,
    )


def pages(folder):
    six = folder / "six"
    command(*FTBRIDGE, "new", six, "--players", "Red,Blue,Green,Gold,Grey,Violet", "--seed", "benchmark")()
    command(*FTBRIDGE, "-C", six, "autoplay", "--turns", 8)()
    return Figure(
        name="the 95th-percentile page, with eight players at once on a six-player map",
        measured=lambda: slow_page(six),
        baseline_name="status on that campaign",
        baseline=command(*FTBRIDGE, "-C", six, "status"),
        limit=1,
        times_itself=True,
    )


def autoplay_of(sample):
    def figure(folder):
        def fifty_turns():
            """A war that is won sooner is started again, so that all fifty are played."""
            start, played = time.perf_counter(), 0
            while played < 50:
                war = tempfile.mkdtemp(dir=folder)
                command(*FTBRIDGE, "new", war, "--sample", sample, "--seed", f"benchmark {played}")()
                command(*FTBRIDGE, "-C", war, "autoplay", "--turns", 50 - played)()
                played += sum(step.kind == "autoplay" for step in Campaign.open(war).history())
            return time.perf_counter() - start

        pack = printing_a_pack(folder)
        return Figure(
            f"50 turns of autoplay on {sample}", fifty_turns, "a pack of 24 ships", pack, 5, times_itself=True
        )

    figure.__name__ = f"autoplay-{sample}"
    return figure


FIGURES = [
    status,
    pack,
    large_pack,
    ground_pack,
    report,
    night,
    pages,
    photo,
    conquest_turn,
    *lightyear.FIGURES,
    *scale.FIGURES,
]
FIGURES += [*chronicle.FIGURES, *map(autoplay_of, Campaign.samples())]
