"""The tables that this rule set runs on, and the shape of its own."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import ConfigDict, Field, with_config

from fleetthrust.core.forms.base import Count, Name, Positive
from fleetthrust.economy.tables import EconomyTables
from fleetthrust.ground.tables import GroundTables
from fleetthrust.rulesets.fleet_thrust.economy.government.tables import GovernmentTables
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.tables import IntelligenceTables
from fleetthrust.rulesets.fleet_thrust.economy.service.tables import ServiceTables
from fleetthrust.rulesets.fleet_thrust.economy.works.tables import WorksTables
from fleetthrust.ships.tables import ShipTables

STRICT = ConfigDict(extra="forbid")


@with_config(STRICT)
@dataclass(frozen=True)
class StartTable:
    """What `new --players` gives each empire."""

    tech: Positive
    treasury: Count
    turn_limit: Count
    capital: dict[str, Count]
    colony: dict[str, Count]
    prize_size: Positive
    brigades: Count
    squadrons: dict[str, dict[str, Positive]]  # by role: the number of each design
    system_names: Annotated[list[Name], Field(min_length=36)]
    designs: list[dict[str, Any]]


@with_config(STRICT)
@dataclass(frozen=True)
class CaretakerTable:
    attack_percent: Positive
    retreat_percent: Count
    repair_percent: Count
    upkeep_percent: Count
    reserve_percent: Count


@with_config(STRICT)
@dataclass(frozen=True)
class OwnTable:
    income_scale: Positive
    caretaker: CaretakerTable
    start: StartTable


@with_config(STRICT)
@dataclass(frozen=True)
class Tables:
    fleet_thrust: OwnTable
    full_thrust: ShipTables
    dirtside: GroundTables
    ground_forces: dict[str, Any]  # checked when its designs are made
    lightyear: EconomyTables
    lightyear_government: GovernmentTables
    lightyear_works: WorksTables
    lightyear_service: ServiceTables
    lightyear_intelligence: IntelligenceTables
