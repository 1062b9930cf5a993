"""A result as people give it, checked against its battle and made into an `Outcome`."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, TypeVar

from pydantic import Field

from fleetthrust.core.battle import salvage
from fleetthrust.core.battle.brigade_results import BrigadeResult, Status, read_losses
from fleetthrust.core.battle.credit import enemies_on_table, enemy_units, no_credit
from fleetthrust.core.battle.mission_results import read_achieved, with_allies, with_missions
from fleetthrust.core.battle.model import NOBODY, Battle, Fate, Outcome, Track, TrackKind, Unit, share_armour_lost
from fleetthrust.core.forms.base import Count, Form, Name, OneOrMore
from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems


class ShipResult(Form):
    """The sheet as it stands at the game's end, earlier damage included."""

    name: Name
    status: Status | None = None
    captured_by: Name | None = None
    hull_lost: Count | None = None
    armour_lost: Count | list[Count] | None = None  # in all, or from each layer, inner first
    systems_out: Annotated[list[Name], OneOrMore] | None = None
    spent: dict[Name, Count] | Annotated[list[Name], OneOrMore] | None = None  # an id listed twice is two shots
    fighters_lost: dict[Name, Count] | list[Count] | Count | None = None  # by group, in order, or in all
    fighter_hits: dict[Name, Count] | None = None  # scored by each group, where the rules count them
    admiral_killed: bool = False
    destroyed_by: Name | None = None  # the enemy ship that gets the credit, for a capture too


Entry = TypeVar("Entry", ShipResult, BrigadeResult)


class ResultForm(Form):
    battle: Name
    held_by: Name | None = None  # needed, but asked for with the choices
    achieved: Annotated[list[Name], OneOrMore] | None = None  # the empires whose missions succeeded
    ships: list[ShipResult] = Field(default_factory=list)
    brigades: list[BrigadeResult] = Field(default_factory=list)


def typed_names(battle: Battle) -> dict[str, str]:
    """What to call each unit in a result, by id: `Vigil`, or `Red/Vigil` where two share the name."""
    counts = Counter(fold(unit.name) for unit in battle.units)
    return {
        unit.id: unit.name if counts[fold(unit.name)] == 1 else f"{unit.empire}/{unit.name}" for unit in battle.units
    }


def read_result(form: ResultForm, battle: Battle, problems: Problems) -> Outcome:
    """The outcome is good only if no problem was added."""
    fates = {unit.id: Fate() for unit in battle.units}
    for unit, ship, place in _units_named(battle, "ship", form.ships, problems):
        _read_ship(ship, unit, battle, fates, place)
        _read_credit(ship, unit, fates[unit.id], battle, None, place)
    unheld = Problems(path=problems.at("held_by").path)
    held_by = _holder(form, battle, unheld)
    for unit, brigade, place in _units_named(battle, "brigade", form.brigades, problems):
        read_losses(brigade, unit, fates[unit.id], battle, held_by, place)
        _read_credit(brigade, unit, fates[unit.id], battle, held_by, place)
        if brigade.general_killed:
            _kill_leader(unit, battle, fates, place.at("general_killed"))
    problems.found += unheld.found
    outcome = Outcome(battle.id, held_by, fates, read_achieved(form.achieved or [], battle, problems.at("achieved")))
    check_holder(outcome, battle, problems)
    return tidied(outcome, battle)


def units_spoken_of(form: ResultForm, battle: Battle) -> set[str]:
    """The ids of the units that a sound form gives anything for, if only that they lost nothing."""
    ships = [(unit, each) for unit, each, _ in _units_named(battle, "ship", form.ships, Problems())]
    brigades = [(unit, each) for unit, each, _ in _units_named(battle, "brigade", form.brigades, Problems())]
    entries: list[tuple[Unit, ShipResult | BrigadeResult]] = [*ships, *brigades]
    spoken_of = {unit.id for unit, each in entries if set(each.model_dump(exclude_defaults=True)) != {"name"}}
    return spoken_of | {no_credit(unit.id) for unit, each in entries if _credits_nobody(each, unit, battle)}


def check_holder(outcome: Outcome, battle: Battle, problems: Problems) -> None:
    fates = {unit.id: outcome.fates.get(unit.id, Fate()) for unit in battle.units}
    if outcome.held_by and not _can_hold(outcome.held_by, fates, battle):
        problems.at("held_by").add(
            f"{outcome.held_by} cannot hold {battle.place} with nothing left on the table. "
            f'Name the other side, or "{NOBODY}".'
        )


