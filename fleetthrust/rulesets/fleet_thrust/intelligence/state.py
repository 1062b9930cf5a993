"""What is stored for this department, and its settings."""

from dataclasses import dataclass, field

from fleetthrust.core.ruleset import Settings
from fleetthrust.space.hexes import Hex


@dataclass
class Sighting:
    """Something learnt of another empire, which may no longer be true."""

    turn: int
    hex: Hex
    owner: str
    what: str


@dataclass
class Intelligence:
    devices: list[str] = field(default_factory=list)  # stolen, and so buildable below their tech level
    sightings: list[Sighting] = field(default_factory=list)  # newest first


class IntelligenceSettings(Settings):
    pass
