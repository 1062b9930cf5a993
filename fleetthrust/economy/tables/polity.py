"""The shape and limits of the tables for politics and research."""

from dataclasses import astuple, dataclass
from typing import Annotated

from pydantic import Field

from fleetthrust.core.forms.base import AsWhole, Count, Positive
from fleetthrust.core.table_shapes import Checked
from fleetthrust.economy.polity import Policy
from fleetthrust.economy.tables.money import Percent

Step = Annotated[int, Field(ge=-20, le=20), AsWhole]


@dataclass(frozen=True)
class PolicyTable(Checked):
    income_percent: Percent
    fee_percent: Percent
    months: Positive
    modifier: Step
    morale: Step


@dataclass(frozen=True)
class Policies(Checked):
    none: PolicyTable
    war: PolicyTable
    squeeze: PolicyTable
    bread_and_circuses: PolicyTable

    def of(self, policy: Policy) -> PolicyTable:
        table: PolicyTable = getattr(self, policy.replace("-", "_"))
        return table


@dataclass(frozen=True)
class ResultsTable(Checked):
    fortune: Count
    quiet: Count
    pirates: Count
    recession: Count
    separation: Count
    coup: Count

    def __post_init__(self) -> None:
        if list(astuple(self)) != sorted(astuple(self)):
            raise ValueError("no result may need a lower roll than the one before it")


@dataclass(frozen=True)
class PoliticsTable(Checked):
    idle_war: Count
    exhaustion: Count
    recovery_under: Count
    breakthrough: Count
    windfall_percent: Percent
    surge_percent: Percent
    recession_percent: Percent
    depression_percent: Percent
    exhausted_percent: Percent


@dataclass(frozen=True)
class ResearchTable(Checked):
    first_die: Count
    other_dice: Count
    adoption: Count
    total: Positive


@dataclass(frozen=True)
class PolityTables(Checked):
    policies: Policies
    results: ResultsTable
    politics: PoliticsTable
    research: ResearchTable
