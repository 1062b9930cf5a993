"""What is stored for government, and its settings."""

from dataclasses import dataclass, field

from pydantic import Field

from fleetthrust.core.forms.base import Count
from fleetthrust.economy.polity import Declaration, Polity, PolitySettings, Present, Programme


@dataclass
class WaitingProgramme(Programme):
    repeat: bool = False


@dataclass
class Adoption:
    limit: int | None = None  # the most to pay in a month


@dataclass
class Band:
    """The pirates who prey on one empire."""

    hex: str
    ships: list[str]  # by id, since their squadron may be split


@dataclass
class Government(Polity):
    declaration: Declaration | None = None  # these three wait for the monthly week
    programme: WaitingProgramme | None = None
    adoption: Adoption | None = None
    funded: WaitingProgramme | None = None  # paid for, and rolled when all orders are in
    old_tech: list[tuple[int, int]] = field(default_factory=list)  # each level that it has left, after its last week
    pay_first: list[str] = field(default_factory=list)  # the ids of squadrons, ships and brigades
    gifts: dict[str, Present] = field(default_factory=dict)  # that it offers, by empire
    offered: dict[str, Present] = field(default_factory=dict)  # its own copy of those that it may accept
    accepts: list[str] = field(default_factory=list)  # this week
    band: Band | None = None
    pirate: bool = False
    rebel_of: str | None = None


class GovernmentSettings(PolitySettings):
    catch_up: Count = Field(
        0, description="The percent added to an empire's income for each size that it trails its largest enemy by."
    )
