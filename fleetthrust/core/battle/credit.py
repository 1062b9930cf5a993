"""Which enemy unit gets the credit for one that is destroyed or captured."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256

from fleetthrust.core.battle.model import Battle, Fate, Outcome, Unit


def enemy_units(unit: Unit, battle: Battle) -> list[Unit]:
    return [each for side in battle.sides if unit.empire not in side.empires for each in side.units]


def enemies_on_table(unit: Unit, battle: Battle) -> list[Unit]:
    return [each for each in enemy_units(unit, battle) if not each.off_table]


def uncredited(fate: Fate | None) -> Fate | None:
    return fate and replace(fate, destroyed_by=None)


def same_but_for_credit(one: Outcome, other: Outcome) -> bool:
    first, second = ({id: uncredited(fate) for id, fate in each.fates.items()} for each in (one, other))
    return first == second and replace(one, fates={}) == replace(other, fates={})


def no_credit(unit_id: str) -> str:
    """Among the names that a result speaks of, if it says outright that nobody gets the credit for this unit."""
    return f"(no credit) {unit_id}"


def one_firer(shares: Mapping[str, int], occasion: str) -> str | None:
    """One of those who fired together, each as likely as its share. It takes no die, so it can change no fight."""
    if not (total := sum(shares.values())):
        return None
    lot = int.from_bytes(sha256(ascii((occasion, sorted(shares.items()))).encode()).digest()) % total
    return next(id for id, share in sorted(shares.items()) if (lot := lot - share) < 0)
