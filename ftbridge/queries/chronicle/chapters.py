"""The war, cut into chapters and into the scenes that its maps show."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.chart import Chart, Place
from fleetthrust.core.output.events import Event, News, Weight
from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.story.battles import capitalised
from ftbridge.queries.chronicle.accounts import Account, by_kind
from ftbridge.queries.chronicle.moments import Moment

TURNS_IN_A_CHAPTER = {"month": 1, "week": 4}
OTHERWISE = 7


@dataclass
class Scene:
    title: str
    chart: Chart
    battles: list[str]  # the ids of the places where they were fought
    lines: list[str]


@dataclass
class Chapter:
    span: str
    title: str
    summary: str
    scene: Scene | None
    news: list[Section]  # one for each turn
    battles: list[tuple[str, Account]]  # each with when and where


class Annals:
    """What the reader knows, by turn. The opening of a turn that is not played yet goes with the turn before."""

    def __init__(self, now: Runner, moments: dict[int, Moment], battles: list[Account], events: list[Event]) -> None:
        self.moments, self.turns = moments, max(1, *moments)
        first, second = (now.rules.clock(now.game.state, turn) for turn in (1, 2))
        self._by_number = first != second  # or else its clock is in its state
        self.unit = first.split()[0] if self._by_number else "turn"
        self._battles: dict[int, list[Account]] = defaultdict(list)
        self._events: dict[int, list[Event]] = defaultdict(list)
        for battle in battles:
            self._battles[min(battle.turn, self.turns)].append(battle)
        for event in filter(_is_history, events):
            self._events[min(event.turn, self.turns)].append(event)
        self._places = {each.id: each for at in moments.values() if at.chart for each in at.chart.places}
        self._named = {each.label: each for each in self._places.values() if each.label}

    def span(self, first: int, last: int) -> str:
        return capitalised(f"{self.unit} {first}" if first == last else f"{self.unit}s {first} to {last}")

    def scenes(self) -> list[Scene]:
        found = (self._scene(range(before + 1, turn + 1), turn) for before, turn in pairwise([-1, *self.moments]))
        return [each for each in found if each]

    def chapters(self) -> list[Chapter]:
        length = TURNS_IN_A_CHAPTER.get(self.unit, OTHERWISE)
        firsts = range(1, self.turns + 1, length)
        return [self._chapter(range(first, min(first + length, self.turns + 1))) for first in firsts]

    def _clock(self, turn: int) -> str:
        if self._by_number or turn - 1 not in self.moments:
            return self.span(turn, turn)
        return f"Turn {turn}, from {self.moments[turn - 1].clock}"

    def _fought(self, turns: range) -> list[Account]:
        return [each for turn in turns for each in self._battles[turn] if not each.side_game]

    def _scene(self, turns: range, shown: int) -> Scene | None:
        chart, battles = self.moments[shown].chart, self._fought(turns)
        lines = [f"{each.title}: {each.result}" for each in battles]
        lines += [_told(each) for turn in turns for each in self._events[turn]]
        places = [place.id for each in battles if (place := self._place(each))]
        return Scene(self._clock(shown) if shown else "The eve of war", chart, places, lines) if chart else None

    def _chapter(self, turns: range) -> Chapter:
        battles, events = self._fought(turns), [each for turn in turns for each in self._events[turn]]
        mapped = [turn for turn in (0, *turns) if turn in self.moments and (turn or turns[0] == 1)]
        return Chapter(
            self.span(turns[0], turns[-1]),
            _title(events) or self._title_of(battles) or _quiet_title(events, first=turns[0] == 1),
            _summary(battles, events),
            self._scene(turns, mapped[-1]) if mapped else None,
            [Section(self._clock(at), list(map(_told, self._events[at]))) for at in turns if self._events[at]],
            [(self._setting(each), each) for turn in turns for each in self._battles[turn]],
        )

    def _place(self, battle: Account) -> Place | None:
        return None if battle.side_game else self._places.get(battle.hex) or self._named.get(battle.place)

    def _nearest(self, battle: Account) -> str:
        """For a battle in deep space, the system to look for on the map."""
        at = self._place(battle)
        if at is None or at.label or at.ground != "open" or not self._named:
            return ""
        return min(self._named.values(), key=lambda each: math.dist((each.x, each.y), (at.x, at.y))).label

    def _setting(self, battle: Account) -> str:
        near = self._nearest(battle)
        return self._clock(battle.turn) + f", near {near}" * bool(near)

    def _title_of(self, battles: list[Account]) -> str:
        if not battles:
            return ""
        greatest = max(battles, key=lambda each: len(each.lost))
        near = self._nearest(greatest)
        return f"The fighting off {near}" if near else greatest.title


def _is_history(event: Event) -> bool:
    """The release's events have no kind, so its public ones are taken."""
    if event.kind in (News.OTHER, News.SEAT):
        return event.public
    return event.weight >= (Weight.NOTABLE if event.kind is News.COLONY else Weight.HEADLINE)


def _told(event: Event) -> str:
    """News of a colony that was told only to its owner may not say whose it is."""
    empire = event.about.get("empire", "")
    return f"{empire}: {event.text}" if event.kind is News.COLONY and empire not in event.text else event.text


def _places_of(events: Iterable[Event], kind: News) -> list[str]:
    return list(dict.fromkeys(each.about["place"] for each in events if each.kind is kind and "place" in each.about))


def _title(events: list[Event]) -> str:
    if beaten := [each.about["empire"] for each in events if each.kind is News.DEFEAT and "empire" in each.about]:
        return f"Disaster for {beaten[-1]}"
    taken = _places_of((each for each in events if "other" in each.about), News.CONQUEST)
    return f"The fall of {listed(taken[:2])}" if taken else ""


def _quiet_title(events: list[Event], *, first: bool) -> str:
    if taken := _places_of(events, News.CONQUEST):
        return f"The taking of {listed(taken[:2])}"
    return "The gathering storm" if first else "An uneasy quiet"


def _summary(battles: list[Account], events: list[Event]) -> str:
    lost = by_kind(loss.kind for each in battles for loss in each.lost)
    text = counted(len(battles), "battle") if battles else "no battle"
    sentences = [f"The record tells of {text}{f', and the loss of {lost}' * bool(lost)}."]
    best = Counter(each.victor for each in battles if each.victor).most_common(2)
    if best and best[0][1] > max([2, *(wins for _, wins in best[1:])]):
        sentences.append(f"{best[0][0]} held the field {best[0][1]} times.")
    if taken := _places_of(events, News.CONQUEST):
        sentences.append(f"{listed(taken) if len(taken) < 5 else counted(len(taken), 'world')} changed hands.")
    return " ".join(sentences)
