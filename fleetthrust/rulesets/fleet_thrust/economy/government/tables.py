"""The shape of `lightyear-government.toml`."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from fleetthrust.core.forms.base import AsWhole, Positive
from fleetthrust.core.table_shapes import Checked
from fleetthrust.economy.polity_tables import PolityTables
from fleetthrust.ships.drafting import Mass

Few = Annotated[int, Field(ge=1, le=20), AsWhole]


@dataclass(frozen=True)
class PiratesTable(Checked):
    ships: Few
    mass: Mass
    hull: Mass
    thrust: Few
    points: Positive


@dataclass(frozen=True)
class GovernmentTables(PolityTables):
    pirates: PiratesTable
