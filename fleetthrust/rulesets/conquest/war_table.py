"""The shape of the numbers for movement, battle and invasion."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import ConfigDict, Field, with_config

from fleetthrust.core.forms.base import AsWhole, Positive

Hexes = Annotated[int, Field(ge=1, le=10), AsWhole]


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class WarTable:
    warship_move: Hexes
    freighter_move: Hexes
    sight: Hexes
    cruiser_mass: Positive
    capital_mass: Positive
    runners_speed: Positive
    squadron_points: Positive
    invasion: Annotated[list[tuple[Positive, Positive]], Field(min_length=1)]
    territory_percent: Annotated[int, Field(ge=1, le=100), AsWhole]
    hits_for_regular: Positive
    hits_for_ace: Positive
