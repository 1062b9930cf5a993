"""A player's briefing, for any rule set."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from itertools import groupby
from typing import Any

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.chart import Chart
from fleetthrust.core.output.concerns import Concern, Matter, ranked
from fleetthrust.core.output.events import Event, News
from fleetthrust.core.output.sections import Briefing, Cell, Facts, Section, Table
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import ORDERS, View
from fleetthrust.story.battle_names import field_of
from fleetthrust.story.battles import Aftermath, as_fought, capitalised
from fleetthrust.story.story import Story
from ftbridge.queries.news import dice, stories
from ftbridge.queries.overview import LedgerLine, pending_battles, standing
from ftbridge.queries.untyped_news import battles_in, typed
from ftbridge.store import Store

FOREMOST = 3  # how many concerns a report opens with


@dataclass
class Report:
    """All that a page needs, in the order that it is read."""

    campaign: str
    empire: str
    turn: int
    clock: str
    attention: list[str] = field(default_factory=list)
    news: list[Section] = field(default_factory=list)  # one for each turn, in the order that it happened
    chart: Chart | None = None
    sections: list[Section] = field(default_factory=list)
    figures: Facts = field(default_factory=dict)  # the rule set's own, for scripts
    colour: str | None = None  # the empire's
    concerns: list[Concern] = field(default_factory=list)  # `attention` in its parts, the gravest first
    stories: list[Section] = field(default_factory=list)  # the news by battle, place and topic, less its dice
    dice: list[Section] = field(default_factory=list)

    @property
    def foremost(self) -> list[Concern]:
        return self.concerns[:FOREMOST]

    @property
    def lesser(self) -> list[Concern]:
        return self.concerns[FOREMOST:]

    @property
    def title(self) -> str:
        return f"Report for {self.empire}, {self.clock}"

    @property
    def data(self) -> dict[str, Any]:
        return asdict(self)


def briefing(
    runner: Runner, empire: str, events: Iterable[Event], books: Sequence[LedgerLine], story: Story, chart: Chart | None
) -> Report:
    """Made from the empire's view and chart, the events and story that it may know, and its own books alone."""
    view, rules = runner.view(empire), runner.rules
    own = rules.reports.briefing(view, empire) or Briefing(rules.status(view).sections)
    clock = partial(rules.clock, view.state)
    worlds = [each.name for each in chart.markers if each.kind == "world"] if chart else []
    heard = typed([each for each in events if each.is_heard_by(empire)], story.news, runner.colours, worlds)
    if runner.winners is None:
        concerns = ranked([*_owed(runner, view, empire), *_losses(heard, empire), *own.concerns])
    else:
        concerns = [Concern(Matter.ENDING, standing(runner))]
    names = {each.id: each.name for each in story.news}
    names |= {each.id: story.name_of(each) for each in pending_battles(runner, view)}
    told = stories(heard, story.by_id, names, clock)
    return Report(
        campaign=runner.game.name,
        empire=empire,
        turn=view.turn,
        clock=clock(view.turn),
        attention=[each.in_full for each in concerns],
        news=_news(runner, view, heard),
        chart=_without_quiet_insets(chart, empire),
        sections=_with_something_to_say([_budget(runner, view, books), *own.sections]),
        figures=own.figures,
        colour=runner.colours[empire],
        concerns=concerns,
        stories=_with_something_to_say(told),
        dice=dice(heard, names, clock),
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


def story_behind(store: Store, last: int, runner: Runner, empire: str, events: Iterable[Event]) -> Story:
    """Only the battles in the news, and the earlier ones there, which number them. The whole story is slow to read."""
    ids = {id for each in events if each.is_heard_by(empire) for id in battles_in(each)}
    steps = store.line(last) if ids else []
    recent = (each.battle for step in store.mentioning(steps, "settled", ids) for each in store.part(step, "settled"))
    told = [*(each for each in recent if each.id in ids), *pending_battles(runner, runner.view(empire))]
    fields = {field_of(each.kind, each.place) for each in told}
    places = {each.place.partition("/")[0] for each in told}
    fought = [
        as_fought(each.battle, each.outcome, Aftermath(step.number, step.turn), by_dice=each.by_dice)
        for step in store.mentioning(steps, "settled", places)
        for each in store.part(step, "settled")
        if field_of(each.battle.kind, each.battle.place) in fields
    ]
    public = runner.rules.settings.battle_news == "public"
    return Story.of(fought, [], public=public, fog=runner.rules.has_fog, honours=[]).known_to([empire])


def _owed(runner: Runner, view: View[Any], empire: str) -> Iterator[Concern]:
    """The orders, decisions and results that the campaign is waiting for from this player."""
    clock = runner.rules.clock(view.state, view.turn)
    for ask in runner.waiting:
        if ask.empire == empire and ask.name == ORDERS:
            advice = "Give them on your own page, or send your order form to the referee."
            yield Concern(Matter.ORDERS, f"Your orders for {clock} are due.", advice)
        elif ask.empire == empire:
            advice = "Answer it as you give orders: the turn waits for it."
            yield Concern(Matter.AWAITED, f"A decision is due from you: {ask.name}.", advice)
    for battle in pending_battles(runner, view):
        if empire in battle.empires:
            enemies = listed(name for side in battle.sides if empire not in side.empires for name in side.empires)
            text = f"{battle.id}, the {battle.kind} battle with {enemies} at {battle.place}, needs a result."
            if deadline := runner.dice_deadline(battle.id):
                text += f" Dice settle it at the end of {runner.rules.clock(view.state, deadline)}."
            yield Concern(Matter.AWAITED, text, "Play it and hand in the result, or ask the referee for dice.")


def _losses(events: Iterable[Event], empire: str) -> Iterator[Concern]:
    """What has been taken from the empire, and not won back since."""
    last = {each.about.get("place"): each.about for each in events if each.kind is News.CONQUEST}
    if lost := [place for place, about in last.items() if place and about.get("other") == empire]:
        advice = "Strike back before the enemy digs in, or guard what lies next in their path."
        yield Concern(Matter.LOSS, f"You have lost {listed(lost)}.", advice)


def _news(runner: Runner, view: View[Any], events: Iterable[Event]) -> list[Section]:
    return [
        Section(capitalised(runner.rules.clock(view.state, turn)), [each.text for each in told])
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
        rows.append([capitalised(kind), sum(line.amount for line in lines), working])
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
