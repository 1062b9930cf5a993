"""What each battle counts for in the standings."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from fleetthrust.core.output.events import Event, News
from fleetthrust.story.story import Story


@dataclass(frozen=True)
class Tally:
    """One empire's part in one battle."""

    empire: str
    result: Literal["won", "lost", "drawn"]
    points_destroyed: int
    points_lost: int


def of_battles(story: Story) -> Iterator[Tally]:
    for battle in story.battles:
        for empire in battle.empires:
            yield Tally(empire, battle.result_for(empire), battle.points_destroyed(empire), battle.points_lost(empire))


def of_fights(events: Iterable[Event], story: Story, players: Sequence[str]) -> Iterator[Tally]:
    """Those between two sides that a rule set settled by itself, which leave events and nothing in the story."""
    lost: dict[str, Counter[str]] = {}
    endings: dict[str, Event] = {}
    for event in events:
        about, fight = event.about, event.about.get("battle")
        if fight is None or fight in story.by_id:
            continue
        if event.kind in (News.LOSS, News.PRIZE):
            loser = about.get("empire", "") if event.kind is News.LOSS else about.get("other", "")
            lost.setdefault(fight, Counter())[loser] += about.get("points", 0)
        elif event.kind is News.RESULT:
            endings[fight] = event  # a fight may tell of its end twice
    for fight, event in endings.items():
        victor, points = event.about.get("empire"), lost.get(fight, Counter())
        for empire in event.empires or players:
            result: Literal["won", "lost", "drawn"] = "won" if empire == victor else "lost" if victor else "drawn"
            yield Tally(empire, result, points.total() - points[empire], points[empire])
