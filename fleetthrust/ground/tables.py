"""The shape and limits of the ground table, `dirtside.toml`."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from fleetthrust.core.forms.base import AsWhole, Name
from fleetthrust.core.output.wording import listed
from fleetthrust.core.table_shapes import AtLeastOne, Checked, Figure, Percent

BRIGADE_TYPES = ("militia", "regular", "elite")
QUALITIES = ("green", "regular", "veteran")
LARGEST_CLASS = 7

Three = Annotated[list[Figure], Field(min_length=3, max_length=3)]


@dataclass
class BrigadeType(Checked):
    points: Annotated[int, Field(ge=1, le=1_000_000), AsWhole]
    lift: Figure  # 0: it stays put
    bonus: Annotated[int, Field(ge=-5, le=5), AsWhole]
    quality: dict[str, Percent]

    def __post_init__(self) -> None:
        _has_just(self.quality, QUALITIES, "qualities")
        if not any(self.quality.values()):
            raise ValueError("at least one quality must have a share of its platoons")


@dataclass
class BrigadeDice(Checked):
    hit_percent: Annotated[int, Field(ge=1, le=100), AsWhole]
    damaged_percent: Annotated[int, Field(ge=0, le=99), AsWhole]
    destroyed_percent: Annotated[int, Field(ge=0, le=99), AsWhole]


@dataclass
class Organisation(Checked):
    leeway_percent: Percent
    most_units: AtLeastOne


@dataclass
class Hull(Checked):
    points_per_size: AtLeastOne  # so that no vehicle is free
    capacity_per_size: Figure
    armour_percent: Figure
    special_armour_percent: Figure
    amphibious_percent: Figure


@dataclass
class Power(Checked):
    percent: Figure
    energy_gun_margin: Figure | None = None
    largest_slow_gev: Figure | None = None
    largest_fast_gev: Figure | None = None


@dataclass
class Mobility(Checked):
    percent: Figure
    move: Figure


@dataclass
class Limits(Checked):
    largest_size: Figure
    gun_over_size: Figure
    aircraft_armour_margin: Figure
    vtol_armour: Figure
    aerospace_armour: Figure
    aircraft_gun: Figure
    vtol_turret: Figure
    boat_armour_margin: Figure
    boat_gun_margin: Figure
    least_walker: Figure
    ammunition_markers: Figure


@dataclass
class Mounts(Checked):
    first_turret: Figure
    other: Figure


@dataclass
class Gun(Checked):
    points: Figure
    ranges: Annotated[dict[str, Annotated[list[Figure], Field(min_length=1, max_length=3)]], Field(min_length=1)]
    chits: Annotated[list[Name], Field(min_length=1, max_length=3)]  # the last holds for any further band

    def __post_init__(self) -> None:
        if not set(self.ranges) <= {str(number) for number in range(1, LARGEST_CLASS + 1)}:
            raise ValueError(f"its ranges must be given by class, from 1 to {LARGEST_CLASS}")


@dataclass
class Missile(Checked):
    points: Three
    capacity: Figure
    range: Figure
    chits: Figure
    valid: Name


@dataclass
class Graded(Checked):
    points: Three
    capacity: Three


@dataclass
class Price(Checked):
    points: Figure
    capacity: Figure


@dataclass
class Extras(Checked):
    backups: Figure
    cavalry: Figure
    lander: Figure
    drop: Figure


@dataclass
class Team(Checked):
    points: AtLeastOne
    move: Figure
    range: Figure
    chits: Figure
    kill: Figure


@dataclass
class Card(Checked):
    firer_dice: Annotated[list[Three], Field(min_length=3, max_length=3)]
    target_dice: Annotated[list[Figure], Field(min_length=1)]
    guidance_dice: Three
    ecm_dice: Annotated[list[Figure], Field(min_length=4, max_length=4)]
    pds_dice: Three
    walker_signature: Figure
    apsw_range: Figure
    iavr_range: Figure
    ads_cover: Figure
    ads_range: Figure


@dataclass
class Cargo(Checked):
    per_mass: AtLeastOne
    per_size: AtLeastOne
    per_man: AtLeastOne
    per_powered_man: AtLeastOne
    crew: Figure
    men: AtLeastOne


@dataclass
class MassGroup(Checked):
    name: Name
    least: Figure
    strikes: Annotated[int, Field(ge=0, le=20), AsWhole]


@dataclass
class Strike(Checked):
    diameter: Figure
    chits: Figure


@dataclass
class Orbit(Checked):
    groups: list[MassGroup]
    strike: Strike
    ortillery: Strike
    radiation_radius: Figure
    overhead_every: AtLeastOne
    fighter_missions: Figure

    def strikes(self, mass: int) -> int:
        """What a warship of this mass fires on each pass, without its ortillery."""
        reached = [group for group in self.groups if group.least <= mass]
        return max(reached, key=lambda group: group.least).strikes if reached else 0


# The rules single out each of these by name, so a table may not lose or gain one.
_ROWS = {
    "brigades": "militia regular elite",
    "leadership": "green regular veteran",
    "salvage": "destroyed knocked-out immobilised damaged",
    "power": "cfe hmt fgp",
    "missiles": "light heavy",
    "graded": "fire_control ecm pds ads counter_battery_radar artillery hef mak smoke",
    "equipment": "apsw lad apfc stealth command_centre bomb_load team powered_team cargo vehicle engineering minelayer "
    "mines biochem nuclear recovery_gear bridge minefield jumping_minefield ambulance hover_ambulance air_ambulance "
    "aid_post",
    "teams": "militia line powered",
    "specialists": "observer lad engineer apsw assault aid_post",
}


@dataclass
class GroundTables(Checked):
    brigades: dict[str, BrigadeType]
    brigade_dice: BrigadeDice
    organisation: Organisation
    leadership: dict[str, Three]  # by quality: the command markers with leadership 1, 2 and 3
    salvage: dict[str, tuple[Percent, Percent]]  # by end state: lost for the side that holds the field, and for others
    hull: Hull
    power: dict[str, Power]
    mobility: dict[str, Mobility]
    limits: Limits
    mounts: Mounts
    guns: dict[str, Gun]
    missiles: dict[str, Missile]
    graded: dict[str, Graded]
    equipment: dict[str, Price]
    extras: Extras
    teams: dict[str, Team]
    specialists: dict[str, Figure]
    card: Card
    cargo: Cargo
    orbit: Orbit

    def __post_init__(self) -> None:
        for part, rows in _ROWS.items():
            _has_just(getattr(self, part), rows.split(), "types of brigade" if part == "brigades" else f"{part} rows")
        if not all(map(any, self.leadership.values())):
            raise ValueError("each quality needs at least one command marker")


def _has_just(given: Collection[str], wanted: Collection[str], what: str) -> None:
    if set(given) != set(wanted):
        names = listed(f'"{name}"' for name in given) or "none"
        raise ValueError(f"the {what} must be {listed(wanted)}, but the table has {names}")
