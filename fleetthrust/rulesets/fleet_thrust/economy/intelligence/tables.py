"""The shape of `lightyear-intelligence.toml`."""

from dataclasses import dataclass

from fleetthrust.core.forms.base import Positive
from fleetthrust.core.table_shapes import Checked
from fleetthrust.economy.spies import EspionageTable, SensorTable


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
