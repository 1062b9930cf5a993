"""Ground designs as `designs list` and `designs show` give them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.ground.forces import BrigadeDesign, ElementDesign, PlatoonDesign
from fleetthrust.ground.order_of_battle import Elements, points_of, spaces_of
from fleetthrust.ground.record_card import record_card


def element_figures(design: ElementDesign) -> dict[str, Any]:
    return {
        "name": design.name,
        "kind": design.kind,
        "type": design.type,
        "size": design.size,
        "points": design.points,
        "cargo_spaces": design.cargo_spaces,
        "parts": [{"part": part, "capacity": room, "points": points} for part, room, points in design.working],
        "notes": design.notes,
    }


def brigade_figures(design: BrigadeDesign, elements: Elements) -> dict[str, Any]:
    return {
        "name": design.name,
        "kind": "brigade",
        "type": design.type,
        "points": design.points,
        "reserve": design.points - points_of(design.platoons, elements),
        "lift": design.lift,
        "cargo_spaces": spaces_of(design.platoons, elements),
        "quality": design.quality,
        "platoons": [asdict(platoon) | {"points": points_of([platoon], elements)} for platoon in design.platoons],
        "notes": design.notes,
    }


def ground_list(
    designs: Iterable[ElementDesign], brigades: Iterable[BrigadeDesign], elements: Mapping[str, ElementDesign]
) -> Description[Sequence[Facts]]:
    """`elements` holds all that the brigades are made of."""
    singles = [element_figures(design) for design in designs]
    wholes = [brigade_figures(design, elements) for design in brigades]
    sections = []
    if singles:
        rows = [[each["name"], each["type"], each["size"] or "", each["points"]] for each in singles]
        sections.append(Section("Vehicles and teams", table=Table(["Design", "Type", "Size", "DSII points"], rows)))
    if wholes:
        rows = [[each["name"], each["type"], len(each["platoons"]), each["points"], each["lift"]] for each in wholes]
        sections.append(Section("Brigades", table=Table(["Design", "Type", "Units", "DSII points", "Lift"], rows)))
    return Description(sections, singles + wholes)


def element_details(design: ElementDesign) -> Description[Facts]:
    card = record_card(design)
    lines = [
        f"{card.type[:1].upper()}{card.type[1:]}, {counted(design.cargo_spaces, 'cargo space')} aboard ship.",
        *design.notes,
    ]
    rows: list[list[Cell]] = [[part, room, points] for part, room, points in design.working]
    rows.append(["Total", sum(room for _, room, _ in design.working), design.points])
    facts = [f"{label}: {value}" for label, value in card.facts.items()] + [f"Notes: {'; '.join(card.notes)}"] * bool(
        card.notes
    )
    fire: list[list[Cell]] = [
        [f"{weapon.name} {weapon.mount}".strip(), band.name, f'{band.range}"', band.die, band.chits]
        for weapon in card.weapons
        for band in weapon.bands
    ]
    sections = [
        Section(design.name, lines, Table(["Part", "Capacity", "DSII points"], rows)),
        Section("Record card", facts, Table(["Weapon", "Band", "Range", "Die", "Chits"], fire)),
    ]
    return Description(sections, element_figures(design) | {"card": asdict(card)})


def brigade_details(design: BrigadeDesign, elements: Elements) -> Description[Facts]:
    data = brigade_figures(design, elements)
    travel = f"It needs {design.lift:,} mass of troop space" if design.lift else "It stays where it is raised"
    lines = [
        f"{design.type.capitalize()} brigade of {design.points:,} DSII points. {travel}.",
        f"Quality: {listed(f'{share}% {quality.capitalize()}' for quality, share in design.quality.items() if share)}.",
        *design.notes,
    ]
    rows: list[list[Cell]] = [
        [_title(platoon), _members(platoon), points_of([platoon], elements)] for platoon in design.platoons
    ]
    if data["reserve"]:
        rows.append(["Reserve", "", data["reserve"]])
    rows.append(["Total", counted(sum(len(each.elements) for each in design.platoons), "element"), design.points])
    return Description([Section(design.name, lines, Table(["Unit", "Elements", "DSII points"], rows))], data)


def _title(platoon: PlatoonDesign) -> str:
    return platoon.name + " (command)" * platoon.command + " (drop)" * platoon.drop


def _members(platoon: PlatoonDesign) -> str:
    return ", ".join(name if count == 1 else f"{count} x {name}" for name, count in Counter(platoon.elements).items())
