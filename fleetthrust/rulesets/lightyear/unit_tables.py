"""The shape and limits of `lightyear-game-units.toml`."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, get_args

from pydantic import AfterValidator, Field, with_config

from fleetthrust.core.forms.base import AsWhole, Count, Name, Positive
from fleetthrust.core.output.wording import listed
from fleetthrust.economy.tables import STRICT, Percent
from fleetthrust.rulesets.lightyear import state

CRAFT = ("asps", "bombers", "fighters")  # in the order that anti-fighter cancels them

Power = Annotated[Fraction, Field(ge=0, le=3)]
Factor = Annotated[Fraction, Field(ge=0, le=1000)]
Few = Annotated[int, Field(ge=0, le=20), AsWhole]


def _exactly(names: tuple[str, ...]) -> AfterValidator:
    def check(entries: dict[str, object]) -> dict[str, object]:
        if set(entries) != set(names):
            raise ValueError(f"it must list exactly {listed(names)}")
        return entries

    return AfterValidator(check)


@with_config(STRICT)
@dataclass(frozen=True)
class PriceTable:
    attack: Factor
    defence: Factor
    endurance: Factor
    fuel: Factor = Fraction(0)
    drive: Factor = Fraction(0)
    march: Factor = Fraction(0)
    capacity: Factor = Fraction(0)


@with_config(STRICT)
@dataclass(frozen=True)
class Device:
    cost: Count
    tech: Positive
    rated: bool = False
    power: Power = Fraction(0)


@with_config(STRICT)
@dataclass(frozen=True)
class Posture:
    attack: Percent
    defence: Percent
    roll: Annotated[int, Field(ge=-20, le=20), AsWhole] = 0


@with_config(STRICT)
@dataclass(frozen=True)
class Craft:
    divisor: Positive
    attack: Few
    defence: Few


@with_config(STRICT)
@dataclass(frozen=True)
class BattleTable:
    tech_level: Few
    sensors: Few
    stealth_quarter: Few
    flag_bridge: Few
    advanced_flag_bridge: Few
    margin_an_attack_die: Positive
    margin_a_defence_die: Positive
    rating_gap: Few
    damage_divisor: Positive
    big_ship_base_percent: Percent


@with_config(STRICT)
@dataclass(frozen=True)
class GroundTable:
    fire_support_percent: Percent
    supporting_percent: Percent
    surrender_percent: Percent
    garrison_divisor: Positive
    garrison_endurance_divisor: Positive
    colony_damage: Factor


@with_config(STRICT)
@dataclass(frozen=True)
class UnitTables:
    power: Power
    cutting_edge_percent: Percent
    sizes: list[Name]
    prices: Annotated[dict[str, PriceTable], _exactly(get_args(state.Kind))]
    devices: Annotated[dict[str, dict[str, Device]], _exactly(get_args(state.Kind))]
    postures: Annotated[dict[str, Posture], _exactly(get_args(state.Posture))]
    craft: Annotated[dict[str, Craft], _exactly(CRAFT)]
    battle: BattleTable
    ground: GroundTable
