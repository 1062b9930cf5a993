"""The rulings of Simple Combat that a group may change."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase
from fleetthrust.core.ruleset import Settings
from fleetthrust.rulesets.simple_combat.state import Mode


class CombatSettings(Settings):
    class_chart: Annotated[Literal["revised", "first"], AnyCase] = Field(
        "revised", description="revised: freighter x2, starbase x100. first: x1 and x50, and a base station x75."
    )
    combat: Annotated[Mode, AnyCase] = Field(
        "automatic", description="How a side fights until it orders otherwise: automatic, by-hand, or at the table."
    )
    auto_allocation: Annotated[Literal["skilled", "plain"], AnyCase] = Field(
        "skilled", description="The automatic rule that both sides of a fight use: skilled or plain."
    )
