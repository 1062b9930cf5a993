"""Who leads, and what each empire has won and lost, as far as one viewer may know."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.aim import Aim, Progress
from fleetthrust.core.output.events import Event
from fleetthrust.core.output.sections import Cell, Facts, Section, Table
from fleetthrust.core.output.wording import counted
from fleetthrust.story.story import Story
from fleetthrust.story.tallies import Tally, of_battles, of_fights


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
    note: str = ""  # what the figures leave out

    @property
    def data(self) -> list[Facts]:
        return [asdict(each) for each in self.rows]

    @property
    def table(self) -> Table:
        """Without the columns that would hold only noughts."""
        rows = self.rows
        columns: dict[str, list[Cell]] = {
            "Rank": [each.rank for each in rows],
            "Empire": [each.empire for each in rows],
        }
        columns["Progress"] = ["; ".join(filter(None, ("the victor" * each.winner, each.progress))) for each in rows]
        if any(each.won or each.lost or each.drawn for each in rows):
            columns["Won"], columns["Lost"] = [each.won for each in rows], [each.lost for each in rows]
            columns["Drawn"] = [each.drawn for each in rows]
        if any(each.points_destroyed or each.points_lost for each in rows):
            columns["Points destroyed"] = [each.points_destroyed for each in rows]
            columns["Points lost"] = [each.points_lost for each in rows]
        return Table(list(columns), [list(row) for row in zip(*columns.values(), strict=True)])

    @property
    def lines(self) -> list[str]:
        when = f"The campaign is over, at {self.clock}" if self.over else f"It is {self.clock}"
        return [f"{when}: {self.time_left}." if self.time_left else f"{when}.", *filter(None, [self.aim, self.note])]

    @property
    def section(self) -> Section:
        return Section("Standings", self.lines, self.table)


def standings(
    runner: Runner,
    story: Story | None,
    viewer: str | None = None,
    *,
    public: bool = False,
    events: Iterable[Event] = (),
) -> Standings:
    """For one empire, for everybody if `public`, or else for the referee. With no story, no battle is counted.

    `story` and `events` are the referee's, from the start. Whatever the viewer may not know of them is left out here.
    """
    viewer = None if public else viewer
    rules, game, over = runner.rules, runner.game, runner.winners is not None
    aim = rules.reports.aim(game.state)
    knows_all = not rules.has_fog or (viewer is None and not public)
    rows = _ranked(runner, aim, knows_all, viewer)
    note = ""
    if story:
        _count(rows, _tallies(runner, story, events, [viewer] if viewer else [] if public else None))
        if viewer and not story.public:
            note = f"Only the battles that {viewer} knows of are counted."
    clock = rules.clock(game.state, game.turn)
    if game.turn <= aim.last_turn:
        clock += f" of {aim.last_turn}"
    left = None if not aim.last_turn else 0 if over else max(1, aim.last_turn - game.turn + 1)
    words = "" if not left else f"the last {aim.turn_name}" if left == 1 else f"{counted(left, aim.turn_name)} left"
    return Standings(aim.sentence, clock, left, words, over, rows, note)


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


def _tallies(runner: Runner, story: Story, events: Iterable[Event], readers: list[str] | None) -> list[Tally]:
    """`readers` is None for the referee, and empty for the public."""
    if readers is not None and not story.public:
        events = (each for each in events if each.public or any(map(each.is_heard_by, readers)))
    fights = of_fights(events, story, runner.rules.players(runner.game.state))
    return [*of_battles(story if readers is None else story.known_to(readers)), *fights]


def _count(rows: list[Standing], tallies: list[Tally]) -> None:
    for row in rows:
        own = [each for each in tallies if each.empire == row.empire]
        results = Counter(each.result for each in own)
        row.won, row.lost, row.drawn = results["won"], results["lost"], results["drawn"]
        row.points_destroyed = sum(each.points_destroyed for each in own)
        row.points_lost = sum(each.points_lost for each in own)
