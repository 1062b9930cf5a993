"""A pack whose result sheet was filled in on a screen, read into the same form as a result file."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from fleetthrust.core.battle.model import NOBODY, Battle, Platoon, Unit
from fleetthrust.core.battle.results import ResultForm, read_result, typed_names
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Problems, Refused
from ftbridge.intake.results.casualties import read_casualties
from ftbridge.intake.results.credits import read_credits
from ftbridge.intake.results.marks import read_armour, read_counts, read_number, read_systems
from ftbridge.intake.results.pdf_boxes import Boxes, read_boxes
from ftbridge.intake.source import LARGEST_FILE, Source, read_bytes, source_from_bytes
from ftbridge.refusals import in_file
from ftbridge.result_boxes import (
    CODE,
    CREDITS,
    CREDITS_HEADING,
    DESTROYED,
    PLATOON_COLUMNS,
    PLATOON_POINTS,
    WITHDREW,
    Column,
    achieved_in,
    applies,
    enemies,
    forces_digest,
    holder_boxes,
    no_mission_box,
    of_another_scenario,
    platoon_boxes,
    platoons_in_play,
    unit_boxes,
)

LARGEST_PDF = 50_000_000
NO_FORM = (
    "This PDF has no result form in it. A pack loses its boxes when it is printed to PDF again, flattened or scanned. "
    'Fill in the original pack and use "Save", or give the result with: ftbridge results enter'
)
DRAWN_ON = "Something was drawn or typed on top of the pages. Only what is in the form's own boxes is read."
_DASHES = "-\u2013\u2014 "


@dataclass(frozen=True)
class FilledForm(Source):
    """Its `text` is the form's code, which says what it was printed for."""

    boxes: Boxes

    @property
    def battle(self) -> str:
        return self.text.split("/", 2)[2]

    @property
    def touched(self) -> bool:
        return any(value for name, value in self.boxes.values.items() if name != CODE)

    def check_campaign(self, mark: str) -> None:
        if self.text.split("/")[0] != mark:
            raise Refused(f"This form was printed for {self.battle} of another campaign.")

    def read(self, battle: Battle) -> tuple[ResultForm, list[str]]:
        """The result and any warnings. A refusal names the unit and the column of each problem."""
        if self.text.split("/")[1] != forces_digest(battle):
            raise Refused(_other_forces(battle))
        reading = _Reading(self.boxes.values, battle)
        if of_another_scenario(reading.ticked, battle):
            raise Refused(_other_scenario(battle))
        if not reading.is_whole():
            raise Refused(
                "This form has lost some of its boxes, so part of the result may be missing. "
                "Fill in the original pack, and save it with all its pages."
            )
        drawn_on = [DRAWN_ON] * self.boxes.drawn_on
        if not self.touched:
            advice = f"Fill in the result sheet at the end of the pack, at least who holds {battle.place}, and save it."
            raise Refused(" ".join(["Nothing is filled in on this form.", *drawn_on, advice]))
        return reading.form(), [f"{self.name}: {warning}" for warning in drawn_on + reading.warnings]


def read_result_file(path: Path) -> Source:
    """A filled pack or a text file."""
    is_pdf = path.suffix.lower() == ".pdf"
    data = read_bytes(path, LARGEST_PDF if is_pdf else LARGEST_FILE)
    name = str(path).encode(errors="replace").decode()
    return filled_form(name, data) if is_pdf or data.startswith(b"%PDF-") else source_from_bytes(name, data)


def filled_form(name: str, data: bytes) -> FilledForm:
    with in_file(name):
        boxes = read_boxes(data)
        if CODE not in boxes.values:
            raise Refused(NO_FORM)
        if boxes.values[CODE].count("/") < 2:
            raise Refused("The code that names this form's battle has been wiped or changed. Fill in a fresh pack.")
    return FilledForm(name, boxes.values[CODE], boxes)


def _other_forces(battle: Battle) -> str:
    if battle.kind == "ground":
        return (
            f"The forces in {battle.id} have changed since this form was printed. That happens to a provisional pack "
            "when the naval battle before it costs the landing some troops, and after an undo. Print the pack again "
            f"(ftbridge print {battle.id} -o NEW.pdf) and copy the result onto it, or use: ftbridge results enter "
            f"{battle.id}"
        )
    return (
        f"This form was printed for another battle that was also called {battle.id}: the forces have changed "
        f"since, as they can after an undo. Print the pack again: ftbridge print {battle.id}"
    )


def _other_scenario(battle: Battle) -> str:
    present = f'is "{battle.plan.title}"' if battle.plan else "is a plain set-up"
    return (
        f"This form marks a mission, but it was printed for another scenario of {battle.id}, which {present}. "
        f"If you played the one on the form, the referee can choose it again: ftbridge scenario {battle.id}. "
        f"If not, print the pack again (ftbridge print {battle.id} -o NEW.pdf) and copy the result onto it."
    )


