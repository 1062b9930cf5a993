"""Reads a group's own list of planets, one to a line: `12. Name (III.11) -- Industrial`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from fleetthrust.core.forms.base import LONGEST_NAME
from fleetthrust.core.forms.names import fold, match, nearest
from fleetthrust.core.problems import Problem, Problems

CLASSES = ("I", "II", "III", "IV", "V")
SECTORS = ("agricultural", "industrial", "commercial", "geological")
MOST_PLANETS = 2000
# A line that ends as a planet does is one with its number mistyped, and must not pass for prose.
_NUMBERED = re.compile(r"\s*[0-9]+\.|.*\([IViv]+\.[0-9^]+\)\s*[-\u2013\u2014]+\s*\w+\s*$")
_ENTRY = re.compile(r"\s*([0-9]{1,6})\.(.*)\(\s*(\w+)\s*\.\s*([0-9]{1,4}|\^)\s*\)\s*[-\u2013\u2014]+(.*)")


@dataclass(frozen=True)
class ListedPlanet:
    number: int
    name: str
    level: int  # its class, 1 to 5
    leg: int
    sector: str
    ground: bool = True
    moon_of: str | None = None


def read_planet_list(text: str, problems: Problems) -> list[ListedPlanet]:
    """Lines of prose are skipped. Each problem has its line."""
    planets: list[ListedPlanet] = []
    before = len(problems)
    lines = text.removeprefix("\ufeff").split("\n")
    if (listed := sum(1 for line in lines if _NUMBERED.match(line))) > MOST_PLANETS:
        problems.add(f"The list has {listed:,} planets, and the limit is {MOST_PLANETS:,}.")
        return []
    for number, line in enumerate(lines, 1):
        if _NUMBERED.match(line):
            faults: list[tuple[str, str | None]] = []
            planet = _read_line(" ".join(line.split()), planets, faults)
            problems.found += [Problem(message, problems.path, near, line=number) for message, near in faults]
            if planet:
                planets.append(planet)
    if not planets and len(problems) == before:
        problems.add('The list has no planets. Write one to a line, like "12. Name (III.11) -- Industrial".')
    return planets


def renamed_planet_list(text: str, names: Mapping[str, str]) -> str:
    lines = [" ".join(line.split()) for line in text.split("\n")]
    for index, line in enumerate(lines):
        if (entry := _ENTRY.fullmatch(line)) and (old := entry[2].strip().rstrip("* ")) in names:
            lines[index] = line[: entry.start(2)] + line[entry.start(2) :].replace(old, names[old], 1)
    return "\n".join(lines)


def _read_line(line: str, above: list[ListedPlanet], faults: list[tuple[str, str | None]]) -> ListedPlanet | None:
    entry = _ENTRY.fullmatch(line)
    if not entry:
        faults.append((f'"{line[:60]}" is not a planet. Write it like "12. Name (III.11) -- Industrial".', None))
        return None
    number, marked, numeral, leg, typed = (part.strip() for part in entry.groups())
    name, sector = marked.rstrip("* "), match(typed, SECTORS)
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        faults.append((f"Planet {number} needs a name of 1 to {LONGEST_NAME} ordinary characters.", None))
    if numeral.upper() not in CLASSES:
        faults.append((f'The class of {name} is "{numeral}", and must be I, II, III, IV or V.', None))
    if sector is None:
        faults.append((f'There is no sector called "{typed}".', nearest(typed, SECTORS)))
    if leg == "^" and not above:
        faults.append((f"{name} is marked as a moon, but there is no planet above it.", None))
    if any(each.number == int(number) for each in above):
        faults.append((f"Two planets have the number {number}.", None))
    if any(fold(each.name) == fold(name) for each in above):
        faults.append((f"{name} is listed twice.", None))
    if faults or sector is None:
        return None
    level, ground = CLASSES.index(numeral.upper()) + 1, not marked.endswith("*")
    if leg == "^":
        parent = above[-1]
        return ListedPlanet(int(number), name, level, parent.leg, sector, ground, parent.moon_of or parent.name)
    return ListedPlanet(int(number), name, level, int(leg), sector, ground)