def tidied(outcome: Outcome, battle: Battle) -> Outcome:
    """One spelling for each result, so that the same one, however it came in, compares equal."""
    fates = {}
    for unit in battle.units:
        fate = outcome.fates.get(unit.id, Fate())
        marks = {t.key: fate.marks[t.key] for t in unit.tracks if fate.marks.get(t.key, t.lost) != t.lost}
        marks |= {key: fate.marks[key] for key in _platoon_marks(unit) if fate.marks.get(key)}
        if _is_destroyed(unit, fate, battle, outcome.held_by):
            leader = {key: lost for key, lost in marks.items() if key == "leader"}
            fates[unit.id] = Fate("destroyed", marks=leader, destroyed_by=fate.destroyed_by)
        elif fate.status or fate.captured_by or marks or fate.elements:
            hit = {each.id: fate.elements[each.id] for each in salvage.elements_of(unit) if each.id in fate.elements}
            fates[unit.id] = Fate(
                fate.status, fate.captured_by, marks, hit, fate.destroyed_by if fate.is_lost else None
            )
    return Outcome(battle.id, outcome.held_by, fates, with_allies(outcome.achieved, battle))


def check_fit(outcome: Outcome, battle: Battle, problems: Problems) -> None:
    """A replayed outcome may meet a battle that an amended one has changed."""
    units = {unit.id: unit for unit in battle.units}
    if outcome.held_by not in (None, *battle.empires) or not set(outcome.fates) <= set(units):
        problems.add(f"The result of {battle.id} names forces that are not in that battle.")
        return
    if without := [empire for empire in outcome.achieved if empire not in with_missions(battle)]:
        problems.add(f"The result of {battle.id} has a mission achieved by {listed(without)}, who had none.")
    for unit_id, fate in outcome.fates.items():
        unit = units[unit_id]
        if not (_marks_fit(unit, fate) and _casualties_fit(unit, fate, battle, outcome.held_by)):
            problems.add(f"The result of {battle.id} does not fit the sheet of {unit.name}.")
        if fate.destroyed_by and all(each.id != fate.destroyed_by for each in enemy_units(unit, battle)):
            problems.add(f"The result of {battle.id} gives the credit for {unit.name} to no enemy in that battle.")


def _marks_fit(unit: Unit, fate: Fate) -> bool:
    limits = {track.key: (0 if track.kind == "system" else track.least_lost, track.size) for track in unit.tracks}
    limits |= {key: (0, points) for key, points in _platoon_marks(unit).items()}
    return all(key in limits and limits[key][0] <= lost <= limits[key][1] for key, lost in fate.marks.items())


def _casualties_fit(unit: Unit, fate: Fate, battle: Battle, held_by: str | None) -> bool:
    """The elements must be on the table, and cost what the result says that they did."""
    if not fate.elements and fate.marks.keys().isdisjoint(_platoon_marks(unit)):
        return True
    cost = salvage.points_lost(unit, fate, salvage.shares_lost(unit, fate, battle, held_by))
    there = fate.elements.keys() <= {element.id for element in salvage.on_table(unit)}
    return there and fate.marks.get(unit.life.key, unit.life.lost) == unit.life.lost + cost


def _platoon_marks(unit: Unit) -> dict[str, int]:
    """The key of each platoon on the table, with the most that it can lose."""
    return {salvage.platoon_key(each.id): each.points for each in unit.platoons if not each.off_table}


def _is_destroyed(unit: Unit, fate: Fate, battle: Battle, held_by: str | None) -> bool:
    """A brigade with no element left is destroyed, reserve and all."""
    if fate.status == "destroyed" or fate.marks.get(unit.life.key, 0) >= unit.life.size:
        return True
    shares = salvage.shares_lost(unit, fate, battle, held_by)
    return bool(unit.platoons) and not salvage.has_an_element_left(unit, fate, shares)


def _units_named(
    battle: Battle, kind: str, entries: list[Entry], problems: Problems
) -> Iterator[tuple[Unit, Entry, Problems]]:
    units = [unit for unit in battle.units if unit.kind == kind]
    names = typed_names(battle)
    seen = set()
    for index, entry in enumerate(entries):
        place = problems.at(f"{kind}s", index)
        found = _called(entry.name, units)
        if not found:
            place.at("name").name(
                entry.name, (names[unit.id] for unit in units if not unit.off_table), f"{kind} in {battle.id}"
            )
        elif len(found) > 1:
            choices = listed((f'"{names[unit.id]}"' for unit in found), "or")
            place.at("name").add(f'More than one {kind} here is called "{entry.name}". Write {choices}.')
        elif found[0].off_table:
            place.at("name").add(f"{found[0].name} was left off the table, so dice will settle its losses.")
        elif found[0].id in seen:
            place.at("name").add(f"{found[0].name} is listed twice.")
        else:
            seen.add(found[0].id)
            yield found[0], entry, place


