"""The shape of `lightyear-service.toml`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ServiceTables:
    pass
