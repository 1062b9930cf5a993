"""What many trial games say about a start."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import NormalDist, median_low

from fleetthrust.core.analysis.table_games import GameShares, game_shares
from fleetthrust.core.analysis.trial_games import Trial

DOUBT = 0.05  # the chance that a fair start has any seat called favoured or handicapped
STAGES = (10, 25, 50, 75, 90)  # percentages of a game's length


@dataclass(frozen=True)
class SeatRecord:
    name: str
    wins: int
    share: float | None  # of the decided games
    low: float  # with `high`, the range that its true share is likely in
    high: float
    ahead: int  # games that were still going on, with this seat alone in the lead


@dataclass(frozen=True)
class Fairness:
    games: int
    decided: int
    shared: int  # ended with several winners, or none
    unfinished: int
    seats: list[SeatRecord]
    lengths: dict[int, int]  # games, by the turns played
    battles_a_turn: float
    led_from: int | None  # the median turn from which the winner was never caught
    leader_wins: dict[int, float]  # by stage: the share of decided games whose winner was then alone in the lead
    table_games: GameShares

    @property
    def median_length(self) -> int:
        return median_low(Counter(self.lengths).elements())

    @property
    def favoured(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.low > 1 / len(self.seats)]

    @property
    def handicapped(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.high < 1 / len(self.seats)]


def fairness(trials: Sequence[Trial]) -> Fairness:
    names = trials[0].seats
    decided = [each for each in trials if each.winner in names]
    going_on = [each for each in trials if each.winners is None]
    wins, seats = Counter(each.winner for each in decided), []
    for name in names:
        low, high = likely_range(wins[name], len(decided), DOUBT / (len(names) if len(names) > 2 else 1))
        ahead = sum(each.leaders[-1:] == [[name]] for each in going_on)
        seats.append(SeatRecord(name, wins[name], wins[name] / len(decided) if decided else None, low, high, ahead))
    return Fairness(
        games=len(trials),
        decided=len(decided),
        shared=len(trials) - len(decided) - len(going_on),
        unfinished=len(going_on),
        seats=seats,
        lengths=dict(sorted(Counter(each.turns for each in trials).items())),
        battles_a_turn=sum(each.battles for each in trials) / max(1, sum(each.turns for each in trials)),
        led_from=median_low(each.led_from or 0 for each in decided) if decided else None,
        leader_wins={at: sum(_led_at(each, at) for each in decided) / len(decided) for at in STAGES if decided},
        table_games=game_shares([each.table for each in trials]),
    )


def likely_range(wins: int, games: int, doubt: float = DOUBT) -> tuple[float, float]:
    """Wilson's score interval, which stays sound for few games and for shares near 0 or 1."""
    if not games:
        return 0, 1
    z = NormalDist().inv_cdf(1 - doubt / 2)
    middle = (wins + z * z / 2) / (games + z * z)
    reach = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return (middle - reach if wins else 0), (middle + reach if wins < games else 1)


def _led_at(trial: Trial, percent: int) -> bool:
    turn = ceil(trial.turns * percent / 100)
    return turn == trial.turns or trial.leaders[turn - 1] == [trial.winner]
