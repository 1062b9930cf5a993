"""The controls of the result page: their names, their values for an outcome, and the `ResultForm` that they make."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, get_args

from pydantic import ValidationError

from fleetthrust.core.battle.mission_results import is_achieved
from fleetthrust.core.battle.model import NOBODY, Battle, ElementState, Fate, Outcome, Platoon, Track, Unit
from fleetthrust.core.battle.results import ResultForm, typed_names
from fleetthrust.core.battle.salvage import platoon_key
from fleetthrust.core.problems import Problem, Problems, Refused
from ftbridge.intake.results.marks import read_number
from ftbridge.result_boxes import (
    ACHIEVED,
    achieved_in,
    all_in_pack_order,
    enemies,
    mission_boxes,
    of_another_scenario,
    platoons_in_play,
)
from ftbridge.sheets.pack.cards import track_name

Marks = Mapping[str, str]
ELEMENT_STATES = ("fit", *get_args(ElementState))
CAPTURED = "captured:"
CONTROL = "control"  # starts the path of a problem with one control, whose name follows


def numbered(battle: Battle) -> list[tuple[str, Unit]]:
    """Each unit on the table, with what the names of its controls start with."""
    return [(f"u{number}.", unit) for number, unit in enumerate(all_in_pack_order(battle), 1)]


def marks_in(form: Mapping[str, str], battle: Battle) -> dict[str, str]:
    starts = ("held_by", ACHIEVED, *(start for start, _ in numbered(battle)))
    return {name: value for name, value in form.items() if name.startswith(starts)}


def fates(unit: Unit, battle: Battle) -> dict[str, str]:
    """What may become of it: each control's value and label."""
    captors = enemies(unit, battle) if unit.kind == "ship" else []
    captures = {CAPTURED + each: f"Captured by {each}" if len(captors) > 1 else "Captured" for each in captors}
    return {"": "In action", "destroyed": "Destroyed", "withdrew": "Withdrew"} | captures


def marks_of(outcome: Outcome | None, battle: Battle) -> dict[str, str]:
    """With no outcome, the sheets as they came to the table."""
    marks = {"held_by": outcome.held_by or NOBODY} if outcome else {}
    marks |= {name: "1" for name, each in mission_boxes(battle).items() if outcome and is_achieved(each, outcome)}
    for start, unit in numbered(battle):
        fate = outcome.fates.get(unit.id, Fate()) if outcome else Fate()
        marks[start + "fate"] = CAPTURED + fate.captured_by if fate.captured_by else fate.status or ""
        marks |= {start + "by": fate.destroyed_by} if fate.destroyed_by else {}
        marks |= {start + track.key: str(fate.marks.get(track.key, track.lost)) for track in unit.tracks}
        if unit.kind == "brigade":
            by_platoon = {f"{start}element:{id}": str(state) for id, state in fate.elements.items()}
            keys = (platoon_key(platoon.id) for platoon in unit.platoons)
            by_platoon |= {start + key: str(fate.marks[key]) for key in keys if key in fate.marks}
            lost = fate.marks.get(unit.life.key, unit.life.lost) - unit.life.lost
            marks |= by_platoon | {start + unit.life.key: "" if by_platoon or not lost else str(lost)}
    return marks


def form_of(marks: Marks, battle: Battle) -> ResultForm:
    problems, names = Problems(), typed_names(battle)
    typed: dict[str, Any] = {"battle": battle.id, "held_by": marks.get("held_by"), "ships": [], "brigades": []}
    for start, unit in numbered(battle):
        own = {name.removeprefix(start): value for name, value in marks.items() if name.startswith(start)}
        sheet = _Sheet(start, own, problems)
        entry = _ship(sheet, unit) if unit.kind == "ship" else _brigade(sheet, unit)
        fate = own.get("fate", "")
        if fate not in fates(unit, battle):
            sheet.at("fate").add(f"Choose what became of {unit.name}.")
        elif fate:
            entry["captured_by" if fate.startswith(CAPTURED) else "status"] = fate.removeprefix(CAPTURED)
        if victor := own.get("by"):
            entry["destroyed_by"] = names.get(victor, victor)
        typed[f"{unit.kind}s"].append(entry | {"name": names[unit.id]})
    ticked = [name for name, value in marks.items() if value == "1"]
    typed["achieved"] = achieved_in(ticked, battle)
    if of_another_scenario(ticked, battle):
        problems.at("achieved").add("The scenario has changed since that page was opened. Mark the missions afresh.")
    if typed["held_by"] not in (*battle.empires, NOBODY):
        problems.at("held_by").add(f"Choose who holds {battle.place} after the battle.")
    problems.refuse()
    try:
        return ResultForm.model_validate(typed)
    except ValidationError as error:
        raise Refused([Problem("That cannot be part of a result.", error.errors()[0]["loc"])]) from None


