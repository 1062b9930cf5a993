"""The shape of `lightyear-government.toml`."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, with_config

from fleetthrust.core.forms.base import AsWhole, Positive
from fleetthrust.economy.polity_tables import PolityTables
from fleetthrust.economy.tables import STRICT
from fleetthrust.ships.drafting import Mass

Few = Annotated[int, Field(ge=1, le=20), AsWhole]


@with_config(STRICT)
@dataclass(frozen=True)
class PiratesTable:
    ships: Few
    mass: Mass
    hull: Mass
    thrust: Few
    points: Positive


@with_config(STRICT)
@dataclass(frozen=True)
class GovernmentTables(PolityTables):
    pirates: PiratesTable
