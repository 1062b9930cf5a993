"""Sorts what a player was told into headlines, battles, places and topics. Each event is told once."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from fleetthrust.core.output.events import Event, News, Weight
from fleetthrust.core.output.sections import Cell, Section, Table
from fleetthrust.story.battles import Fought, capitalised

_TOPICS = {
    "Forces": (News.ORDER, News.MOVE, News.LANDING, News.DAMAGE, News.LOSS, News.PRIZE, News.DICE),
    "Crews and officers": (News.CREW, News.OFFICER),
    "Not carried out": (News.LAPSE,),
    "Intelligence": (News.SIGHTING, News.SPYING),
    "Yards and colonies": (News.WORK, News.LAUNCH, News.COLONY),
    "Government": (News.POLITICS, News.RESEARCH, News.GIFT, News.TREATY, News.UNREST),
    "Money": (News.MONEY, News.SHORTFALL),
}
_TOPIC_OF = {kind: topic for topic, kinds in _TOPICS.items() for kind in kinds}
_OTHER = "Other news"
_FATES = (News.RESULT, News.LOSS, News.DAMAGE, News.PRIZE)
_PART_OF_A_SYSTEM = re.compile(r"(\.[NS][EW]?|/\d+)$")


def stories(
    events: Sequence[Event], battles: Mapping[str, Fought], names: Mapping[str, str], clock: Callable[[int], str]
) -> list[Section]:
    """Headlines, then battles, then each turn's places and topics. `battles` and `names` are by id."""
    heard_of = Counter(each.about.get("battle") for each in events)
    headlines: list[Event] = []
    fights: list[Event] = []
    rest: list[Event] = []
    for each in events:
        if each.weight is Weight.HEADLINE:
            headlines.append(each)
        elif not _is_dice(each):
            id = each.about.get("battle")
            (fights if id and (id in names or heard_of[id] > 1) else rest).append(each)
    several = len({each.turn for each in events}) > 1
    latest = {each.text: each.turn for each in headlines}  # a warning may be given turn after turn
    lines = [f"{capitalised(clock(turn))}: {text}" if several else text for text, turn in latest.items()]
    found = [Section("Headlines", lines)] if lines else []
    for id, told in _grouped(fights, lambda each: each.about["battle"]).items():
        found.append(_battle(f"{_title(id, names, events)}, {clock(told[-1].turn)}", told, battles.get(id)))
    for turn, of_turn in groupby(rest, lambda each: each.turn):
        found += [Section(f"{title}, {clock(turn)}", [each.text for each in told]) for title, told in _parts(of_turn)]
    return found


def dice(events: Sequence[Event], names: Mapping[str, str], clock: Callable[[int], str]) -> list[Section]:
    """The rolls and blows of each fight."""
    found = []
    fights = _grouped(filter(_is_dice, events), lambda each: each.about.get("battle") or f"{each.turn} {_place(each)}")
    for told in fights.values():
        id = told[0].about.get("battle")
        title = _title(id, names, events) if id else _place(told[0]) or "Other rolls"
        found.append(Section(f"{title}, {clock(told[-1].turn)}", [each.text for each in told]))
    return found


def _is_dice(event: Event) -> bool:
    return event.kind is News.DICE and event.weight is Weight.DETAIL


def _place(event: Event) -> str:
    return _PART_OF_A_SYSTEM.sub("", event.about.get("place", ""))


def _grouped(events: Iterable[Event], key: Callable[[Event], str]) -> dict[str, list[Event]]:
    groups: dict[str, list[Event]] = {}
    for each in events:
        groups.setdefault(key(each), []).append(each)
    return groups


def _title(id: str, names: Mapping[str, str], events: Iterable[Event]) -> str:
    if id in names:
        return f"{capitalised(names[id])} ({id})"
    place = next((each.about["place"] for each in events if each.about.get("battle") == id and _place(each)), None)
    return f"Battle at {place} ({id})" if place else f"Battle {id}"


def _parts(events: Iterable[Event]) -> Iterator[tuple[str, list[Event]]]:
    """A place has a heading when something notable happened there, and more than one thing. The rest go by topic."""
    at = _grouped(told := list(events), _place)
    places = {
        place: there for place, there in at.items() if place and len(there) > 1 and any(map(_marks_a_place, there))
    }
    yield from sorted(places.items(), key=lambda pair: -sum(each.weight >= Weight.NOTABLE for each in pair[1]))
    topics = _grouped((each for each in told if _place(each) not in places), lambda e: _TOPIC_OF.get(e.kind, _OTHER))
    for topic in (*_TOPICS, _OTHER):
        if topic in topics:
            yield topic, topics[topic]


def _marks_a_place(event: Event) -> bool:
    return event.kind is News.OTHER or (event.weight >= Weight.NOTABLE and event.kind is not News.SIGHTING)


def _battle(title: str, told: Iterable[Event], battle: Fought | None) -> Section:
    """The table is made of the words that the player was told, so it can show no more than they did."""
    lines, rows = [], []
    for each in told:
        if each.kind in _FATES and (row := _fate(each, battle)):
            rows.append(row)
        else:
            lines.append(each.text)
    rows.sort(key=lambda row: row[0])
    return Section(title, lines, Table(["Empire", "Unit", "Class", "Fate"], rows) if rows else None)


def _fate(event: Event, battle: Fought | None) -> list[Cell] | None:
    units = [unit for side in battle.sides for unit in side.units] if battle else []
    openings = [(f"{u.name} ({u.empire}) ", u.empire, u.name, u.design) for u in units]
    if (name := event.about.get("unit")) and event.kind is not News.PRIZE:  # a prize's `empire` is its taker
        empire = event.about.get("empire", "")
        openings += [(f"{name} ({empire}) ", empire, name, ""), (f"{name} ", empire, name, "")]
    for opening, empire, unit, design in openings:
        if event.text.startswith(opening):
            return [empire, unit, design, event.text.removeprefix(opening).removesuffix(".")]
    return ["", name, "", event.text] if name else None
