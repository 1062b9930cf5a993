"""Puts what a photograph shows on the sheets of the result page, beside the marks that are there."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fleetthrust.core.battle.model import Battle, Track, Unit
from fleetthrust.core.battle.results import typed_names
from fleetthrust.story.battles import capitalised
from ftbridge.photos.draft import Draft, Keys
from ftbridge.photos.model import Doubt, PageReading
from ftbridge.photos.sightings import FATE, place_of
from ftbridge.result_boxes import platoons_in_play
from ftbridge.sheets.pack.cards import track_name
from ftbridge.web.results.marks import CAPTURED, ELEMENT_STATES, Marks, fates, numbered
from ftbridge.web.results.photographed import Photographed, ToLookAt

TWO_PAGES = "Its boxes run over two pages, so count them yourself."


@dataclass(frozen=True)
class _Control:
    name: str
    what: str
    blank: str  # its value before the battle
    labels: dict[str, str]  # of its values, unless it is a number
    shown: str | None  # its value in the photograph, if that gives one
    boxes: int = 0  # of a track


def add_photo(
    marks: Marks, photos: Photographed, readings: Sequence[PageReading], draft: Draft, keep: Callable[[bytes], str]
) -> dict[str, str]:
    """Gives the new marks, and adds the doubts to `photos`. `keep` takes a crop, and gives its name."""
    marks = dict(marks)
    boxes = {(each.unit, each.kind, each.key, each.number): each for page in readings for each in page.plan.boxes}
    on_page = Counter(map(place_of, boxes.values()))
    markable = {place_of(each) for each in boxes.values() if not each.earlier}
    cards = {unit: crop for page in readings for unit, crop in page.cards.items()}
    questions = {(each.unit, each.key): each for each in draft.questions}
    names = typed_names(draft.battle)
    for start, unit in numbered(draft.battle):
        if unit.id not in draft.entries:
            continue
        _spell_out_platoons(marks, start, unit, {key for id, key in on_page if id == unit.id})
        is_clear = all(id != unit.id for id, _ in questions)
        for key, control in _controls(start, unit, draft.battle, draft.entries[unit.id], is_clear).items():
            place, question = (unit.id, key), questions.get((unit.id, key))
            doubts, shown = question.doubts if question else [], control.shown
            if place not in markable and (not question or place in on_page or names[unit.id] in draft.unfinished):
                continue
            if 0 < on_page[place] < control.boxes:
                doubts, shown = [Doubt(unit.id, key, TWO_PAGES, b"")], None
            elif question and question.guess is None:
                shown = None
            why = [each.why for each in doubts] + _put(control, shown, marks, photos)
            photos.doubts.pop(control.name, None)
            if why:
                crops = [each.crop for each in doubts if each.crop] or [cards.get(unit.id, b"")]
                kept = [keep(each) for each in dict.fromkeys(crops) if each]
                answers = _answers(control, marks.get(control.name, ""), shown)
                photos.doubts[control.name] = ToLookAt(control.what, list(dict.fromkeys(why)), kept, answers)
    _note_pages(photos, readings, draft)
    return marks


def _put(control: _Control, shown: str | None, marks: dict[str, str], photos: Photographed) -> list[str]:
    """A photograph replaces only what no person has chosen. Gives the sentence that says so, where it may not."""
    if shown is None:
        return []
    name, doubt = control.name, photos.doubts.get(control.name)
    now = marks.get(name, "0" if "0" in control.labels else "").strip() or control.blank  # a clear tick sends nothing
    before, photos.read[name] = photos.read.get(name), shown
    vouched_for = doubt is not None and doubt.answered
    if now == shown or (before == shown and (doubt is None or vouched_for)):
        return []
    if now == (control.blank if before is None else before) and not vouched_for:
        marks[name] = shown
        return []
    here, there = (control.labels.get(each, each).lower() for each in (now, shown))
    return [f"It was marked here as {here}, but the photo shows {there}. Which is right?"]


def _answers(control: _Control, now: str, shown: str | None) -> list[tuple[str, str]]:
    if control.labels or shown in (None, now):
        return list(control.labels.items())
    return [(now, f"Keep {now}"), (str(shown), f"Make it {shown}")]


def _spell_out_platoons(marks: dict[str, str], start: str, unit: Unit, on_page: set[str]) -> None:
    """A platoon ticked as wholly destroyed becomes its elements, each of which a photograph may dispute."""
    for platoon in platoons_in_play(unit):
        if any(each.id in on_page for each in platoon.elements) and marks.pop(f"{start}whole:{platoon.id}", "") == "1":
            marks |= {f"{start}element:{each.id}": "destroyed" for each in platoon.elements}


def _controls(start: str, unit: Unit, battle: Battle, entry: Keys, is_clear: bool) -> dict[str, _Control]:
    """By a track's key, an element's id or `FATE`."""
    lost = _lost(unit, entry)
    fate = CAPTURED + entry["captured_by"] if "captured_by" in entry else entry.get("status", "")
    if is_clear and lost.get(unit.life.key) == unit.life.size:
        fate = "destroyed"
    controls = {FATE: _Control(start + "fate", "What became of it", "", fates(unit, battle), fate)}
    for track in unit.tracks:
        what, labels = _wording(track, unit)
        shown = str(lost[track.key]) if track.key in lost else None
        controls[track.key] = _Control(start + track.key, what, str(track.lost), labels, shown, track.size)
    states = {each["name"]: each["elements"] for each in entry.get("platoons", [])}
    labels = {state: capitalised(state.replace("-", " ")) for state in ELEMENT_STATES}
    for platoon in platoons_in_play(unit):
        for element, state in zip(platoon.elements, states.get(platoon.id, []), strict=False):
            what = f"{element.id} {element.design}"
            controls[element.id] = _Control(f"{start}element:{element.id}", what, "fit", labels, state)
    return controls


def _lost(unit: Unit, entry: Keys) -> dict[str, int]:
    """By track. The entry of a unit that was destroyed says nothing of most."""
    lost = {unit.life.key: entry["hull_lost"]} if "hull_lost" in entry else {}
    lost |= {each.key: n for each, n in zip(unit.tracks_of("armour"), entry.get("armour_lost", []), strict=False)}
    if "systems_out" in entry:
        lost |= {each.key: int(each.id in entry["systems_out"]) for each in unit.tracks_of("system")}
    lost |= {f"ordnance:{id}": count for id, count in entry.get("spent", {}).items()}
    lost |= {f"fighters:{id}": count for id, count in entry.get("fighters_lost", {}).items()}
    killed = "admiral_killed" in entry or "general_killed" in entry
    return lost | {each.key: int(killed) for each in unit.tracks_of("leader")}


def _wording(track: Track, unit: Unit) -> tuple[str, dict[str, str]]:
    """What to call it, with the labels of a tick."""
    named = f"{track.id} {track.label}"
    match track.kind:
        case "system":
            return named, {"1": "Out", "0": "Working"}
        case "leader":
            return "Admiral" if unit.kind == "ship" else "General", {"1": "Killed", "0": "Alive"}
        case "ordnance":
            return (named, {"1": "Fired", "0": "Not fired"}) if track.size == 1 else (f"{named} spent", {})
        case "fighters":
            return f"{named} lost", {}
    return f"{capitalised(track_name(track))} lost", {}


def _note_pages(photos: Photographed, readings: Sequence[PageReading], draft: Draft) -> None:
    """Each empire's pages are counted on the paper that it was last photographed on."""
    for plan in (each.plan for each in readings):
        photos.pages[plan.empire] = sorted({*photos.pages.get(plan.empire, []), plan.code.page})
    for empire in draft.battle.empires:
        read = photos.pages.get(empire, [])
        if not read or any(each.plan.empire == empire for each in readings):
            missing = (each for each in draft.missing if each.empire == empire and each.page not in read)
            photos.unseen[empire] = {each.page: str(each) for each in missing}
    photos.notes = list(dict.fromkeys([*photos.notes, *draft.notes]))