def _called(typed: str, units: list[Unit]) -> list[Unit]:
    wanted = fold(typed)
    in_full = [unit for unit in units if wanted == fold(f"{unit.empire}/{unit.name}")]
    return in_full or [unit for unit in units if wanted == fold(unit.name)]


def _credits_nobody(entry: ShipResult | BrigadeResult, unit: Unit, battle: Battle) -> bool:
    return fold(entry.destroyed_by or "") == NOBODY and not _called(NOBODY, enemy_units(unit, battle))


def _read_credit(
    entry: ShipResult | BrigadeResult, unit: Unit, fate: Fate, battle: Battle, held_by: str | None, problems: Problems
) -> None:
    if entry.destroyed_by is None or _credits_nobody(entry, unit, battle):
        return
    typed, place, enemies = entry.destroyed_by, problems.at("destroyed_by"), enemy_units(unit, battle)
    found, names = _called(typed, enemies), typed_names(battle)
    if not found and (friends := _called(typed, list(battle.units))):
        place.add(f"{friends[0].name} is no enemy of {unit.name}, so it cannot have the credit for it.")
    elif not found:
        place.name(typed, (names[each.id] for each in enemies_on_table(unit, battle)), f"enemy of {unit.name}")
    elif len(found) > 1:
        choices = listed((f'"{names[each.id]}"' for each in found), "or")
        place.add(f'More than one enemy here is called "{typed}". Write {choices}.')
    elif found[0].off_table:
        place.add(f"{found[0].name} was left off the table, so it cannot have the credit for {unit.name}.")
    elif entry.status == "destroyed" and salvage.is_cut(unit):
        place.add(f"Part of {unit.name} was left off the table and lives on, so nobody gets the credit for it.")
    elif not (fate.captured_by or _is_destroyed(unit, fate, battle, held_by)):
        lost = "destroyed or captured" if unit.kind == "ship" else "destroyed"
        place.add(f"{unit.name} is not {lost} in this result, so {found[0].name} cannot have the credit for it.")
    else:
        fate.destroyed_by = found[0].id


def _read_ship(entry: ShipResult, unit: Unit, battle: Battle, fates: dict[str, Fate], problems: Problems) -> None:
    fate = fates[unit.id]
    fate.status = entry.status
    if entry.hull_lost is not None:
        _mark(fate, unit, unit.life, entry.hull_lost, "hull boxes", problems.at("hull_lost"))
    if entry.armour_lost is not None:
        _mark_armour(fate, unit, entry.armour_lost, problems.at("armour_lost"))
    if entry.systems_out is not None:
        # One left off the list was mended by damage control.
        fate.marks |= {track.key: 0 for track in unit.tracks_of("system")}
        _mark_each(fate, unit, "system", dict.fromkeys(entry.systems_out, 1), problems.at("systems_out"))
    if entry.spent is not None:
        spent = entry.spent if isinstance(entry.spent, dict) else Counter(each.upper() for each in entry.spent)
        _mark_each(fate, unit, "ordnance", spent, problems.at("spent"))
    if entry.fighters_lost is not None:
        place = problems.at("fighters_lost")
        _mark_each(fate, unit, "fighters", _fighters_by_group(entry.fighters_lost, unit, place), place)
    _mark_each(fate, unit, "tally", entry.fighter_hits or {}, problems.at("fighter_hits"))
    if entry.admiral_killed:
        _kill_leader(unit, battle, fates, problems.at("admiral_killed"))
    if entry.captured_by is not None:
        place = problems.at("captured_by")
        enemies = [empire for side in battle.sides if unit.empire not in side.empires for empire in side.empires]
        fate.captured_by = place.name(entry.captured_by, enemies, f"enemy of {unit.empire} in {battle.id}")
        if entry.status or entry.hull_lost == unit.life.size:
            what = "withdraw" if entry.status == "withdrew" else "be destroyed"
            place.add(f"{unit.name} cannot both {what} and be captured.")
    elif entry.status == "withdrew" and entry.hull_lost == unit.life.size:
        problems.at("status").add(f"{unit.name} cannot withdraw with all {unit.life.size} of its hull boxes lost.")


