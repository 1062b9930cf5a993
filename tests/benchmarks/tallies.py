"""The benchmarks that count rather than time. Each is a function that yields `Tally`s."""

import tempfile
from functools import partial
from pathlib import Path

from fleetthrust.rulesets import RULE_SETS
from tests.benchmarks import kills, ledger, long_games, ten_to_one
from tests.benchmarks.measure import Tally


def at_ten_to_one():
    survived, fought = ten_to_one.ten_to_one()
    yield Tally(f"the larger side survived {survived:,} of {fought:,} battles, limit 99%", survived >= 0.99 * fought)


def killed():
    with tempfile.TemporaryDirectory() as folder:
        found = kills.kills(Path(folder))
    for name in dict.fromkeys(name for name, _ in found.landed):
        yield Tally(f"{name}: {', '.join(f'{found.landed[name, moment]} {moment}' for moment in kills.MOMENTS)}")
    yield Tally(f"{found.landed.total()} kills, {len(found.losses)} losses", not found.losses)
    yield from (Tally(loss, False) for loss in found.losses)


def photographs():
    from tests.benchmarks import photos  # OpenCV's memory would count in that of every command that is timed

    return photos.accuracy()


TALLIES = {
    **{f"soak-{rules}": partial(long_games.soak, rules) for rules in RULE_SETS},
    "idle": long_games.against_the_idle,
    "idle-no-limit": partial(long_games.against_the_idle, 15, turn_limit=0),
    "seats-2": partial(long_games.seats, 2),
    "seats-4": partial(long_games.seats, 4),
    "ten-to-one": at_ten_to_one,
    "kills": killed,
    "photos": photographs,
    "long-ledger": ledger.long_ledger,
    "long-roster": ledger.long_roster,
}
