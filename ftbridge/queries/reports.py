"""A player's briefing, for any rule set."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import groupby
from typing import Any

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.chart import Chart
from fleetthrust.core.output.events import Event
from fleetthrust.core.output.sections import Briefing, Cell, Facts, Section, Table
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import ORDERS, View
from ftbridge.queries.overview import LedgerLine, pending_battles, standing
from ftbridge.store import Store


@dataclass
class Report:
    """All that a page needs, in the order that it is read. The gazette is a report to no empire."""

    campaign: str
    empire: str | None
    turn: int
    clock: str
    attention: list[str] = field(default_factory=list)
    news: list[Section] = field(default_factory=list)  # one for each turn
    chart: Chart | None = None
    sections: list[Section] = field(default_factory=list)
    figures: Facts = field(default_factory=dict)  # the rule set's own, for scripts
    colour: str | None = None  # the empire's

    @property
    def title(self) -> str:
        return f"{'Gazette' if self.empire is None else f'Report for {self.empire}'}, {self.clock}"

    @property
    def data(self) -> dict[str, Any]:
        return asdict(self)


def briefing(runner: Runner, empire: str, events: Iterable[Event], books: Sequence[LedgerLine]) -> Report:
    """Made from the empire's view, the events that it may hear and its own books, and from nothing else."""
    view, rules = runner.view(empire), runner.rules
    own = rules.reports.briefing(view, empire) or Briefing(rules.status(view).sections)
    return Report(
        runner.game.name,
        empire,
        view.turn,
        rules.clock(view.state, view.turn),
        [*_ending(runner), *_owed(runner, view, empire), *own.attention],
        _news(runner, view, (each for each in events if each.is_heard_by(empire))),
        _without_quiet_insets(runner.chart(view), empire),
        _with_something_to_say([_budget(runner, view, books), *own.sections]),
        own.figures,
        runner.colours[empire],
    )


def recent_events(store: Store, last: int, runner: Runner, since: int | None) -> list[Event]:
    """From the start of turn `since`, or else from the last orders that were carried out."""
    now = runner.game.turn
    if since is not None and not 1 <= since <= now:
        raise Refused(f"There is no turn {since} to report from: it is turn {now}.")
    first = since or now - (runner.stage in ("orders", "over"))
    steps = store.line(last, first)
    events = [[each for each in store.part(step, "events") if each.turn >= first] for step in steps]
    # The turn's opening was in the report before. An amendment holds the opening and what followed as one step.
    if since is None and steps[0].turn == first and steps[0].kind != "amend":
        del events[0]
    return [each for told in events for each in told]


def _ending(runner: Runner) -> list[str]:
    return [] if runner.winners is None else [standing(runner)]


def _owed(runner: Runner, view: View[Any], empire: str) -> list[str]:
    """The orders, decisions and results that the campaign is waiting for from this player."""
    clock = runner.rules.clock(view.state, view.turn)
    lines = [
        f"Your orders for {clock} are due." if ask.name == ORDERS else f"A decision is due from you: {ask.name}."
        for ask in runner.waiting
        if ask.empire == empire
    ]
    for battle in pending_battles(runner, view):
        if empire in battle.empires:
            enemies = listed(name for side in battle.sides if empire not in side.empires for name in side.empires)
            line = f"{battle.id}, the {battle.kind} battle with {enemies} at {battle.place}, needs a result."
            if deadline := runner.dice_deadline(battle.id):
                line += f" Dice settle it at the end of {runner.rules.clock(view.state, deadline)}."
            lines.append(line)
    return lines


def _news(runner: Runner, view: View[Any], events: Iterable[Event]) -> list[Section]:
    return [
        Section(_capital(runner.rules.clock(view.state, turn)), [each.text for each in told])
        for turn, told in groupby(events, lambda each: each.turn)
    ]


def _budget(runner: Runner, view: View[Any], books: Sequence[LedgerLine]) -> Section:
    """From the last income on, which is the month in a game that has months."""
    if not books:
        return Section("")
    first = max((line.turn for line in books if line.kind == "income"), default=1)
    kinds: dict[str, list[LedgerLine]] = {}
    for line in books:
        if line.turn >= first:
            kinds.setdefault(line.kind, []).append(line)
    before = sum(line.amount for line in books if line.turn < first)
    rows: list[list[Cell]] = [["Brought forward", before, ""]] if before else []
    for kind, lines in kinds.items():
        if not any(line.amount for line in lines):
            continue  # moved between its own purses
        working = lines[0].note if len(lines) == 1 else f"{counted(len(lines), 'posting')} in the ledger"
        rows.append([_capital(kind), sum(line.amount for line in lines), working])
    rows.append(["Unspent", sum(line.amount for line in books), ""])
    return Section(
        f"Budget since {runner.rules.clock(view.state, first)}", table=Table(["", "Points", "Working"], rows)
    )


def _without_quiet_insets(chart: Chart | None, empire: str) -> Chart | None:
    """Only planets where the empire is not alone. Its own troops are in a table, and `map` has every planet."""

    def is_shared(inset: Chart) -> bool:
        owners = {each.owner for each in inset.markers} | {each.owner for each in inset.places if each.owner}
        return bool(inset.markers) and owners != {empire}

    return chart and replace(chart, insets=list(filter(is_shared, chart.insets)))


def _with_something_to_say(sections: Iterable[Section]) -> list[Section]:
    tidied = (replace(each, table=_without_blanks(each.table)) for each in sections)
    return [each for each in tidied if each.lines or each.table]


def _without_blanks(table: Table | None) -> Table | None:
    if table is None or not table.rows:
        return None
    kept = [index for index in range(len(table.columns)) if any(row[index] != "" for row in table.rows)]
    return Table([table.columns[index] for index in kept], [[row[index] for index in kept] for row in table.rows])


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
