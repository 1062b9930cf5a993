"""Everything that a galactic campaign remembers."""

from dataclasses import dataclass, field
from typing import Literal

from fleetthrust.rulesets.galactic.force_state import Forces

Side = Literal["regime", "insurgent"]


@dataclass
class Siege:
    """What one team has taken off a system's SV by force."""

    team: str
    blockade: int = 0
    ground: int = 0
    blockade_at: int | None = None  # the hour of the last cut of each kind, while it goes on
    ground_at: int | None = None
    left_at: int | None = None


@dataclass
class Planet:
    number: int
    name: str
    level: int  # its class, 1 to 5
    leg: int
    sector: str
    ground: bool = True
    moon_of: str | None = None
    owner: str | None = None
    centres: list[str] = field(default_factory=list)
    haven_of: str | None = None  # the only team that may go there
    reverts_to: str | None = None  # who has a world with no ground when no ship is there
    sector_lost: bool = False  # an uprising took its sector's SV
    captured: bool = False  # in this campaign, so it has no HQ or Support bonus
    centres_open: bool = False  # its owner may choose its centres now
    siege: Siege | None = None
    talked_down: int = 0  # SV lost to diplomacy
    talks_at: int | None = None
    talks_by: str | None = None
    neutralised: bool = False


@dataclass
class Team:
    name: str
    side: Side
    hq: str | None = None
    support: str | None = None
    targets: list[str] = field(default_factory=list)
    victory_points: int = 0
    piled_up: int = 0  # what victory points have added to the unit limit, where that piles up
    scored: list[str] = field(default_factory=list)  # this campaign's, as "neutralised/12"
    bank_raised: int = 0
    build_points: int = 0
    unlocked: list[str] = field(default_factory=list)  # spoils that open entries of the catalogue
    free_crew: int = 0  # still to be hired for nothing
    spoils_due: int = 0
    may_gamble: bool = False
    gambled: bool = False
    campaigns_won: int = 0


@dataclass
class Ending:
    campaign: int
    hour: int
    why: str
    winner: str | None = None


@dataclass
class Galaxy:
    planets: dict[str, Planet]  # by name
    teams: dict[str, Team]
    forces: Forces = field(default_factory=Forces)
    hour: int = 0
    campaign: int = 1
    stage: Literal["bases", "targets", "war", "spoils"] = "bases"
    until: int | None = None  # the hour that the clock is running to
    wake: int | None = None  # the latest hour at which it stops, if nothing needs a decision sooner
    endings: list[Ending] = field(default_factory=list)
    winners: list[str] | None = None
