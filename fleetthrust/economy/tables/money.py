"""The shape and limits of the economy's table, `lightyear.toml`."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from fleetthrust.core.forms.base import AsWhole, Count
from fleetthrust.core.table_shapes import Checked

Percent = Annotated[int, Field(ge=0, le=1000), AsWhole]
Weeks = Annotated[int, Field(ge=1, le=52), AsWhole]


@dataclass(frozen=True)
class IncomeTable(Checked):
    per_size: Count
    tech_power: Annotated[Fraction, Field(ge=0, le=3)]
    tech_percent: Percent


@dataclass(frozen=True)
class UpkeepTable(Checked):
    percent: Percent
    peace_percent: Percent
    unpaid_floor_percent: Annotated[int, Field(ge=1, le=100), AsWhole]
    unpaid_brigade_percent: Percent


@dataclass(frozen=True)
class BuildingTable(Checked):
    weeks: Weeks
    design_fee_percent: Percent
    repair_percent: Percent
    scrap_percent: Percent


@dataclass(frozen=True)
class EconomyTables(Checked):
    weeks_a_month: Weeks
    income: IncomeTable
    upkeep: UpkeepTable
    building: BuildingTable

    def monthly_week(self, turn: int) -> int:
        """This week if it opens a month, else the next that does."""
        return turn + (1 - turn) % self.weeks_a_month
