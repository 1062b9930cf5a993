"""Makes the readings of a battle's pages into a result, with all that a person must still say."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from fleetthrust.core.battle.brigade_results import STATES
from fleetthrust.core.battle.model import Battle, Track, Unit
from fleetthrust.core.battle.results import ResultForm, typed_names
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.output.wording import listed
from ftbridge.photos.model import Doubt, PageReading
from ftbridge.photos.sightings import FATE, Sighting, sightings
from ftbridge.queries.pack import Pack
from ftbridge.result_boxes import all_in_pack_order, enemies, platoons_in_play
from ftbridge.sheets.pack.forces.plans import page_plans
from ftbridge.sheets.pack.page_plan import PagePlan
from ftbridge.sheets.paper import Paper

Keys = dict[str, Any]  # one unit's entry, as a result file has it
Answers = Mapping[tuple[str, str], str]  # by a question's unit and key

STAYED, DESTROYED, WITHDREW, CAPTURED, FIT, YES, NO = "stayed", "destroyed", "withdrew", "captured", "fit", "yes", "no"
_COUNTED = {"hull": "hull boxes", "armour": "armour boxes", "ordnance": "shots", "fighters": "fighters"}


@dataclass(frozen=True)
class Question:
    unit: str  # its id
    key: str  # a track's key, an element's id or `FATE`
    text: str  # it does not name the unit
    choices: Sequence[str] | range
    guess: str | None  # what the draft says until it is answered; with None it says that nothing happened
    doubts: list[Doubt]  # why it is asked: one or more


@dataclass(frozen=True)
class MissingPage:
    empire: str
    page: int
    units: list[str]  # their names

    def __str__(self) -> str:
        return f"{self.empire}'s page {self.page} ({listed(self.units)})"


@dataclass
class Draft:
    battle: Battle
    entries: dict[str, Keys] = field(default_factory=dict)  # by id, for every unit on the pages, even the unharmed
    questions: list[Question] = field(default_factory=list)  # those not answered yet
    missing: list[MissingPage] = field(default_factory=list)
    unfinished: list[str] = field(default_factory=list)  # the names of units that run on to a missing page
    notes: list[str] = field(default_factory=list)  # what a photograph cannot show

    @property
    def doubts(self) -> list[Doubt]:
        """Why each question is asked."""
        return list(dict.fromkeys(doubt for each in self.questions for doubt in each.doubts))

    def form(self, held_by: str | None = None, achieved: Sequence[str] | None = None) -> ResultForm:
        typed: Keys = {"battle": self.battle.id, "held_by": held_by, "achieved": achieved}
        names = typed_names(self.battle)
        for unit in self.battle.units:
            if unit.id in self.entries:
                typed.setdefault(f"{unit.kind}s", []).append({"name": names[unit.id], **self.entries[unit.id]})
        return checked(ResultForm, {key: value for key, value in typed.items() if value is not None})


def drafted(
    pack: Pack,
    readings: Sequence[PageReading],
    answers: Answers | None = None,
    plans: Callable[[Paper], list[PagePlan]] | None = None,
) -> Draft:
    """`plans` spares working out the pack's pages again."""
    battle, seen, names = pack.battle, sightings(readings), typed_names(pack.battle)
    draft = Draft(battle)
    shown = {unit for reading in readings for unit, _ in reading.plan.cards}
    units = [unit for unit in all_in_pack_order(battle) if unit.id in shown]
    for plan in _missing(battle, readings, plans or (lambda paper: page_plans(pack, paper))):
        on_it = dict.fromkeys(unit for unit, _ in plan.cards)
        draft.missing.append(MissingPage(plan.empire, plan.code.page, [names[id] for id in on_it]))
        draft.unfinished += [names[id] for id in on_it if id in shown and names[id] not in draft.unfinished]
    for unit in units:
        sheet = _Sheet(unit, battle, seen.get(unit.id, {}), answers or {})
        draft.entries[unit.id] = sheet.entry()
        draft.questions += sheet.questions
    afloat = [unit for unit in units if "systems_out" in draft.entries[unit.id]]
    if unmended := [names[unit.id] for unit in afloat if any(each.lost for each in unit.tracks_of("system"))]:
        draft.notes.append(
            f"A photograph cannot show repairs, so what was out on {listed(unmended)} before the battle stays out."
        )
    if scoring := [names[unit.id] for unit in units if unit.tracks_of("tally")]:
        draft.notes.append(f"The hits scored by the fighters of {listed(scoring)} have no boxes, so are not read.")
    return draft


def _missing(
    battle: Battle, readings: Sequence[PageReading], plans: Callable[[Paper], list[PagePlan]]
) -> list[PagePlan]:
    """Two players may have printed on different paper, which breaks the pages at different places."""
    if not readings:
        return plans(Paper.A4)
    papers = {each.plan.empire: each.plan.code.paper for each in readings}
    codes = {each.plan.code for each in readings}
    boxes = {(box.unit, box.key, box.number) for each in readings for box in each.plan.boxes}
    return [
        plan
        for empire in battle.empires
        for plan in plans(papers.get(empire, readings[0].plan.code.paper))
        if plan.empire == empire and plan.cards and plan.code not in codes
        if not (plan.boxes and all((box.unit, box.key, box.number) in boxes for box in plan.boxes))
    ]


