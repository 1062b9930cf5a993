"""The tables that Sector Assault runs on, and the shape of its own."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from fleetthrust.core.forms.base import Count, Name, Positive
from fleetthrust.core.table_shapes import Checked
from fleetthrust.rulesets.simple_combat.tables import CombatTable


@dataclass(frozen=True)
class AssaultTable(Checked):
    systems: Annotated[int, Field(ge=2, le=20)]
    warship: Name
    fleet: Annotated[int, Field(ge=1, le=50)]
    convoy_chance: Count
    patrol_chance: Count
    attack_on: Positive
    freighter: Name
    freighters: Annotated[int, Field(ge=1, le=50)]
    escorts: Annotated[list[Annotated[int, Field(ge=0, le=50)]], Field(min_length=6, max_length=6)]
    convoy_volleys: Positive
    freighters_to_stop: Count
    escort_disabled: Count
    captures_to_count: Positive
    yard: Name
    yard_builders: Positive
    yard_turns: Positive
    ship_turns: Positive
    repair_turns: Positive
    scoring_yards: Count
    scoring_reserves: Count
    points_to_win: Count


@dataclass(frozen=True)
class Tables:
    simple_combat: CombatTable
    sector_assault: AssaultTable

    def __post_init__(self) -> None:
        own = self.sector_assault
        for code in (own.warship, own.freighter, own.yard):
            if code not in self.simple_combat.classes:
                raise ValueError(f"{code} is not on the class chart")
