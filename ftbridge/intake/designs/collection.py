"""A player's whole fleet or army: its designs, and how many there are of each."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from fleetthrust.core.forms.names import fold
from fleetthrust.core.problems import Problem, Refused
from fleetthrust.ground.forces import ElementDesign
from fleetthrust.ground.tables import GroundTables
from fleetthrust.ships.tables import ShipTables
from ftbridge.intake.designs import read_sketches
from ftbridge.intake.designs.appraisal import Appraised, appraise
from ftbridge.intake.designs.ground import Forces, appraise_ground, read_ground
from ftbridge.intake.designs.naming import build_of, names_for
from ftbridge.intake.source import Source
from ftbridge.refusals import gathering


@dataclass(frozen=True)
class OwnShip:
    design: str
    name: str | None  # its own, if the file gives one
    line: int | None


@dataclass
class Fleet:
    designs: dict[str, Appraised] = field(default_factory=dict)
    ships: list[OwnShip] = field(default_factory=list)  # one for each model, in the file's order
    notes: list[str] = field(default_factory=list)


@dataclass
class Army:
    forces: Forces
    brigades: dict[str, int]  # how many of each of the file's types of brigade
    models: dict[str, int]  # how many of each vehicle and team: its `count`, or else what the brigades need
    notes: list[str]


def read_fleet(source: Source, tables: ShipTables) -> Fleet:
    """Raises `Refused`, with the file and line of every problem."""
    sketches = read_sketches(source)
    wanted = {fold(name) for sketch in sketches for name in sketch.names[:1]}
    fleet, problems = Fleet(), list[Problem]()
    names: dict[tuple[str, str], str] = {}
    for sketch in sketches:
        with gathering(problems):
            ship = appraise(sketch, tables, source.name)
            key = (fold(ship.design.name), build_of(ship.design))
            if key not in names:
                taken = set(map(fold, fleet.designs))
                name = names[key] = next(each for each in names_for(ship, wanted) if fold(each) not in taken)
                if name != ship.design.name:
                    fleet.notes.append(f"Two different designs are called {ship.design.name}, so one is {name}.")
                form, design = ship.form.model_copy(update={"name": name}), replace(ship.design, name=name)
                fleet.designs[name] = replace(ship, form=form, design=design)
            fleet.notes += [*ship.file_notes, *(f"{names[key]}: {note}" for note in ship.notes)]
            fleet.ships += [OwnShip(names[key], own, sketch.line) for own in sketch.models]
    if problems:
        raise Refused(dict.fromkeys(problems))
    fleet.notes = list(dict.fromkeys(fleet.notes))
    return fleet


def read_army(source: Source, tables: GroundTables, known: Mapping[str, ElementDesign]) -> Army:
    """Its brigades may also use the `known` vehicles and teams. Raises `Refused`, as `read_fleet` does."""
    file = read_ground(source)
    if file is None:
        message = "There is no army in this file. An army lists its vehicles, teams and types of brigade, in TOML."
        raise Refused([Problem(message, file=source.name)])
    problems = list(file.problems)
    with gathering(problems):
        forces = appraise_ground(file.entries, set(), known, tables)
    if problems:
        raise Refused(sorted(problems, key=lambda each: each.line or 0))

    def counts(name: str, is_brigade: bool) -> list[int | None]:
        return [each.count for each in file.entries if each.is_brigade == is_brigade and fold(each.name) == fold(name)]

    brigades: dict[str, int] = {}
    models = {element.name: 0 for element in forces.elements}
    for _, brigade in forces.brigades:
        brigades[brigade.name] = sum(1 if count is None else count for count in counts(brigade.name, True))
        for name in (name for platoon in brigade.platoons for name in platoon.elements):
            models[name] = models.get(name, 0) + brigades[brigade.name]
    for name in models:
        if stated := [count for count in counts(name, False) if count is not None]:
            models[name] = sum(stated)
    notes = [f"{each.name}: {note}" for each in forces.elements for note in each.notes]
    notes += [f"{each.name}: {note}" for _, each in forces.brigades for note in each.notes]
    return Army(forces, brigades, models, notes)
