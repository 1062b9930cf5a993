"""The tables that this rule set runs on, and the shape of its own."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from fleetthrust.core.forms.base import Count, Name, Positive, Whole
from fleetthrust.core.table_shapes import Checked
from fleetthrust.economy.spies import EspionageTable, SensorTable
from fleetthrust.economy.tables.money import EconomyTables
from fleetthrust.economy.tables.polity import PolityTables
from fleetthrust.economy.tables.service import ServiceTables
from fleetthrust.economy.tables.works import WorksTables
from fleetthrust.rulesets.lightyear.unit_tables import UnitTables
from fleetthrust.story.names import NameTables


@dataclass(frozen=True)
class GameTable(Checked):
    tech: Positive
    home_size: Positive
    spacing: Positive
    system_names: Annotated[list[Name], Field(min_length=24)]
    forces: dict[str, dict[str, Count]]
    ground: dict[str, Count]
    designs: list[dict[str, Any]]


@dataclass(frozen=True)
class GameEconomyTables(Checked):
    replacement: Annotated[list[Whole], Field(min_length=6, max_length=6)]
    pirates: Annotated[Count, Field(le=100)]
    pirate: dict[str, Any]


@dataclass(frozen=True)
class IntelligenceTables:
    espionage: EspionageTable
    sensors: SensorTable
    watch: dict[str, Any]  # for the map of hexes


@dataclass(frozen=True)
class GovernmentTables(PolityTables):
    """The shared file's pirates are real ships, of no use here."""

    pirates: dict[str, Any]


@dataclass(frozen=True)
class Tables(Checked):
    lightyear: EconomyTables
    lightyear_government: GovernmentTables
    lightyear_works: WorksTables
    lightyear_service: ServiceTables
    lightyear_intelligence: IntelligenceTables
    lightyear_game: GameTable
    lightyear_game_economy: GameEconomyTables
    lightyear_game_units: UnitTables
    names: NameTables
