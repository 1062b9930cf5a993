"""Finds the control of the result page that each problem is about."""

from collections.abc import Iterable
from dataclasses import dataclass

from fleetthrust.core.battle.model import Battle, TrackKind, Unit
from fleetthrust.core.problems import Problem, Problems
from ftbridge.result_boxes import platoons_in_play
from ftbridge.web.results.marks import CONTROL, Marks, numbered, platoons_marked
from ftbridge.web.results.photographed import LOOKED_AT, Photographed

_TRACKS: dict[str | int, TrackKind] = {
    "hull_lost": "hull",
    "armour_lost": "armour",
    "spent": "ordnance",
    "fighters_lost": "fighters",
    "fighter_hits": "tally",
    "points_lost": "points",
}


@dataclass(frozen=True)
class Fault:
    words: str
    control: str = ""  # its name, which is its id too


def faults(problems: Iterable[Problem], marks: Marks, battle: Battle) -> list[Fault]:
    return [Fault(each.message, _control(each, marks, battle)) for each in problems]


def check_looked_at(photos: Photographed, battle: Battle) -> None:
    problems = Problems()
    for start, unit in numbered(battle):
        for name in photos.waiting_on(start):
            words = f"A doubt about {unit.name} needs your answer: {photos.doubts[name].what}."
            problems.at(CONTROL, LOOKED_AT + name).add(words)
    problems.refuse()


def _control(problem: Problem, marks: Marks, battle: Battle) -> str:
    match problem.path:
        case (str(first), str(name)) if first == CONTROL:
            return name
        case ("held_by" | "achieved" as name, *_):
            return name
        case ("ships" | "brigades" as kind, int(index), *inside):
            start, unit = [each for each in numbered(battle) if f"{each[1].kind}s" == kind][index]
            own = {name.removeprefix(start): value for name, value in marks.items() if name.startswith(start)}
            return start + _on_sheet(inside, own, unit)
    return ""


def _on_sheet(path: list[str | int], marks: Marks, unit: Unit) -> str:
    match path:
        case ["platoons", int(index), *_]:
            return f"platoon:{platoons_marked(marks, platoons_in_play(unit))[index].id}"
        case ["destroyed_by", *_]:
            return "by"
        case [key, *_] if key in _TRACKS and (tracks := unit.tracks_of(_TRACKS[key])):
            counts = ((each, marks.get(each.key, "").strip()) for each in tracks)
            wrong = (each for each, n in counts if n.isdecimal() and not each.least_lost <= int(n) <= each.size)
            return next(wrong, tracks[0]).key
        case [] if unit.kind == "brigade":
            return unit.life.key
    return "fate"
