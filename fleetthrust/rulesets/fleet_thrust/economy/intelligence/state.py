"""What is stored for spies, and its settings."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from fleetthrust.core.ruleset import Settings
from fleetthrust.space.hexes import Hex

Harm = Literal["hull", "system"]


@dataclass
class Sighting:
    """Something learnt of another empire, which may no longer be true."""

    turn: int
    hex: Hex
    owner: str
    what: str
    source: Literal["sight", "sensors", "spies"] = "sight"
    unit: str | None = None  # the id of a squadron that was recognised, so that newer news of it replaces this
    # The figures behind `what`, for the caretaker.
    ships: dict[str, int] = field(default_factory=dict)  # how many of each design, outline or size
    masses: dict[str, int] = field(default_factory=dict)  # of the outlines
    brigades: dict[str, int] = field(default_factory=dict)  # how many, by colony


@dataclass
class Finding:
    """What spies brought back that has no place on the map."""

    turn: int
    owner: str
    what: str


@dataclass
class Mission:
    """Espionage, or with a `unit` sabotage."""

    target: str
    dice: int
    unit: str | None = None
    unit_name: str | None = None  # as it was known when the order was given
    harm: Harm | None = None


@dataclass
class Intelligence:
    devices: list[str] = field(default_factory=list)  # stolen, and so buildable below their tech level
    sightings: list[Sighting] = field(default_factory=list)  # newest first
    findings: list[Finding] = field(default_factory=list)  # newest first
    secrets: list[str] = field(default_factory=list)  # its own designs, which others have to meet or steal
    met: list[str] = field(default_factory=list)  # others' secret designs that it has
    planned: list[Mission] = field(default_factory=list)  # for the next monthly week
    afield: list[Mission] = field(default_factory=list)  # paid for, and due back next week
    budget: dict[str, int] = field(default_factory=dict)  # this month's opening by kind of posting, for spies to find
    veiled: bool | None = None  # only in a view: this is another empire, and its blanks mean "not known"


class IntelligenceSettings(Settings):
    fog: bool = Field(True, description="Each empire knows only what it has seen. false is an open game.")
