"""A battle as the table sees it, and its outcome as the campaign takes it back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from fleetthrust.core.battle.plan import Plan
from fleetthrust.core.output.sections import Section

TrackKind = Literal["hull", "armour", "system", "ordnance", "fighters", "points", "leader", "tally"]
ElementState = Literal["destroyed", "knocked-out", "immobilised", "damaged"]
NOBODY = "nobody"


@dataclass
class Track:
    """A row of boxes on a unit's sheet, `lost` of them marked before this battle. A tally counts hits scored."""

    kind: TrackKind
    size: int
    lost: int = 0
    id: str = ""  # printed beside it, where a unit has several of the kind
    label: str = ""
    points: int = 0  # a whole fighter group's, which are not among its ship's
    rows: int = 4  # of a hull
    regrows: int = 0  # how many of its boxes, the last ones, are regenerative armour

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}" if self.id else self.kind

    @property
    def least_lost(self) -> int:
        """The fewest that a result may leave marked, since only a regenerative box comes back."""
        return max(0, self.lost - self.regrows)

    def share_left(self, marks: Mapping[str, int], of: int = 1) -> Fraction:
        return Fraction(of * (self.size - marks.get(self.key, self.lost)), self.size)


def share_armour_lost(layers: Sequence[Track], total: int, least: Sequence[int]) -> list[int]:
    """A total as the boxes lost from each layer, inner first. The outer layer goes first, and comes back last."""
    lost = [layer.lost for layer in layers]
    for depth in reversed(range(len(layers))):
        lost[depth] = min(layers[depth].size, lost[depth] + max(0, total - sum(lost)))
    for depth in range(len(layers)):
        lost[depth] = max(least[depth], lost[depth] - max(0, sum(lost) - total))
    return lost


@dataclass
class Element:
    """One vehicle or team."""

    id: str  # its platoon's letter and its own number, kept for life: "B3"
    design: str
    points: int


@dataclass
class Platoon:
    id: str  # a letter
    name: str
    quality: str  # "green", "regular" or "veteran"
    leadership: int  # 1 is the best, 3 the worst
    elements: list[Element]  # those still alive
    command: bool = False
    drop: bool = False  # it comes down from orbit by itself
    off_table: bool = False
    arrives: int | None = None  # the game turn on which its wave lands

    @property
    def points(self) -> int:
        return sum(element.points for element in self.elements)


@dataclass
class Unit:
    """A ship or brigade. Its first track is its life: the unit is destroyed with that track's last box."""

    id: str
    kind: Literal["ship", "brigade"]
    name: str
    empire: str
    group: str  # its squadron, if any
    design: str
    points: int  # when whole, in the battle's own scale
    tracks: list[Track]
    facts: dict[str, str | int] = field(default_factory=dict)  # printed with it, such as mass and thrust
    notes: list[str] = field(default_factory=list)
    off_table: bool = False  # in the battle, but left out of a game that would be too large
    platoons: list[Platoon] = field(default_factory=list)  # a brigade's; their points are part of its life
    officer_id: str = field(default="", compare=False)  # of whoever commands it; permanent
    officer: str = field(default="", compare=False)  # that officer's name at the time

    @property
    def life(self) -> Track:
        return self.tracks[0]

    @property
    def value(self) -> Fraction:
        """What is left of its points, and its living fighters'."""
        return self.value_with({})

    @property
    def fighter_value(self) -> Fraction:
        return self._fighters_with({})

    def value_with(self, marks: Mapping[str, int]) -> Fraction:
        """Its value once these boxes are marked, by `Track.key`."""
        own = self.life.share_left(marks, of=self.points)
        return own + self._fighters_with(marks) if any(each.points for each in self.tracks) else own

    def _fighters_with(self, marks: Mapping[str, int]) -> Fraction:
        return sum((each.share_left(marks, of=each.points) for each in self.tracks if each.points), Fraction(0))

    @property
    def reserve(self) -> int:
        """A brigade's points that are in none of its elements."""
        return self.life.size - self.life.lost - sum(platoon.points for platoon in self.platoons)

    @property
    def fielded(self) -> Fraction:
        """The value that it puts on the table. A brigade that is cut leaves its reserve off too."""
        if any(platoon.off_table for platoon in self.platoons):
            return Fraction(sum(platoon.points for platoon in self.platoons if not platoon.off_table))
        return Fraction(0) if self.off_table else self.value

    @property
    def can_lose(self) -> int:
        """The most of its life that a game can take. Its price may be in other points than its life is."""
        is_cut = any(platoon.off_table for platoon in self.platoons)
        return int(self.fielded) if is_cut else self.life.size - self.life.lost

    def tracks_of(self, kind: TrackKind) -> list[Track]:
        return [track for track in self.tracks if track.kind == kind]