def _mark(fate: Fate, unit: Unit, track: Track, lost: int, boxes: str, problems: Problems) -> None:
    if lost > track.size:
        problems.add(f"{unit.name} has {track.size} {boxes}, so it cannot have lost {lost}.")
    elif lost < track.least_lost:
        problems.add(
            f"{unit.name} had already lost {track.lost} {boxes}, so {lost} is too few. "
            "Count all that are marked on the sheet, earlier damage too."
        )
    else:
        fate.marks[track.key] = lost


def _mark_armour(fate: Fate, unit: Unit, lost: int | list[int], problems: Problems) -> None:
    layers = unit.tracks_of("armour") or [Track("armour", 0)]
    if isinstance(lost, int):
        before, least = sum(each.lost for each in layers), [each.least_lost for each in layers]
        in_all = Track("armour", sum(each.size for each in layers), before, regrows=before - sum(least))
        _mark(Fate(), unit, in_all, lost, "armour boxes", problems)
        fate.marks |= zip((each.key for each in layers), share_armour_lost(layers, lost, least), strict=True)
    elif len(lost) != len(layers):
        has = counted(len(unit.tracks_of("armour")), "layer")
        problems.add(f"{unit.name} has {has} of armour, not {len(lost)}. Give each, inner first, or one total.")
    else:
        for layer, boxes in zip(layers, lost, strict=True):
            _mark(fate, unit, layer, boxes, f"boxes in {layer.label}" if layer.id else "armour boxes", problems)


def _mark_each(fate: Fate, unit: Unit, kind: TrackKind, lost: dict[str, int], problems: Problems) -> None:
    what, boxes = {
        "system": ("system", "of"),
        "ordnance": ("magazine or one-shot weapon", "shots in"),
        "fighters": ("fighter group", "fighters in"),
        "tally": ("fighter group whose hits count", "hits at most for"),
    }[kind]
    tracks = {track.id: track for track in unit.tracks_of(kind)}
    for typed, count in lost.items():
        if track := problems.find(typed, tracks, f"{what} on {unit.name}"):
            _mark(fate, unit, track, count, f"{boxes} {track.id}", problems)


def _fighters_by_group(lost: dict[str, int] | list[int] | int, unit: Unit, problems: Problems) -> dict[str, int]:
    groups = unit.tracks_of("fighters")
    if isinstance(lost, dict):
        return lost
    if isinstance(lost, list):
        if len(lost) > len(groups):
            problems.add(f"{unit.name} has {len(groups)} fighter groups, not {len(lost)}.")
        return {group.id: count for group, count in zip(groups, lost, strict=False)}
    in_all = Track("fighters", sum(group.size for group in groups), sum(group.lost for group in groups))
    _mark(Fate(), unit, in_all, lost, "fighters", problems)
    more, by_group = max(0, lost - in_all.lost), {}
    for group in groups:
        by_group[group.id] = min(group.size, group.lost + more)
        more -= by_group[group.id] - group.lost
    return by_group


def _kill_leader(unit: Unit, battle: Battle, fates: dict[str, Fate], problems: Problems) -> None:
    """An admiral's box is on the flagship's sheet, but any ship of the squadron may report the death."""
    company = (each for each in battle.units if each is unit or (unit.group and each.group == unit.group))
    flagship = next((each for each in company if each.empire == unit.empire and each.tracks_of("leader")), None)
    if flagship is None:
        problems.add(f"{unit.group or unit.name} has no {'admiral' if unit.kind == 'ship' else 'general'}.")
    else:
        fates[flagship.id].marks["leader"] = 1


def _holder(form: ResultForm, battle: Battle, problems: Problems) -> str | None:
    holders = [*battle.empires, NOBODY]
    if form.held_by is None:
        choices = listed((f'"{each}"' for each in holders), "or")
        problems.add(f"Say who holds {battle.place} after the battle: held_by = {choices}.", lacks=["held_by"])
        return None
    holder = problems.name(form.held_by, holders, f"empire in {battle.id}")
    return None if holder == NOBODY else holder


def _can_hold(held_by: str, fates: dict[str, Fate], battle: Battle) -> bool:
    side = next(side for side in battle.sides if held_by in side.empires)
    ours = (unit for unit in battle.on_table if (fates[unit.id].captured_by or unit.empire) in side.empires)
    return any(salvage.still_in_action(unit, fates[unit.id]) for unit in ours)
