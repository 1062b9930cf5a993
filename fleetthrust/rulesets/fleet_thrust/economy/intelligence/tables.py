"""The shape of `lightyear-intelligence.toml`."""

from dataclasses import dataclass

from pydantic import with_config

from fleetthrust.core.forms.base import Positive
from fleetthrust.economy.spies import EspionageTable, SensorTable
from fleetthrust.economy.tables import STRICT


@with_config(STRICT)
@dataclass(frozen=True)
class WatchTable:
    light_years_a_hex: Positive
    sighting_weeks: Positive
    contact_weeks: Positive
    finding_weeks: Positive
    points_per_ten_mass: Positive


@with_config(STRICT)
@dataclass(frozen=True)
class IntelligenceTables:
    espionage: EspionageTable
    sensors: SensorTable
    watch: WatchTable
