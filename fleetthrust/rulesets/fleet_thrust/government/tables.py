"""The shape of `lightyear-government.toml`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class GovernmentTables:
    pass
