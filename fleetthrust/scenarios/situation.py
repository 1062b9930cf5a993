"""The plain facts of a battle, as a rule set tells them. A scenario is chosen and laid out from these alone."""

from dataclasses import dataclass, field
from typing import Literal

from fleetthrust.core.battle.model import Side
from fleetthrust.core.battle.plan import Reward


@dataclass
class Force:
    """One side. Units are named by id, and a platoon by its brigade's id, a slash and its letter."""

    side: Side  # cut to fit the table, with any landing waves in its platoons' `arrives`
    waiting: bool = False  # it was here first
    raiding: bool = False
    pirates: bool = False
    cut_off: bool = False  # out of supply
    at_home: bool = False  # the colony is its own or an ally's
    yard: bool = False  # that colony has a yard; on the ground, this hex has its spaceport
    landing: bool = False  # in space, it has troops to land here; on the ground, it comes down from orbit
    ships_overhead: bool = False  # on the ground, it has ships that could lift it off
    bases: list[str] = field(default_factory=list)
    transports: list[str] = field(default_factory=list)  # ships with troops aboard, or with no weapons
    cripples: list[str] = field(default_factory=list)  # ships that have lost half their thrust or more
    flagship: str | None = None  # its dearest ship, unless given
    moves: dict[str, int] = field(default_factory=dict)  # each platoon's base move; a ship's thrust is on its card
    strikes: int = 0  # from orbit in one pass, within the limit
    recent: list[str] = field(default_factory=list)  # the scenarios of its players' last two games
    rewards: dict[Reward, str] = field(default_factory=dict)  # those that it can win here, and what each comes to


@dataclass
class Situation:
    battle: str  # its id, which names the dice
    kind: Literal["naval", "ground"]
    place: str
    forces: list[Force]  # two or more
    planet: str = ""  # the one in the hex, or underfoot
    character: str = ""  # of the place, as the terrain table names it
