"""What is stored for this department, and its settings."""

from dataclasses import dataclass

from fleetthrust.core.ruleset import Settings


@dataclass
class Service:
    morale: int = 0


class ServiceSettings(Settings):
    pass
