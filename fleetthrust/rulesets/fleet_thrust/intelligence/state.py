"""What is stored for this department, and its settings."""

from dataclasses import dataclass, field

from fleetthrust.core.ruleset import Settings


@dataclass
class Intelligence:
    devices: list[str] = field(default_factory=list)  # stolen, and so buildable below their tech level


class IntelligenceSettings(Settings):
    pass
