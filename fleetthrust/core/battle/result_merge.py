"""Two accounts of one battle made into one, since each player may have only their own units' sheets."""

from collections.abc import Collection
from dataclasses import dataclass

from fleetthrust.core.battle.model import NOBODY, Battle, Fate, Outcome
from fleetthrust.core.battle.result_words import fate_in_words


@dataclass(frozen=True)
class Merged:
    outcome: Outcome  # where the two clash, it follows the later
    clashes: list[str]
    kept: list[str]  # the names of the units that only the earlier one changes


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
    return Merged(Outcome(battle.id, held_by, fates), clashes, kept)


def replacing(earlier: Outcome, later: Outcome, battle: Battle) -> Merged:
    """`later` whole, with all that it changes as the clashes."""
    return merge(earlier, later, battle, later_names=earlier.fates)


def contains(whole: Outcome, part: Outcome) -> bool:
    """Whether `whole` says all that `part` does."""
    return whole.held_by == part.held_by and all(whole.fates.get(id) == fate for id, fate in part.fates.items())


def are_halves(first: Outcome, second: Outcome, battle: Battle) -> bool:
    """Each speaks of some empires' units, and neither of the other's."""
    one, other = ({unit.empire for unit in battle.units if unit.id in each.fates} for each in (first, second))
    return bool(one and other) and one.isdisjoint(other)


def _clash(what: str, earlier: str, later: str) -> str:
    return f'{what}: the earlier result says "{earlier}", and this one "{later}".'
