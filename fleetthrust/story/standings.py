"""Who leads, and what each empire has won and lost, as far as one viewer may know."""

from dataclasses import asdict, dataclass

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.aim import Aim, Progress
from fleetthrust.core.output.sections import Cell, Facts, Section, Table
from fleetthrust.core.output.wording import counted


@dataclass
class Standing:
    empire: str
    rank: int  # equals share one
    won: int = 0
    lost: int = 0
    drawn: int = 0
    points_destroyed: int = 0
    points_lost: int = 0
    progress: str = ""
    out: bool = False
    winner: bool = False


@dataclass
class Standings:
    aim: str
    clock: str  # "week 3 of 24"
    turns_left: int | None  # counting this one; None if there is no limit
    time_left: str  # the same in words
    over: bool
    rows: list[Standing]  # the leader first

    @property
    def data(self) -> list[Facts]:
        return [asdict(each) for each in self.rows]

    @property
    def table(self) -> Table:
        rows: list[list[Cell]] = [
            [
                *(each.rank, each.empire, each.won, each.lost, each.drawn, each.points_destroyed, each.points_lost),
                "; ".join(filter(None, ("the victor" * each.winner, each.progress))),
            ]
            for each in self.rows
        ]
        return Table(["Rank", "Empire", "Won", "Lost", "Drawn", "Points destroyed", "Points lost", "Progress"], rows)

    @property
    def lines(self) -> list[str]:
        when = f"The campaign ended in {self.clock}" if self.over else f"It is {self.clock}"
        return [f"{when}: {self.time_left}." if self.time_left else f"{when}.", *filter(None, [self.aim])]

    @property
    def section(self) -> Section:
        return Section("Standings", self.lines, self.table)


def standings(runner: Runner, story: None, viewer: str | None = None, *, public: bool = False) -> Standings:
    """For one empire, for everybody if `public`, or else for the referee. With no story, no battle is counted."""
    rules, game, over = runner.rules, runner.game, runner.winners is not None
    aim = rules.reports.aim(game.state)
    knows_all = not rules.has_fog or (viewer is None and not public)
    rows = _ranked(runner, aim, knows_all, None if public else viewer)
    clock = rules.clock(game.state, game.turn)
    if game.turn <= aim.last_turn:
        clock += f" of {aim.last_turn}"
    left = None if not aim.last_turn else 0 if over else max(1, aim.last_turn - game.turn + 1)
    words = "" if not left else f"the last {aim.turn_name}" if left == 1 else f"{counted(left, aim.turn_name)} left"
    return Standings(aim.sentence, clock, left, words, over, rows)


def _ranked(runner: Runner, aim: Aim, knows_all: bool, viewer: str | None) -> list[Standing]:
    """A secret figure counts for all or for none, or a rank would betray it."""
    everyone = aim.progress or dict.fromkeys(runner.rules.players(runner.game.state), Progress("", ()))
    players = {name: each for name, each in everyone.items() if name not in runner.game.disbanded}
    winners = runner.winners or []
    scores = {
        name: (name in winners, not each.out, (knows_all and each.secret_score) or each.score)
        for name, each in players.items()
    }
    rows = [
        Standing(
            name,
            1 if name in winners else 1 + sum(other > scores[name] for other in scores.values()),
            progress="; ".join(filter(None, (each.words, each.secret_words * (knows_all or name == viewer)))),
            out=each.out,
            winner=name in winners,
        )
        for name, each in players.items()
    ]
    return sorted(rows, key=lambda each: each.rank)
