"""The rulings of Fifty Points that a group may change."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, Count
from fleetthrust.rulesets.simple_combat.settings import CombatSettings


class FiftyPointsSettings(CombatSettings):
    yard_materials: Annotated[Literal["five-in-all", "five-of-each"], AnyCase] = Field(
        "five-in-all", description="Loads for a yard after the free three: five-in-all (both kinds) or five-of-each."
    )
    hijack: Annotated[Literal["flat", "rising"], AnyCase] = Field(
        "flat", description="The chance that a hijack brings pirates. flat: 1 in 6. rising: n in 6 on the nth."
    )
    sector_control: Annotated[Literal["together", "one-route"], AnyCase] = Field(
        "together", description="together: conquered and won-over systems add up. one-route: 12 of either kind."
    )
    heavy_combat: Annotated[Literal["table-or-large", "table-only"], AnyCase] = Field(
        "table-or-large", description="table-or-large: at the table, or multipliers of 30 a side. Or table-only."
    )
    logs_needed: Count = Field(10, description="Logs of 100 words that the winner must have had credited.")
