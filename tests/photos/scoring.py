"""Holds what was read from a simulated photograph against what was marked on it."""

from collections import Counter
from dataclasses import dataclass, field

from fleetthrust.core.problems import Refused
from ftbridge import photos
from ftbridge.photos.draft import drafted
from ftbridge.photos.sightings import FATE


@dataclass
class Score:
    counts: Counter = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    missed: set = field(default_factory=set)  # each a `place`
    gained: set = field(default_factory=set)
    flagged: set = field(default_factory=set)  # by unit and the question's key


def place(box):
    """An element's cells count as one box, which is marked or not."""
    return box.unit, box.key, 0 if box.kind == "element" else box.number


def read_and_scored(photo):
    try:
        (reading,) = photos.read(photo.campaign, photo.name, photo.data)
    except Refused as refusal:
        boxes = len({place(box) for box in photo.plan.boxes if not box.earlier})
        return Score(Counter(photos=1, refused=1, boxes=boxes, refused_boxes=boxes), [f"refused: {refusal}"])
    return scored(photo, reading)


def scored(photo, reading):
    """A flag is a question that the draft asks, since a doubt that no player is shown saves nobody."""
    assert (reading.battle, reading.plan.code) == (photo.battle, photo.plan.code), f"{photo.name} is another page"
    pack = photo.campaign.pack(photo.battle)
    draft = drafted(pack, [reading], plans=lambda paper: [])
    true, read = set(map(place, photo.marked)), set(map(place, reading.marked))
    score = Score(missed=true - read, gained=read - true, flagged={(each.unit, each.key) for each in draft.questions})
    score.counts.update(photos=1, boxes=len({place(box) for box in photo.plan.boxes if not box.earlier}))
    score.counts.update(marked=len(true), missed=len(score.missed), gained=len(score.gained))
    if not true:
        score.counts.update(unmarked_pages=1, gained_on_unmarked=len(read))
    for word, places in (("missed", score.missed), ("gained", score.gained)):
        score.faults += [f"{word}: {unit} {key} {number + 1}" for unit, key, number in sorted(places)]
    for unit in pack.battle.on_table:
        if unit.kind == "ship" and unit.id in dict(photo.plan.cards):
            _ship(score, unit, photo, draft.entries[unit.id])
    for element in sorted({(box.unit, box.key) for box in photo.plan.boxes if box.kind == "element"}):
        is_asked, is_wrong = element in score.flagged, reading.states.get(element) != photo.states.get(element)
        score.counts.update(elements=1, elements_hit=element in photo.states, elements_asked=is_asked)
        if is_wrong and not is_asked:
            score.counts.update(elements_silent=1)
            score.faults.append(f"WRONG WITHOUT A FLAG: {' '.join(element)} is {photo.states.get(element, 'fit')}")
    return score


def _ship(score, ship, photo, entry):
    """Any box misread makes it wrong, unless it was destroyed and the draft says so."""
    fates = {box.key for box in photo.plan.boxes if box.kind == "fate"}
    wrong = {FATE if key in fates else key for unit, key, _ in score.missed | score.gained if unit == ship.id}
    is_destroyed = any((box.unit, box.key) == (ship.id, "destroyed") for box in photo.marked)
    if is_destroyed and (entry.get("status") == "destroyed" or entry.get("hull_lost") == ship.life.size):
        wrong = set()
    asked = {key for unit, key in score.flagged if unit == ship.id}
    score.counts.update(ships=1, ships_wrong=bool(wrong), ships_flagged=bool(asked))
    if wrong and not asked:
        score.counts.update(ships_silent=1)
        score.faults.append(f"WRONG WITHOUT A FLAG: {ship.id}")
    elif wrong - asked:
        score.counts.update(ships_flagged_elsewhere=1)
    score.faults += [f"flagged: {ship.id} {key}" for key in sorted(asked)]
