"""The whole book, for one reader."""

from dataclasses import dataclass

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.events import Event, News, Weight
from fleetthrust.core.output.sections import Table
from fleetthrust.core.output.wording import listed
from fleetthrust.story.battles import Mishap
from fleetthrust.story.records import ServiceRecord
from ftbridge.queries.chronicle.accounts import Account, accounts
from ftbridge.queries.chronicle.chapters import Annals, Chapter, Scene
from ftbridge.queries.chronicle.moments import Moment, Reader, moments
from ftbridge.queries.dispatches import dispatches
from ftbridge.queries.standings import standings
from ftbridge.queries.story import whole_story
from ftbridge.queries.trends import Series
from ftbridge.store import Store

MOST_DECORATED = 10


@dataclass
class Chronicle:
    campaign: str
    edition: str  # who may read it
    unit: str  # what a turn is called
    turns: int
    span: str
    players: list[str]
    colours: dict[str, str]
    winners: list[str] | None
    verdict: str
    totals: dict[str, int]
    scenes: list[Scene]  # the start, and the end of each turn
    chapters: list[Chapter]
    trends: dict[str, Series]  # by what is counted; each has a line for an empire
    decorated: list[ServiceRecord]
    fallen: dict[str, dict[str, list[str]]]  # names, by empire and then by how they fell
    closing: list[str]
    standings: Table


def chronicle(store: Store, last: int, now: Runner, empire: str | None) -> Chronicle:
    """With no `empire` it is the public's. Once the war is over it holds everything, whoever asks."""
    over = now.winners is not None
    reader, whole = Reader(None if over else empire, over), whole_story(store, last, now)
    story = whole if over else whole.known_to([empire] if empire else [])
    told = (each for step in store.line(last) for each in store.part(step, "events"))
    heard = [each for each in told if over or each.public or empire in each.empires]
    battles = accounts(story, heard, dispatches(store, last))
    annals = Annals(now, moments(store, last, now, reader), battles, heard)
    table = standings(store, last, now, whole, reader.empire, public=not over and empire is None)
    return Chronicle(
        campaign=now.game.name,
        edition=_edition(reader),
        unit=annals.unit,
        turns=annals.turns,
        span=annals.span(1, annals.turns),
        players=[each for each in now.empires if each in {row.empire for row in table.rows}],
        colours=now.colours,
        winners=now.winners,
        verdict=_verdict(now.winners),
        totals=_totals(annals, battles),
        scenes=annals.scenes(),
        chapters=annals.chapters(),
        trends=_trends(annals.moments),
        decorated=[each for each in story.most_decorated() if each.kind == "ship"][:MOST_DECORATED],
        fallen=_fallen(annals, battles, story.mishaps, heard),
        closing=table.lines,
        standings=table.table,
    )


def _edition(reader: Reader) -> str:
    if reader.knows_all:
        return "The whole story, with nothing held back"
    return f"As {reader.empire} knows it: not for other players" if reader.empire else "As everybody knows it"


def _verdict(winners: list[str] | None) -> str:
    if winners is None:
        return "The war goes on"
    return f"Victory to {listed(winners)}" if winners else "The war ends in a draw"


def _totals(annals: Annals, battles: list[Account]) -> dict[str, int]:
    lost = [each.kind for battle in battles for each in battle.lost]
    counts = {annals.unit: annals.turns, "battle": sum(not each.side_game for each in battles)}
    totals = {word + "s" * (number != 1): number for word, number in counts.items() if number}
    return totals | {f"{kind}{'s' * (n != 1)} lost": n for kind in ("ship", "brigade") if (n := lost.count(kind))}


def _trends(by_turn: dict[int, Moment]) -> dict[str, Series]:
    """Only lines that go somewhere: one point is no chart. The start is left out, as it is of the chapters."""
    found: dict[str, Series] = {}
    for turn, moment in by_turn.items():
        for label, values in moment.figures.items() if turn else ():
            for empire, value in values.items():
                found.setdefault(label, {}).setdefault(empire, {})[turn] = value
    trends: dict[str, Series] = {}
    for label, series in found.items():
        lines = {empire: line for empire, line in series.items() if len(line) > 1}
        if any(any(line.values()) for line in lines.values()) and lines not in trends.values():
            trends[label] = lines
    return trends


def _fallen(
    annals: Annals, battles: list[Account], mishaps: list[Mishap], events: list[Event]
) -> dict[str, dict[str, list[str]]]:
    roll: dict[str, dict[str, list[str]]] = {}
    for battle in battles:
        for each in battle.lost:
            name = each.name + " (captured)" * each.captured
            roll.setdefault(each.empire, {}).setdefault(f"in {battle.name}", []).append(name)
    told = {(battle.id, each.name) for battle in battles for each in battle.lost}
    for mishap in mishaps:
        if (mishap.event.about.get("battle"), mishap.unit.name) not in told:
            when = f"lost in {annals.unit} {mishap.event.turn}"
            roll.setdefault(mishap.unit.empire, {}).setdefault(when, []).append(mishap.unit.name)
    for event in events:
        about = event.about
        if event.kind is News.OFFICER and event.weight is Weight.HEADLINE and {"empire", "officer"} <= set(about):
            when = f"killed in {annals.unit} {event.turn}"
            roll.setdefault(about["empire"], {}).setdefault(when, []).append(about["officer"])
    return dict(sorted(roll.items()))
