"""What the photographs show of one unit, however many of them show it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ftbridge.photos.model import Doubt, PageReading
from ftbridge.sheets.pack.page_plan import MarkBox

FATE = "fate"  # the key of a card's Destroyed, Withdrew and Captured boxes, taken together
DISAGREE = "Two photographs of this page disagree here."


@dataclass
class Sighting:
    """Of one track, one element, or the fate boxes."""

    marked: set[tuple[str, int]] = field(default_factory=set)  # each new mark's key and number
    state: str | None = None  # an element's
    doubts: list[Doubt] = field(default_factory=list)
    card: bytes = b""  # a JPEG of the unit's part of the page


def place_of(box: MarkBox) -> tuple[str, str]:
    """Its unit, and the key of the sighting that it belongs to."""
    return box.unit, FATE if box.kind == "fate" else box.key


def sightings(readings: Iterable[PageReading]) -> dict[str, dict[str, Sighting]]:
    """By unit, then by a track's key, an element's id or `FATE`."""
    looks: dict[tuple[str, str], dict[frozenset[tuple[str, int]], list[Sighting]]] = {}
    for reading in readings:
        for (unit, key), (boxes, seen) in _on_page(reading).items():
            looks.setdefault((unit, key), {}).setdefault(frozenset(boxes), []).append(seen)
    units: dict[str, dict[str, Sighting]] = {}
    for (unit, key), parts in looks.items():
        whole = units.setdefault(unit, {})[key] = Sighting()
        for part in (_agreed(unit, key, each) for each in parts.values()):  # a long track may run over two pages
            whole.marked |= part.marked
            whole.doubts += part.doubts
            whole.state, whole.card = part.state, part.card
    return units


def _on_page(reading: PageReading) -> dict[tuple[str, str], tuple[set[tuple[str, int]], Sighting]]:
    """Each with the boxes of it that are on this page."""
    found: dict[tuple[str, str], tuple[set[tuple[str, int]], Sighting]] = {}
    marked = set(reading.marked)
    for box in reading.plan.boxes:
        place = place_of(box)
        if place not in found:
            found[place] = set(), Sighting(state=reading.states.get(place), card=reading.cards.get(box.unit, b""))
        boxes, seen = found[place]
        boxes.add((box.key, box.number))
        if box in marked and not box.earlier:
            seen.marked.add((box.key, box.number))
    for doubt in reading.doubts:
        of_unit = [each for (unit, _), each in found.items() if unit == doubt.unit]
        about = [(boxes, seen) for boxes, seen in of_unit if any(key == doubt.key for key, _ in boxes)]
        for _, seen in about or of_unit:
            seen.doubts.append(doubt)
    return found


def _agreed(unit: str, key: str, looks: list[Sighting]) -> Sighting:
    """A clear photograph settles what a poorer one left in doubt, but only if they read the same."""
    best = min(reversed(looks), key=lambda each: len(each.doubts))
    other = next((each for each in looks if (each.marked, each.state) != (best.marked, best.state)), None)
    if other is None:
        return best
    doubts = [Doubt(unit, key, DISAGREE, each.card) for each in (best, other)]
    return Sighting(best.marked, best.state, doubts + best.doubts, best.card)
