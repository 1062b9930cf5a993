"""Two accounts of one battle made into one, since each player may have only their own units' sheets."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from fleetthrust.core.battle.credit import no_credit, uncredited
from fleetthrust.core.battle.mission_results import achieved_missions, with_allies
from fleetthrust.core.battle.model import NOBODY, Battle, Fate, Outcome
from fleetthrust.core.battle.result_words import fate_in_words
from fleetthrust.core.output.wording import listed

MISSIONS = "(missions)"  # among the names that a result speaks of, if it says who achieved theirs, even nobody


@dataclass(frozen=True)
class Merged:
    outcome: Outcome  # where the two clash, it follows the later
    clashes: list[str]
    kept: list[str]  # the names of the units and missions that only the earlier one gives


def merge(
    earlier: Outcome,
    later: Outcome,
    battle: Battle,
    *,
    earlier_names: Collection[str] = (),
    later_names: Collection[str] = (),
    shown: Outcome | None = None,
) -> Merged:
    """Unit by unit. A result says nothing of a unit that it leaves unchanged, unless the id is among its `names`.

    Likewise, one with no mission achieved says nothing of them, unless `MISSIONS` is among its `names`.
    Nor does a loss with no credit say anything of that, unless its `no_credit` is.
    If `later` was made by changing the result `shown`, it speaks only of what was changed.
    """
    before = shown.fates if shown else {}
    held_by, clashes, kept = later.held_by, [], []
    if shown and later.held_by == shown.held_by:
        held_by = earlier.held_by
    elif earlier.held_by != later.held_by and not (shown and earlier.held_by == shown.held_by):
        clashes.append(_clash(f"Who holds {battle.place}", earlier.held_by or NOBODY, later.held_by or NOBODY))
    fates: dict[str, Fate] = {}
    for unit in battle.units:
        first, second = earlier.fates.get(unit.id), later.fates.get(unit.id)
        fate = second
        differ = first != second and (first != before.get(unit.id) or unit.id in earlier_names)
        if second == before.get(unit.id) and unit.id not in later_names:
            fate, differ = first, False
            kept += [unit.name] * (first != second)
        elif first and second and first != second and uncredited(first) == uncredited(second):
            credit = before.get(unit.id, Fate()).destroyed_by
            differ = first.destroyed_by != credit or no_credit(unit.id) in earlier_names
            if second.destroyed_by == credit and no_credit(unit.id) not in later_names:
                fate, differ = first, False
                kept.append(f"the credit for {unit.name}")
        if differ:
            was, now = fate_in_words(unit, earlier, battle), fate_in_words(unit, later, battle)
            clashes.append(_clash(f"{unit.name} ({unit.empire})", was, now))
        if fate:
            fates[unit.id] = fate
    achieved = _achieved(earlier, later, battle, earlier_names, later_names, shown)
    if achieved is None:
        achieved = later.achieved
        clashes.append(_missions_clash(earlier, later))
    outcome = Outcome(battle.id, held_by, fates, achieved)
    added = [each for each in achieved_missions(outcome, battle) if each not in achieved_missions(later, battle)]
    return Merged(outcome, clashes, kept + [f"the mission of {listed(each.empires)}" for each in added])


def replacing(earlier: Outcome, later: Outcome, battle: Battle) -> Merged:
    """`later` whole, with all that it changes as the clashes."""
    names = {*earlier.fates, *map(no_credit, earlier.fates)}
    clashes = merge(earlier, replace(later, achieved=earlier.achieved), battle, later_names=names).clashes
    taken_away = not set(earlier.achieved) <= set(later.achieved)
    return Merged(later, clashes + [_missions_clash(earlier, later)] * taken_away, [])


def credits_kept(earlier: Outcome, later: Outcome, later_names: Collection[str]) -> dict[str, Fate]:
    """The fates of `later` that take their credit from `earlier`, being the same loss with nothing said of it."""
    return {
        id: replace(fate, destroyed_by=was.destroyed_by)
        for id, fate in later.fates.items()
        if (was := earlier.fates.get(id)) and (was.status, was.captured_by) == (fate.status, fate.captured_by)
        if was.destroyed_by and not fate.destroyed_by and no_credit(id) not in later_names
    }


def contains(whole: Outcome, part: Outcome) -> bool:
    """Whether `whole` says all that `part` does."""
    units = all(fate in (whole.fates.get(id), uncredited(whole.fates.get(id))) for id, fate in part.fates.items())
    return units and whole.held_by == part.held_by and set(part.achieved) <= set(whole.achieved)


def are_halves(first: Outcome, second: Outcome, battle: Battle) -> bool:
    """Each speaks of some empires' units, and neither of the other's."""
    one, other = set(_speaks_of(first, second, (), battle)), set(_speaks_of(second, first, (), battle))
    return bool(one and other) and one.isdisjoint(other)


def _achieved(
    earlier: Outcome,
    later: Outcome,
    battle: Battle,
    earlier_names: Collection[str],
    later_names: Collection[str],
    shown: Outcome | None,
) -> list[str] | None:
    """None if they clash. A list of the successful is whole, unless it is one side's half and names only that side."""
    first, second, before = earlier.achieved, later.achieved, shown.achieved if shown else []
    if second == before and MISSIONS not in later_names:
        return first
    if first == second or (first == before and MISSIONS not in earlier_names):
        return second
    one = with_allies(_speaks_of(earlier, later, earlier_names, battle), battle)
    other = with_allies(_speaks_of(later, earlier, later_names, battle), battle)
    both = with_allies([*first, *second], battle)
    if not (first and second) or shown or one == other:
        return None
    return both if first in (one, both) and second in (other, both) else None


def _speaks_of(outcome: Outcome, other: Outcome, names: Collection[str], battle: Battle) -> list[str]:
    """The empires whose units it speaks of. A half that adds its kills to the other's losses is still a half."""
    units = [unit for unit in battle.units if unit.id in outcome.fates or unit.id in names]
    kills = {id for id, fate in outcome.fates.items() if fate.destroyed_by and uncredited(fate) == other.fates.get(id)}
    return [unit.empire for unit in [each for each in units if each.id not in kills] or units]


def _missions_clash(earlier: Outcome, later: Outcome) -> str:
    was, now = (listed(each.achieved or [NOBODY]) for each in (earlier, later))
    return _clash("Who achieved a mission", was, now)


def _clash(what: str, earlier: str, later: str) -> str:
    return f'{what}: the earlier result says "{earlier}", and this one "{later}".'
