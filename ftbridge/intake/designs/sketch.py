"""One ship as a file gives it, before any rule has looked at it."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from fleetthrust.core.forms.errors import Path, shown
from fleetthrust.core.forms.names import fold_key
from fleetthrust.ships.arcs import arc_words
from fleetthrust.ships.pricing import percent_of
from fleetthrust.ships.systems import LONGEST_LABEL

MOST_ALIKE = 200
HULL_PERCENT = {"fragile": 10, "weak": 20, "average": 30, "strong": 40, "super": 50}


@dataclass
class Sketch:
    keys: dict[str, Any] = field(default_factory=dict)  # for a `DesignForm`; `points` is what the file states
    line: int | None = None
    ship: str | None = None  # its own name, where the design takes that of its class
    count: int = 1  # how many of it the player has
    type: str = ""  # such as Corvette, to tell two designs of one name apart
    foreign: bool = True  # made by other tools, and so perhaps under other rules
    fighter_points: int = 0  # what the file's maker charges for its groups, which its points may include
    loaded: bool = False  # whether they are known to
    departures: list[str] = field(default_factory=list)  # what Fleet Book 1 lacks and no box stands for
    notes: list[str] = field(default_factory=list)
    file_notes: list[str] = field(default_factory=list)  # on its file, such as a column that is not read
    faults: list[str] = field(default_factory=list)
    line_of: Callable[[Path], int | None] = lambda _: None

    @property
    def names(self) -> list[str]:
        """Those by which a player may choose it."""
        own = [str(value) for key, value in self.keys.items() if fold_key(key) == "name"]
        return [plain(name) for name in (*own, self.ship) if name]

    @property
    def models(self) -> list[str | None]:
        """Each ship that it stands for, by name if it has one."""
        return [self.ship, *[None] * self.count][: self.count]

    def set_count(self, value: Any) -> None:
        self.count = self.whole(value, "count", 1)
        if self.count > MOST_ALIKE:
            self.faults.append(f"Its count is {self.count:,}, and the limit is {MOST_ALIKE}.")

    def fit(self, system: str) -> None:
        self.keys.setdefault("systems", []).append(system)

    def fit_other(self, name: str, arcs: Sequence[str] = (), *, weapon: bool = False) -> None:
        label = plain(name)[:LONGEST_LABEL] or "unnamed system"
        self.fit(f"other{' weapon' * weapon}: {label} {arc_words(arcs)}".rstrip())

    def fit_screens(self, generators: int) -> None:
        if generators:
            self.fit(f"screen-{min(generators, 2)}")
        if generators > 2:
            self.fit(f"{generators - 2} x spare-generator")

    def whole(self, value: Any, what: str, default: int = 0) -> int:
        """A count from the file. One that makes no sense is a fault, and never taken for 0."""
        if value is None:
            return default
        if not isinstance(value, bool) and (digits := re.fullmatch(r"\s*([0-9]{1,9})(\.0{1,2})?\s*", str(value))):
            return int(digits[1])
        self.faults.append(f"Its {what} must be a whole number, not {shown(value)}.")
        return default

    def set_armour(self, layers: Sequence[int]) -> None:
        self.keys["armour"] = sum(layers)
        if len([boxes for boxes in layers if boxes]) > 1:
            self.departures.append(f"armour in layers of {'/'.join(map(str, layers))}, drawn as one")

    def set_rows(self, rows: int) -> None:
        if rows != 4:
            self.departures.append(f"a hull of {rows} rows, drawn as 4")


def hull_boxes(strength: str, mass: int) -> int | None:
    percent = HULL_PERCENT.get(strength.strip().casefold())
    return None if percent is None else percent_of(mass, percent)


def plain(text: str) -> str:
    """On one line, with nothing that cannot be printed."""
    letters = unicodedata.normalize("NFC", text)
    return " ".join("".join(" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in letters).split())


def spaced(name: str) -> str:
    """`KineticGun` as `kinetic gun`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
