"""The shape and limits of the table of forces, `galactic-units.toml`."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from pydantic import Field

from fleetthrust.core.forms.base import AsWhole, Name
from fleetthrust.core.table_shapes import Checked

Kind = Literal["capital", "auxiliary", "starfighter", "vehicle", "emplacement"]
Size = Literal["ground", "light-craft", "heavy-craft", "small", "light", "medium", "heavy", "large"]
SIZES: tuple[str, ...] = get_args(Size)  # smallest first
CREW = ("officer", "infantry", "pilot", "gunner")
STAFF = ("captain", "colonel", "ace", "advisor", "governor")
CRAFT = ("auxiliary", "starfighter")
_SIZES_OF = {"capital": SIZES[3:], "auxiliary": SIZES[1:3], "starfighter": SIZES[1:3]}

Figure = Annotated[int, Field(ge=0, le=100_000), AsWhole]
AtLeastOne = Annotated[int, Field(ge=1, le=100_000), AsWhole]
Percent = Annotated[int, Field(ge=0, le=100), AsWhole]


@dataclass
class Design(Checked):
    kind: Kind
    size: Size
    cost: Figure
    ucr: Figure
    dur: AtLeastOne
    guns: Figure
    dmg: Figure  # of each gun
    crew: dict[Literal["officer", "pilot", "gunner"], Figure] = field(default_factory=dict)
    build_days: AtLeastOne | None = None
    transport: Figure = 0
    hangar: Figure = 0
    hyperdrive: bool = False
    unlocked_by: Name | None = None

    def __post_init__(self) -> None:
        sizes = _SIZES_OF.get(self.kind, SIZES[:1])
        if self.size not in sizes:
            raise ValueError(f"the size of this kind must be one of: {', '.join(sizes)}")

    @property
    def flies(self) -> bool:
        return self.size != "ground"


@dataclass
class Hire(Checked):
    staff: Figure
    crew: Figure


@dataclass
class Training(Checked):
    days: Figure
    per_academy: Figure
    per_admiral: Figure
    least: AtLeastOne


@dataclass
class Discount(Checked):
    per_centre: Percent
    per_general: Percent


@dataclass
class Ranges(Checked):
    nearest: Annotated[int, Field(ge=-20, le=0), AsWhole]
    farthest: Annotated[int, Field(ge=0, le=20), AsWhole]


@dataclass
class Infantry(Checked):
    ucr: Figure
    dur: AtLeastOne
    dmg: Figure


@dataclass
class Bonus(Checked):
    ap: Figure = 0
    shared_ap: Figure = 0
    ucr: Figure = 0
    dmg: Figure = 0
    dmg_times: AtLeastOne = 1
    dur_percent: AtLeastOne = 100
    transport: Figure = 0


@dataclass
class FleetLimits(Checked):
    most: AtLeastOne
    most_in_a_system: AtLeastOne
    best_defence_class: Name
    classes: dict[str, Annotated[list[Size], Field(min_length=1)]]

    def __post_init__(self) -> None:
        if self.best_defence_class not in self.classes:
            raise ValueError("best_defence_class must be one of the classes")


@dataclass
class UnitTables(Checked):
    hire: Hire
    refund_percent: Percent
    build_days: AtLeastOne
    training: Training
    discount: Discount
    banked_points: Figure
    standard_range: Figure
    defences: dict[str, Name]
    ranges: Ranges
    infantry: Infantry
    free_staff: dict[
        Literal["admiral", "general", "consular"],
        dict[Literal["captain", "colonel", "ace", "advisor", "governor"], Figure],
    ]
    bonuses: dict[str, Bonus]
    fleets: FleetLimits
    designs: dict[str, Design]
