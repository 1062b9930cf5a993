"""What is stored for crews and officers, and its settings."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase
from fleetthrust.economy.morale import Spirit
from fleetthrust.economy.officers import Officer
from fleetthrust.economy.raiding import Raid
from fleetthrust.story.names import NamingSettings

Duty = Literal["patrol", "train", "hold"]


@dataclass
class Leader(Officer):
    rating: int = 0  # copied to the squadron or brigade commanded, where the dice read it


@dataclass
class Service(Spirit):
    officers: list[Leader] = field(default_factory=list)
    appointed: int = 0  # the last officer's number
    vacancies: list[str] = field(default_factory=list)  # the ids of units that have outlived their officer
    had_legend: bool = False
    duties: dict[str, Duty] = field(default_factory=dict)  # by squadron id
    busy: list[str] = field(default_factory=list)  # the ids of ships in dock or in battle this week
    raids: list[Raid] = field(default_factory=list)  # its own, this month
    raid_debt: int = 0


class ServiceSettings(NamingSettings):
    officer_quality: Annotated[Literal["known", "hidden"], AnyCase] = Field(
        "known", description="hidden: a new officer counts as +0, and is rolled for only after a first battle."
    )
