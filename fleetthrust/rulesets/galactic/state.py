"""Everything that a galactic campaign remembers."""

from dataclasses import dataclass, field
from typing import Literal

Side = Literal["regime", "insurgent"]
ForceKind = Literal["fleet", "defence", "flight", "army", "garrison"]
Zone = Literal["deep-space", "orbit", "ground"]


@dataclass
class Voyage:
    to: str
    arrives: int
    zone: Zone = "orbit"


@dataclass
class Force:
    """Units that stand and move together."""

    id: str
    name: str
    team: str
    kind: ForceKind
    planet: str | None = None  # None in hyperspace
    zone: Zone = "orbit"
    voyage: Voyage | None = None
    arrived: int = 0  # the hour at which it came to its zone
    people: dict[str, int] = field(default_factory=dict)  # on foot, by type
    wounds: int = 0  # DUR that its infantry have lost, short of a whole trooper

    @property
    def bound_for(self) -> str | None:
        return self.voyage.to if self.voyage else self.planet


@dataclass
class Leader:
    name: str
    team: str
    kind: Literal["admiral", "general", "consular"]
    prestige: int = 2
    alive: bool = True
    aboard: str | None = None  # a craft's id; otherwise safe at headquarters


@dataclass
class Craft:
    """A ship, small craft, vehicle or emplacement."""

    id: str
    name: str
    design: str
    team: str
    force: str
    carrier: str | None = None
    crew: dict[str, int] = field(default_factory=dict)
    posts: dict[str, str] = field(default_factory=dict)  # its staff, each with the crew type replaced, or ""
    passengers: dict[str, int] = field(default_factory=dict)
    damage: int = 0


@dataclass
class Work:
    """Craft being built, or crew in training."""

    team: str
    what: str
    count: int
    planet: str
    due: int
    price: int  # of each


@dataclass
class Intake:
    """What joined a team and what each cost, for the unit limit's refund."""

    team: str
    what: str  # a craft's id or a type of person
    count: int
    price: int


@dataclass
class Fight:
    id: str
    turn: int
    planet: str
    zone: Zone
    teams: list[str]  # in the order that they act
    moves: int = 0  # two to a round
    ranges: dict[str, int] = field(default_factory=dict)
    launched: list[str] = field(default_factory=list)
    banked: dict[str, int] = field(default_factory=dict)  # by force

    @property
    def acting(self) -> str:
        return self.teams[self.moves % 2]

    @property
    def round(self) -> int:
        return self.moves // 2 + 1


@dataclass
class Forces:
    groups: dict[str, Force] = field(default_factory=dict)  # by id
    leaders: list[Leader] = field(default_factory=list)
    craft: dict[str, Craft] = field(default_factory=dict)  # by id
    works: list[Work] = field(default_factory=list)
    intake: list[Intake] = field(default_factory=list)  # oldest first
    fights: dict[str, Fight] = field(default_factory=dict)
    numbered: int = 0

    def new_id(self, letter: str) -> str:
        self.numbered += 1
        return f"{letter}{self.numbered}"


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
