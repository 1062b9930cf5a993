"""The tables that this rule set runs on, and the shape of its own."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AsWhole, Count, Name, Positive
from fleetthrust.core.table_shapes import Checked, Percent
from fleetthrust.scenarios.tables import Scenario, ScenarioTables
from fleetthrust.ships.tables import ShipTables
from fleetthrust.story.names import NameTables

Hexes = Annotated[int, Field(ge=1, le=10), AsWhole]
Kind = Literal["homeworld", "core", "colony", "outpost"]


@dataclass(frozen=True)
class WorldType(Checked):
    count: Count
    production: Count
    yard: Count


@dataclass(frozen=True)
class BudgetTable(Checked):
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


@dataclass(frozen=True)
class WarTable(Checked):
    warship_move: Hexes
    freighter_move: Hexes
    sight: Hexes
    cruiser_mass: Positive
    capital_mass: Positive
    runners_speed: Positive
    squadron_points: Positive
    invasion: Annotated[list[tuple[Positive, Positive]], Field(min_length=1)]
    territory_percent: Annotated[int, Field(ge=1, le=100), AsWhole]
    hits_for_regular: Positive
    hits_for_ace: Positive


@dataclass(frozen=True)
class MissionsTable(Checked):
    overrun: Annotated[int, Field(ge=2, le=1000), AsWhole]
    salvage_percent: Percent
    pursuit: Scenario
    blockade: Scenario
    yard_strike: Scenario


@dataclass(frozen=True)
class StartingFleet(Checked):
    name: Name
    ships: dict[str, Positive]  # the number of each design
    marines: Count = 0


@dataclass(frozen=True)
class StartTable(Checked):
    neutral_worlds: dict[Kind, Count]
    name_starts: list[Name]
    name_ends: list[Name]
    fleets: list[StartingFleet]


@dataclass(frozen=True)
class OwnTable(Checked):
    worlds: Annotated[dict[Kind, WorldType], Field(min_length=4)]
    budget: BudgetTable
    war: WarTable
    missions: MissionsTable
    start: StartTable
    designs: list[dict[str, Any]]


@dataclass(frozen=True)
class Tables(Checked):
    conquest: OwnTable
    full_thrust: ShipTables
    scenarios: ScenarioTables
    names: NameTables
