"""Asks for a result, and builds the same form that a result file gives."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from fleetthrust.core.battle.mission_results import aim_in_words, missions_of
from fleetthrust.core.battle.model import NOBODY, Battle, Fate, Platoon, Track, TrackKind, Unit
from fleetthrust.core.battle.results import ResultForm, read_result, typed_names
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.output.sections import Section, Table
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems, Refused
from ftbridge.cli.output import say, say_sections
from ftbridge.cli.questions import Back, ask, at_terminal, yes_or_no
from ftbridge.intake.results.casualties import read_platoon
from ftbridge.intake.results.credits import pick, pick_unit
from ftbridge.intake.results.marks import read_armour, read_counts, read_number, read_systems
from ftbridge.result_boxes import all_in_pack_order, enemies, platoons_in_play
from ftbridge.sheets.pack.cards import earlier_damage

Keys = dict[str, Any]  # part of one unit's entry in a result
_MISSIONS = "missions"  # typed in place of a unit
_WHO = "Which enemy gets the credit? (number or name; Enter for none)"
_COUNTED: dict[TrackKind, tuple[str, str]] = {
    "ordnance": ("spent", "Shots spent"),
    "fighters": ("fighters_lost", "Fighters lost"),
    "tally": ("fighter_hits", "Hits scored by fighters"),
}


@dataclass(frozen=True)
class Question:
    text: str
    read: Callable[[str], Keys]
    hint: str = ""


class ResultEntry:
    """Who holds the place, the missions, the units that changed, then a summary to accept."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.units = all_in_pack_order(battle)
        self.names = typed_names(battle)
        self.holder = NOBODY
        self.missions = missions_of(battle)
        self.achieved: list[str] | None = None
        self.entries: dict[str, Keys] = {}  # by unit id, in the order given
        self._listed = False

    def run(self, summary: Callable[[ResultForm], list[str]], *, confirm: bool) -> ResultForm:
        """`summary` says what a form would do, or refuses it."""
        say(f"{self.battle.id}, the {self.battle.kind} battle at {self.battle.place}.")
        say('At any question, "back" goes back and "quit" leaves without saving.')
        self.holder = ask_holder(self.battle)
        # Piped answers come in a fixed order, so the missions are asked for only when they say so.
        while at_terminal() and not self._ask_missions():
            self.holder = ask_holder(self.battle)
        self._ask_units()
        return self.review(summary, confirm=confirm)

    def review(self, summary: Callable[[ResultForm], list[str]], *, confirm: bool = True) -> ResultForm:
        """Shows the result as it stands, until it is accepted."""
        while True:
            form = self._form(self.holder, self.entries)
            try:
                say("", *summary(form))
            except Refused as refusal:
                say(*(f"  {problem}" for problem in refusal.problems))
                self.holder = ask_holder(self.battle)
                self._ask_units()
                continue
            try:
                if not confirm or ask("Save this result? (yes, or no to change it)", yes_or_no):
                    return form
            except Back:
                pass
            say(f'Pick a unit to give it afresh, or go "back" to change who holds {self.battle.place}.')
            self._ask_units()

    def _ask_missions(self) -> bool:
        """Going back from the first leaves them as they were, and gives False."""
        achieved = ask_missions(self.battle)
        if self.missions and achieved is not None:
            self.achieved = achieved
        return achieved is not None

    def _list_units(self) -> None:
        self._listed = True
        rows: list[list[str | int]] = [
            [number, self.names[unit.id], unit.empire, unit.design, earlier_damage(unit)]
            for number, unit in enumerate(self.units, 1)
        ]
        say_sections([Section("", table=Table(["No.", "Unit", "Empire", "Design", "Before the battle"], rows))])
        if not at_terminal():
            say('To credit a kill, add who made it: "d by NAME" or "c by NAME".')

    def _ask_units(self) -> None:
        if not self._listed:
            self._list_units()
        names = [self.names[unit.id] for unit in self.units]
        also = f'"{_MISSIONS}" to mark those; ' if self.missions else ""

        def read(answer: str) -> int | str | None:
            if self.missions and fold(answer) == _MISSIONS and not match(answer, names):
                return _MISSIONS
            return pick(answer, names) if answer else None

        while True:
            try:
                picked = ask(f"A unit that changed (number or name; {also}Enter when done)", read)
            except Back:
                self.holder = ask_holder(self.battle)
                continue
            if picked is None:
                return
            if isinstance(picked, int):
                self._ask_unit(self.units[picked])
            else:
                self._ask_missions()

    def _ask_unit(self, unit: Unit) -> None:
        """Going back from its first question leaves the unit as it was."""
        answers: list[Keys] = []
        while True:
            so_far = {key: value for keys in answers for key, value in keys.items()}
            questions = list(_questions(unit, self.battle, so_far))
            # Piped answers come in a fixed order, so they give the credit in the same breath: "d by Vigil".
            if at_terminal() and self._is_lost(unit, so_far) and "destroyed_by" not in so_far:
                questions.append(Question(_WHO, partial(_credit, self.battle)))
            if len(answers) >= len(questions):
                self.entries[unit.id] = so_far
                return
            question = questions[len(answers)]
            if question.hint:
                say(f"  {question.hint}")
            try:
                answers.append(ask(f"  {question.text}", partial(self._checked, unit, so_far, question)))
            except Back:
                if not answers:
                    return
                answers.pop()

    def _is_lost(self, unit: Unit, keys: Keys) -> bool:
        outcome = read_result(self._form(self.holder, {unit.id: keys}), self.battle, Problems())
        return outcome.fates.get(unit.id, Fate()).is_lost

    def _checked(self, unit: Unit, so_far: Keys, question: Question, answer: str) -> Keys:
        """Each answer meets the checks of a result file at once, while it can still be asked again."""
        keys = question.read(answer) if answer else {}
        problems = Problems()
        read_result(self._form(self.holder, {unit.id: so_far | keys}), self.battle, problems)
        # Whether the holder has anything left is known only once every unit is given.
        Problems([each for each in problems.found if each.path[:1] != ("held_by",)]).refuse()
        return keys

    def _form(self, holder: str, entries: dict[str, Keys]) -> ResultForm:
        typed: Keys = {"battle": self.battle.id, "held_by": holder}
        if self.achieved is not None:
            typed["achieved"] = self.achieved
        for unit in self.units:
            if entries.get(unit.id):
                typed.setdefault(f"{unit.kind}s", []).append({"name": self.names[unit.id], **entries[unit.id]})
        return checked(ResultForm, typed)


