"""The rulings that a group may change."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, Count, Positive
from fleetthrust.economy.polity import PolitySettings
from fleetthrust.story.names import NamingSettings


class LightYearSettings(PolitySettings, NamingSettings):
    budget_lock: bool = Field(True, description="Weekly spending draws only on the stockpiles, filled once a month.")
    build_time: Annotated[Literal["as-damage", "full-share"], AnyCase] = Field(
        "as-damage", description="What an early launch left out is mended as-damage, or costs its full-share."
    )
    missed_payment: Annotated[Literal["of-cost", "of-paid"], AnyCase] = Field(
        "of-cost", description="A ship that misses its payment loses 10% of-cost, or 10% of-paid."
    )
    colony_limit: Positive = Field(10, description="The size to which a colony can be grown. The notes say 5.")
    refuel: Annotated[Literal["base-or-colony", "base-only"], AnyCase] = Field(
        "base-or-colony", description="Where a week's rest restores range: base-or-colony, or base-only."
    )
    colony_damage: Annotated[Literal["with-size", "without-size"], AnyCase] = Field(
        "with-size", description="The roll that spares a colony in a ground battle: with-size added, or without-size."
    )
    hidden_quality: bool = Field(False, description="An officer's quality is unknown until a first battle.")
    pirates_and_rebels: Annotated[Literal["passive", "caretaker"], AnyCase] = Field(
        "passive", description="passive: they stay where they rose. caretaker: it gives their orders."
    )
    turn_limit: Count = Field(0, description="The last week, when the largest empire wins; 0 is no limit.")
