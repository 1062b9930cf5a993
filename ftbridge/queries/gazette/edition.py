"""Puts an edition together, from what everybody may know."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from fleetthrust.core.engine.public_chart import public_chart
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.chart import Chart, Marker
from fleetthrust.core.output.events import Event, News, Weight
from fleetthrust.core.output.sections import Briefing, Section
from fleetthrust.story.battles import capitalised
from fleetthrust.story.standings import standings
from fleetthrust.story.story import Story
from ftbridge.queries.dispatches import dispatches
from ftbridge.queries.gazette import features
from ftbridge.queries.gazette.battles import battle_news, fights_in
from ftbridge.queries.gazette.headline import front, last_front, with_no_news
from ftbridge.queries.gazette.model import BattleNews, Gazette, Quote
from ftbridge.queries.overview import standing
from ftbridge.queries.reports import recent_events
from ftbridge.store import NEVER_UNDONE, Store

_COLUMNS = {
    "The fall of empires": (News.DEFEAT,),
    "Conquests": (News.CONQUEST,),
    "Treaties": (News.TREATY,),
    "Affairs of state": (News.POLITICS, News.UNREST, News.SEAT),
}


def gazette(store: Store, last: int, runner: Runner, whole: Story, since: int | None) -> Gazette:
    rules, view, over = runner.rules, runner.view(), runner.winners is not None
    recent = recent_events(store, last, runner, since)
    first = since or _first_turn(store, last, runner)
    story = whole if over else whole.known_to([])
    battles = [battle_news(each) for each in story.news if each.settled >= first]
    if story.public or over:
        battles += fights_in([each for each in recent if each.turn >= first], whole.by_id)
    battles.sort(key=lambda each: (each.side_game, -each.units_lost))
    late = _add_dispatches(store, last, first, battles, whole, story)
    told = {each.id for each in battles}
    events = [each for each in recent if each.public and each.turn >= first and each.about.get("battle") not in told]
    every = [each for step in store.line(last) for each in store.part(step, "events")]
    old = {each.text for each in every if each.public and each.turn == first - 1}
    table = standings(runner, whole, public=not over, events=every)
    chart = _with_battles(public_chart(runner), [each.hex for each in story.battles if each.id in told])
    own = rules.reports.gazette(view) or Briefing([])

    def clock(turn: int) -> str:
        return rules.clock(view.state, turn)

    if runner.winners is not None:
        headline, standfirst = last_front(runner.winners, events, table)
        columns = [features.war_so_far(story, "The reckoning"), features.greatest_battles(story, 3, set())]
        columns += [features.renown(story), features.the_fallen(story)]
        columns += _columns([each for each in events if each.text not in old])
        extra = []
        dateline = f"Last edition · {clock(view.turn)}"
    else:
        headline, standfirst = front(battles, events, old, table, view.turn, with_no_news(runner, story.public))
        columns = _columns(events)
        extra = [features.war_so_far(story, "The war so far"), features.greatest_battles(story, 2, told)]
        dateline = f"No. {view.turn} · {table.clock}"
        if first > 0 and clock(first) != clock(view.turn):
            dateline += f" · with the news {'of' if first == view.turn - 1 else 'since'} {clock(first)}"
    extra += [
        Section(f"{each.title} as they stand" if each.title == "Treaties" else each.title, each.lines)
        for each in own.sections
        if not each.table
    ]
    by_turn = groupby((each for each in recent if each.public), lambda each: each.turn)
    return Gazette(
        campaign=runner.game.name,
        empire=None,
        turn=view.turn,
        clock=clock(view.turn),
        attention=[standing(runner)] if over else [],
        news=[Section(capitalised(clock(turn)), [each.text for each in heard]) for turn, heard in by_turn],
        chart=chart,
        sections=[each for each in own.sections if each.lines or (each.table and each.table.rows)],
        figures=own.figures,
        dateline=dateline,
        headline=headline,
        standfirst=standfirst,
        battles=battles,
        columns=[each for each in columns if each.lines],
        dispatches=late,
        features=[each for each in (*extra, *features.holdings(chart)) if each.lines],
        standings=table,
        counts_battles=any(each.won or each.lost or each.drawn for each in table.rows),
        last_edition=over,
        colours=runner.colours,
    )


def _with_battles(chart: Chart | None, hexes: Sequence[str]) -> Chart | None:
    if chart is None:
        return None
    fields = [Marker("battle", each.id, "") for each in chart.places if each.id in hexes]
    return replace(chart, markers=[*chart.markers, *fields])


def _first_turn(store: Store, last: int, runner: Runner) -> int:
    """The last one whose orders were carried out."""
    now = runner.game.turn
    if runner.stage == "over":
        return now - (sum(step.kind not in NEVER_UNDONE for step in store.line(last, now)) < 2)
    return now - (runner.stage == "orders")


def _add_dispatches(
    store: Store, last: int, first: int, battles: list[BattleNews], whole: Story, known: Story
) -> list[Quote]:
    """Puts each with its battle. Gives the fresh ones whose battles are old news, or private."""
    printed, late = {each.id: each for each in battles}, []
    for each in dispatches(store, last).values():
        fought = whole.by_id.get(each.battle)
        if fought is None or fought.place != each.place or each.empire not in fought.empires:
            continue  # its battle has been undone
        if each.battle in printed:
            printed[each.battle].dispatches.append(Quote(each.text, each.empire))
        elif each.turn >= first:
            on = f", on {fought.name}" if each.battle in known.by_id else ""
            late.append(Quote(each.text, each.empire + on))
    return late


def _columns(events: Sequence[Event]) -> list[Section]:
    titles = {kind: title for title, kinds in _COLUMNS.items() for kind in kinds}
    lines: dict[str, list[str]] = {title: [] for title in (*_COLUMNS, "Other news")}
    for event in sorted(events, key=lambda each: each.kind not in titles and -each.weight):
        if (event.weight > Weight.ROUTINE or event.kind == News.OTHER) and event.kind != News.VICTORY:
            lines[titles.get(event.kind, "Other news")].append(event.text)
    return [Section(title, list(dict.fromkeys(told))) for title, told in lines.items()]