def platoons_marked(marks: Marks, platoons: list[Platoon]) -> list[Platoon]:
    """Those that a result lists, given the marks of their brigade."""
    return [each for each in platoons if _platoon(_Sheet("", marks, Problems()), each, "")]


@dataclass(frozen=True)
class _Sheet:
    """One unit's marks, by what follows the start of their names."""

    start: str
    marks: Marks
    problems: Problems

    def at(self, control: str) -> Problems:
        return self.problems.at(CONTROL, self.start + control)

    def ticked(self, control: str) -> bool:
        return self.marks.get(control) == "1"

    def count(self, control: str, what: str) -> int | None:
        digits = self.marks.get(control, "").strip()
        try:
            return read_number(digits) if digits else None
        except Refused:
            self.at(control).add(f'The loss to {what} must be a whole number, not "{digits[:20]}".')
            return None


def _ship(sheet: _Sheet, unit: Unit) -> dict[str, Any]:
    def lost(track: Track) -> int:
        what = f"{unit.name}'s {track_name(track) if track.kind == 'armour' else track.id or track.kind}"
        if sheet.marks.get(track.key) == "":  # which is also what a browser sends from a number box that it cannot read
            sheet.at(track.key).add(f"The loss to {what} must be one whole number, from {track.lost} to {track.size}.")
        count = sheet.count(track.key, what)
        return track.lost if count is None else count

    layers = [lost(track) for track in unit.tracks_of("armour")]
    return {
        "hull_lost": lost(unit.life),
        "armour_lost": layers if len(layers) > 1 else next(iter(layers), None),
        "systems_out": [track.id for track in unit.tracks_of("system") if sheet.ticked(track.key)],
        "spent": {track.id: lost(track) for track in unit.tracks_of("ordnance")},
        "fighters_lost": {track.id: lost(track) for track in unit.tracks_of("fighters")},
        "fighter_hits": {track.id: lost(track) for track in unit.tracks_of("tally")},
        "admiral_killed": _leader_killed(sheet, unit),
    }


def _brigade(sheet: _Sheet, unit: Unit) -> dict[str, Any]:
    platoons = {platoon.id: _platoon(sheet, platoon, unit.name) for platoon in platoons_in_play(unit)}
    return {
        "points_lost": sheet.count(unit.life.key, f"{unit.name}'s points") or None,
        "platoons": [losses | {"name": id} for id, losses in platoons.items() if losses],
        "general_killed": _leader_killed(sheet, unit),
    }


def _platoon(sheet: _Sheet, platoon: Platoon, brigade: str) -> dict[str, Any]:
    if sheet.ticked(f"whole:{platoon.id}"):
        return {"status": "destroyed"}
    name, control = f"{platoon.name} ({platoon.id}) of {brigade}", platoon_key(platoon.id)
    states = [sheet.marks.get(f"element:{element.id}", "fit") for element in platoon.elements]
    losses: dict[str, Any] = {"elements": states} if set(states) != {"fit"} else {}
    points = sheet.count(control, name)
    if losses and points:
        sheet.at(control).add(f"{name} has both elements marked and points lost. Give just one of the two.")
    return losses | ({"points_lost": points} if points else {})


def _leader_killed(sheet: _Sheet, unit: Unit) -> bool:
    return any(sheet.ticked(track.key) for track in unit.tracks_of("leader"))
