"""What a player brings to the start of a campaign."""

from dataclasses import dataclass, field


@dataclass
class Brought:
    """It names designs that are in the setup."""

    ships: list[tuple[str, str | None]] = field(default_factory=list)  # each one's design, and its own name if any
    brigades: dict[str, int] = field(default_factory=dict)  # how many of each type
    models: dict[str, int] = field(default_factory=dict)  # of vehicles and teams
