"""A class of ship, checked and priced."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from fleetthrust.ships.systems import System

HALF_DRIVE, DEAD_DRIVE, FTL = "D1", "D2", "FTL"
HULL_ROWS = 4
NEW_DESIGN = "new-design"  # a rule set takes imported designs by having this kind of adjustment, with a `DesignForm`


@dataclass
class Ordnance:
    """Shots that stay spent until they are reloaded."""

    id: str
    label: str
    shots: int
    system: str  # the id of what holds them
    shot: str  # the name of one in the tables' `fittings`, or of its system among their `systems`
    mass: int | None = None  # of one shot that is not among the `fittings`


@dataclass
class Design:
    name: str
    mass: int
    hull: int
    thrust: int
    points: int  # list price, without fighters
    armour: int = 0  # in all its layers
    ftl: bool = True
    base: bool = False
    book: bool = True
    summary: bool = False  # given by its points alone: the player has the sheet
    as_stated: bool = False  # it has its systems, but the tables do not set its points
    merchant: bool = False
    streamlining: str | None = None
    systems: list[System] = field(default_factory=list)  # the drive and FTL are not among them
    fighters: list[str] = field(default_factory=list)
    fighter_points: int = 0
    group_size: int = 6
    armed: bool = True
    troop_space: int = 0
    size_class: str = ""  # as its file gives it, or else by its mass and fit
    built_as: str = ""  # the class by its mass and fit, where its file gives another
    rows: int = HULL_ROWS
    layers: list[int] = field(default_factory=list)  # of armour, inner first, if it has more than one
    regenerative: list[int] = field(default_factory=list)  # how many boxes of each layer, if any are
    stealth: int = 0
    advanced_drive: bool = False
    advanced_ftl: bool = False
    flawed: bool = False

    @property
    def role(self) -> str:
        """The class that the rules take it for, whatever it is called."""
        return self.built_as or self.size_class

    @property
    def priced(self) -> bool:
        """Whether its points are worked out from its parts."""
        return not (self.summary or self.as_stated)

    @property
    def hull_rows(self) -> list[int]:
        return split(self.hull, self.rows)

    @property
    def armour_layers(self) -> list[int]:
        return self.layers or [self.armour] * bool(self.armour)

    @property
    def regenerative_layers(self) -> list[int]:
        return self.regenerative or [0] * len(self.armour_layers)

    def of_kind(self, *kinds: str) -> list[System]:
        return [system for system in self.systems if system.kind in kinds]

    def capacity(self, kind: str) -> int:
        """The total rating of its `tender`, `builder`, `tug`, `cargo`... systems."""
        return sum(system.rating for system in self.of_kind(kind))

    @property
    def breakable(self) -> dict[str, str]:
        """The label of all that a battle can knock out, by printed id."""
        labels = {system.id: system.label for system in self.systems if system.breaks}
        if self.thrust > 1:
            labels[HALF_DRIVE] = "drive at half thrust"
        if self.thrust:
            labels[DEAD_DRIVE] = "drive dead"
        if self.ftl:
            labels[FTL] = "FTL drive"
        return labels

    @property
    def groups(self) -> dict[str, str]:
        """The type of each fighter group, by printed id. G1 lives in hangar H1, and so on."""
        return {f"G{number}": kind for number, kind in enumerate(self.fighters, 1)}

    @property
    def ordnance(self) -> list[Ordnance]:
        return [load for system in self.systems for load in _loads(system) if load.shots]


Designs = Mapping[str, Design]


def _loads(system: System) -> list[Ordnance]:
    id = system.id
    if system.shot:
        shots = system.rating or 1
        return [Ordnance(id, "shots" if system.rating else system.label, shots, id, system.shot, system.mass // shots)]
    if system.kind == "magazine":
        standard = system.rating - system.extended
        return [
            Ordnance(id, "salvoes", standard, id, "salvo"),
            Ordnance(f"{id}ER" if standard else id, "ER salvoes", system.extended, id, "er_salvo"),
        ]
    if system.kind == "minelayer":
        return [Ordnance(id, "mines", system.rating, id, "mine")]
    if system.one_shot:
        shot = ("er_" if system.extended else "") + system.kind.replace("-", "_")
        return [Ordnance(id, system.label, 1, id, shot)]
    return []


def split(total: int, parts: int) -> list[int]:
    """As evenly as it will go, with what is left over one apiece to the first."""
    return [total // parts + (part < total % parts) for part in range(parts)]
