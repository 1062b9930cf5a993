"""From a design's typed lines to its systems: checked against each other, priced, and given their printed ids."""

import re
from collections import Counter
from fractions import Fraction
from math import ceil

from fleetthrust.core.forms.names import fold_key, nearest
from fleetthrust.core.problems import Problems
from fleetthrust.ships.arcs import Misread
from fleetthrust.ships.design import HULL_ROWS, split
from fleetthrust.ships.later_systems import variant_words
from fleetthrust.ships.pricing import system_price
from fleetthrust.ships.system_text import Entry, Vocabulary, read_line
from fleetthrust.ships.systems import HOLDS, KINDS, System
from fleetthrust.ships.tables import Fighters, ShipTables

_NEEDS = {
    "salvo-launcher": (("magazine",), 'a magazine to draw on, such as "magazine 3"'),
    "spare-generator": (("screen",), 'a screen to stand in for, such as "screen-1"'),
    "tender": (HOLDS, 'a hold, such as "cargo 10"'),
    "builder": (HOLDS, 'a hold, such as "cargo 10"'),
}


def read_systems(
    lines: list[str], mass: int, ftl: bool, tables: ShipTables, problems: Problems, *, any_arcs: bool
) -> list[System]:
    """The systems of every line that could be read. `problems` points at the design."""
    read: list[tuple[Entry, str, Problems]] = []
    known = Vocabulary(tables, any_arcs=any_arcs)
    for line, here in problems.each("systems", lines):
        try:
            read.append((read_line(line, known), line, here))
        except Misread as why:
            here.add(f'"{line}" {why}', why.nearest)
    entries = [entry for entry, _, _ in read]
    if len(read) == len(lines):  # else what seems missing may only be misspelt
        for entry, line, here in read:
            if fault := next(filter(None, (_clash(each, entries, ftl, tables) for each in (entry, *entry.held))), None):
                here.add(f'"{line}" {fault}')
    return _fit(entries, mass, tables)


def read_fighters(lines: list[str], tables: ShipTables, problems: Problems) -> list[str]:
    """A type for each group, from lines such as `heavy` and `2 x long range fighters`."""
    groups: list[str] = []
    for line, here in problems.each("fighters", lines):
        several = re.fullmatch(r"([1-9]\d?)\s*[x*\u00d7]?\s*(\D+)", line, re.IGNORECASE)
        count, typed = (int(several[1]), several[2]) if several else (1, line)
        if name := _fighter_type(fold_key(typed), tables.fighters):
            groups += [name] * count
        else:
            here.add(f'There is no type of fighter called "{typed}".', nearest(typed, tables.fighters.types))
    return groups


def _fighter_type(typed: str, fighters: Fighters) -> str | None:
    """Options come in the table's order, so that one type has one name."""
    types, options = {fold_key(name): name for name in fighters.types}, set()
    while True:
        short = re.sub(r"(fighter)?s?(groups?)?$", "", typed, count=1) or "standard"
        if name := types.get(typed) or types.get(short):
            break
        option = next((each for each in fighters.options if typed.startswith(fold_key(each))), None)
        if option is None or option in options:
            return None
        options.add(option)
        typed = typed.removeprefix(fold_key(option))
    if name in fighters.options:  # "heavy" is a type of its own, and an option on any other
        options, name = options | {name}, "standard"
    words = [each for each in fighters.options if each in options]
    return (
        words[0] if name == "standard" and len(words) == 1 and words[0] in fighters.types else " ".join([*words, name])
    )


def _clash(entry: Entry, entries: list[Entry], ftl: bool, tables: ShipTables) -> str | None:
    """Why this system cannot go with the others."""

    def count(*kinds: str) -> int:
        return sum(other.count for other in entries if _family(other, tables) in kinds)

    def room(kind: str) -> int:
        return sum(other.count * other.rating for other in entries if _family(other, tables) == kind)

    if entry.kind in _NEEDS and not count(*_NEEDS[entry.kind][0]):
        return f"needs {_NEEDS[entry.kind][1]}."
    if entry.magazine and entry.magazine not in (f"M{number + 1}" for number in range(count("magazine"))):
        return f"draws on {entry.magazine}, but the design's magazines end at M{count('magazine')}."
    if entry.kind == "screen" and sum(other.count for other in entries if other.kind == "screen") > 1:
        return 'is one of several screens. Give one, "screen-1" or "screen-2", and "spare-generator" for any more.'
    if entry.kind == "tug" and not ftl:
        return "needs an FTL drive of the ship's own."
    if entry.kind == "dropship" and room("dropship") > room("craft-bay"):
        return f'needs room in a craft bay: "craft-bay {room("dropship")}" would carry all the dropships.'
    return None


def _family(entry: Entry, tables: ShipTables) -> str:
    later = tables.systems.get(entry.kind)
    return later.variant_of if later and later.variant_of else entry.kind


def _fit(entries: list[Entry], mass: int, tables: ShipTables) -> list[System]:
    numbers: Counter[str] = Counter()
    systems: list[System] = []
    used = Fraction(0)

    def add(entry: Entry, label: str, mass: Fraction, points: int) -> System:
        nonlocal used
        letter = "W" if entry.weapon else entry.sort.letter
        numbers[letter] += 1
        whole = ceil(used + mass) - ceil(used)  # two systems of mass 1.5 take 3
        used += mass
        particulars = entry.rating, list(entry.arcs), entry.extended, entry.magazine, entry.weapon
        system = System(f"{letter}{numbers[letter]}", _family(entry, tables), label, whole, points, *particulars)
        if later := tables.systems.get(entry.kind):
            family = tables.systems.get(system.kind, later)
            system.weapon, system.unbreakable = entry.sort.anti_ship, not entry.sort.breaks
            system.variant = "-".join(variant_words(entry.kind, later))
            system.shot = entry.kind if entry.sort.one_shot or later.magazine else ""
            system.symbol, system.rule = later.symbol or family.symbol or "", later.rule or family.rule or ""
        systems.append(system)
        return system

    for entry in _with_holds_split(entries):
        its_mass, points = system_price(entry, mass, tables)
        for _ in range(entry.count):
            if entry.sort.rated == "level":  # priced once, but each level has a generator of its own
                for part, cost in zip(split(int(its_mass), entry.rating), split(points, entry.rating), strict=True):
                    add(entry, f"{entry.kind} generator", Fraction(part), cost)
                continue
            fitted = add(entry, entry.name or entry.label, its_mass, points)
            for weapon in (each for each in entry.held for _ in range(each.count)):
                held = add(
                    weapon, f"{weapon.name or weapon.rated_name} in a turret", *system_price(weapon, mass, tables)
                )
                held.turret, held.arcs = fitted.id, list(entry.arcs)
    magazines = [system.id for system in systems if system.kind == "magazine"]
    if magazines:
        for turn, launcher in enumerate(system for system in systems if system.kind == "salvo-launcher"):
            launcher.magazine = launcher.magazine or magazines[turn % len(magazines)]
    return systems


def _with_holds_split(entries: list[Entry]) -> list[Entry]:
    """All the space of each kind makes four holds, as the usual hull makes four rows."""
    holds = [
        Entry(kind, KINDS[kind], rating=space)
        for kind in HOLDS
        for space in split(sum(entry.count * entry.rating for entry in entries if entry.kind == kind), HULL_ROWS)
        if space
    ]
    return [entry for entry in entries if entry.kind not in HOLDS] + holds
