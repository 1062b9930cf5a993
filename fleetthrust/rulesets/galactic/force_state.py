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
    kind: Literal["fleet", "defence", "army", "garrison"]
    planet: str | None = None  # None in hyperspace
    zone: Zone = "orbit"
    voyage: Voyage | None = None
    arrived: int = 0  # the hour at which it came to its zone


@dataclass
class Leader:
    name: str
    team: str
    kind: Literal["admiral", "general", "consular"]
    prestige: int = 2
    alive: bool = True
    aboard: str | None = None


@dataclass
class Forces:
    groups: dict[str, Force] = field(default_factory=dict)  # by id
    leaders: list[Leader] = field(default_factory=list)
