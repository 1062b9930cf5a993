"""A brigade's losses as people give them: by element, by platoon or as bare points."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, model_validator

from fleetthrust.core.battle.model import Battle, ElementState, Fate, Platoon, Unit
from fleetthrust.core.battle.salvage import is_cut, on_table, platoon_key, points_lost, shares_lost
from fleetthrust.core.forms.base import AnyCase, Count, Form, Name, OneOrMore, given_twice
from fleetthrust.core.forms.names import fold, fold_key
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems

STATES: dict[str, ElementState] = {state.replace("-", "_"): state for state in get_args(ElementState)}  # by key


def _british(word: Any) -> Any:
    return "immobilised" if isinstance(word, str) and fold_key(word) == "immobilized" else word


def _ids(typed: Any) -> Any:
    """`"B3"` and `"B3, B4"` are lists without the brackets. A bare number is a count."""
    return typed.replace(",", " ").split() if isinstance(typed, str) and not typed.strip().isdecimal() else typed


Status = Annotated[Literal["destroyed", "withdrew"], AnyCase]
EndState = Annotated[
    Literal["fit", "damaged", "immobilised", "knocked-out", "destroyed"], AnyCase, BeforeValidator(_british)
]
Casualties = Annotated[Count | list[Name], BeforeValidator(_ids)]


class PlatoonResult(Form):
    name: Name  # or its letter
    status: EndState | None = None  # of all its elements
    destroyed: Casualties | None = None  # how many, or which
    knocked_out: Casualties | None = None
    immobilised: Casualties | None = None
    damaged: Casualties | None = None
    elements: Annotated[list[EndState], OneOrMore] | None = None  # in the order printed
    points_lost: Count | None = None  # after any salvage

    @model_validator(mode="before")
    @classmethod
    def _either_spelling(cls, typed: Any) -> Any:
        if not isinstance(typed, dict):
            return typed
        ours = {_british(key): value for key, value in typed.items()}
        if len(ours) < len(typed):
            raise given_twice("immobilised")
        return ours


class BrigadeResult(Form):
    name: Name
    status: Status | None = None
    points_lost: Count | None = None  # in this battle
    points_left: Count | None = None
    platoons: list[PlatoonResult] = Field(default_factory=list)
    general_killed: bool = False
    destroyed_by: Name | None = None  # the enemy brigade that gets the credit


def read_losses(
    entry: BrigadeResult, unit: Unit, fate: Fate, battle: Battle, held_by: str | None, problems: Problems
) -> None:
    """Of a brigade that was cut, a result speaks only of the part that was on the table."""
    fate.status = entry.status
    lost = _bare_points(entry, unit, problems)
    if entry.platoons:
        _read_platoons(entry.platoons, unit, fate, problems)
        lost = points_lost(unit, fate, shares_lost(unit, fate, battle, held_by))
        if entry.points_lost is not None or entry.points_left is not None:
            problems.add(f"{unit.name} has its losses both by platoon and as points. Give just one of the two.")
    if is_cut(unit) and (entry.status == "destroyed" or lost == unit.fielded):
        fate.status = None if entry.status == "destroyed" else entry.status
        fate.elements, fate.marks = {element.id: "destroyed" for element in on_table(unit)}, {}
        lost = int(unit.fielded)
    fate.marks[unit.life.key] = unit.life.lost + lost


def _bare_points(entry: BrigadeResult, unit: Unit, problems: Problems) -> int:
    had, came = unit.can_lose, "came to the table" if is_cut(unit) else "came"
    lost = (entry.points_lost or 0) if entry.points_left is None else had - entry.points_left
    if entry.points_lost is not None and entry.points_lost != lost:
        problems.add(
            f"{unit.name} {came} with {had:,} points, so {entry.points_lost:,} lost and {entry.points_left:,} left "
            "do not add up. Give just one of the two."
        )
    elif not 0 <= lost <= had:
        key, given = ("points_lost", f"lost {lost:,}") if lost > 0 else ("points_left", f"{had - lost:,} left")
        problems.at(key).add(f"{unit.name} {came} with only {had:,} points, so it cannot have {given}.")
    else:
        return lost
    return 0


def _read_platoons(entries: list[PlatoonResult], unit: Unit, fate: Fate, problems: Problems) -> None:
    named = {each.name: each for each in unit.platoons} | {each.id: each for each in unit.platoons}
    seen = set()
    for entry, here in problems.each("platoons", entries):
        platoon = here.at("name").find(entry.name, named, f"platoon of {unit.name}")
        if platoon is None:
            continue
        name = f"{platoon.name} ({platoon.id}) of {unit.name}"
        if platoon.off_table:
            here.at("name").add(f"{name} was left off the table, so dice will settle its losses.")
        elif platoon.id in seen:
            here.at("name").add(f"{name} is listed twice.")
        else:
            seen.add(platoon.id)
            _read_platoon(entry, platoon, name, fate, here)


def _read_platoon(entry: PlatoonResult, platoon: Platoon, name: str, fate: Fate, problems: Problems) -> None:
    ids = [element.id for element in platoon.elements]
    ways = [key for key in ("status", "elements", "points_lost") if getattr(entry, key) is not None]
    ways += [key for key in STATES if getattr(entry, key)][:1]
    states: list[EndState] = []
    if len(ways) > 1:
        problems.add(f"{name} has its losses as {listed(ways)}. Give just one of these.")
    elif entry.status:
        states = [entry.status] * len(ids)
    elif entry.elements is not None:
        states = entry.elements
        if len(states) != len(ids):
            problems.at("elements").add(
                f"{name} has {counted(len(ids), 'element')} ({listed(ids)}), not {len(states)}. "
                'Give a state for each, in order, with "fit" for one that is unhurt.'
            )
    elif entry.points_lost == platoon.points:
        states = ["destroyed"] * len(ids)
    elif entry.points_lost and entry.points_lost > platoon.points:
        problems.at("points_lost").add(
            f"{name} came with only {platoon.points:,} points, so it cannot have lost {entry.points_lost:,}."
        )
    elif entry.points_lost:
        fate.marks[platoon_key(platoon.id)] = entry.points_lost
    else:
        fate.elements |= _by_state(entry, platoon, name, problems)
    fate.elements |= {id: state for id, state in zip(ids, states, strict=False) if state != "fit"}


def _by_state(entry: PlatoonResult, platoon: Platoon, name: str, problems: Problems) -> dict[str, ElementState]:
    """A count falls on the first elements that were not named, the worst state first."""
    ids = [element.id for element in platoon.elements]
    found: dict[str, ElementState] = {}
    counts: list[tuple[ElementState, int]] = []
    for key, state in STATES.items():
        given = getattr(entry, key) or 0
        if isinstance(given, int):
            counts.append((state, given))
            continue
        for typed in given:
            id = problems.at(key).name(
                platoon.id + typed if fold(typed).isdecimal() else typed, ids, f"element in {name}"
            )
            if id in found:
                problems.at(key).add(f"{id} in {name} is listed twice. Give only its worst state.")
            elif id:
                found[id] = state
    if (hit := len(found) + sum(count for _, count in counts)) > len(ids):
        problems.add(f"{name} has {counted(len(ids), 'element')}, so {hit:,} cannot have been hit.")
        return found
    rest = iter([id for id in ids if id not in found])
    return found | {next(rest): state for state, count in counts for _ in range(count)}
