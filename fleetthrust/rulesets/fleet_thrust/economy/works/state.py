"""What is stored for works, and its settings."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, AsWhole
from fleetthrust.core.ruleset import Settings
from fleetthrust.ships.ship import Ship
from fleetthrust.space.hexes import Hex


@dataclass
class Project:
    """Work that builders or a yard pay towards, as far as their ratings go each month."""

    kind: str  # found, grow, yard, base, upgrade, or a device
    name: str
    hex: Hex
    cost: int
    working: str
    subject: str  # the colony, site or base that it is for; of a new base, its name
    design: str | None = None
    rating: int = 0
    paid: int = 0
    ready: int | None = None  # the turn, once it is paid for


@dataclass
class Stored:
    """A ship in mothballs. With a slip of the same id, it is being woken or upgraded."""

    ship: Ship
    squadron: str


@dataclass
class Disposal:
    """An order to scrap or mothball, waiting for the start of a month."""

    action: str
    unit: str
    recovered: int = 0  # so far, from a base


@dataclass
class Papers:
    """An empire's business that belongs to no one colony. It moves to another if this one is lost."""

    projects: list[Project] = field(default_factory=list)
    disposals: list[Disposal] = field(default_factory=list)
    deposits: dict[str, int] = field(default_factory=dict)  # for the next month, by stockpile
    standing: dict[str, int] = field(default_factory=dict)  # for every month
    worked: dict[str, int] = field(default_factory=dict)  # this month, by builder's id or yard's name
    unbuilt: dict[str, list[int]] = field(default_factory=dict)  # hull boxes and strength, by early launch's id


@dataclass
class Works:
    sector_capital: bool = False
    sensors: bool = False
    gate: int = 0  # the hull boxes that it passes in a week
    grown: int | None = None  # the month in which it last gained a size
    stored: list[Stored] = field(default_factory=list)
    papers: Papers | None = None


class WorksSettings(Settings):
    budget_lock: bool = Field(
        False, description="Building and repairs draw only on their stockpiles, never the treasury."
    )
    build_time: Annotated[Literal["full-share", "as-damage"], AnyCase] = Field(
        "full-share", description="The hull that an early launch lacks costs its full-share, or is mended as-damage."
    )
    missed_payment: Annotated[Literal["of-cost", "of-sum-paid"], AnyCase] = Field(
        "of-cost", description="A ship short of its monthly minimum loses a tenth of-cost, or a tenth of-sum-paid."
    )
    colony_limit: Annotated[int, Field(ge=1, le=1000), AsWhole] = Field(
        10, description="The size that a colony can grow to. The text's notes give 5."
    )
