"""The shape and limits of the tables for politics and research."""

from dataclasses import astuple, dataclass
from typing import Annotated

from pydantic import Field, with_config

from fleetthrust.core.forms.base import AsWhole, Count, Positive
from fleetthrust.economy.polity import Policy
from fleetthrust.economy.tables import STRICT, Percent

Step = Annotated[int, Field(ge=-20, le=20), AsWhole]


@with_config(STRICT)
@dataclass(frozen=True)
class PolicyTable:
    income_percent: Percent
    fee_percent: Percent
    months: Positive
    modifier: Step
    morale: Step


@with_config(STRICT)
@dataclass(frozen=True)
class Policies:
    none: PolicyTable
    war: PolicyTable
    squeeze: PolicyTable
    bread_and_circuses: PolicyTable

    def of(self, policy: Policy) -> PolicyTable:
        table: PolicyTable = getattr(self, policy.replace("-", "_"))
        return table


@with_config(STRICT)
@dataclass(frozen=True)
class ResultsTable:
    fortune: Count
    quiet: Count
    pirates: Count
    recession: Count
    separation: Count
    coup: Count

    def __post_init__(self) -> None:
        if list(astuple(self)) != sorted(astuple(self)):
            raise ValueError("no result may need a lower roll than the one before it")


@with_config(STRICT)
@dataclass(frozen=True)
class PoliticsTable:
    idle_war: Count
    exhaustion: Count
    recovery_under: Count
    breakthrough: Count
    windfall_percent: Percent
    surge_percent: Percent
    recession_percent: Percent
    depression_percent: Percent
    exhausted_percent: Percent


@with_config(STRICT)
@dataclass(frozen=True)
class ResearchTable:
    first_die: Count
    other_dice: Count
    adoption: Count
    total: Positive


@with_config(STRICT)
@dataclass(frozen=True)
class PolityTables:
    policies: Policies
    results: ResultsTable
    politics: PoliticsTable
    research: ResearchTable
