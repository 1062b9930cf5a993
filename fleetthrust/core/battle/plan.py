"""How one battle is laid out and won. Lengths are in MU or inches, from the table's top left corner."""

from dataclasses import dataclass, field
from typing import Literal

Heading = Literal["left", "right", "up", "down"]
Reward = Literal["delay", "through", "ashore", "spoil", "salvage", "plunder", "intelligence", "morale"]


@dataclass
class Zone:
    """An area or, with no depth, a stretch of an edge."""

    use: Literal["set-up", "entry", "exit", "objective"]
    x: float
    y: float
    width: float
    height: float
    empires: list[str] = field(default_factory=list)
    heading: Heading | None = None
    note: str = ""  # a few words for the map


@dataclass
class Terrain:
    """One piece, by its middle."""

    kind: str  # a key of the terrain table, such as "asteroids" or "light-woods"
    x: float
    y: float
    width: float
    height: float
    name: str = ""  # a planet's, or a town's
    path: list[tuple[float, float]] = field(default_factory=list)  # for a road or a river, which is `width` wide


@dataclass
class Mission:
    """One side's. Both sides may succeed, or neither."""

    empires: list[str]
    aim: str  # a sentence
    test: str  # how to tell at the table whether it succeeded
    reward: Reward
    wins: str = ""  # what the reward comes to in this campaign, in words
    units: list[str] = field(default_factory=list)  # the ids of those that it is about, such as the convoy's


@dataclass
class Wave:
    """Units that are not on the table at the start."""

    empires: list[str]
    turn: int
    units: list[str]  # ids; a platoon's is its brigade's, a slash and its letter


@dataclass
class Plan:
    scenario: str  # its id
    title: str
    turn_limit: int
    opening_odds: float  # 1 or more
    missions: list[Mission]
    story: str = ""  # two sentences
    character: str = ""  # of the place, such as "rocks" or "marsh"
    length: float = 72
    width: float = 48
    zones: list[Zone] = field(default_factory=list)
    terrain: list[Terrain] = field(default_factory=list)
    waves: list[Wave] = field(default_factory=list)
    set_up: list[str] = field(default_factory=list)
    special_rules: list[str] = field(default_factory=list)
    holding: str = ""  # who holds the field when the game ends
    score_lines: list[str] = field(default_factory=list)  # the rows of the score box
