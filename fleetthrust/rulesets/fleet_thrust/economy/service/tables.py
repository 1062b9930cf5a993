"""The shape of `lightyear-service.toml`."""

from fleetthrust.economy.service_tables import ServiceTables

__all__ = ["ServiceTables"]
