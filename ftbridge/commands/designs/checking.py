"""`designs check`: what the designs in some files come to."""

from collections.abc import Mapping, Sequence
from typing import Any

from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.sections import Description, Facts, Section
from fleetthrust.core.problems import Problem, Refused
from fleetthrust.core.ruleset import RuleSet
from fleetthrust.ground.catalogue import brigade_details, element_details, ground_list
from fleetthrust.ground.forces import BrigadeDesign, ElementDesign
from fleetthrust.ground.order_of_battle import stock_forces
from fleetthrust.ground.tables import GroundTables
from fleetthrust.ships.catalogue import design_list
from fleetthrust.ships.tables import ship_tables
from ftbridge.bundled_files import bundled
from ftbridge.commands.designs import own
from ftbridge.commands.designs.choosing import not_there
from ftbridge.commands.designs.ground import elements_among
from ftbridge.intake import Source, parse_toml, read_source
from ftbridge.intake.designs import Sketch, read_sketches
from ftbridge.intake.designs.appraisal import Appraised, appraise
from ftbridge.intake.designs.ground import Entry, Forces, appraise_ground, read_ground
from ftbridge.refusals import gathering

TABLE = "full-thrust"
_PRICED_BY = (TABLE, "dirtside", "ground-forces")


def check(
    sources: Sequence[Source],
    tables: Mapping[str, Any] | None = None,
    only: Sequence[str] = (),
    known: Mapping[str, object] | None = None,
) -> Description[Sequence[Facts]]:
    """An entry for each design, priced by a campaign's `tables` or else by the bundled ones.

    A brigade may also use the vehicles and teams among a campaign's `known` designs, or else the bundled ones.
    """
    ships, forces = read_designs(sources, tables or {}, only, known)
    brigades = [design for _, design in forces.brigades]
    fleet, army = design_list(ship.design for ship in ships), ground_list(forces.elements, brigades, forces.at_hand)
    data: list[Facts] = [{**entry, **_as_read(ship)} for entry, ship in zip(fleet.data, ships, strict=True)]
    data += [{**entry, "mass": None, "hull": None, "thrust": None} for entry in army.data]  # scripts expect these
    ground: list[ElementDesign | BrigadeDesign] = [*forces.elements, *brigades]
    noted = [(ship.design.name, ship.notes) for ship in ships] + [(each.name, each.notes) for each in ground]
    on_files = [note for ship in ships for note in ship.file_notes]
    notes = list(dict.fromkeys([*on_files, *(f"{name}: {note}" for name, notes in noted for note in notes)]))
    sections = [*(fleet.sections if ships else []), *army.sections]
    if len(forces) == 1:  # somebody is working on this one, and wants to see the sum
        alone = brigade_details(brigades[0], forces.at_hand) if brigades else element_details(forces.elements[0])
        sections.append(Section(f"The price of {ground[0].name}", table=alone.sections[0].table))
    return Description([*sections, *([Section("Notes", notes)] if notes else [])], data)


def check_by(
    rules: RuleSet[Any] | None, sources: Sequence[Source], only: Sequence[str], known: Mapping[str, object] | None
) -> Description[Sequence[Facts]]:
    """As `check`, in whatever way this rule set designs its units. With none, the files show whose they are."""
    if rules is not None and rules.own_designs:
        return own.check(rules, sources, only)
    try:
        return check(sources, _tables_of(rules) if rules else None, only, known)
    except Refused:
        # Only now, because looking loads every rule set.
        theirs = own.whose(sources)
        if theirs is None:
            raise
    priced = own.check(theirs, sources, only)
    if rules is not None:
        priced.sections.append(Section("Notes", [f"These are designs for {theirs.title}, not for {rules.title}."]))
    return priced


def _as_read(ship: Appraised) -> Facts:
    design = ship.design
    return {
        "kind": "ship",
        "ship": ship.ship,
        "hull_rows": design.hull_rows,
        "armour_layers": design.armour_layers,
        "fighters": design.fighters,
        "base": design.base,
        "systems": ship.form.systems or [],
        "priced": design.priced,
        "stated_points": ship.stated_points,
        "notes": ship.file_notes + ship.notes,
    }


def _tables_of(rules: RuleSet[Any]) -> dict[str, Any]:
    """The tables that a campaign prices designs by, by their files' names."""
    return {name: getattr(rules.tables, name.replace("-", "_")) for name in _PRICED_BY if name in rules.table_files}


def _table(name: str, tables: Mapping[str, Any]) -> Any:
    return tables.get(name) or parse_toml(read_source(bundled("tables") / f"{name}.toml")).data


def read_designs(
    sources: Sequence[Source], tables: Mapping[str, Any], only: Sequence[str], known: Mapping[str, object] | None
) -> tuple[list[Appraised], Forces]:
    """`only` chooses first, so that one unfinished design need not keep out the rest of its file."""
    sketches: list[tuple[Sketch, Source]] = []
    entries: list[Entry] = []
    problems: list[Problem] = []
    for source in sources:
        with gathering(problems):
            if ground := read_ground(source):
                entries += ground.entries
                problems += ground.problems
            if not ground or ground.has_ships:
                sketches += [(sketch, source) for sketch in read_sketches(source)]
    names = [name for sketch, _ in sketches for name in sketch.names] + [entry.name for entry in entries]
    problems = problems or not_there(only, names)
    chosen, ships, forces = set(map(fold, only)), [], Forces()
    prices = ship_tables(_table(TABLE, tables))
    for sketch, source in sketches:
        with gathering(problems):
            if not chosen or chosen & set(map(fold, sketch.names)):
                ships.append(appraise(sketch, prices, source.name))
    if entries:
        dirtside = checked(GroundTables, _table("dirtside", tables))
        at_hand = elements_among(known or {}) or stock_forces(_table("ground-forces", tables), dirtside)[0]
        with gathering(problems):
            forces = appraise_ground(entries, chosen, at_hand, dirtside)
    if problems:
        raise Refused(dict.fromkeys(problems))
    return ships, forces
