"""Fleet morale. Kills and losses are counted apart, and each carries its remainder towards the next step."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fleetthrust.economy.tables.service import ServiceTables


@dataclass
class Spirit:
    morale: int = 0
    kills: int = 0  # the remainders, in points
    losses: int = 0


def count_kills(spirit: Spirit, points: int, tables: "ServiceTables") -> int:
    """Returns the change in morale."""
    steps, spirit.kills = divmod(spirit.kills + points, tables.morale.points_a_step)
    spirit.morale += steps
    return steps


def count_losses(spirit: Spirit, points: int, tables: "ServiceTables") -> int:
    """Returns the change in morale."""
    steps, spirit.losses = divmod(spirit.losses + points, tables.morale.points_a_step)
    spirit.morale -= steps
    return -steps


def bonus(morale: int, tables: "ServiceTables") -> int:
    """A tenth, towards zero."""
    return int(Fraction(morale, tables.morale.steps_a_bonus))
