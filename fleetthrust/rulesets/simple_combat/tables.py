"""The shape of Simple Combat's table."""

from dataclasses import dataclass

from fleetthrust.core.forms.base import Count, Name, Positive
from fleetthrust.core.table_shapes import Checked


@dataclass(frozen=True)
class ShipClass(Checked):
    name: Name
    multiplier: Positive
    parties: Count
    roll: Count = 0
    freighter: bool = False


@dataclass(frozen=True)
class CombatTable(Checked):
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
