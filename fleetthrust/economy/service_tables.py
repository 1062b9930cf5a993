"""The shape and limits of the table of raiding, crews, morale and officers."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field, with_config

from fleetthrust.core.forms.base import AsWhole, Count, Positive, Whole
from fleetthrust.core.output.wording import listed
from fleetthrust.economy import crews, officers
from fleetthrust.economy.tables import STRICT, Percent, Weeks

Few = Annotated[int, Field(ge=0, le=20), AsWhole]


@with_config(STRICT)
@dataclass(frozen=True)
class CrewGrade:
    modifier: Whole
    weeks: Weeks | None = None
    battles: Positive | None = None


@with_config(STRICT)
@dataclass(frozen=True)
class OfficerGrade:
    modifier: Whole
    morale: Count
    battles: Positive | None = None


@with_config(STRICT)
@dataclass(frozen=True)
class ExperienceTable:
    refit_weeks: Weeks
    no_credit_percent: Percent
    drop_percent: Percent


@with_config(STRICT)
@dataclass(frozen=True)
class AllotmentTable:
    imperial_capital: Few
    sector_capital: Few
    least: Few


@with_config(STRICT)
@dataclass(frozen=True)
class MoraleTable:
    points_a_step: Positive
    steps_a_bonus: Positive


@with_config(STRICT)
@dataclass(frozen=True)
class RaidingTable:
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


@with_config(STRICT)
@dataclass(frozen=True)
class ServiceTables:
    crews: Annotated[dict[str, CrewGrade], _one_for_each(crews.QUALITIES)]
    experience: ExperienceTable
    officers: Annotated[dict[str, OfficerGrade], _one_for_each(officers.QUALITIES)]
    allotment: AllotmentTable
    morale: MoraleTable
    raiding: RaidingTable
