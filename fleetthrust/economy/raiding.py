"""What raiders cost a colony in a month, and what is owed when the treasury cannot pay it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor
from typing import TYPE_CHECKING

from fleetthrust.economy import crews

if TYPE_CHECKING:
    from fleetthrust.economy.tables.service import ServiceTables


@dataclass
class Raid:
    """One empire's raiders at one colony, as they were when last there this month."""

    colony: str
    victim: str
    attack: int
    modifiers: dict[str, int]


def may_raid(crew: str) -> bool:
    return crews.level(crew) >= crews.level("trained")


def modifiers(
    qualities: Sequence[str], movements: Sequence[int], admiral: str | None, tables: "ServiceTables"
) -> dict[str, int]:
    """By reason, from each raider's crew and movement, and the senior admiral's quality."""
    found = {
        "crews": tables.crews[crews.most_common(qualities)].modifier,
        "admiral": tables.officers[admiral].modifier if admiral else 0,
        "speed": max(0, sum(movements) // len(movements) - tables.raiding.free_movement),
    }
    return {reason: modifier for reason, modifier in found.items() if modifier}


def percentage(raid: Raid, roll: int, tables: "ServiceTables") -> Fraction:
    share = Fraction((roll + sum(raid.modifiers.values())) * raid.attack, tables.raiding.divisor)
    return min(max(share, Fraction(0)), Fraction(100))


def damage(output: Fraction, percentages: Sequence[Fraction]) -> int:
    """All its raiders together take at most the whole output. Halves round up."""
    return floor(round(output * min(sum(percentages), Fraction(100)) / 100, 9) + Fraction(1, 2))


def debt(unpaid: int, tables: "ServiceTables") -> int:
    return ceil(Fraction(unpaid * tables.raiding.debt_percent, 100))
