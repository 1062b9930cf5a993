"""A setup file, as a referee writes it."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, AsWhole, Count, Form, Name, OneOrMore
from fleetthrust.core.ruleset import SetupForm
from fleetthrust.ground.design import ElementForm
from fleetthrust.ground.order_of_battle import BrigadeDesignForm
from fleetthrust.rulesets.fleet_thrust.settings import FleetThrustSettings
from fleetthrust.ships.drafting import DesignForm
from fleetthrust.ships.squadron import Posture

MOST_EMPIRES = 50

Tech = Annotated[int, Field(ge=1, le=20), AsWhole]
Size = Annotated[int, Field(ge=1, le=1000), AsWhole]
PlanetHex = Annotated[int, Field(ge=1, le=7), AsWhole]
Several = Annotated[int, Field(ge=1, le=200), AsWhole]
Rating = Annotated[int, Field(ge=-9, le=9), AsWhole]
Leader = Rating | Annotated[Literal["roll", "none"], AnyCase] | None
Pair = Annotated[list[Name], Field(min_length=2, max_length=2)]
Group = Annotated[list[Name], Field(min_length=2)]
Owners = Annotated[list[Name], OneOrMore]


class OwnedDesignForm(DesignForm):
    owner: Owners = Field(default_factory=list)  # with none, any empire that knows it may build it


class OwnedBrigadeTypeForm(BrigadeDesignForm):
    owner: Owners = Field(default_factory=list)


class ModelsForm(Form):
    design: Name
    count: Count = 1


class EmpireForm(Form):
    name: Name
    tech: Tech = 3
    treasury: Count = 0
    models: list[ModelsForm] = Field(default_factory=list)


class SystemForm(Form):
    name: Name
    hex: Name
    rings: Annotated[int, Field(ge=1, le=5), AsWhole] = 1


class SiteForm(Form):
    name: Name
    at: Name
    hexes: PlanetHex = 7


class ColonyForm(SiteForm):
    size: Size
    owner: Name | None = None
    yard: Count = 0
    ocean: Annotated[list[PlanetHex], OneOrMore] = Field(default_factory=list)


class ShipForm(Form):
    design: Name
    name: Name | None = None
    count: Several = 1


class SquadronForm(Form):
    name: Name
    owner: Name
    at: Name
    ships: Annotated[list[ShipForm], Field(min_length=1)]
    posture: Annotated[Posture, AnyCase] = Posture.NORMAL
    admiral: Leader = None


class BrigadeForm(Form):
    name: Name
    owner: Name
    type: Name
    general: Leader = None
    at: Name | None = None
    aboard: Name | None = None
    draw: Name | None = None  # brigades of one type with the same word here get the same command markers


class FleetThrustSetupForm(SetupForm):
    settings: FleetThrustSettings = Field(default_factory=lambda: FleetThrustSettings.model_validate({}))
    empires: Annotated[list[EmpireForm], Field(min_length=1, max_length=MOST_EMPIRES)]
    systems: Annotated[list[SystemForm], Field(min_length=1, max_length=2000)]
    lanes: list[Pair] = Field(default_factory=list)
    alliances: list[Group] = Field(default_factory=list)
    peace: list[Group] = Field(default_factory=list)
    colonies: list[ColonyForm] = Field(default_factory=list)
    sites: list[SiteForm] = Field(default_factory=list)
    designs: list[OwnedDesignForm] = Field(default_factory=list)
    vehicles: list[ElementForm] = Field(default_factory=list)
    teams: list[ElementForm] = Field(default_factory=list)
    brigade_types: list[OwnedBrigadeTypeForm] = Field(default_factory=list)
    squadrons: list[SquadronForm] = Field(default_factory=list)
    brigades: list[BrigadeForm] = Field(default_factory=list)
