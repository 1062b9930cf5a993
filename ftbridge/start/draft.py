"""All that has been chosen, typed or uploaded. It is kept as given, and checked when it is used."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from fleetthrust.core.forms.checked import adapter
from fleetthrust.rulesets import DEFAULT
from ftbridge.intake import Source
from ftbridge.links import START
from ftbridge.store.side import Side

Way = Literal["fair", "sample", "file"]
ForceKind = Literal["fleet", "army"]
KINDS: tuple[ForceKind, ...] = ("fleet", "army")
_KEY = f"{START}draft"


def new_seed() -> str:
    return secrets.token_hex(12)


@dataclass
class Line:
    name: str
    count: int
    points: int  # of one
    note: str = ""


@dataclass
class Reading:
    """A fleet or an army, and what was found in it."""

    source: Source
    lines: list[Line]
    notes: list[str]
    warnings: list[str]
    models: dict[str, int] = field(default_factory=dict)  # an army's vehicles and teams

    @property
    def count(self) -> int:
        return sum(each.count for each in self.lines)

    @property
    def points(self) -> int:
        return sum(each.count * each.points for each in self.lines)


@dataclass
class Force:
    reading: Reading | None = None
    removed: Reading | None = None  # it can be put back
    unread: str = ""  # what is in its box
    unread_file: str = ""  # the refused file that this came from, if it did


@dataclass
class Seat:
    name: str = ""
    colour: str = ""
    caretaker: bool = False
    removed: bool = False  # it can be put back, with its forces
    forces: dict[ForceKind, Force] = field(default_factory=lambda: {kind: Force() for kind in KINDS})
    id: str = field(default_factory=lambda: secrets.token_hex(4))

    @property
    def has_forces(self) -> bool:
        return any(each.reading or each.unread for each in self.forces.values())


@dataclass
class Draft:
    """Seats and places' names are kept for each choice of game, so that trying another loses nothing."""

    way: Way | None = None
    rules: str = DEFAULT
    sample: str = ""
    setup: Source | None = None
    beside: dict[str, Source] = field(default_factory=dict)  # the files that the setup names
    name: str = ""
    typed_seed: str = ""
    seed: str = field(default_factory=new_seed)
    redrawn: int = 0
    seats_for: dict[str, list[Seat]] = field(default_factory=dict)
    names_for: dict[str, dict[int, str]] = field(default_factory=dict)

    @property
    def rows(self) -> list[Seat]:
        """With the blank and the removed."""
        return self.seats_for.setdefault("fair" if self.way == "fair" else self._game, [])

    @property
    def seats(self) -> list[Seat]:
        return [each for each in self.rows if not each.removed and (each.name or each.has_forces)]

    @property
    def people(self) -> list[Seat]:
        return [each for each in self.seats if not each.caretaker]

    @property
    def place_names(self) -> dict[int, str]:
        """By a place's position in the rule set's list, so that a capital keeps its name on another map."""
        return self.names_for.setdefault(self._game, {})

    @property
    def _game(self) -> str:
        return {"fair": f"fair/{self.rules}", "sample": f"sample/{self.sample}"}.get(self.way or "", "file")


def load(folder: Path) -> Draft:
    draft: Draft = adapter(Draft).validate_python(Side(folder).get(_KEY, {}))
    return draft


def save(folder: Path, draft: Draft) -> None:
    Side(folder).put(_KEY, adapter(Draft).dump_python(draft, mode="json"))


def forget(folder: Path) -> None:
    with Side(folder).changing() as side:
        side.keep_copy()
        side.delete(_KEY)
