"""The rulings of Sector Assault that a group may change."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase
from fleetthrust.rulesets.simple_combat.settings import CombatSettings


class AssaultSettings(CombatSettings):
    captured_freighters: Annotated[Literal["reward", "penalty"], AnyCase] = Field(
        "reward", description="Every third capture makes enemy random fleets smaller (reward) or cancels a convoy."
    )
