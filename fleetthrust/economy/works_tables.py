"""The shape and limits of `lightyear-works.toml`."""

from dataclasses import dataclass

from pydantic import with_config

from fleetthrust.core.forms.base import Count, Positive
from fleetthrust.economy.tables import STRICT, Percent


@with_config(STRICT)
@dataclass(frozen=True)
class Device:
    cost: Count
    tech: Count


@with_config(STRICT)
@dataclass(frozen=True)
class Devices:
    sensors: Device
    gate: Device
    sector_capital: Device
    imperial_capital: Device


@with_config(STRICT)
@dataclass(frozen=True)
class WorksTables:
    minimum_payment_percent: Percent
    missed_payment_percent: Percent
    early_launch_percent: Percent
    upgrade_percent: Percent
    colony_per_size: Count
    capacity_per_point: Positive
    dismantling_rate: Positive
    devices: Devices
