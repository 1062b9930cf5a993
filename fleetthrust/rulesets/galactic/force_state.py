"""The teams' fleets, armies, craft and people."""

from dataclasses import dataclass, field
from typing import Literal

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
    kind: Literal["fleet", "defence", "flight", "army", "garrison"]
    planet: str | None = None  # None in hyperspace
    zone: Zone = "orbit"
    voyage: Voyage | None = None
    arrived: int = 0  # the hour at which it came to its zone
    people: dict[str, int] = field(default_factory=dict)  # on foot, by type
    wounds: int = 0  # DUR that its infantry have lost, short of a whole trooper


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
