"""From a design's typed lines to its systems: checked against each other, priced, and given their printed ids."""

import re
from collections import Counter

from fleetthrust.core.forms.names import fold_key, nearest
from fleetthrust.core.problems import Problems
from fleetthrust.ships.arcs import Misread
from fleetthrust.ships.design import HULL_ROWS, split
from fleetthrust.ships.pricing import system_price
from fleetthrust.ships.systems import HOLDS, KINDS, Entry, System, read_system
from fleetthrust.ships.tables import ShipTables

_NEEDS = {
    "salvo-launcher": (("magazine",), 'a magazine to draw on, such as "magazine 3"'),
    "spare-generator": (("screen",), 'a screen to stand in for, such as "screen-1"'),
    "tender": (HOLDS, 'a hold, such as "cargo 10"'),
    "builder": (HOLDS, 'a hold, such as "cargo 10"'),
}


def read_systems(lines: list[str], mass: int, ftl: bool, tables: ShipTables, problems: Problems) -> list[System]:
    """The systems of every line that could be read. `problems` points at the design."""
    read: list[tuple[Entry, str, Problems]] = []
    for line, here in problems.each("systems", lines):
        try:
            read.append((read_system(line), line, here))
        except Misread as why:
            here.add(f'"{line}" {why}', why.nearest)
    entries = [entry for entry, _, _ in read]
    if len(read) == len(lines):  # else what seems missing may only be misspelt
        for entry, line, here in read:
            if fault := _clash(entry, entries, ftl):
                here.add(f'"{line}" {fault}')
    return _fit(entries, mass, tables)


def read_fighters(lines: list[str], tables: ShipTables, problems: Problems) -> list[str]:
    """A type for each group, from lines such as `heavy` and `2 x long range fighters`."""
    types = {fold_key(name): name for name in tables.fighters.prices}
    groups: list[str] = []
    for line, here in problems.each("fighters", lines):
        several = re.fullmatch(r"([1-9]\d?)\s*[x*\u00d7]?\s*(\D+)", line, re.IGNORECASE)
        count, typed = (int(several[1]), several[2]) if several else (1, line)
        short = re.sub(r"(fighter)?s?(groups?)?$", "", fold_key(typed), count=1) or "standard"
        if name := types.get(fold_key(typed)) or types.get(short):
            groups += [name] * count
        else:
            here.add(f'There is no type of fighter called "{typed}".', nearest(typed, types.values()))
    return groups


def _clash(entry: Entry, entries: list[Entry], ftl: bool) -> str | None:
    """Why this system cannot go with the others."""

    def count(*kinds: str) -> int:
        return sum(other.count for other in entries if other.kind in kinds)

    def room(kind: str) -> int:
        return sum(other.count * other.rating for other in entries if other.kind == kind)

    if entry.kind in _NEEDS and not count(*_NEEDS[entry.kind][0]):
        return f"needs {_NEEDS[entry.kind][1]}."
    if entry.magazine and entry.magazine not in (f"M{number + 1}" for number in range(count("magazine"))):
        return f"draws on {entry.magazine}, but the design's magazines end at M{count('magazine')}."
    if entry.kind == "screen" and count("screen") > 1:
        return 'is one of several screens. Give one, "screen-1" or "screen-2", and "spare-generator" for any more.'
    if entry.kind == "tug" and not ftl:
        return "needs an FTL drive of the ship's own."
    if entry.kind == "dropship" and room("dropship") > room("craft-bay"):
        return f'needs room in a craft bay: "craft-bay {room("dropship")}" would carry all the dropships.'
    return None


def _fit(entries: list[Entry], mass: int, tables: ShipTables) -> list[System]:
    numbers: Counter[str] = Counter()
    systems: list[System] = []

    def add(entry: Entry, label: str, mass: int, points: int) -> None:
        letter = "W" if entry.weapon else KINDS[entry.kind].letter
        numbers[letter] += 1
        id = f"{letter}{numbers[letter]}"
        particulars = entry.rating, list(entry.arcs), entry.extended, entry.magazine, entry.weapon
        systems.append(System(id, entry.kind, label, mass, points, *particulars))

    for entry in _with_holds_split(entries):
        price = system_price(entry, mass, tables)
        for _ in range(entry.count):
            if entry.kind == "screen":  # priced once, but each level has a generator of its own
                for part in zip(split(price.mass, entry.rating), split(price.points, entry.rating), strict=True):
                    add(entry, "screen generator", *part)
            else:
                add(entry, entry.name or entry.label, price.mass, price.points)
    magazines = [system.id for system in systems if system.kind == "magazine"]
    if magazines:
        for turn, launcher in enumerate(system for system in systems if system.kind == "salvo-launcher"):
            launcher.magazine = launcher.magazine or magazines[turn % len(magazines)]
    return systems


def _with_holds_split(entries: list[Entry]) -> list[Entry]:
    """All the space of each kind makes four holds, as the hull makes four rows."""
    holds = [
        Entry(kind, rating=space)
        for kind in HOLDS
        for space in split(sum(entry.count * entry.rating for entry in entries if entry.kind == kind), HULL_ROWS)
        if space
    ]
    return [entry for entry in entries if entry.kind not in HOLDS] + holds
