"""The shape and limits of the economy's table, `lightyear.toml`."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from pydantic import ConfigDict, Field, with_config

from fleetthrust.core.forms.base import AsWhole, Count

STRICT = ConfigDict(extra="forbid")
Percent = Annotated[int, Field(ge=0, le=1000), AsWhole]
Weeks = Annotated[int, Field(ge=1, le=52), AsWhole]


@with_config(STRICT)
@dataclass(frozen=True)
class IncomeTable:
    per_size: Count
    tech_power: Annotated[Fraction, Field(ge=0, le=3)]
    tech_percent: Percent


@with_config(STRICT)
@dataclass(frozen=True)
class UpkeepTable:
    percent: Percent
    peace_percent: Percent
    unpaid_floor_percent: Annotated[int, Field(ge=1, le=100), AsWhole]
    unpaid_brigade_percent: Percent


@with_config(STRICT)
@dataclass(frozen=True)
class BuildingTable:
    weeks: Weeks
    design_fee_percent: Percent
    repair_percent: Percent
    scrap_percent: Percent


@with_config(STRICT)
@dataclass(frozen=True)
class EconomyTables:
    weeks_a_month: Weeks
    income: IncomeTable
    upkeep: UpkeepTable
    building: BuildingTable

    def monthly_week(self, turn: int) -> int:
        """This week if it opens a month, else the next that does."""
        return turn + (1 - turn) % self.weeks_a_month
