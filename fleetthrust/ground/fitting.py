"""Reading weapons and systems as players say them: `2 x HKP/3 turret`, `GMS/H enhanced`, `2 teams`."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from fleetthrust.core.forms.names import fold, fold_key, nearest
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.ground.tables import LARGEST_CLASS, GroundTables

GRADES = ("basic", "enhanced", "superior")
CALIBRES = ("light", "medium", "heavy")
MOST = 50
MARKERS = ("hef", "mak", "smoke", "mines", "biochem", "nuclear")


@dataclass(frozen=True)
class Kind:
    label: str
    takes: Literal["", "grade", "calibre", "number", "class"] = ""
    single: bool = False  # an element has one at most
    on: Literal["vehicle", "team", "both"] = "vehicle"
    also: tuple[str, ...] = ()  # other words for it


KINDS = {
    "gms_l": Kind("GMS/L", "grade", on="both"),
    "gms_h": Kind("GMS/H", "grade"),
    "apsw": Kind("APSW", on="both", also=("extra APSW", "machine gun")),
    "fire_control": Kind("fire control", "grade", single=True, also=("firecon", "FCS")),
    "ecm": Kind("ECM", "grade", single=True),
    "pds": Kind("PDS", "grade", single=True, also=("point defence", "point defense")),
    "ads": Kind("ADS", "grade", single=True, also=("area defence", "area defense")),
    "lad": Kind("LAD", single=True, on="both", also=("local air defence",)),
    "apfc": Kind("APFC", single=True),
    "stealth": Kind("stealth", "number", single=True),
    "backups": Kind("backup systems", single=True, also=("backup",)),
    "ablative": Kind("ablative armour", single=True, also=("ablative", "ablative armor")),
    "reactive": Kind("reactive armour", single=True, also=("reactive", "reactive armor")),
    "amphibious": Kind("amphibious", single=True),
    "artillery": Kind("artillery", "calibre", single=True),
    "ortillery": Kind("ortillery", "calibre", single=True),
    "hef": Kind("HEF"),
    "mak": Kind("MAK"),
    "smoke": Kind("smoke"),
    "mines": Kind("mines"),
    "biochem": Kind("biochem"),
    "nuclear": Kind("nuclear"),
    "counter_battery_radar": Kind("counter-battery radar", "grade", single=True, also=("CBR",)),
    "command_centre": Kind("command centre", single=True, also=("command center",)),
    "bomb_load": Kind("bomb load", also=("DFO",)),
    "bomb_rack": Kind("empty bomb rack", also=("bomb rack",)),
    "team": Kind("team"),
    "powered_team": Kind("powered team"),
    "cargo": Kind("cargo load", also=("cargo",)),
    "vehicle": Kind("vehicle bay", "number"),
    "engineering": Kind("engineering", single=True, also=("general engineering",)),
    "minelayer": Kind("minelayer", single=True),
    "recovery_gear": Kind("recovery gear", single=True),
    "bridge": Kind("bridge", "number"),
    "minefield": Kind("minefield", on="both"),
    "jumping_minefield": Kind("jumping minefield", on="both"),
    "ambulance": Kind("ambulance", single=True),
    "aid_post": Kind("aid post", single=True, on="both"),
    "observer": Kind("observer", single=True, on="team"),
    "engineer": Kind("engineer", single=True, on="team"),
    "assault": Kind("assault", single=True, on="team"),
    "cavalry": Kind("cavalry", single=True, on="team"),
}
_MOUNTS = {"turret": "turret", "turreted": "turret", "fixed": "fixed"}


@dataclass(frozen=True)
class Fitting:
    kind: str  # one of `KINDS`, or of the table's guns
    label: str
    count: int = 1
    grade: int = 0  # its place in `GRADES` or `CALIBRES`
    rating: int = 1  # a gun's class, a level of stealth, the size of a bay or bridge
    mount: str = ""
    gun: bool = False
    at: tuple[str | int, ...] = ()  # where it was typed

    @property
    def counted(self) -> str:
        return self.label if self.count == 1 else f"{self.count} x {self.label}"


def split_count(line: str) -> tuple[int, str]:
    """`4 x Aurochs` and `4 Aurochs` are four of them."""
    several = re.fullmatch(r"([0-9]{1,9})(?: ?\u00d7 ?| ?x | )(.+)", line, re.IGNORECASE)
    return (int(several[1]), several[2]) if several else (1, line)


def read_fittings(
    lists: dict[str, list[str]], on: str, mount: str, tables: GroundTables, problems: Problems
) -> list[Fitting]:
    """Those that can be read. `on` is "vehicle" or "team", and `mount` is for a gun that names none."""
    kinds = {key: Kind(key.upper(), "class") for key in tables.guns} | KINDS
    fittings: list[Fitting] = []
    for key, lines in lists.items():
        for index, line in enumerate(lines):
            here = problems.at(key, index)
            if not (fitting := _read(line, kinds, on, tables, here)):
                continue
            kind = kinds[fitting.kind]
            again = fitting.count > 1 or any(each.kind == fitting.kind for each in fittings)
            if again and (kind.single or (on == "team" and "minefield" not in fitting.kind)):
                here.add(f'A {on} has "{kind.label}" once at most.')
            else:
                fittings.append(replace(fitting, mount=fitting.mount or mount * fitting.gun, at=(key, index)))
    return fittings


def _read(line: str, kinds: dict[str, Kind], on: str, tables: GroundTables, problems: Problems) -> Fitting | None:
    count, rest = split_count(re.sub(r"^([0-9]+)[xX](?=\S)", r"\1 x ", line))
    words = re.findall(r"[0-9]{1,9}|[^\W0-9_]+", " ".join(map(fold, rest.split())))
    grades = [place for word in words for place, grade in enumerate(GRADES) if word in (grade, grade[0])]
    calibres = [CALIBRES.index(word) for word in words if word in CALIBRES]
    numbers = [int(word) for word in words if word.isdecimal()]
    mounts = [_MOUNTS[word] for word in words if word in _MOUNTS]
    fillers = (*GRADES, *CALIBRES, *_MOUNTS, "b", "e", "s", "class", "level", "size")
    stem = "".join(word for word in words if word not in fillers and not word.isdecimal())
    spellings = {_letters(word): key for key, kind in kinds.items() for word in (kind.label, *kind.also)}
    key = spellings.get(stem) or spellings.get(stem.removesuffix("s"))
    if key is None:
        fits = {_letters(kind.label): kind.label for kind in kinds.values() if kind.on in (on, "both")}
        problems.add(f'There is no weapon or system called "{rest}".', fits.get(nearest(stem, fits) or ""))
        return None
    kind = kinds[key]
    gun = kind.takes == "class"
    if kind.takes == "number" and key == "stealth":
        numbers = numbers or [1]
    given = {"grade": grades, "calibre": calibres, "class" if gun else "number": numbers}
    if kind.on not in (on, "both"):
        problems.add(f'"{kind.label}" is for a {kind.on}, and this is a {on}.')
    elif not 1 <= count <= MOST:
        problems.add(f'The count in "{line}" must be from 1 to {MOST}.')
    elif len(mounts) > gun or any(len(found) != (what == kind.takes) for what, found in given.items()):
        problems.add(f'"{line}" is not clear. {_how_to_write(key, kind, tables)}')
    elif gun and str(numbers[0]) not in tables.guns[key].ranges:
        problems.add(f"There is no {kind.label}/{numbers[0]}: its classes are {listed(tables.guns[key].ranges)}.")
    elif numbers and not 1 <= numbers[0] <= LARGEST_CLASS:
        problems.add(f'The number in "{line}" must be from 1 to {LARGEST_CLASS}.')
    else:
        grade, rating = sum(grades + calibres), sum(numbers) or 1
        label = {
            "": kind.label,
            "grade": f"{kind.label} {GRADES[grade]}",
            "calibre": f"{CALIBRES[grade]} {kind.label}",
            "number": f"{kind.label} {rating}",
            "class": f"{kind.label}/{rating}",
        }[kind.takes]
        return Fitting(key, label, count, grade, rating, "".join(mounts), gun)
    return None


def _letters(words: str) -> str:
    return fold_key(words).replace("/", "")


def _how_to_write(key: str, kind: Kind, tables: GroundTables) -> str:
    if kind.takes == "class":
        example = f"{kind.label}/{min(tables.guns[key].ranges)} turret"
        return f'Give its class and then "turret" or "fixed", as in "{example}".'
    return {
        "": f'Write just "{kind.label}", with any count in front.',
        "grade": f'Say whether it is {listed(GRADES, "or")}, as in "{kind.label} enhanced".',
        "calibre": f'Say whether it is {listed(CALIBRES, "or")}, as in "medium {kind.label}".',
        "number": f'Give one number after it, as in "{kind.label} 2".',
    }[kind.takes]
