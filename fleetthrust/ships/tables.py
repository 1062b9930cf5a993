"""The shape of `tables/full-thrust.toml`, with bounds that keep a house rule from breaking the sums."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, TypeAdapter

from fleetthrust.core.forms.base import AsWhole, Name
from fleetthrust.core.table_shapes import AtLeastOne, Checked, Figure, Percent
from fleetthrust.ships.later_systems import LaterSystem, check_names

Faces = Annotated[list[Figure], Field(min_length=6, max_length=6)]


@dataclass
class Price(Checked):
    mass: Figure
    points: Figure


@dataclass
class Share(Checked):
    percent: Percent
    points_per_mass: Figure
    least: Figure = 1


@dataclass
class Hull(Checked):
    points_per_mass: AtLeastOne  # so that no ship is free, and a hull box always has a value
    least_percent: Percent
    box: Price
    armour: Price
    row_percent: Annotated[dict[Literal["3", "5", "6"], Figure], Field(min_length=3)]
    outer_layer_points: Figure
    regenerative_points: Figure
    stealth_points: Figure
    flawed_discount_percent: Annotated[int, Field(ge=0, le=50), AsWhole]


@dataclass
class Shares(Checked):
    drive: Share
    ftl: Share
    advanced_drive: Share
    advanced_ftl: Share
    partial_streamlining: Share
    full_streamlining: Share
    screen_1: Share
    screen_2: Share
    spare_generator: Share
    reflex_field: Share
    cloak: Share


@dataclass
class Fittings(Checked):
    firecon: Price
    adfc: Price
    pds: Price
    needle_beam: Price
    submunition: Price
    salvo_launcher: Price
    salvo: Price
    er_salvo: Price
    salvo_rack: Price
    er_salvo_rack: Price
    missile: Price
    nova_cannon: Price
    wave_gun: Price
    ortillery: Price
    minelayer: Price
    mine: Price
    minesweeper: Price
    hangar: Price


@dataclass
class Beams(Checked):
    points_per_mass: Figure
    class_1: Figure
    class_2: Figure
    class_2_all_round: Figure
    class_3: Figure
    class_3_extra_arc: Figure
    growth: AtLeastOne


@dataclass
class PulseTorpedo(Checked):
    mass: Figure
    extra_arc: Figure
    points_per_mass: Figure


@dataclass
class Turret(Checked):
    carries: Annotated[list[AtLeastOne], Field(min_length=6, max_length=6)]
    points_per_mass: Figure


@dataclass
class Capacity(Checked):
    towed_per_mass: AtLeastOne
    bay_percent: Figure
    bay_points_per_mass: Figure
    dropship_points_per_mass: Figure
    hold_points_per_mass: Figure
    rating_per_point: AtLeastOne


@dataclass
class Fighters(Checked):
    group_size: Annotated[int, Field(ge=1, le=24), AsWhole]
    prices: Annotated[dict[Name, Figure], Field(min_length=1)]
    later: dict[Name, Figure]
    options: dict[Name, Annotated[int, Field(ge=-10_000, le=10_000), AsWhole]]

    @property
    def types(self) -> dict[str, int]:
        return self.prices | {name: price for name, price in self.later.items() if name not in self.prices}

    def price(self, name: str) -> int | None:
        """Of a group, whose type may have options in front: `heavy interceptor`."""
        if name in self.types:
            return self.types[name]
        for option, extra in self.options.items():
            if name.startswith(f"{option} ") and (rest := self.price(name[len(option) + 1 :])) is not None:
                return max(0, rest + extra)
        return None


@dataclass
class Reloading(Checked):
    points_per_mass: Figure


@dataclass
class SquadronDice(Checked):
    hit_percent: Annotated[int, Field(ge=1, le=100), AsWhole]
    damaged_percent: Annotated[int, Field(ge=0, le=99), AsWhole]
    destroyed_percent: Annotated[int, Field(ge=0, le=99), AsWhole]


@dataclass
class Thresholds(Checked):
    fails_on: Annotated[list[AtLeastOne], Field(min_length=3, max_length=3)]
    later_rows_fail_on: Annotated[list[AtLeastOne], Field(min_length=2, max_length=2)]
    extra_row: Figure
    contents_lost: bool


@dataclass
class SizeClass(Checked):
    name: Name
    least: Figure
    most: Figure | None = None


@dataclass
class Classes(Checked):
    role_percent: Annotated[int, Field(ge=1, le=100), AsWhole]
    warships: Annotated[list[SizeClass], Field(min_length=1)]
    carriers: Annotated[list[SizeClass], Field(min_length=1)]


@dataclass
class ShipTables(Checked):
    beam_dice: Annotated[list[Faces], Field(min_length=1)]
    hull: Hull
    shares: Shares
    fittings: Fittings
    beams: Beams
    pulse_torpedo: PulseTorpedo
    systems: Annotated[dict[Name, LaterSystem], AfterValidator(check_names)]
    turret: Turret
    capacity: Capacity
    fighters: Fighters
    reloading: Reloading
    squadron_dice: SquadronDice
    thresholds: Thresholds
    classes: Classes


def ship_tables(data: Mapping[str, Any]) -> ShipTables:
    """The tables from their TOML data. Raises pydantic's `ValidationError`."""
    return _adapter().validate_python(data)


@cache
def _adapter() -> TypeAdapter[ShipTables]:
    return TypeAdapter(ShipTables)
