"""Spies, saboteurs and the reach of sensors."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Annotated, Literal

from pydantic import Field, with_config

from fleetthrust.core.dice import Dice
from fleetthrust.core.forms.base import AsWhole, Count
from fleetthrust.economy.prices import Sum
from fleetthrust.economy.tables import STRICT

Chance = Annotated[int, Field(ge=0, le=100), AsWhole]
Sides = Annotated[int, Field(ge=1, le=100), AsWhole]
Verdict = Literal["success", "unseen", "noticed"]
Secret = Literal["tech", "budget", "design", "strength", "diplomacy"]
SECRETS: dict[int, Secret] = {1: "tech", 2: "budget", 3: "design", 4: "strength", 5: "diplomacy"}  # by a d6


@with_config(STRICT)
@dataclass(frozen=True)
class EspionageTable:
    die_cost: Count
    die_sides: Sides
    sabotage_penalty: Chance
    best_chance: Chance
    blunder: Chance
    unseen_margin: Chance
    damage_sides: Sides
    most_damage_percent: Chance


@with_config(STRICT)
@dataclass(frozen=True)
class SensorTable:
    light_years: Count
    capital_light_years: Count


@dataclass(frozen=True)
class Attempt:
    verdict: Verdict
    working: str


def cost(dice: int, table: EspionageTable) -> Sum:
    return Sum(dice * table.die_cost, f"{dice} d{table.die_sides} x {table.die_cost}")


def chance(total: int, table: EspionageTable, *, sabotage: bool) -> int:
    """The dice bought, less the penalty for sabotage, and only then capped."""
    return max(0, min(total - table.sabotage_penalty * sabotage, table.best_chance))


def verdict(chance: int, roll: int, table: EspionageTable) -> Verdict:
    """The lowest rolls are blunders whatever the chance. A near miss goes unseen."""
    if roll <= table.blunder or roll > chance + table.unseen_margin:
        return "noticed"
    return "success" if roll <= chance else "unseen"


def attempt(bought: int, table: EspionageTable, dice: Dice, purpose: str, *, sabotage: bool) -> Attempt:
    faces = dice.rolls(f"{purpose}/chance", bought, table.die_sides)
    odds, roll = chance(sum(faces), table, sabotage=sabotage), dice.roll(f"{purpose}/attempt", 100)
    total = " + ".join(map(str, faces)) + (f" - {table.sabotage_penalty}" if sabotage else "")
    return Attempt(verdict(odds, roll, table), f"dice {total}, so a chance of {odds}%; d100 {roll}")


def secret_found(empty: Collection[Secret], dice: Dice, purpose: str) -> tuple[int, Secret]:
    """The face and its result, rolling again on a 6 and on a result with nothing to find."""
    if set(SECRETS.values()) <= set(empty):
        raise ValueError("there must be something to find")
    faces = (dice.roll(f"{purpose}/table/{number}") for number in count(1))
    return next((face, SECRETS[face]) for face in faces if face in SECRETS and SECRETS[face] not in empty)


def devices_to_steal(levels: Mapping[str, int], ours: int, theirs: int) -> list[str]:
    """Those that their tech level allows, and ours does not."""
    return [device for device, level in levels.items() if ours < level <= theirs]


def sabotage_loss(roll: int, full: int, left: int, table: EspionageTable) -> int:
    """At most half the unit's full endurance, and never the last of it."""
    return min(roll, full * table.most_damage_percent // 100, left - 1)


def sensor_range(tech: int, table: SensorTable, *, imperial_capital: bool) -> int:
    """In light years."""
    return tech * (table.capital_light_years if imperial_capital else table.light_years)
