"""Events that were stored with no kind or subjects get them from their words, as far as those tell."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from fleetthrust.core.output.events import About, Event, News, changing_hands
from fleetthrust.story.battles import Fought

_BATTLE = re.compile(r"\bT\d+-\d+\b")
_BLOW = re.compile(
    r" fires at .* rolls | checks its systems, | loses [\d,.]+ points\.$"
    r"|^T\d+-\d+ round \d+: |^Round \d+\. "
    r"| the toss, so |^Volley \d+$|^Result:$|o/.*d$| damage \d+/\d+$"  # Simple Combat's
)


def typed(
    events: Sequence[Event], battles: Iterable[Fought], empires: Collection[str], worlds: Collection[str]
) -> list[Event]:
    if all(each.kind is not News.OTHER for each in events):
        return list(events)
    found = [_by_its_words(each, empires, worlds) if each.kind is News.OTHER else each for each in events]
    for each in battles:
        _gather(found, each, events)
    return found


def battles_in(event: Event) -> list[str]:
    """The ids of those that it tells of."""
    if event.kind is News.OTHER:
        return _BATTLE.findall(event.text)
    return [event.about["battle"]] if "battle" in event.about else []


def _gather(found: list[Event], battle: Fought, stored: Sequence[Event]) -> None:
    """A result runs from who holds the field to the last empire's total, and its dice come just before it."""
    opening, last = f"{battle.id}: {battle.held_by or 'nobody'} holds ", battle.empires[-1]
    start = next((at for at, each in enumerate(stored) if each.text.startswith(opening)), None)
    if start is None or stored[start].kind is not News.OTHER:
        return
    totals = (f"{last} goes from ", f"{last} is unhurt, at ")
    end = next((at for at in range(start, len(stored)) if stored[at].text.startswith(totals)), start)
    for at in range(start, end + 1):
        found[at] = _as(found[at], News.RESULT, About(battle=battle.id, place=battle.place))
    if battle.by_dice:
        after = next((at + 1 for at in reversed(range(start)) if "battle" in found[at].about), 0)
        first = next((at for at in range(after, start) if found[at].kind is News.DICE), start)
        for at in range(first, start):
            found[at] = _as(found[at], News.DICE, About(battle=battle.id))


def _by_its_words(event: Event, empires: Collection[str], worlds: Collection[str]) -> Event:
    text = event.text
    for world in sorted((each for each in worlds if each in text), key=len, reverse=True):
        if taker := next((each for each in empires if text.startswith(f"{each} takes {world}")), None):
            holder = next((each for each in empires if f" from {each}" in text), None)
            return _as(event, News.CONQUEST, changing_hands(world, taker, holder))
        if taker := next((each for each in empires if text.startswith(f"{each} captures the size-")), None):
            holder = next((each for each in empires if text.endswith(f" at {world} from {each}.")), None)
            return _as(event, News.CONQUEST, changing_hands(world, taker, holder))
        if re.search(rf"\b(at|on|over|reaches) {re.escape(world)}\b(?! [A-Z\d])", text):
            event = replace(event, about=About(place=world))
            break
    if battle := _BATTLE.search(text):
        event = _as(event, News.BATTLE, event.about | About(battle=battle[0]))
    if _BLOW.search(text):
        return _as(event, News.DICE, event.about)
    return event


def _as(event: Event, kind: News, about: About) -> Event:
    return replace(event, kind=kind, weight=kind.weight, about=about)
