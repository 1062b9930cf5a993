"""One game played out by caretakers and dice, in memory, to learn how fair its start is."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from fleetthrust.core.analysis.table_games import TableGames
from fleetthrust.core.engine import journal, side_games
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.engine.context import Record
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.ruleset import RuleSet


@dataclass
class Trial:
    seed: str
    seats: list[str]
    winners: list[str] | None = None  # None if it was still going on
    battles: int = 0
    leaders: list[list[str]] = field(default_factory=list)  # after each turn; several if they were level
    table: TableGames = field(default_factory=TableGames)

    @property
    def turns(self) -> int:
        return len(self.leaders)

    @property
    def winner(self) -> str | None:
        """A game is decided when one seat alone has won."""
        return self.winners[0] if self.winners and len(self.winners) == 1 else None

    @property
    def led_from(self) -> int | None:
        """The turn from which the winner was ahead of all others to the end."""
        if self.winner is None:
            return None
        behind = (turn for turn, leaders in enumerate(self.leaders[:-1], 1) if leaders != [self.winner])
        return max(behind, default=0) + 1


def play_out(kind: type[RuleSet[Any]], start: journal.Start, turns: int, idle: Collection[str] = ()) -> Trial:
    """To its end, or for that many turns. The idle never give an order."""
    runner = Runner.start(kind, start)
    runner.game.caretaken = []  # as if every seat had a player, since only they are offered side games
    trial = Trial(runner.game.seed, runner.rules.players(runner.game.state))
    while trial.turns < turns and runner.winners is None:
        play_turn(runner, idle)
        fought = [each.battle for each in runner.record.settled]
        trial.table.add_week(fought, side_games.battles(runner), trial.seats)
        scores = runner.rules.reports.scores(runner.game.state)
        trial.leaders.append([name for name, score in scores.items() if score == max(scores.values())])
        runner.record = Record()
    trial.winners, trial.battles = runner.winners, runner.fights
    return trial
