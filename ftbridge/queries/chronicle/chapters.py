"""The war, cut into chapters and into the scenes that its maps show."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise

from fleetthrust.core.engine.journal import Dispatch
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.chart import Chart
from fleetthrust.core.output.events import Event, News, Weight
from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.story.battles import Fought, capitalised
from fleetthrust.story.story import Story
from ftbridge.queries.chronicle.accounts import Account, account_of, result_of
from ftbridge.queries.chronicle.moments import Moment
from ftbridge.queries.dispatches import Key

TURNS_IN_A_CHAPTER = {"month": 1, "week": 4}
OTHERWISE = 7


@dataclass
class Scene:
    title: str
    chart: Chart
    battles: list[str]  # where they were fought
    lines: list[str]


@dataclass
class Chapter:
    span: str
    title: str
    summary: str
    scene: Scene | None
    news: list[Section]  # one for each turn
    battles: list[Account]


class Annals:
    """What the reader knows, by turn. The opening of a turn that is not played yet goes with the turn before."""

    def __init__(self, now: Runner, moments: dict[int, Moment], story: Story, events: Iterable[Event]) -> None:
        self.moments, self.turns = moments, max(1, *moments)
        clocks = [now.rules.clock(now.game.state, turn) for turn in (1, 2)]
        self._by_number = clocks[0] != clocks[1]  # or else its clock is in its state
        self.unit = clocks[0].split()[0] if self._by_number else "turn"
        self._battles: dict[int, list[Fought]] = defaultdict(list)
        self._events: dict[int, list[Event]] = defaultdict(list)
        for battle in story.news:
            self._battles[min(battle.turn, self.turns)].append(battle)
        for event in events:
            if _is_history(event, story):
                self._events[min(event.turn, self.turns)].append(event)

    def span(self, first: int, last: int) -> str:
        return capitalised(f"{self.unit} {first}" if first == last else f"{self.unit}s {first} to {last}")

    def scenes(self) -> list[Scene]:
        found = (self._scene(range(before + 1, turn + 1), turn) for before, turn in pairwise([-1, *self.moments]))
        return [each for each in found if each]

    def chapters(self, dispatches: Mapping[Key, Dispatch]) -> list[Chapter]:
        length = TURNS_IN_A_CHAPTER.get(self.unit, OTHERWISE)
        firsts = range(1, self.turns + 1, length)
        return [self._chapter(range(each, min(each + length, self.turns + 1)), dispatches) for each in firsts]

    def _clock(self, turn: int) -> str:
        if self._by_number or turn - 1 not in self.moments:
            return self.span(turn, turn)
        return capitalised(self.moments[turn - 1].clock)

    def _scene(self, turns: range, shown: int) -> Scene | None:
        chart = self.moments[shown].chart
        battles = [each for turn in turns for each in self._battles[turn] if not each.side_game]
        lines = [f"{each.title}: {result_of(each)}." for each in battles]
        lines += [each.text for turn in turns for each in self._events[turn] if each.weight is Weight.HEADLINE]
        fought = [each.hex for each in battles]
        if chart is None:
            return None
        ids = {name: each.id for each in chart.places for name in (each.label, each.name)}
        fought += [ids.get(each.about.get("place", "?"), "") for each in self._skirmishes(turns)]
        return Scene(self._clock(shown) if shown else "The eve of war", chart, fought, lines)

    def _skirmishes(self, turns: range) -> list[Event]:
        """The fights that a rule set settles by itself."""
        return [each for turn in turns for each in self._events[turn] if each.kind is News.RESULT]

    def _chapter(self, turns: range, dispatches: Mapping[Key, Dispatch]) -> Chapter:
        fought = [each for turn in turns for each in self._battles[turn]]
        real = [each for each in fought if not each.side_game]
        events = [each for turn in turns for each in self._events[turn]]
        mapped = [turn for turn in (0, *turns) if turn in self.moments and (turn or turns[0] == 1)]
        return Chapter(
            self.span(turns[0], turns[-1]),
            _title(real, events, first=turns[0] == 1),
            _summary(real, events),
            self._scene(turns, mapped[-1]) if mapped else None,
            [Section(self._clock(turn), [e.text for e in self._events[turn]]) for turn in turns if self._events[turn]],
            [account_of(each, self._clock(each.turn), _sent(each, dispatches)) for each in fought],
        )


def _is_history(event: Event, story: Story) -> bool:
    if event.kind in (News.RESULT, News.LOSS, News.PRIZE):
        return event.about.get("battle") not in story.by_id and event.weight >= Weight.NOTABLE
    return event.weight is Weight.HEADLINE or (event.public and event.kind in (News.OTHER, News.SEAT))


def _sent(battle: Fought, dispatches: Mapping[Key, Dispatch]) -> list[tuple[str, str]]:
    sent = (dispatches.get((battle.id, battle.place, empire)) for empire in battle.empires)
    return [(each.empire, each.text) for each in sent if each and each.text]


def _title(battles: list[Fought], events: list[Event], *, first: bool) -> str:
    """After the greatest thing in it."""
    about = {kind: [each.about for each in events if each.kind is kind] for kind in News}
    if fallen := [each["empire"] for each in about[News.DEFEAT] if "empire" in each]:
        return f"Disaster for {fallen[-1]}"
    if taken := [each["place"] for each in about[News.CONQUEST] if "place" in each and "other" in each]:
        return f"The fall of {listed(list(dict.fromkeys(taken))[:2])}"
    if battles:
        return max(battles, key=lambda each: sum(side.points_lost for side in each.sides)).title
    if places := [each["place"] for each in about[News.RESULT] if "place" in each]:
        return f"The fighting at {max(places, key=places.count)}"
    if about[News.CONQUEST]:
        return "The borders move"
    return "The gathering storm" if first else "An uneasy quiet"


def _summary(battles: list[Fought], events: list[Event]) -> str:
    fights = len(battles) + sum(each.kind is News.RESULT for each in events)
    lost = [loss.unit.kind for each in battles for loss in each.losses]
    text = f"The record tells of {counted(fights, 'battle')}" if fights else "The record tells of no battle"
    if lost:
        text += f", and the loss of {listed(counted(lost.count(kind), kind) for kind in sorted(set(lost))[::-1])}"
    return f"{text}."