class _Sheet:
    """One unit's entry. Nothing is asked that an earlier answer has made pointless."""

    def __init__(self, unit: Unit, battle: Battle, seen: dict[str, Sighting], answers: Answers) -> None:
        self.unit = unit
        self.captors = {f"{CAPTURED} by {each}": each for each in enemies(unit, battle) if unit.kind == "ship"}
        self.seen = seen
        self.answers = answers
        self.questions: list[Question] = []

    def entry(self) -> Keys:
        unit, fate = self.unit, self._fate()
        keys: Keys = {}
        if fate in self.captors:
            keys["captured_by"] = self.captors[fate]
        elif fate != STAYED:
            keys["status"] = fate
        if fate != DESTROYED or self.questions:
            keys |= self._ship(fate) if unit.kind == "ship" else self._brigade()
        if any(self._lost(track) > track.lost for track in unit.tracks_of("leader")):
            keys["admiral_killed" if unit.kind == "ship" else "general_killed"] = True
        return keys

    def _fate(self) -> str:
        marked, life = sorted(key for key, _ in self._seen(FATE).marked), self.unit.life
        guess, why = marked[0] if marked else STAYED, ""
        if len(marked) > 1:
            guess, why = "", f"{listed([each.capitalize() for each in marked])} are marked together."
        elif guess in (WITHDREW, CAPTURED) and life.lost + len(self._seen(life.key).marked) == life.size:
            guess, why = "", f"{guess.capitalize()} is marked, and so is every hull box."
        elif guess == CAPTURED and len(self.captors) > 1:
            guess, why = "", "Captured is marked, and it has more than one enemy."
        elif guess == CAPTURED:
            guess = next(iter(self.captors))
        choices = [STAYED, DESTROYED, WITHDREW, *self.captors]
        return self._settle(FATE, "What became of it?", choices, guess or None, why) or STAYED

    def _ship(self, fate: str) -> Keys:
        unit = self.unit
        keys: Keys = {"hull_lost": self._lost(unit.life, lives=fate not in (STAYED, DESTROYED))}
        if keys["hull_lost"] == unit.life.size and not self.questions:
            return keys
        if layers := unit.tracks_of("armour"):
            keys["armour_lost"] = [self._lost(each) for each in layers]
        if systems := unit.tracks_of("system"):
            keys["systems_out"] = [each.id for each in systems if self._lost(each)]
        if stores := unit.tracks_of("ordnance"):
            keys["spent"] = {each.id: self._lost(each) for each in stores}
        if groups := unit.tracks_of("fighters"):
            keys["fighters_lost"] = {each.id: self._lost(each) for each in groups}
        return keys

    def _brigade(self) -> Keys:
        unit = self.unit
        if platoons := platoons_in_play(unit):
            states = {each.id: [self._state(element.id) for element in each.elements] for each in platoons}
            return {"platoons": [{"name": id, "elements": each} for id, each in states.items()]}
        why = "Its losses are written as a number, which is not read."
        lost = self._settle(unit.life.key, "How many points did it lose?", range(unit.can_lose + 1), None, why)
        return {"points_lost": int(lost or 0)}

    def _state(self, element: str) -> str:
        seen = self._seen(element)
        guess = STATES[seen.state] if seen.state else None if seen.marked else FIT
        why = "" if guess or seen.doubts else f"{element} is marked, but its state cannot be told."
        return (
            self._settle(element, f"What state is {element} in?", [FIT, *reversed(STATES.values())], guess, why) or FIT
        )

    def _lost(self, track: Track, lives: bool = False) -> int:
        """In all, earlier damage too. If the ship `lives`, it has a box of this track left."""
        lost, most = track.lost + len(self._seen(track.key).marked), track.size - lives
        if track.kind in ("system", "leader"):
            text = f"Is {track.id} ({track.label}) out?" if track.id else f"Was its {track.label or 'leader'} killed?"
            return int(self._settle(track.key, text, [NO, YES], YES if lost else NO) == YES)
        of = f" of {track.label if track.kind == 'armour' else track.id}" if track.id else ""
        text = f"How many {_COUNTED.get(track.kind, 'boxes')}{of} are marked in all, earlier ones too?"
        guess, why = str(min(lost, most)), ""
        if track.key not in self.seen and track.kind == "hull":
            guess, why = "", "Its hull is kept as a number, which is not read."
        elif lost > most:
            why = "Every hull box is marked, but it was not destroyed."
        return int(self._settle(track.key, text, range(track.least_lost, most + 1), guess or None, why) or track.lost)

    def _seen(self, key: str) -> Sighting:
        return self.seen.get(key) or Sighting(card=next((each.card for each in self.seen.values()), b""))

    def _settle(
        self, key: str, text: str, choices: Sequence[str] | range, guess: str | None, why: str = ""
    ) -> str | None:
        """The answer, or else the guess, and then the question is noted if there is any doubt."""
        if answer := self.answers.get((self.unit.id, key)):
            return answer
        seen = self._seen(key)
        if doubts := seen.doubts + [Doubt(self.unit.id, key, why, seen.card)] * bool(why):
            self.questions.append(Question(self.unit.id, key, text, choices, guess, doubts))
        return guess
