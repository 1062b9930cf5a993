"""The shape of Simple Combat's table."""

from dataclasses import dataclass

from pydantic import ConfigDict, with_config

from fleetthrust.core.forms.base import Count, Name, Positive

STRICT = ConfigDict(extra="forbid")


@with_config(STRICT)
@dataclass(frozen=True)
class ShipClass:
    name: Name
    multiplier: Positive
    parties: Count
    roll: Count = 0
    freighter: bool = False


@with_config(STRICT)
@dataclass(frozen=True)
class CombatTable:
    hull: Positive
    elite_hull: Positive
    toss: Count
    volley_limit: Positive
    shields: Count
    freighter_shields: Count
    classes: dict[Name, ShipClass]
    first_chart: dict[Name, ShipClass]

    def __post_init__(self) -> None:
        for chart in (self.classes, self.classes | self.first_chart):
            if missing := set(range(2, 13)) - {each.roll for each in chart.values()}:
                raise ValueError(f"no class has the roll {min(missing)}")
