"""Ground designs as a campaign stores them. Every command loads these, so nothing here needs forms or tables."""

from dataclasses import dataclass, field
from typing import Any, Literal

# A rule set takes imported ground designs by having these kinds of adjustment.
NEW_VEHICLE, NEW_TEAM, NEW_BRIGADE_TYPE = "new-vehicle", "new-team", "new-brigade-type"

PriceLine = tuple[str, int, int]  # a part, the capacity that it takes, and its points


@dataclass
class Band:
    name: str  # "close", "medium" or "long"; empty for a weapon with one band
    range: int  # inches
    die: str  # the firer's, "D10"; empty where none is rolled
    chits: str  # how many are drawn and which count: "3 red+yellow"


@dataclass
class Weapon:
    name: str  # "2 x HKP/3"
    mount: str  # "turret", "fixed" or empty
    bands: list[Band]


@dataclass
class ElementDesign:
    """A vehicle or a team, with all that its record card shows."""

    name: str
    kind: Literal["vehicle", "team"]
    points: int
    size: int  # 0 for a team
    cargo_spaces: int
    type: str = ""  # "fast tracked vehicle", "line infantry"
    drop: bool = False  # it comes down from orbit by itself
    aerospace: bool = False
    facts: dict[str, str] = field(default_factory=dict)  # by their labels on the card
    weapons: list[Weapon] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # for the card: troops, APSW, APFC...
    working: list[PriceLine] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # advice that the design does not follow
    typed: dict[str, Any] = field(default_factory=dict)  # its form, to price it again after a house rule


@dataclass
class PlatoonDesign:
    name: str
    elements: list[str]  # a design's name for each vehicle or team
    command: bool = False
    drop: bool = False


@dataclass
class BrigadeDesign:
    name: str
    type: str  # "militia", "regular" or "elite"
    points: int  # full strength, with the reserve
    lift: int  # 0: it stays put
    quality: dict[str, int]  # the percentage of its platoons that are "green", "regular" and "veteran"
    platoons: list[PlatoonDesign]
    notes: list[str] = field(default_factory=list)