def ask_holder(battle: Battle) -> str:
    holders = [*battle.empires, NOBODY]
    choices = ", ".join(f"{number} {name}" for number, name in enumerate(holders, 1))
    while True:
        try:
            return holders[ask(f"Who holds {battle.place}? ({choices})", partial(pick, names=holders))]
        except Back:
            say('  This is the first question. "quit" leaves without saving.')


def ask_missions(battle: Battle) -> list[str] | None:
    """Who achieved theirs, or None on going back from the first."""
    missions = missions_of(battle)
    answers: list[bool] = []
    while len(answers) < len(missions):
        mission = missions[len(answers)]
        say(aim_in_words(mission), f"  {mission.test}")
        try:
            answers.append(ask(f"  Did {listed(mission.empires)} achieve it? (yes or no)", yes_or_no))
        except Back:
            if not answers:
                return None
            answers.pop()
    return [each.empires[0] for each, yes in zip(missions, answers, strict=True) if yes]


def _questions(unit: Unit, battle: Battle, so_far: Keys) -> Iterator[Question]:
    """Only what this unit has, and nothing more of a wreck. Enter leaves a thing as it was."""
    life, is_ship = unit.life, unit.kind == "ship"
    if is_ship:
        text, key, all_of_it = f"hull lost in all, {_now(life)}", "hull_lost", life.size
    else:
        all_of_it = unit.can_lose
        text, key = f"points lost in this battle, of {all_of_it:,}", "points_lost"
    if platoons_in_play(unit):
        text = f'{unit.name}: "p" to go platoon by platoon, or {text}, or "d" for destroyed'
        yield Question(text, partial(_by_platoon_or_points, battle, all_of_it))
    else:
        yield Question(f'{unit.name}: {text}, or "d" for destroyed', partial(_loss, battle, key, all_of_it))
    if "platoons" in so_far:
        yield from _platoon_questions(unit, so_far["platoons"])
    if so_far.get("status") != "destroyed":
        if is_ship:
            yield from _ship_questions(unit)
        ends = '"w" withdrew, "c" was captured' if is_ship else '"w" withdrew'
        yield Question(
            f"{ends}, or Enter if it stayed", partial(_end, battle, enemies(unit, battle) if is_ship else [])
        )
    if unit.tracks_of("leader"):
        leader = "admiral" if is_ship else "general"
        yield Question(f"Was the {leader} killed? [no]", lambda answer: {f"{leader}_killed": yes_or_no(answer)})


