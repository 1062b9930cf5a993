"""What a brigade's casualties cost it, which depends on who holds the field."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from fleetthrust.core.battle.model import Battle, Element, Fate, Outcome, Unit


def platoon_key(letter: str) -> str:
    """The key in `Fate.marks` for the points that a platoon lost, when nobody said which of its elements."""
    return f"platoon:{letter}"


def elements_of(unit: Unit) -> Iterator[Element]:
    return (element for platoon in unit.platoons for element in platoon.elements)


def on_table(unit: Unit) -> Iterator[Element]:
    return (element for platoon in unit.platoons if not platoon.off_table for element in platoon.elements)


def is_cut(unit: Unit) -> bool:
    return any(platoon.off_table for platoon in unit.platoons)


def shares_lost(unit: Unit, fate: Fate, battle: Battle, held_by: str | None) -> dict[str, Fraction]:
    """How much of each element that was hit counts as lost, by its id. Allies hold the field together."""
    holds = any(held_by in side.empires and unit.empire in side.empires for side in battle.sides)
    return {
        id: Fraction(battle.salvage.get(state, (100, 100))[0 if holds else 1], 100)
        for id, state in fate.elements.items()
    }


def all_shares_lost(outcome: Outcome, battle: Battle) -> dict[str, dict[str, Fraction]]:
    """The same for every brigade, by its id."""
    units = (unit for unit in battle.units if unit.id in outcome.fates)
    return {unit.id: shares_lost(unit, outcome.fates[unit.id], battle, outcome.held_by) for unit in units}


def points_lost(unit: Unit, fate: Fate, shares: dict[str, Fraction]) -> int:
    """By element and by platoon. Summed exactly, so that what is left is rounded down once."""
    by_element = sum(element.points * shares.get(element.id, 0) for element in on_table(unit))
    return ceil(by_element) + sum(fate.marks.get(platoon_key(platoon.id), 0) for platoon in unit.platoons)


def has_an_element_left(unit: Unit, fate: Fate, shares: dict[str, Fraction]) -> bool:
    """Whether its points still run to one element that is not wholly lost."""
    left = unit.life.size - fate.marks.get(unit.life.key, unit.life.lost)
    return any(element.points <= left and shares.get(element.id, 0) < 1 for element in elements_of(unit))


def still_in_action(unit: Unit, fate: Fate) -> bool:
    """Whether any of the unit was left fighting on the table, to hold the field."""
    lost = fate.marks.get(unit.life.key, unit.life.lost)
    if fate.status or lost >= (unit.life.lost + unit.fielded if is_cut(unit) else unit.life.size):
        return False
    states = [fate.elements.get(element.id) for element in on_table(unit)]
    return not states or any(state not in ("destroyed", "knocked-out") for state in states)
