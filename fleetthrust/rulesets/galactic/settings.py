"""The rulings that a group may change."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, AsWhole, Positive
from fleetthrust.core.ruleset import Settings


class GalacticSettings(Settings):
    campaigns: Positive = Field(1, description="How many campaigns the series has. The team that wins most wins it.")
    battles: Annotated[Literal["table", "orders"], AnyCase] = Field(
        "table", description="table: a battle waits for a result or for `resolve`. orders: it is fought round by round."
    )
    round_limit: Annotated[int, Field(ge=1, le=500), AsWhole] = Field(
        30, description="After this many rounds of a battle, the side that came second breaks off."
    )
    muster: Annotated[Literal["built", "ready-made"], AnyCase] = Field(
        "built",
        description="built: teams order their own first fleets. ready-made: one is bought for each at the start.",
    )
    income_scope: Annotated[Literal["campaign", "all-owned"], AnyCase] = Field(
        "campaign", description="Which of a team's planets pay: those of this campaign, or all-owned."
    )
    carry_over: Annotated[Literal["disband", "units-persist"], AnyCase] = Field(
        "disband", description="What becomes of units between campaigns: disband, or units-persist."
    )
    vp_bonus: Annotated[Literal["held", "piles-up"], AnyCase] = Field(
        "held", description="held: +1 to the unit limit for each victory point. piles-up: again every Action Day."
    )
    discounts: Annotated[Literal["round-discount", "round-price"], AnyCase] = Field(
        "round-discount", description="Which is rounded down when building: round-discount or round-price."
    )
    bonus_stacking: Annotated[Literal["best", "multiply"], AnyCase] = Field(
        "best", description="best: only a unit's best DUR multiplier applies. multiply: all of them do."
    )
    moon_hop: Annotated[Literal["instant", "formula"], AnyCase] = Field(
        "instant", description="Travel between a moon and its planet: instant, or by the formula."
    )
    damage_rounding: Annotated[Literal["down", "nearest"], AnyCase] = Field(
        "down", description="How battle damage is rounded: down or nearest."
    )
    damage_control: Annotated[Literal["one-point", "whole-crew"], AnyCase] = Field(
        "one-point", description="What 1 AP mends. one-point: 1 DUR. whole-crew: as much DUR as the ship has crew."
    )
    blockade: Annotated[Literal["once", "daily"], AnyCase] = Field(
        "once", description="How often a blockade lowers a system's SV: once, or daily."
    )