@dataclass
class Side:
    """Allies who fight as one."""

    empires: list[str]
    units: list[Unit]
    role: str = ""  # "attacker", "defender", "raider"...
    strikes: int = 0  # strikes and fighter missions from orbit, in one pass
    strikes_percent: int = 0  # what they add to its weight

    @property
    def weight(self) -> Fraction:
        """Its value on the table, with its fighters, its bases and its fire from orbit."""
        return sum((unit.fielded for unit in self.units), Fraction(0)) * (100 + self.strikes_percent) / 100


@dataclass
class Battle:
    id: str
    kind: str  # "naval" or "ground"
    turn: int  # when it was raised
    hex: str
    place: str  # as players say it: "Cinder.N", "Forge/1"
    scenario: str
    sides: list[Side]
    scale: Literal["FT", "DS"] = "FT"
    ds_per_ft: int = 60  # 0 where the points are the rule set's own, and neither game's
    overrun: bool = False  # so one-sided that it is one for the dice
    briefing: list[Section] = field(default_factory=list)
    planets: list[str] = field(default_factory=list)  # to put on the table
    # The percentage of an element that counts as lost in each state: for the side that holds the field, and for others.
    salvage: dict[str, tuple[int, int]] = field(default_factory=dict)
    provisional: bool = False  # it waits on another battle, which may change its forces or call it off
    plan: Plan | None = None  # None for a plain set-up, which has no missions
    exchange: bool = True  # False in a campaign with no ground game, whose points need no exchange

    @property
    def side_game(self) -> bool:
        """Its `kind` is that of the game on the table, so only its id tells."""
        return self.id.startswith("S")

    @property
    def points_name(self) -> str:
        return "points" if not self.ds_per_ft else "FT points" if self.scale == "FT" else "DSII points"

    @property
    def empires(self) -> list[str]:
        return [empire for side in self.sides for empire in side.empires]

    @property
    def units(self) -> Iterator[Unit]:
        return (unit for side in self.sides for unit in side.units)

    @property
    def on_table(self) -> Iterator[Unit]:
        return (unit for unit in self.units if not unit.off_table)

    def ft_points(self, *empires: str) -> Fraction:
        """The present value of these empires' forces, exactly."""
        total = sum((unit.value for unit in self.units if unit.empire in empires), Fraction(0))
        return total if self.scale == "FT" or not self.ds_per_ft else total / self.ds_per_ft

    def ds_points(self, *empires: str) -> Fraction:
        return self.ft_points(*empires) * self.ds_per_ft


@dataclass
class Fate:
    """What became of one unit. `marks` holds the tracks that changed, by key, as they stand at the game's end."""

    status: Literal["destroyed", "withdrew"] | None = None
    captured_by: str | None = None
    marks: dict[str, int] = field(default_factory=dict)
    elements: dict[str, ElementState] = field(default_factory=dict)  # by id; `marks` has what they cost
    destroyed_by: str | None = None  # the id of the enemy unit that gets the credit for destroying or capturing it

    @property
    def is_lost(self) -> bool:
        return self.status == "destroyed" or bool(self.captured_by)


@dataclass
class Outcome:
    """The one shape of a result, whether it came from dice, a file, a form or the terminal."""

    battle: str
    held_by: str | None = None
    fates: dict[str, Fate] = field(default_factory=dict)  # by unit id; a unit left out is unchanged
    achieved: list[str] = field(default_factory=list)  # the empires whose missions succeeded


def anything_lost(outcome: Outcome, battle: Battle) -> bool:
    """Whether any side came to harm. Shots fired, hits scored and running away are no loss."""
    for unit in battle.units:
        fate = outcome.fates.get(unit.id, Fate())
        harmed = (each for each in unit.tracks if fate.marks.get(each.key, 0) > each.lost)
        if fate.is_lost or any(t.kind not in ("ordnance", "tally") for t in harmed):
            return True
    return False
