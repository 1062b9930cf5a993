"""The book of a four-player war."""

from ftbridge import Campaign
from tests.benchmarks.measure import Figure, command
from tests.benchmarks.packs import FTBRIDGE, printing_a_pack


def printing_a_war(folder, weeks, ending="pdf"):
    """Plays it to its turn limit, so that the book holds everything. Returns the `command` that prints it."""
    war, start = folder / f"{weeks}-weeks", ("--players", "Red,Blue,Green,Gold", "--seed", "benchmark")
    command(*FTBRIDGE, "new", war, *start, "--set", f"turn-limit={weeks}")()
    command(*FTBRIDGE, "-C", war, "autoplay", "--turns", weeks)()
    played = Campaign.open(war)
    assert played.winners is not None
    assert played.turn_number >= weeks, "the war was won early, so it needs another seed"
    return command(*FTBRIDGE, "-C", war, "chronicle", "-o", folder / f"{weeks}-weeks.{ending}")


def chronicle(folder):
    pack = printing_a_pack(folder)
    return Figure("the chronicle of 24 weeks", printing_a_war(folder, 24), "a pack of 24 ships", pack, 5)


def chronicle_html(folder):
    book, pack = printing_a_war(folder, 24, "html"), printing_a_pack(folder)
    return Figure("the chronicle of 24 weeks, with its replay", book, "a pack of 24 ships", pack, 5)


def chronicle_growth(folder):
    long, short = printing_a_war(folder, 48), printing_a_war(folder, 24)
    return Figure("the chronicle of 48 weeks", long, "that of 24 weeks", short, 2.2)


FIGURES = [chronicle, chronicle_html, chronicle_growth]
