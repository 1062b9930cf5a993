"""A setup file, as a referee writes it."""

from typing import Annotated

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, AsWhole, Count, Form, Name, OneOrMore
from fleetthrust.core.ruleset import EmpireEntry, SetupForm
from fleetthrust.rulesets.conquest.settings import ConquestSettings
from fleetthrust.rulesets.conquest.tables import Kind
from fleetthrust.scenarios.terrain.character import SpaceCharacter
from fleetthrust.ships.drafting import DesignForm
from fleetthrust.story.names import OwnNames


class EmpireForm(EmpireEntry):
    points: Count | None = None  # for its starting purchase, in place of the table's
    treasury: Count = 0
    ship_names: OwnNames = Field(default_factory=list)


class WorldForm(Form):
    name: Name
    hex: Name
    kind: Annotated[Kind, AnyCase]
    owner: Name | None = None
    production: Count | None = None  # in place of its kind's
    yard: Count = 0
    character: Annotated[SpaceCharacter, AnyCase] | None = None  # in place of the one that the seed gives


class ShipForm(Form):
    design: Name
    name: Name | None = None
    count: Annotated[int, Field(ge=1, le=200), AsWhole] = 1
    empty: bool = False  # bought without its fighters


class FleetForm(Form):
    name: Name
    owner: Name
    at: Name
    ships: Annotated[list[ShipForm], Field(min_length=1, max_length=200)]
    marines: Count = 0


class ConquestSetupForm(SetupForm):
    settings: ConquestSettings = Field(default_factory=lambda: ConquestSettings.model_validate({}))
    empires: Annotated[list[EmpireForm], Field(min_length=2, max_length=50)]
    neutral_territories: Annotated[list[Name], Field(max_length=50), OneOrMore] = Field(default_factory=list)
    open_space: Annotated[list[Name], Field(max_length=5000), OneOrMore] = Field(default_factory=list)
    worlds: Annotated[list[WorldForm], Field(min_length=1, max_length=2000)]
    designs: list[DesignForm] = Field(default_factory=list)
    fleets: list[FleetForm] = Field(default_factory=list)
