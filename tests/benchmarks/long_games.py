"""Many whole games: do they run without a fault, and are they fair? No start was tuned on these seeds."""

import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from fleetthrust.core.analysis.fairness import fairness
from fleetthrust.rulesets import DEFAULT
from ftbridge import Campaign
from ftbridge.commands import new
from ftbridge.queries.balance import Experiment, seeds, trials
from tests.benchmarks.measure import Tally
from tests.support import SAMPLES

SEEDS, YEAR = 50, 52
NAMES = ["Red", "Blue", "Green", "Gold", "Grey"]
MOST_PLAYERS = {"galactic": 2, "sector-assault": 2, "fifty-points": 3}


def a_year(rules, number):
    """The faults of 52 turns through the store, as the command plays them. A war won sooner is started again."""
    # In rotation: the sample, then generated starts of 2, 3, 4 and 5 players.
    players = NAMES[: min(number % 5 + 1, MOST_PLAYERS.get(rules, 5))]
    sample = next(name for name, its in SAMPLES.items() if its == rules)
    start = {"players": players, "rules": rules} if number % 5 else {"sample": sample}
    played, faults = 0, []
    while played < YEAR and not faults:
        seed = f"soak-{number}-{played}"
        with tempfile.TemporaryDirectory() as folder:
            try:
                war = Campaign.create(folder, seed=seed, **start)
                war.autoplay(YEAR - played)
                played += sum(step.kind == "autoplay" for step in war.history())
                faults = war.verify()
            except Exception as error:
                faults = [repr(error)]
    return [f"{seed}, {start}: {fault}" for fault in faults]


def soak(rules):
    with ProcessPoolExecutor() as pool:
        years = list(pool.map(partial(a_year, rules), range(SEEDS)))
    yield Tally(f"{years.count([])} of {SEEDS} seeds ran {YEAR} turns with no crash, refusal or fault", not any(years))
    yield from (Tally(fault, False) for year in years for fault in year)


def played(rules, players, games, idle=(), turns=YEAR, **settings):
    first = new.started(new.Beginning(players=NAMES[:players], rules=rules, settings=settings), "measured")
    experiment = Experiment.of(first, turns, idle, new_maps=True)
    return fairness(list(trials(experiment, seeds(f"measured{''.join(idle)}", games), os.cpu_count())))


def against_the_idle(games=50, **settings):
    """Half of the games from each seat."""
    won = sum(played(DEFAULT, 2, games, [NAMES[1 - seat]], **settings).seats[seat].wins for seat in (0, 1))
    yield Tally(f"the caretaker beat an idle empire in {won} of {2 * games} games, limit 90%", won >= 1.8 * games)


def seats(players):
    found = played(DEFAULT, players, 200)
    yield Tally(f"{found.decided} of 200 games decided, limit 180", found.decided >= 180)
    for seat in found.seats:
        share = seat.share or 0
        yield Tally(f"{seat.name} won {share:.1%}, limit 10 points from even", abs(share - 1 / players) <= 0.1)
    yield Tally(
        f"median length {found.median_length}, {found.battles_a_turn:.1f} battles a turn, led from {found.led_from}"
    )
