"""The shape of `lightyear-works.toml`, which the stand-alone game shares."""

from fleetthrust.economy.works_tables import WorksTables

__all__ = ["WorksTables"]
