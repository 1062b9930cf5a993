"""The shape and limits of `lightyear-game-units.toml`."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, get_args

from pydantic import AfterValidator, Field

from fleetthrust.core.forms.base import AsWhole, Count, Name, Positive
from fleetthrust.core.output.wording import listed
from fleetthrust.core.table_shapes import Checked
from fleetthrust.economy.tables.money import Percent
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


@dataclass(frozen=True)
class PriceTable(Checked):
    attack: Factor
    defence: Factor
    endurance: Factor
    fuel: Factor = Fraction(0)
    drive: Factor = Fraction(0)
    march: Factor = Fraction(0)
    capacity: Factor = Fraction(0)


@dataclass(frozen=True)
class Device(Checked):
    cost: Count
    tech: Positive
    rated: bool = False
    power: Power = Fraction(0)


@dataclass(frozen=True)
class Posture(Checked):
    attack: Percent
    defence: Percent
    roll: Annotated[int, Field(ge=-20, le=20), AsWhole] = 0


@dataclass(frozen=True)
class Craft(Checked):
    divisor: Positive
    attack: Few
    defence: Few


@dataclass(frozen=True)
class BattleTable(Checked):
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


@dataclass(frozen=True)
class GroundTable(Checked):
    fire_support_percent: Percent
    supporting_percent: Percent
    surrender_percent: Percent
    garrison_divisor: Positive
    garrison_endurance_divisor: Positive
    colony_damage: Factor


@dataclass(frozen=True)
class UnitTables(Checked):
    power: Power
    cutting_edge_percent: Percent
    sizes: list[Name]
    prices: Annotated[dict[str, PriceTable], _exactly(get_args(state.Kind))]
    devices: Annotated[dict[str, dict[str, Device]], _exactly(get_args(state.Kind))]
    postures: Annotated[dict[str, Posture], _exactly(get_args(state.Posture))]
    craft: Annotated[dict[str, Craft], _exactly(CRAFT)]
    battle: BattleTable
    ground: GroundTable
