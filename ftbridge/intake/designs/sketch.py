"""One ship as a file gives it, before any rule has looked at it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from fleetthrust.core.forms.base import LONGEST_NAME
from fleetthrust.core.forms.errors import Path, shown
from fleetthrust.core.forms.names import fold_key
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.ships.arcs import arc_words
from fleetthrust.ships.pricing import percent_of
from fleetthrust.ships.systems import LONGEST_LABEL

Item = dict[str, Any]

MOST_ALIKE = 200
SALVO_MASS, ER_SALVO_MASS = 2, 3
_MOST_NAMED = 8
_HULL_ROWS = (3, 4, 5, 6)
_HOLDS = {"troop": "troops", "passenger": "passengers", "cargo": "cargo"}
HULL_PERCENT = {"fragile": 10, "weak": 20, "average": 30, "strong": 40, "super": 50}


@dataclass
class Sketch:
    keys: dict[str, Any] = field(default_factory=dict)  # for a `DesignForm`; `points` is what the file states
    line: int | None = None
    sheet: str = ""  # of a spreadsheet that has several
    ship: str | None = None  # its own name, where the design takes that of its class
    count: int = 1  # how many of it the player has
    type: str = ""  # such as Corvette, to tell two designs of one name apart
    foreign: bool = True  # made by other tools, and so perhaps under other rules
    fighter_points: int = 0  # what the file's maker charges for its groups, which its points may include
    loaded: bool = False  # whether they are known to
    departures: list[str] = field(default_factory=list)  # what the tables lack and no box stands for
    by_name: dict[int, str] = field(default_factory=dict)  # what the box at each index is, if the tables have it
    maybe_prose: dict[int, int] = field(
        default_factory=dict
    )  # systems that may be a sign-off: each index, and its line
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

    def fit_by_name(self, name: str, arcs: Sequence[str] = (), *, weapon: bool = False) -> None:
        """One that the reader does not know. It is a labelled box unless the tables, or a group's own, have it."""
        self.fit_other(name, arcs, weapon=weapon)
        self.by_name[len(self.keys["systems"]) - 1] = f"{plain(name)} {arc_words(arcs)}".rstrip()

    def fit_aimed(self, system: str, arcs: Sequence[str]) -> None:
        self.fit(f"{system} {arc_words(arcs)}".rstrip())

    def fit_screens(self, generators: int) -> None:
        if generators:
            self.fit(f"screen-{min(generators, 2)}")
        if generators > 2:
            self.fit(f"{generators - 2} x spare-generator")

    def fit_hold(self, use: str, mass: int) -> None:
        """Space of a kind that the rules do not know costs the same as cargo space."""
        kind = next((kind for word, kind in _HOLDS.items() if word in use.casefold()), None)
        if kind is None:
            self.notes.append(f"Its hold of mass {mass} is of the kind {shown(plain(use))}, and counts as cargo space.")
        self.fit(f"{kind or 'cargo'} {mass}")

    def fit_magazine(self, mass: int, extended: Sequence[bool]) -> None:
        """`extended` has an entry for each salvo that the file lists, which may be more than fit, or fewer."""
        room, long = mass, 0
        for is_extended in extended:
            long += is_extended and room >= ER_SALVO_MASS
            room -= ER_SALVO_MASS if is_extended else SALVO_MASS
        standard = (mass - long * ER_SALVO_MASS) // SALVO_MASS
        self.fit(f"magazine {standard} + {long} ER")
        if extended and len(extended) != standard + long:
            self.notes.append(f"A magazine of mass {mass} lists {len(extended)} salvoes, and holds {standard + long}.")

    def not_read(self, names: Iterable[str], owner: str = "it") -> None:
        if unread := [shown(plain(name)) for name in names]:
            self.notes.append(f"Not understood, and left out: {listed(unread)}, which the file gives for {owner}.")

    def whole(self, value: Any, what: str, default: int = 0) -> int:
        """A count from the file. One that makes no sense is a fault, and never taken for 0."""
        if value is None:
            return default
        if not isinstance(value, bool) and (digits := re.fullmatch(r"\s*([0-9]{1,9})(\.0{1,2})?\s*", str(value))):
            return int(digits[1])
        self.faults.append(f"Its {what} must be a whole number, not {shown(value)}.")
        return default

    def items(self, owner: Item, part: str) -> list[Item]:
        """A list of a JSON file's."""
        items = owner.get(part) or []
        if isinstance(items, list) and all(isinstance(item, dict) for item in items):
            return items
        self.faults.append(f'Its "{part}" are not a list of items, as its designer saves them.')
        return []

    def set_armour(self, layers: Sequence[int], regenerative: Sequence[int] = ()) -> None:
        """Inner layer first. `regenerative` says how many of each layer's boxes are."""
        self.keys["armour"] = [boxes for boxes in layers if boxes] or 0
        if any(regenerative):
            self.keys["regenerative"] = [some for some, boxes in zip(regenerative, layers, strict=True) if boxes]

    def set_rows(self, rows: int) -> None:
        if rows in _HULL_ROWS:
            self.keys["hull_rows"] = rows
        else:
            self.departures.append(f"a hull of {counted(rows, 'row')}, drawn as 4")

    def set_class(self, name: str) -> None:
        if name := plain(name):
            self.type, self.keys["class"] = name, name[:LONGEST_NAME].rstrip()


def hull_boxes(strength: str, mass: int) -> int | None:
    percent = HULL_PERCENT.get(strength.strip().casefold())
    return None if percent is None else percent_of(mass, percent)


def passed_over(lines: Mapping[int, str], what: str = "line") -> list[str]:
    """A note that names the lines, if there are any."""
    named = [f"{what} {number}, {shown(plain(text))}" for number, text in sorted(lines.items())[:_MOST_NAMED]]
    if len(lines) > _MOST_NAMED:
        named.append(f"and {len(lines) - _MOST_NAMED:,} more, up to {what} {max(lines)}")
    return [f"Passed over as no part of a design: {'; '.join(named)}."] if lines else []


def plain(text: str) -> str:
    """On one line, with nothing that cannot be printed."""
    letters = unicodedata.normalize("NFC", text)
    return " ".join("".join(" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in letters).split())


def spaced(name: str) -> str:
    """`KineticGun` as `kinetic gun`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
