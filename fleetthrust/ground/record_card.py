"""A design's record card, as plain data to print."""

from dataclasses import dataclass

from fleetthrust.ground.forces import Band, ElementDesign, Weapon

__all__ = ["Band", "RecordCard", "Weapon", "record_card"]


@dataclass
class RecordCard:
    name: str
    kind: str  # "vehicle" or "team"
    type: str
    points: int
    facts: dict[str, str]  # label and value, in the order to print them
    weapons: list[Weapon]
    notes: list[str]


def record_card(design: ElementDesign) -> RecordCard:
    """It needs no tables: the figures were looked up when the design was priced."""
    return RecordCard(
        design.name, design.kind, design.type, design.points, design.facts, design.weapons, design.remarks
    )
