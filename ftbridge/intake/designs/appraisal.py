"""From a sketch to a checked design, with a note of everything that was not taken just as the file has it."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.errors import shown
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.ships.arcs import ARCS, Misread
from fleetthrust.ships.design import Design
from fleetthrust.ships.drafting import DesignForm, design_notes, make_design
from fleetthrust.ships.system_text import read_system
from fleetthrust.ships.systems import LONGEST_LABEL, OTHER, is_other
from fleetthrust.ships.tables import ShipTables
from ftbridge.intake.designs.sketch import Sketch, passed_over

_ARC = "|".join(ARCS)
_ARCS_LAST = re.compile(
    rf"(.+?) \(?((?:(?:{_ARC})/)*(?:{_ARC})|all round|all arcs|6.arcs?)\)?(?: M\d+)?", re.IGNORECASE
)


@dataclass
class Appraised:
    form: DesignForm  # makes this design again, in a campaign with the same tables
    design: Design
    stated_points: int | None
    notes: list[str]
    ship: str | None
    type: str
    file_notes: list[str]  # on the file as a whole, so to be said once for all its designs


def appraise(sketch: Sketch, tables: ShipTables, file: str) -> Appraised:
    """Raises `Refused`, with the file and line of each problem."""
    try:
        return replace(_appraise(sketch, tables), file_notes=[f"{file}: {note}" for note in sketch.file_notes])
    except Refused as refusal:
        name = sketch.keys.get("name")
        raise Refused(
            replace(
                each,
                message=each.message if not name or str(name) in each.message else f"In {shown(name)}: {each.message}",
                file=f"{file}, sheet {sketch.sheet}" if sketch.sheet else file,
                line=sketch.line_of(each.path) or sketch.line,
            )
            for each in refusal.problems
        ) from None


def _appraise(sketch: Sketch, tables: ShipTables) -> Appraised:
    sketch = _with_doubts_settled(sketch, tables)
    faults = [Problem(fault) for fault in dict.fromkeys(sketch.faults)]
    try:
        form = checked(DesignForm, sketch.keys)
    except Refused as refusal:
        ours = [replace(each, message=each.message.replace("The file has", "It has", 1)) for each in refusal.problems]
        raise Refused(faults + ours) from None
    if faults:
        raise Refused(faults)
    stated, notes = form.points, list(sketch.notes)
    if form.systems is None:
        design = _made(form, tables)
    elif form.keeps_its_points or sketch.departures:
        form, design = _as_stated(form, sketch, tables, notes)
    else:
        try:
            priced = form.model_copy(update={"points": None})
            form, design = priced, _made(priced, tables)
        except Refused as refusal:
            if not (sketch.foreign and stated):
                raise
            notes += map(str, refusal.problems)
            form, design = _as_stated(form, sketch, tables, notes)
        else:
            empty = design.points
            if stated not in (None, empty, empty + design.fighter_points, empty + sketch.fighter_points):
                notes.append(f"The file says {stated:,} points, but its parts come to {empty:,}, which is its price.")
    bare = len(design.of_kind("hangar")) - (len(design.fighters) if form.fighters else 0)
    if sketch.foreign and bare > 0:
        form = form.model_copy(update={"fighters": [*(form.fighters or []), *["standard"] * bare]})
        design = _made(form, tables)
        notes.append(f"The file gives no fighters for {counted(bare, 'hangar')}, so each gets a standard group.")
    notes += design_notes(form, design)
    return Appraised(form, design, stated, list(dict.fromkeys(notes)), sketch.ship, sketch.type, [])


def _with_doubts_settled(sketch: Sketch, tables: ShipTables) -> Sketch:
    """Only the tables can tell a system from a sign-off, or from one that needs a labelled box."""
    if not (sketch.by_name or sketch.maybe_prose):
        return sketch
    systems, prose = [], {}
    for index, line in enumerate(sketch.keys["systems"]):
        name = sketch.by_name.get(index, line)
        try:
            read_system(name, tables)
            systems.append(name)
        except Misread as why:
            if index in sketch.maybe_prose and not why.nearest and "not a ship system" in str(why):
                prose[sketch.maybe_prose[index]] = line
            else:
                systems.append(line)
    keys = sketch.keys | {"systems": systems if systems or "points" not in sketch.keys else None}
    return replace(sketch, keys=keys, notes=sketch.notes + passed_over(prose))


def _made(form: DesignForm, tables: ShipTables) -> Design:
    problems = Problems()
    design = make_design(form, tables, problems, book=False)
    if design is None:
        raise Refused(problems.found)
    return design


def _as_stated(form: DesignForm, sketch: Sketch, tables: ShipTables, notes: list[str]) -> tuple[DesignForm, Design]:
    points = form.points
    if points and sketch.loaded:
        points = max(1, points - sketch.fighter_points)
    form = form.model_copy(update={"as_stated": True, "points": points})
    while True:  # boxing a magazine can leave its launcher without one
        try:
            design = _made(form, tables)
            break
        except Refused as refusal:
            mended = _with_boxes(form, refusal.problems, notes) if sketch.foreign and points else form
            if mended == form:
                raise
            form = mended
    if boxes := Counter(system.label for system in design.of_kind(OTHER)):
        labels = listed(label if count == 1 else f"{count} x {label}" for label, count in boxes.items())
        notes.append(f"Not in the tables, and drawn as labelled boxes: {labels}.")
    if sketch.departures:
        notes.append(f"Not in the tables: {'; '.join(dict.fromkeys(sketch.departures))}.")
    notes.append(f"It keeps its stated {design.points:,} points{', without its fighters' * bool(design.fighters)}.")
    return form, design


def _with_boxes(form: DesignForm, problems: list[Problem], notes: list[str]) -> DesignForm:
    """Each system that the tables cannot fit becomes a labelled box."""
    systems = list(form.systems or [])
    for problem in problems:
        match problem.path:
            case ("systems", int(index)) if not is_other(systems[index]):
                notes.append(str(problem))
                systems[index] = _boxed(systems[index])
    return form.model_copy(update={"systems": systems})


def _boxed(line: str) -> str:
    several = re.fullmatch(r"(\d+) ?[x\u00d7] (.+)", line, re.IGNORECASE)
    count, name = (f"{several[1]} x ", several[2]) if several else ("", line)
    arcs = ""
    if aimed := _ARCS_LAST.fullmatch(name):
        name, arcs = aimed[1], "all round" if aimed[2].casefold().startswith(("all", "6")) else aimed[2]
    weapon = " weapon" * name.startswith(("beam-", "pulse-torpedo", "turret"))
    return f"{count}other{weapon}: {name[:LONGEST_LABEL]} {arcs}".rstrip()
