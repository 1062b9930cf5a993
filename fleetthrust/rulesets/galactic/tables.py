"""The tables that this rule set runs on, and the shape of the one for planets and money."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import Count, Name, Positive
from fleetthrust.core.table_shapes import Checked
from fleetthrust.rulesets.galactic.catalogue import UnitTables

Sector = Literal["agricultural", "industrial", "commercial", "geological"]


@dataclass(frozen=True)
class Worth(Checked):
    sv: Count = 0
    gc: Count = 0


@dataclass(frozen=True)
class GalaxyTable(Checked):
    start_money: Count
    bank_limit: Count
    hours_a_leg: Positive
    empty_space_leg: Count
    diplomacy_times: Positive
    story_words: Positive
    free_crew: Count
    bank_rise: Count
    gamble_won: Count
    gamble_lost: Count
    classes: Annotated[list[Worth], Field(min_length=5, max_length=5)]
    prestige: Annotated[list[Worth], Field(min_length=5, max_length=5)]
    sectors: Annotated[dict[Sector, Worth], Field(min_length=4)]
    hq: Worth
    support: Worth
    stronghold: Worth
    market: Worth
    victory_point: Worth
    leader_names: Annotated[list[Name], Field(min_length=6)]
    planets: list[str]


@dataclass(frozen=True)
class Tables(Checked):
    galactic: GalaxyTable
    galactic_units: UnitTables
