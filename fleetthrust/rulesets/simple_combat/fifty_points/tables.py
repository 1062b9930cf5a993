"""The shape of the table of Fifty Points."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from fleetthrust.core.forms.base import Count, Name, Positive
from fleetthrust.core.table_shapes import Checked
from fleetthrust.rulesets.simple_combat.tables import CombatTable

Force = dict[Name, tuple[Positive, Positive]]  # by class: the fewest and the most
ENTRIES_IN_A_SECTOR = 2  # at most
CLASSES_USED = ("CA", "CS", "DS", "FR", "SY")


@dataclass(frozen=True)
class ZoneTable(Checked):
    sector_width: Annotated[int, Field(ge=3, le=30)]
    sector_height: Annotated[int, Field(ge=3, le=60)]
    systems: Positive
    finds: Count
    find_chance: Count

    def __post_init__(self) -> None:
        if self.systems + ENTRIES_IN_A_SECTOR > self.sector_width * self.sector_height:
            raise ValueError("a sector has too few squares for so many systems")


@dataclass(frozen=True)
class YardTable(Checked):
    free: Count
    builders: Positive
    turns: Positive
    turns_with_help: Positive
    loads: Positive
    units: Count


@dataclass(frozen=True)
class Price(Checked):
    turns: Positive
    units: Count


@dataclass(frozen=True)
class WorksTable(Checked):
    satellite_turns: Positive
    refinery_turns: Positive
    refinery_loads: Positive


@dataclass(frozen=True)
class Chances(Checked):
    calamity: Count
    pirate_attack: Count
    hijack_reprisal: Count
    talks: Annotated[list[Count], Field(min_length=1)]
    talks_after_pirates: Count


@dataclass(frozen=True)
class PlanetTable(Checked):
    teams: Positive
    points_a_team: Positive
    ruinous_deaths: Positive
    ruined_turns: Count
    barred_turns: Count


@dataclass(frozen=True)
class VictoryTable(Checked):
    systems: Positive
    sectors: Positive
    convoys: Count
    experience: Count
    heavy_wins: Count
    off_doctrine: Count
    heavy_multipliers: Positive


@dataclass(frozen=True)
class Rating(Checked):
    installations: list[Force] = field(default_factory=list)
    ships: list[Force] = field(default_factory=list)

    def __post_init__(self) -> None:
        if any(fewest > most for force in self.installations + self.ships for fewest, most in force.values()):
            raise ValueError("a pair gives the fewest first, then the most")


@dataclass(frozen=True)
class FiftyPointsTable(Checked):
    opening_group: Annotated[dict[Name, Positive], Field(min_length=1)]
    planet_names: list[Name]
    zone: ZoneTable
    yards: YardTable
    ships: dict[Name, Price]
    works: WorksTable
    chances: Chances
    planets: PlanetTable
    victory: VictoryTable
    ratings: Annotated[list[Rating], Field(min_length=10, max_length=10)]


@dataclass(frozen=True)
class Tables(Checked):
    fifty_points: FiftyPointsTable
    simple_combat: CombatTable

    def __post_init__(self) -> None:
        own = self.fifty_points
        defenders = (kind for rating in own.ratings for force in rating.installations + rating.ships for kind in force)
        for kind in (*CLASSES_USED, *own.opening_group, *own.ships, *defenders):
            if kind not in self.simple_combat.classes:
                raise ValueError(f"{kind} is not on the class chart")
