"""Vehicles, teams and types of brigade in our own TOML: a file of them, one bare design, or those in a setup."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from fleetthrust.core.forms.errors import shown
from fleetthrust.core.forms.names import fold, fold_key, match, nearest
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.ground.design import ElementForm, make_element
from fleetthrust.ground.forces import BrigadeDesign, ElementDesign
from fleetthrust.ground.order_of_battle import BrigadeDesignForm, make_brigade_design
from fleetthrust.ground.tables import GroundTables
from ftbridge.intake.designs import without_fences
from ftbridge.intake.document import Document, parse_toml, read_form
from ftbridge.intake.source import Source

F = TypeVar("F", ElementForm, BrigadeDesignForm)
D = TypeVar("D", ElementDesign, BrigadeDesign)

MOST_DESIGNS = 500
_LISTS = ("vehicles", "teams", "brigade_types")
_SIGNS = re.compile(
    r"""^[ \t]*(\[\[? *["']?(vehicle|team|brigade[ _-]?type)"""
    r"""|["']?(vehicles|teams|brigade[ _-]?types|platoons|elements|mobility|power|type)["']?\s*=)""",
    re.IGNORECASE | re.MULTILINE,
)


@dataclass
class Entry:
    """One design as it was typed, before any rule has looked at it."""

    document: Document  # of this design alone, with its lines in the whole file
    is_brigade: bool
    count: int | None = None  # how many the player has

    @property
    def name(self) -> str:
        return self.document.name


@dataclass
class GroundFile:
    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    has_ships: bool = False


@dataclass
class Forces:
    elements: list[ElementDesign] = field(default_factory=list)
    brigades: list[tuple[BrigadeDesignForm, BrigadeDesign]] = field(default_factory=list)
    at_hand: dict[str, ElementDesign] = field(default_factory=dict)  # these elements, and those known before

    def __len__(self) -> int:
        return len(self.elements) + len(self.brigades)


def read_ground(source: Source) -> GroundFile | None:
    """None if the file has no ground designs. Raises `Refused` if it cannot be read at all."""
    source = without_fences(source)
    if re.match(r"\s*[<{]", source.text) or not _SIGNS.search(source.text):
        return None
    document = parse_toml(source)
    keys, problems = document.keys, Problems()
    if "mass" in keys:
        return None
    if keys & {"mobility", "power", "type", "platoons"}:
        return GroundFile([_entry(document, "platoons" in keys, problems)], document.place(problems.found))
    found = GroundFile(has_ships=bool(keys & {"designs", "design"}))
    lists = {fold_key(spelling): name for name in _LISTS for spelling in (name, name.removesuffix("s"))}
    for key in document.data:
        if kind := lists.get(fold_key(key)):
            _gather(document, key, kind, found.entries, problems)
        elif "empires" not in keys and fold_key(key) not in ("name", "designs", "design"):  # a setup has other lists
            problems.at(key).add(
                f"A file of designs has no list called {shown(key)}.", nearest(key, ("designs", *_LISTS))
            )
    found.problems = document.place(problems.found)
    return found if found.entries or found.problems else None


def appraise_ground(
    entries: list[Entry], chosen: set[str], known: Mapping[str, ElementDesign], tables: GroundTables
) -> Forces:
    """`chosen` holds folded names, or none for all; a brigade brings its elements. Raises `Refused`."""
    forces = Forces(at_hand=dict(known))
    faults: dict[str, list[Problem]] = {}
    elements: dict[str, ElementDesign] = {}
    for entry in (each for each in entries if not each.is_brigade):
        try:
            _, element = _made(entry, ElementForm, lambda form, problems: make_element(form, tables, problems))
            element.name = match(element.name, known) or element.name
            if not is_alike(first := elements.setdefault(fold(element.name), element), element):
                raise _twice(entry)
            forces.at_hand[first.name] = first
        except Refused as refusal:
            faults.setdefault(fold(entry.name), []).extend(refusal.problems)

    def make_brigade(form: BrigadeDesignForm, problems: Problems) -> BrigadeDesign | None:
        return make_brigade_design(form, forces.at_hand, tables, problems)

    wanted, problems = set(chosen), []
    brigades: dict[str, tuple[BrigadeDesignForm, BrigadeDesign]] = {}
    for entry in (each for each in entries if each.is_brigade and (not chosen or fold(each.name) in chosen)):
        try:
            form, brigade = _made(entry, BrigadeDesignForm, make_brigade)
            if brigades.setdefault(fold(brigade.name), (form, brigade))[1] != brigade:
                raise _twice(entry)
            wanted |= {fold(name) for platoon in brigade.platoons for name in platoon.elements}
        except Refused as refusal:
            # An element with a fault of its own is reported for that, and not as missing too.
            wanted |= {fold(each.typed) for each in refusal.problems if each.typed}
            problems += [each for each in refusal.problems if not each.typed or fold(each.typed) not in faults]
    problems += [each for name, found in faults.items() if not chosen or name in wanted for each in found]
    if problems:
        raise Refused(sorted(problems, key=lambda each: (each.file or "", each.line or 0)))
    forces.elements = [element for name, element in elements.items() if not chosen or name in wanted]
    forces.brigades = list(brigades.values())
    return forces


def is_alike(one: ElementDesign, other: ElementDesign) -> bool:
    """Whether they differ only in name, or in the words and order of their parts."""
    return all(
        mine == theirs
        for mine, theirs in (
            (sorted(one.working), sorted(other.working)),
            (one.facts, other.facts),
            (one.cargo_spaces, other.cargo_spaces),
        )
    )


def _gather(document: Document, key: str, kind: str, entries: list[Entry], problems: Problems) -> None:
    if isinstance(many := document.data[key], list) and len(many) > MOST_DESIGNS:
        problems.at(key).add(f"This file has {len(many):,} {key}, and the limit is {MOST_DESIGNS}. Split it.")
        return
    for at, entry in document.entries(key):
        if entry:
            entries.append(_entry(entry, kind == "brigade_types", problems.at(*at)))
        else:
            problems.at(*at).add(f"Each design must be a set of keys and values, under a heading [[{kind}]].")


def _entry(document: Document, is_brigade: bool, problems: Problems) -> Entry:
    """Its count is the player's, and no part of the design."""
    design = {key: value for key, value in document.data.items() if fold_key(key) != "count"}
    entry = Entry(replace(document, data=design), is_brigade)
    if len(design) < len(document.data):
        count = document.peek("count") or ""
        if re.fullmatch("[0-9]{1,3}", count):
            entry.count = int(count)
        else:
            problems.at("count").add(f'In {shown(entry.name)}: "count" must be a whole number from 0 to 999.')
    return entry


def _made(entry: Entry, model: type[F], make: Callable[[F, Problems], D | None]) -> tuple[F, D]:
    made: list[D] = []

    def check(form: F) -> list[Problem]:
        problems = Problems()
        if design := make(form, problems):
            made.append(design)
        return problems.found

    try:
        form = read_form(entry.document, model, check)
    except Refused as refusal:
        raise Refused(replace(each, message=_named(each.message, entry.name)) for each in refusal.problems) from None
    return form, made[0]


def _named(message: str, name: str) -> str:
    message = re.sub(r'^The file( \(".*?"\))?', "The design", message)
    return message if name in message else f"In {shown(name)}: {message}"


def _twice(entry: Entry) -> Refused:
    return Refused(entry.document.place([Problem(f"Two different designs are called {shown(entry.name)}.", ("name",))]))
