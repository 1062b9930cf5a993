"""The tables that this rule set runs on, and the shape of its own."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, with_config

from fleetthrust.core.forms.base import Count, Name, Positive
from fleetthrust.rulesets.conquest.war_table import WarTable
from fleetthrust.ships.tables import ShipTables

STRICT = ConfigDict(extra="forbid")
Kind = Literal["homeworld", "core", "colony", "outpost"]


@with_config(STRICT)
@dataclass(frozen=True)
class WorldType:
    count: Count
    production: Count
    yard: Count


@with_config(STRICT)
@dataclass(frozen=True)
class BudgetTable:
    starting_points: Count
    upkeep_percent: Count
    scrap_percent: Count
    new_design_times: Positive
    yard_price: Positive
    yard_upkeep: Count
    marine_price: Positive
    repair_price: Positive
    yard_repair_price: Positive
    fighter_hold_mass: Positive


@with_config(STRICT)
@dataclass(frozen=True)
class StartingFleet:
    name: Name
    ships: dict[str, Positive]  # the number of each design
    marines: Count = 0


@with_config(STRICT)
@dataclass(frozen=True)
class StartTable:
    neutral_worlds: dict[Kind, Count]
    name_starts: list[Name]
    name_ends: list[Name]
    fleets: list[StartingFleet]


@with_config(STRICT)
@dataclass(frozen=True)
class OwnTable:
    worlds: Annotated[dict[Kind, WorldType], Field(min_length=4)]
    budget: BudgetTable
    war: WarTable
    start: StartTable
    designs: list[dict[str, Any]]


@with_config(STRICT)
@dataclass(frozen=True)
class Tables:
    conquest: OwnTable
    full_thrust: ShipTables