def _ship_questions(unit: Unit) -> Iterator[Question]:
    if layers := unit.tracks_of("armour"):
        text, hint = f"Armour lost in all, {_now(layers[0])}", ""
        if len(layers) > 1:
            text = f'Armour lost in all: a number for each layer, inner first, or such as "L{layers[-1].id} 1"'
            hint = ", ".join(f"L{layer.id} {_now(layer)}" for layer in layers)
        yield Question(text, lambda answer: {"armour_lost": read_armour(answer, unit)}, hint)
    if systems := unit.tracks_of("system"):
        out = " ".join(track.id for track in systems if track.lost) or "none"
        yield Question(
            f'All systems now out, by id, or "none" [{out}]',
            partial(_systems_out, unit),
            ", ".join(f"{track.id} {track.label}" for track in systems),
        )
    for kind, (key, text) in _COUNTED.items():
        if tracks := unit.tracks_of(kind):
            hint = ", ".join(f"{track.id} {track.label} {_now(track)}" for track in tracks)
            yield Question(f"{text} in all, such as {tracks[0].id}=1", partial(_counts, key, unit, kind), hint)


def _platoon_questions(unit: Unit, so_far: list[Keys]) -> Iterator[Question]:
    for index, platoon in enumerate(platoons_in_play(unit)):
        ids = [element.id for element in platoon.elements]
        hint = (
            f'Such as "{ids[0]} destroyed", "2 knocked out, 1 damaged", "all immobilised" or "150 points". '
            '"des", "ko", "imm" and "dam" will do. Enter if it is unhurt.'
        )
        text = f"{platoon.id} {platoon.name} ({' '.join(ids)})"
        yield Question(text, partial(_casualties, platoon, so_far), "" if index else hint)


def _by_platoon_or_points(battle: Battle, all_of_it: int, answer: str) -> Keys:
    return (
        {"platoons": []} if "platoons".startswith(answer.lower()) else _loss(battle, "points_lost", all_of_it, answer)
    )


def _casualties(platoon: Platoon, so_far: list[Keys], answer: str) -> Keys:
    keys = read_platoon(answer, platoon)
    return {"platoons": [*so_far, {"name": platoon.id, **keys}]} if keys else {}


def _now(track: Track) -> str:
    return f"of {track.size:,} [{track.lost:,}]"


def _credit(battle: Battle, answer: str) -> Keys:
    names = typed_names(battle)
    if fold(answer) == NOBODY and not match(answer, names.values()):
        return {"destroyed_by": NOBODY}
    return {"destroyed_by": names[pick_unit(answer, battle).id]}


def _loss(battle: Battle, key: str, all_of_it: int, answer: str) -> Keys:
    word, _, victor = answer.partition(" ")
    if victor and "destroyed".startswith(word.lower()):
        return {"status": "destroyed"} | _credit(battle, _after_by(victor))
    if "destroyed".startswith(answer.lower()) or read_number(answer) == all_of_it:
        return {"status": "destroyed"}
    return {key: read_number(answer)}


def _after_by(words: str) -> str:
    first, _, rest = words.strip().partition(" ")
    return rest.strip() if rest and first.lower() == "by" else words.strip()


def _end(battle: Battle, enemies: list[str], answer: str) -> Keys:
    word, _, captor = answer.partition(" ")
    if "withdrew".startswith(word.lower()):
        return {"status": "withdrew"}
    if not enemies or not "captured".startswith(word.lower()):
        raise Refused('Answer "w" or "c", or press Enter.' if enemies else 'Answer "w", or press Enter.')
    if not captor and len(enemies) > 1:
        choices = listed((f'"c {enemy}"' for enemy in enemies), "or")
        raise Refused(f"Say who captured it: {choices}.")
    captor = _after_by(captor) or enemies[0]
    if not match(captor, battle.empires):
        with suppress(Refused):  # it may be an empire's name, mistyped
            victor = pick_unit(captor, battle)
            return {"captured_by": victor.empire, "destroyed_by": typed_names(battle)[victor.id]}
    return {"captured_by": captor}


def _counts(key: str, unit: Unit, kind: TrackKind, answer: str) -> Keys:
    return {key: read_counts(answer, unit, kind)}


def _systems_out(unit: Unit, answer: str) -> Keys:
    """The whole list. Where the answer says which were fixed, as the result sheet does, the others stay out."""
    systems = read_systems(answer, unit)
    earlier = [track.id for track in unit.tracks_of("system") if track.lost and track.id not in systems.fixed]
    return {"systems_out": list(dict.fromkeys(earlier + systems.out)) if systems.fixed else systems.out}
