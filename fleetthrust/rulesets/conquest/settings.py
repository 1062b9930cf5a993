"""The rulings that a group may change."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, Count
from fleetthrust.story.names import NamingSettings


class ConquestSettings(NamingSettings):
    neutral_worlds: Annotated[Literal["random", "none", "listed"], AnyCase] = Field(
        "random", description="random: 3 colonies and 3 outposts in the neutral territory. none. listed: the setup's."
    )
    starting_points: Annotated[Literal["lost", "banked"], AnyCase] = Field(
        "lost", description="What becomes of starting points that are not spent: lost or banked."
    )
    upkeep_rounding: Annotated[Literal["once", "per-ship"], AnyCase] = Field(
        "once", description="once: upkeep is rounded up on the whole fleet. per-ship: on each ship."
    )
    marines_after_victory: Annotated[Literal["survive", "used-up"], AnyCase] = Field(
        "survive", description="survive: marines who take a world may embark again. used-up: they are gone."
    )
    yard_ban: Annotated[Literal["everyone", "conqueror"], AnyCase] = Field(
        "everyone", description="Who may not rebuild a yard that was destroyed in battle: everyone, or the conqueror."
    )
    yard_mass: Annotated[Literal["rate", "size"], AnyCase] = Field(
        "rate", description="rate: a payment uses its share of the hull's mass. size: unfinished hulls must all fit."
    )
    new_design: Annotated[Literal["prototype", "plans"], AnyCase] = Field(
        "prototype", description="What triple price buys of a new design. prototype: its first ship. plans: no ship."
    )
    resupply: Annotated[Literal["abstract", "counted"], AnyCase] = Field(
        "abstract", description="abstract: pay now, receive next turn. counted: stocks are kept by world and hold."
    )
    variable_production: bool = Field(False, description="Each world's production drifts by d6 minus d6 a turn.")
    fighter_quality: bool = Field(False, description="Fighter groups have pilots, and are turkeys, regulars or aces.")
    scenarios: Annotated[Literal["missions", "plain"], AnyCase] = Field(
        "missions",
        description="missions: a battle has terrain, a turn limit and a mission for each side. plain: only a set-up.",
    )
    turn_limit: Count = Field(0, description="The turn after which the highest production wins. 0 is no limit.")
