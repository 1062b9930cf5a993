"""The shape of `lightyear-intelligence.toml`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class IntelligenceTables:
    pass
