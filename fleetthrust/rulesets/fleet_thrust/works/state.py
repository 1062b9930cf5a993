"""What is stored for this department, and its settings."""

from dataclasses import dataclass

from fleetthrust.core.ruleset import Settings


@dataclass
class Works:
    sector_capital: bool = False
    sensors: bool = False
    gate: int = 0  # the hull boxes that it passes in a week


class WorksSettings(Settings):
    pass
