"""The shape and limits of the ground table, `dirtside.toml`."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import ConfigDict, Field, with_config

from fleetthrust.core.forms import AsWhole
from fleetthrust.core.wording import listed

BRIGADE_TYPES = ("militia", "regular", "elite")


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class BrigadeType:
    points: Annotated[int, Field(ge=1, le=1_000_000), AsWhole]
    lift: Annotated[int, Field(ge=0, le=10_000), AsWhole]  # 0: it stays put
    bonus: Annotated[int, Field(ge=-5, le=5), AsWhole]


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class GroundTables:
    brigades: dict[str, BrigadeType]

    def __post_init__(self) -> None:
        if set(self.brigades) != set(BRIGADE_TYPES):
            given = listed(f'"{name}"' for name in self.brigades) or "none"
            raise ValueError(f"the types of brigade must be {listed(BRIGADE_TYPES)}, but the table has {given}")
