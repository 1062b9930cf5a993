"""The shape and limits of the table of raiding, crews, morale and officers."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from fleetthrust.core.forms.base import AsWhole, Count, Positive, Whole
from fleetthrust.core.output.wording import listed
from fleetthrust.core.table_shapes import Checked
from fleetthrust.economy import crews, officers
from fleetthrust.economy.tables.money import Percent, Weeks

Few = Annotated[int, Field(ge=0, le=20), AsWhole]


@dataclass(frozen=True)
class CrewGrade(Checked):
    modifier: Whole
    weeks: Weeks | None = None
    battles: Positive | None = None


@dataclass(frozen=True)
class OfficerGrade(Checked):
    modifier: Whole
    morale: Count
    battles: Positive | None = None


@dataclass(frozen=True)
class ExperienceTable(Checked):
    refit_weeks: Weeks
    no_credit_percent: Percent
    drop_percent: Percent


@dataclass(frozen=True)
class AllotmentTable(Checked):
    imperial_capital: Few
    sector_capital: Few
    least: Few


@dataclass(frozen=True)
class MoraleTable(Checked):
    points_a_step: Positive
    steps_a_bonus: Positive


@dataclass(frozen=True)
class RaidingTable(Checked):
    dice: Annotated[int, Field(ge=1, le=20), AsWhole]
    divisor: Positive
    free_movement: Count
    boxes_an_attack: Positive
    debt_percent: Percent


def _one_for_each(qualities: tuple[str, ...]) -> AfterValidator:
    def check(grades: dict[str, object]) -> dict[str, object]:
        if set(grades) != set(qualities):
            raise ValueError(f"it must list exactly {listed(qualities)}")
        return grades

    return AfterValidator(check)


@dataclass(frozen=True)
class ServiceTables(Checked):
    crews: Annotated[dict[str, CrewGrade], _one_for_each(crews.QUALITIES)]
    experience: ExperienceTable
    officers: Annotated[dict[str, OfficerGrade], _one_for_each(officers.QUALITIES)]
    allotment: AllotmentTable
    morale: MoraleTable
    raiding: RaidingTable
