"""The setup, as people write it."""

from typing import Annotated

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, Name
from fleetthrust.core.ruleset import EmpireEntry, SetupForm
from fleetthrust.rulesets.galactic.orders.form import Centres, LeaderForm, Level, Names
from fleetthrust.rulesets.galactic.settings import GalacticSettings
from fleetthrust.rulesets.galactic.state import Side


class StartingLeader(LeaderForm):
    prestige: Level = 2


class TeamForm(EmpireEntry):
    side: Annotated[Side, AnyCase]
    planets: Names
    haven: Name | None = None  # a world that only this team can reach
    loyal: Names = Field(default_factory=list)  # worlds with no ground that come back to it
    hq: Name | None = None
    support: Name | None = None
    targets: Names = Field(default_factory=list)
    leaders: list[StartingLeader] = Field(default_factory=list)


class GalacticSetupForm(SetupForm):
    attachments = ("planet_list",)

    settings: GalacticSettings = Field(default_factory=GalacticSettings)  # type: ignore[arg-type, unused-ignore]
    planet_list: str | None = None
    teams: list[TeamForm]
    centres: list[Centres] = Field(default_factory=list)
