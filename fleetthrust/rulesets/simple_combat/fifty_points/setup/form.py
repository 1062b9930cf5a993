"""The setup file."""

from typing import Annotated

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, Form, Name, OneOrMore
from fleetthrust.core.ruleset import SetupForm
from fleetthrust.rulesets.simple_combat.fifty_points.settings import FiftyPointsSettings
from fleetthrust.rulesets.simple_combat.fifty_points.state import Doctrine


class PowerForm(Form):
    """A power. Without a doctrine it takes the first that is free."""

    name: Name
    doctrine: Annotated[Doctrine, AnyCase] | None = None
    ship_names: Annotated[list[Name], Field(max_length=500), OneOrMore] = Field(default_factory=list)


class FiftyPointsSetupForm(SetupForm):
    attachments = ("planet_list",)

    settings: FiftyPointsSettings = Field(default_factory=lambda: FiftyPointsSettings.model_validate({}))
    empires: list[PowerForm]
    sectors: Annotated[list[Name], Field(min_length=3, max_length=3)] = ["West", "Middle", "East"]  # noqa: RUF012
    planet_list: str | None = None
