"""Reads the fleet, army and design files of a start into its setup, which then needs no file again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from fleetthrust.core.brought import Brought
from fleetthrust.core.forms.names import match
from fleetthrust.core.problems import Problem, Problems, Refused
from ftbridge.bundled_files import bundled
from ftbridge.intake.beside import Beside, file_beside
from ftbridge.intake.brought_designs import BroughtDesigns
from ftbridge.intake.designs.files import read_design_file
from ftbridge.intake.designs.ground import read_ground
from ftbridge.intake.limits import MOST_UNITS
from ftbridge.intake.source import Source
from ftbridge.refusals import gathering

Files = Mapping[str, Source | Path | str]  # by empire


@dataclass
class ForcesRead:
    brought: dict[str, Brought] = field(default_factory=dict)  # by empire
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    unread_designs: bool = False  # so the setup may name designs that it has not got


def names_files(setup: Mapping[str, Any]) -> bool:
    return "designs_from" in setup or any({"fleet", "army"} & each.keys() for each in setup["empires"])


def read_forces(setup: dict[str, Any], given: Mapping[str, Files], beside: Beside, tables: Any) -> ForcesRead:
    """Swaps the setup's file keys for designs. `given` has the `fleet` and `army` files that beat its own."""
    read, designs = ForcesRead(), BroughtDesigns(setup, tables)
    for index, typed in enumerate(setup.pop("designs_from", [])):
        with gathering(read.problems):
            source = _source(read, file_beside(beside, typed, "designs_from", index))
            ground = read_ground(source)
            if not ground or ground.has_ships:
                designs.add_fleet(source, None, Brought())
            if ground:
                designs.add_army(source, None, Brought())
    empires = [each["name"] for each in setup["empires"]]
    files = {key: _by_empire(given.get(key, {}), key, empires, read) for key in ("fleet", "army")}
    for index, entry in enumerate(setup["empires"]):
        name, sources = entry["name"], {}
        for key, add in (("fleet", designs.add_fleet), ("army", designs.add_army)):
            typed = entry.pop(key, None)
            if not (typed or name in files[key]):
                continue
            brought = read.brought.setdefault(name, Brought())
            with gathering(read.problems):
                file = files[key].get(name) or file_beside(beside, typed, "empires", index, key)
                sources[key] = source = _source(read, file)
                add(source, name, brought)
                _check_size(brought, key, source)
        if not read.problems:
            read.warnings += _left_out(name, sources)
    read.unread_designs = bool(read.problems)
    read.problems = list(dict.fromkeys(read.problems + designs.problems))
    read.notes, read.warnings = list(dict.fromkeys(designs.notes)), list(dict.fromkeys(read.warnings))
    return read


def _by_empire(files: Files, key: str, empires: list[str], read: ForcesRead) -> dict[str, Source | Path]:
    found: dict[str, Source | Path] = {}
    problems = Problems()
    for typed, file in files.items():
        name = match(typed, empires)
        if name is None:
            problems.name(typed, empires, "empire")
        elif name in found:
            problems.add(f"{name} is given two files as its {key}. Put it all in one.")
        else:
            found[name] = Path(file).expanduser() if isinstance(file, str) else file
    read.problems += [replace(each, typed=None, file=f"--{key}") for each in problems.found]
    return found


def _source(read: ForcesRead, file: Source | Path) -> Source:
    """`samples/fleets/NAME` finds the bundled example from any folder."""
    if isinstance(file, Path):
        example = bundled("samples") / "fleets" / file.name
        is_example = file.parts[-3:-1] == ("samples", "fleets") and not file.exists() and example.is_file()
        file = replace(read_design_file(example), name=str(file)) if is_example else read_design_file(file)
    read.warnings += file.doubts
    return file


def _check_size(brought: Brought, key: str, source: Source) -> None:
    count = len(brought.ships) if key == "fleet" else sum(brought.brigades.values())
    if key == "fleet" and not count:
        raise Refused([Problem("Every count in this fleet is 0, so it has no ship.", file=source.name)])
    if count > (most := MOST_UNITS // 10):
        brought.ships, brought.brigades = [], {}
        message = f"This {key} has {count:,} units, and the limit is {most:,} for one player."
        raise Refused([Problem(message, file=source.name)])


def _left_out(empire: str, sources: dict[str, Source]) -> list[str]:
    """One file may hold both ships and troops, and be given as only one of the two."""
    warnings = []
    for key, source in sources.items():
        other, ground = "army" if key == "fleet" else "fleet", read_ground(source)
        if ground and ground.has_ships and sources.get(other) != source:
            warnings.append(f"{source.name} also holds {empire}'s {other}, which is used only if given as its {other}.")
    return warnings
