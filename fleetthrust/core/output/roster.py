"""An empire's forces as they stand, in the shape that any rule set gives them."""

from dataclasses import dataclass, field

from fleetthrust.core.battle.model import Unit


@dataclass
class Formation:
    """Units that are in one place together. Those in no squadron have a formation with no name."""

    name: str
    place: str  # as players say it
    units: list[Unit]
    notes: list[str] = field(default_factory=list)
    mothballed: bool = False


@dataclass
class Roster:
    formations: list[Formation]
    ds_per_ft: int = 0  # as a `Battle` has it: 0 where the points are the rule set's own
