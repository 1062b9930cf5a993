"""What is stored for this department, and its settings."""

from dataclasses import dataclass

from pydantic import Field

from fleetthrust.core.ruleset import Settings


@dataclass
class Government:
    research: int = 0  # towards the next tech level


class GovernmentSettings(Settings):
    politics: bool = Field(True, description="Each empire makes a political roll every month.")
