"""The tables that this rule set runs on, and the shape of its own."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from fleetthrust.core.forms.base import AsWhole, Count, Name, Positive
from fleetthrust.core.table_shapes import Checked
from fleetthrust.economy.spies import EspionageTable, SensorTable
from fleetthrust.economy.tables.money import EconomyTables
from fleetthrust.economy.tables.polity import PolityTables
from fleetthrust.economy.tables.service import ServiceTables
from fleetthrust.economy.tables.works import WorksTables
from fleetthrust.ground.tables import GroundTables
from fleetthrust.scenarios.tables import ScenarioTables
from fleetthrust.ships.drafting import Mass
from fleetthrust.ships.tables import ShipTables
from fleetthrust.story.names import NameTables

Few = Annotated[int, Field(ge=1, le=20), AsWhole]


@dataclass(frozen=True)
class StartTable(Checked):
    """What `new --players` gives each empire."""

    tech: Positive
    treasury: Count
    turn_limit: Count
    settings: dict[str, Any]
    capital: dict[str, Count]
    colony: dict[str, Count]
    prize_size: Positive
    prize_yard: Count
    border: dict[str, Any]  # as in a setup's colonies
    brigades: Count
    squadrons: dict[str, dict[str, Positive]]  # by role: the number of each design
    system_names: Annotated[list[Name], Field(min_length=36)]
    designs: list[dict[str, Any]]
    vanguard_points: Positive = 900  # aimed at, where the players bring their own fleets


@dataclass(frozen=True)
class CaretakerTable(Checked):
    attack_percent: Positive
    retreat_percent: Count
    repair_percent: Count
    upkeep_percent: Count
    reserve_percent: Count


@dataclass(frozen=True)
class OwnTable(Checked):
    income_scale: Positive
    reward_percent: Count
    caretaker: CaretakerTable
    start: StartTable


@dataclass(frozen=True)
class PiratesTable(Checked):
    ships: Few
    mass: Mass
    hull: Mass
    thrust: Few
    points: Positive


@dataclass(frozen=True)
class GovernmentTables(PolityTables):
    pirates: PiratesTable


@dataclass(frozen=True)
class WatchTable(Checked):
    light_years_a_hex: Positive
    sighting_weeks: Positive
    contact_weeks: Positive
    finding_weeks: Positive
    points_per_ten_mass: Positive


@dataclass(frozen=True)
class IntelligenceTables(Checked):
    espionage: EspionageTable
    sensors: SensorTable
    watch: WatchTable


@dataclass(frozen=True)
class Tables(Checked):
    fleet_thrust: OwnTable
    full_thrust: ShipTables
    dirtside: GroundTables
    ground_forces: dict[str, Any]  # checked when its designs are made
    lightyear: EconomyTables
    lightyear_government: GovernmentTables
    lightyear_works: WorksTables
    lightyear_service: ServiceTables
    lightyear_intelligence: IntelligenceTables
    scenarios: ScenarioTables
    names: NameTables
