"""The shape of `lightyear-works.toml`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class WorksTables:
    pass
