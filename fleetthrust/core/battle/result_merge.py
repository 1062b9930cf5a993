"""Two accounts of one battle made into one, since each player may have only their own units' sheets."""

from collections.abc import Collection
from dataclasses import dataclass, replace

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
        if second == before.get(unit.id) and unit.id not in later_names:
            fate = first
            kept += [unit.name] * (first != second)
        elif first != second and (first != before.get(unit.id) or unit.id in earlier_names):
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
    clashes = merge(earlier, replace(later, achieved=earlier.achieved), battle, later_names=earlier.fates).clashes
    taken_away = not set(earlier.achieved) <= set(later.achieved)
    return Merged(later, clashes + [_missions_clash(earlier, later)] * taken_away, [])


def contains(whole: Outcome, part: Outcome) -> bool:
    """Whether `whole` says all that `part` does."""
    units = all(whole.fates.get(id) == fate for id, fate in part.fates.items())
    return units and whole.held_by == part.held_by and set(part.achieved) <= set(whole.achieved)


def are_halves(first: Outcome, second: Outcome, battle: Battle) -> bool:
    """Each speaks of some empires' units, and neither of the other's."""
    one, other = ({unit.empire for unit in battle.units if unit.id in each.fates} for each in (first, second))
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
    one, other = _spoken_for(earlier, earlier_names, battle), _spoken_for(later, later_names, battle)
    both = with_allies([*first, *second], battle)
    if not (first and second) or shown or one == other:
        return None
    return both if first in (one, both) and second in (other, both) else None


def _spoken_for(outcome: Outcome, names: Collection[str], battle: Battle) -> list[str]:
    """The empires whose units it speaks of, and their allies."""
    return with_allies([unit.empire for unit in battle.units if unit.id in outcome.fates or unit.id in names], battle)


def _missions_clash(earlier: Outcome, later: Outcome) -> str:
    was, now = (listed(each.achieved or [NOBODY]) for each in (earlier, later))
    return _clash("Who achieved a mission", was, now)


def _clash(what: str, earlier: str, later: str) -> str:
    return f'{what}: the earlier result says "{earlier}", and this one "{later}".'