class _Reading:
    def __init__(self, values: dict[str, str], battle: Battle) -> None:
        self.values = values
        self.ticked = [name for name, value in values.items() if value]
        self.battle = battle
        self.names = typed_names(battle)
        self.boxes = unit_boxes(battle)
        self.platoon_boxes = platoon_boxes(battle)
        self.problems: list[Problem] = []
        self.warnings: list[str] = []

    def is_whole(self) -> bool:
        needed = [
            name
            for unit in self.battle.on_table
            for column, name in self.boxes[unit.id].items()
            if applies(column, unit)
        ]
        needed += [name for boxes in self.platoon_boxes.values() for name in boxes.values()]
        return all(name in self.values for name in (*needed, *holder_boxes(self.battle).values()))

    def form(self) -> ResultForm:
        typed: dict[str, Any] = {"battle": self.battle.id, "held_by": self._holder(), **self._achieved()}
        units: dict[str, list[Unit]] = {}
        credited = self._credits()
        for unit in self.battle.on_table:
            if entry := self._entry(unit) | ({CREDITS: credited[unit.id]} if unit.id in credited else {}):
                typed.setdefault(f"{unit.kind}s", []).append({"name": self.names[unit.id], **entry})
                units.setdefault(f"{unit.kind}s", []).append(unit)
        form, problems = checked(ResultForm, typed), Problems()
        read_result(form, self.battle, problems)
        for problem in problems.found:
            match problem.path:
                case ("brigades", int(), "platoons", int(), *keys):
                    # Such a problem names its own platoon and brigade.
                    heading = next((each.heading for each in PLATOON_COLUMNS if each.key in keys), "")
                    message = f"{heading.removeprefix('or ')}: {problem.message}" if heading else problem.message
                    self.problems.append(replace(problem, message=message))
                case (str(), int(), "destroyed_by"):
                    self.problems.append(replace(problem, message=f"{CREDITS_HEADING}: {problem.message}"))
                case (str(kind), int(index), key, *_):
                    self._fault(units[kind][index], WITHDREW.key if key == "status" else str(key), problem)
                case _:
                    self.problems.append(problem)
        if self.problems:
            raise Refused(self.problems)
        return form

    def _credits(self) -> dict[str, str]:
        """A form may have been printed without this box."""
        try:
            return read_credits(self.values.get(CREDITS, "").strip(_DASHES), self.battle)
        except Refused as refusal:
            self.problems += [replace(each, message=f"{CREDITS_HEADING}: {each.message}") for each in refusal.problems]
            return {}

    def _holder(self) -> str:
        ticked = [holder for holder, name in holder_boxes(self.battle).items() if self.values[name]]
        if len(ticked) == 1:
            return ticked[0]
        found = f"{listed(ticked)} are ticked" if ticked else "none is ticked"
        self.problems.append(Problem(f'Tick one box after "Who holds {self.battle.place}?": {found}.'))
        return NOBODY

    def _achieved(self) -> dict[str, list[str]]:
        """With no box ticked, the form says nothing of the missions."""
        achieved, none = achieved_in(self.ticked, self.battle), no_mission_box(self.battle) in self.ticked
        if achieved and none:
            self.problems.append(Problem(f'The mission of {listed(achieved)} is ticked, and so is "None of them".'))
        return {"achieved": achieved} if achieved or none else {}

    def _entry(self, unit: Unit) -> dict[str, Any]:
        entry: dict[str, Any] = {}
        for column, name in self.boxes[unit.id].items():
            text = self.values.get(name, "")
            if not text.strip(_DASHES):
                continue
            if column not in (DESTROYED, WITHDREW):
                try:
                    entry[column.key] = self._value(unit, column, text)
                except Refused as refusal:
                    for problem in refusal.problems:
                        self._fault(unit, column.key, problem)
            elif entry.setdefault("status", column.key) != column.key:
                self._fault(unit, column.key, Problem("Destroyed is ticked too. Tick just one of the two."))
        platoons = [{"name": each.id, **keys} for each in platoons_in_play(unit) if (keys := self._platoon(unit, each))]
        return entry | {"platoons": platoons} if platoons else entry

    def _platoon(self, unit: Unit, platoon: Platoon) -> dict[str, object]:
        """A 0 says no more than an empty box, so it clashes with no other way of giving the losses."""
        keys: dict[str, object] = {}
        for column, name in self.platoon_boxes[unit.id, platoon.id].items():
            text = self.values[name]
            try:
                if text.strip(_DASHES):
                    keys[column.key] = read_number(text) if column == PLATOON_POINTS else read_casualties(text, platoon)
            except Refused as refusal:
                box = f"{self.names[unit.id]}, platoon {platoon.id}, {column.heading.removeprefix('or ')}"
                self.problems += [replace(each, message=f"{box}: {each.message}") for each in refusal.problems]
        return {key: value for key, value in keys.items() if value}

    def _value(self, unit: Unit, column: Column, text: str) -> object:
        match column.track:
            case None:
                return self._captor(unit, column, text)
            case "leader":
                return True
            case "system":
                return self._systems_out(unit, text)
            case "armour":
                return read_armour(text, unit)
            case "ordnance" | "fighters" | "tally":
                return read_counts(text, unit, column.track)
            case _:
                return read_number(text)

    def _captor(self, unit: Unit, column: Column, text: str) -> str:
        captors = enemies(unit, self.battle)
        likely = captors if column.tick else [each for each in captors if fold(each).startswith(fold(text))]
        if captor := likely[0] if len(likely) == 1 else match(text, captors):
            return captor
        raise Refused(f'Write {listed(captors, "or")}, not "{text}".')

    def _systems_out(self, unit: Unit, text: str) -> list[str]:
        """Many write only the new losses, and an enemy's copy does not show the old. So mending must be said."""
        systems = read_systems(text, unit)
        earlier = [track.id for track in unit.tracks_of("system") if track.lost]
        kept = [id for id in earlier if id not in (*systems.out, *systems.fixed)]
        if kept:
            self.warnings.append(
                f"{self.names[unit.id]} still has {listed(kept)} out from an earlier battle. "
                f'For one that damage control mended, write "{kept[0]} fixed".'
            )
        return kept + systems.out

    def _fault(self, unit: Unit, key: str, problem: Problem) -> None:
        heading = next((column.heading for column in self.boxes[unit.id] if column.key == key), key)
        self.problems.append(replace(problem, message=f"{self.names[unit.id]}, {heading}: {problem.message}"))
