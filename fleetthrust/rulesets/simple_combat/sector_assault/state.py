"""A game of Sector Assault as it is stored. A space is a number along the line, and the even ones are systems."""

from dataclasses import dataclass, field
from typing import Literal

from fleetthrust.rulesets.simple_combat.state import Ship, Theatre

Contact = Literal["random fleet", "convoy", "patrol", "raid"]
INVADERS = "Invaders"  # the side with no player


@dataclass
class Vessel(Ship):
    """A ship or a shipyard."""

    at: int = 0
    came_from: int | None = None  # only in the turn that it moved
    retreated: bool = False  # this turn
    work: int | None = None  # turns spent on its repair, or by a yard on its next ship; None if it is not at work


@dataclass
class Power:
    name: str
    home: int
    player: bool = True
    visited: list[int] = field(default_factory=list)
    convoys_stopped: int = 0
    freighters_taken: int = 0
    ship_names: list[str] = field(default_factory=list)  # for its next new ships
    numbered: int = 0


@dataclass
class Site:
    """An unfinished yard."""

    owner: str
    turns: int = 0


@dataclass
class Space:
    name: str
    holder: str | None = None
    site: Site | None = None


@dataclass
class Check:
    """A roll for contact that this turn has still to make."""

    contact: Contact
    empire: str
    at: int


@dataclass
class Sector(Theatre):
    powers: dict[str, Power]
    spaces: list[Space]
    ships: dict[str, Vessel] = field(default_factory=dict)
    checks: list[Check] = field(default_factory=list)
    truces: list[int] = field(default_factory=list)  # spaces where this turn's fleet action was called off
