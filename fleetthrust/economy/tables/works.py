"""The shape and limits of `lightyear-works.toml`."""

from dataclasses import dataclass

from fleetthrust.core.forms.base import Count, Positive
from fleetthrust.core.table_shapes import Checked
from fleetthrust.economy.tables.money import Percent


@dataclass(frozen=True)
class Device(Checked):
    cost: Count
    tech: Count


@dataclass(frozen=True)
class Devices(Checked):
    sensors: Device
    gate: Device
    sector_capital: Device
    imperial_capital: Device


@dataclass(frozen=True)
class WorksTables(Checked):
    minimum_payment_percent: Percent
    missed_payment_percent: Percent
    early_launch_percent: Percent
    upgrade_percent: Percent
    colony_per_size: Count
    capacity_per_point: Positive
    dismantling_rate: Positive
    devices: Devices
