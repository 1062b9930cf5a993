"""A setup file, as a referee writes it."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, AsWhole, Count, Form, Name, Whole
from fleetthrust.core.ruleset import EmpireEntry, SetupForm
from fleetthrust.rulesets.lightyear.designs.form import DesignForm
from fleetthrust.rulesets.lightyear.settings import LightYearSettings
from fleetthrust.story.names import OwnNames

Quality = Annotated[Literal["raw", "green", "trained", "veteran", "crack", "elite"], AnyCase]
Tech = Annotated[int, Field(ge=1, le=50), AsWhole]


class SystemForm(Form):
    """A star, placed in light years. With an owner and a size it has a colony."""

    name: Name
    x: Whole
    y: Whole
    owner: Name | None = None
    size: Annotated[int, Field(ge=1, le=1000), AsWhole] | None = None


class EmpireForm(EmpireEntry):
    tech: Tech = 3
    treasury: Count = 0
    ship_names: OwnNames = Field(default_factory=list)


class UnitsForm(Form):
    """Gives an empire units of one design in a system."""

    empire: Name
    design: Name
    at: Name
    count: Annotated[int, Field(ge=1, le=500), AsWhole] = 1
    force: Name | None = None
    crew: Quality = "trained"


class LightYearSetupForm(SetupForm):
    settings: LightYearSettings = Field(default_factory=lambda: LightYearSettings.model_validate({}))
    empire: Annotated[list[EmpireForm], Field(min_length=2)]
    system: list[SystemForm]
    design: list[DesignForm]
    units: list[UnitsForm]
