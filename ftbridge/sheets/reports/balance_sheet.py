"""What `balance` found: in words, as bars for a terminal or a page, and as JSON."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from fleetthrust.core.analysis.fairness import Fairness
from fleetthrust.core.analysis.table_games import GameShares
from fleetthrust.core.output.sections import Cell, Section, Table
from fleetthrust.core.output.wording import counted, listed
from ftbridge.queries.balance import Experiment
from ftbridge.sheets.html import render
from ftbridge.sheets.paper import Paper

BAR_WIDTH = 30  # letters
MOST_BARS = 10


@dataclass(frozen=True)
class Bar:
    label: str
    share: float
    figure: str
    likely: tuple[float, float] | None = None


@dataclass(frozen=True)
class BarChart:
    title: str
    lines: list[str]
    columns: tuple[str, str]  # over the labels, and over the figures
    bars: list[Bar]
    even: float | None = None


def summary(experiment: Experiment, found: Fairness) -> list[str]:
    ends = [f"{found.decided:,} won by one seat"]
    ends += [f"{found.shared:,} shared or won by nobody"] if found.shared else []
    ends += [f"{found.unfinished:,} still going after {counted(experiment.turns, 'turn')}"] if found.unfinished else []
    idle = f" No orders came from {listed(experiment.idle)}." if experiment.idle else ""
    return [
        f"{experiment.title}, played by the caretaker and the dice.{idle}",
        f"{counted(found.games, 'game')}: {listed(ends)}.",
        verdict(found),
        *(["Many games were cut short, so allow more turns."] if found.unfinished > found.decided / 4 > 0 else []),
    ]


def verdict(found: Fairness) -> str:
    if not found.decided:
        return "No game was decided, so there is no verdict. Allow more turns, or see who was ahead."
    if len(found.seats) == 1:
        return f"{found.seats[0].name} won {found.decided / found.games:.0%} of the games."
    if found.favoured or found.handicapped:
        kinds = (("Favoured", found.favoured), ("Handicapped", found.handicapped))
        return " ".join(f"{kind} by more than luck: {listed(names)}." for kind, names in kinds if names)
    even = 1 / len(found.seats)
    reach = max(max(even - seat.low, seat.high - even) for seat in found.seats)
    return (
        "No seat is ahead by more than luck would explain. "
        f"Each is likely within {ceil(reach * 100)} points of even; more games would narrow that."
    )


def charts(found: Fairness) -> list[BarChart]:
    length = (
        f"The median game ran {counted(found.median_length, 'turn')}, at {found.battles_a_turn:.1f} battles a turn."
    )
    drawn = [BarChart("Length", [length], ("Turns", "Games"), _lengths(found))]
    if found.decided:
        drawn = [_wins(found), *drawn, _leaders(found)]
    if found.unfinished:
        bars = [Bar(seat.name, seat.ahead / found.unfinished, f"{seat.ahead:,}") for seat in found.seats]
        drawn.append(BarChart("Ahead in the unfinished games", [], ("Seat", "Games"), bars, 1 / len(found.seats)))
    return drawn + _table_games(found.table_games)


def sections(experiment: Experiment, found: Fairness, block: str) -> list[Section]:
    """For a terminal, whose bars are rows of `block`."""
    parts = [Section(experiment.name, summary(experiment, found))]
    for chart in charts(found):
        rows: list[list[Cell]] = [[bar.label, bar.figure, block * round(bar.share * BAR_WIDTH)] for bar in chart.bars]
        parts.append(Section(chart.title, chart.lines, Table([*chart.columns, ""], rows)))
    return parts


def balance_html(experiment: Experiment, found: Fairness, paper: Paper) -> str:
    lines = summary(experiment, found)
    return render("balance.html", name=experiment.name, lines=lines, charts=charts(found), paper=paper)


def _wins(found: Fairness) -> BarChart:
    even = 1 / len(found.seats)
    bars = [
        Bar(s.name, s.share or 0, f"{s.wins:,}: {s.share:.0%} ({s.low:.0%} to {s.high:.0%})", (s.low, s.high))
        for s in found.seats
    ]
    line = f"Even is {even:.0%}. The range in brackets is where a seat's true share is likely to lie."
    return BarChart("Wins by seat", [line], ("Seat", "Wins"), bars, even)


def _lengths(found: Fairness) -> list[Bar]:
    shortest, longest = min(found.lengths), max(found.lengths)
    width = ceil((longest - shortest + 1) / MOST_BARS)
    groups = Counter((turns - shortest) // width for turns in Counter(found.lengths).elements())
    bars = []
    for group, first in enumerate(range(shortest, longest + 1, width)):
        last = min(first + width - 1, longest)
        label = f"{first} to {last}" if last > first else str(first)
        bars.append(Bar(label, groups[group] / found.games, f"{groups[group]:,}"))
    return bars


def _table_games(games: GameShares) -> list[BarChart]:
    """Nothing for a war in which no battle is for the table."""
    if not games.weeks_with_a_game:
        return []
    shares = {
        "Weeks with a game": games.weeks_with_a_game,
        "Without side games": games.weeks_without_side_games,
        "Open within 3 to 2": games.close,
        "Player against player": games.between_players,
    }
    line = (
        "A game is a battle that ftbridge advises you to play. The first two are shares of a player's weeks, "
        f"and the rest are shares of the {counted(games.on_the_map, 'game')} on the map."
    )
    drawn = [BarChart("Games for the table", [line], ("Games", "Share"), _bars(shares))]
    if games.naval_scenarios:
        drawn.append(BarChart("Scenarios of the naval games", [], ("Scenario", "Share"), _bars(games.naval_scenarios)))
    return drawn


def _bars(shares: Mapping[str, float | None]) -> list[Bar]:
    return [Bar(label, share, f"{share:.0%}") for label, share in shares.items() if share is not None]


def _leaders(found: Fairness) -> BarChart:
    bars = [Bar(f"{percent}%", share, f"{share:.0%}") for percent, share in found.leader_wins.items()]
    line = f"In the median game the winner led from turn {found.led_from} to the end."
    columns = ("Of the game played", "Winner already leads")
    return BarChart("How early the leader is decided", [line], columns, bars, 1 / len(found.seats))
