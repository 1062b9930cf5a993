"""`designs check` and `designs import`: what a file's designs come to, and adding them to a campaign."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from fleetthrust.core.engine import journal
from fleetthrust.core.forms.base import LONGEST_NAME, Form, Name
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
from fleetthrust.ships.design import NEW_DESIGN, Design
from fleetthrust.ships.tables import ship_tables
from ftbridge.bundled_files import bundled
from ftbridge.commands.change import Change, Done
from ftbridge.commands.designs import own
from ftbridge.commands.designs.choosing import check_one, imported, not_there
from ftbridge.commands.designs.ground import add_forces, elements_among
from ftbridge.commands.designs.secrecy import keeper, players, refuse_under_fog
from ftbridge.intake import Source, parse_toml, read_source
from ftbridge.intake.designs import Sketch, read_sketches
from ftbridge.intake.designs.appraisal import Appraised, appraise
from ftbridge.intake.designs.ground import Entry, Forces, appraise_ground, read_ground
from ftbridge.refusals import gathering

TABLE = "full-thrust"
_PRICED_BY = (TABLE, "dirtside", "ground-forces")


class _Renamed(Form):
    name: Name


def check(
    sources: Sequence[Source],
    tables: Mapping[str, Any] | None = None,
    only: Sequence[str] = (),
    known: Mapping[str, object] | None = None,
) -> Description[Sequence[Facts]]:
    """An entry for each design, priced by a campaign's `tables` or else by the bundled ones.

    A brigade may also use the vehicles and teams among a campaign's `known` designs, or else the bundled ones.
    """
    ships, forces = _read(sources, tables or {}, only, known)
    brigades = [design for _, design in forces.brigades]
    fleet, army = design_list(ship.design for ship in ships), ground_list(forces.elements, brigades, forces.at_hand)
    data: list[Facts] = [
        {**entry, "kind": "ship", "ship": ship.ship, "stated_points": ship.stated_points, "notes": ship.notes}
        for entry, ship in zip(fleet.data, ships, strict=True)
    ]
    data += [{**entry, "mass": None, "hull": None, "thrust": None} for entry in army.data]  # scripts expect these
    ground: list[ElementDesign | BrigadeDesign] = [*forces.elements, *brigades]
    noted = [(ship.design.name, ship.notes) for ship in ships] + [(each.name, each.notes) for each in ground]
    notes = list(dict.fromkeys(f"{name}: {note}" for name, notes in noted for note in notes))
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


def bring_in(
    change: Change,
    sources: Sequence[Source],
    only: Sequence[str],
    name: str | None,
    book: bool,
    owner: str | None = None,
    public: bool = False,
) -> Done:
    """With an `owner`, the ships are that empire's secret."""
    runner = change.runner
    if runner.rules.own_designs:
        return own.bring_in(change, sources, only, name, book, owner, public)
    if NEW_DESIGN not in runner.adjustment_forms:
        raise Refused(f"{runner.rules.title} has no Full Thrust designs, so there is nowhere to import them to.")
    can_keep = "owner" in runner.adjustment_forms[NEW_DESIGN].model_fields
    owner = keeper(runner, owner, public, can_keep)
    ships, forces = _read(sources, runner.rulebook.tables, only, runner.rules.designs.held(runner.view()))
    ships = _without_copies(ships)
    if name is not None:
        name = checked(_Renamed, {"name": name}).name
    check_one(name, len(ships) + len(forces))
    if owner and forces:
        raise Refused(
            "Only ships can be secret: every empire would learn the vehicles, teams and brigades here. "
            "Import those with --public, and choose any ships with --only."
        )
    if not (owner or public or book):
        refuse_under_fog(runner, can_keep and not forces)
    lines: list[str] = []
    new_ships = _add_ships(change, ships, name, book, owner, lines)
    if new_ships and not book:
        lines.append("A new design may cost a fee or research to build. With --book it would not.")
    added = new_ships + (add_forces(change, forces, name, lines) if forces else [])
    return imported(added, book and added == new_ships, lines)


def _tables_of(rules: RuleSet[Any]) -> dict[str, Any]:
    """The tables that a campaign prices designs by, by their files' names."""
    return {name: getattr(rules.tables, name.replace("-", "_")) for name in _PRICED_BY if name in rules.table_files}


def _add_ships(
    change: Change, ships: list[Appraised], name: str | None, book: bool, owner: str | None, lines: list[str]
) -> list[str]:
    """The names of those that were new."""
    runner = change.runner
    known = {
        fold(key): each for key, each in runner.rules.designs.held(runner.view()).items() if isinstance(each, Design)
    }
    wanted = {fold(ship.design.name) for ship in ships}
    # A secret is no use to those who do not know it, even if it is the very same ship.
    views = [runner.view(empire) for empire in ([owner] if owner else players(runner))]
    hidden = {name for view in views for name in known.keys() - map(fold, runner.rules.designs.held(view))}
    problems, added = [], []
    for ship in ships:
        typed, free = ship.design.name, (each for each in _names(ship, wanted) if fold(each) not in hidden)
        new_name = name or next(each for each in free if _suits(ship, known.get(fold(each))))
        if old := known.get(fold(new_name)):
            if fold(new_name) in hidden or not _suits(ship, old):
                raise Refused(f'The name "{old.name}" is already taken by a different design. Choose another.')
            lines.append(f"{typed} is already in the campaign{f', as {old.name}' * (old.name != typed)}.")
            continue
        entry = ship.form.as_typed() | {"name": new_name, "book": book} | ({"owner": owner} if owner else {})
        try:
            lines += change.play(journal.Adjust(NEW_DESIGN, entry, "Imported from a file"))
        except Refused as refusal:
            problems += [
                Problem(f"{each.message} Give it another with --only and --name.") for each in refusal.problems
            ]
            continue
        known[fold(new_name)] = replace(ship.design, name=new_name)
        added.append(new_name)
        if new_name != typed and name is None:
            which = "secret" if fold(typed) in hidden else "different"
            lines.append(f"  A {which} design is called {typed}. To choose the name yourself, undo and use --name.")
        if ship.form.book and not book:
            lines.append("  The file calls it a book design, but only --book makes it one.")
        lines += [f"  {note}" for note in ship.notes]
    if problems:
        raise Refused(problems)
    return added


def _table(name: str, tables: Mapping[str, Any]) -> Any:
    return tables.get(name) or parse_toml(read_source(bundled("tables") / f"{name}.toml")).data


def _read(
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


def _without_copies(ships: list[Appraised]) -> list[Appraised]:
    first: dict[tuple[str, str], Appraised] = {}
    for ship in ships:
        first.setdefault((fold(ship.design.name), _build(ship.design)), ship)
    return list(first.values())


def _build(design: Design) -> str:
    """The same for two designs that differ only in name, fee, or the order in which their parts are listed."""
    systems = sorted((system.kind, system.label, sorted(system.arcs)) for system in design.systems)
    return repr((replace(design, name="", book=False, systems=[], fighters=sorted(design.fighters)), systems))


def _suits(ship: Appraised, holder: Design | None) -> bool:
    """Whether a name is free, or held by this very design. A summary has only its figures to differ in."""
    if holder is None:
        return True
    if ship.design.summary and not holder.summary:
        figures = ("mass", "points", "hull", "thrust", "armour")
        return all(getattr(ship.design, figure) == getattr(holder, figure) for figure in figures)
    return _build(ship.design) == _build(holder)


def _names(ship: Appraised, wanted: set[str]) -> Iterator[str]:
    """`A1`, `A1 (Corvette)`, `A1 (2)`..., passing over those that other designs in the file have."""
    name = ship.design.name
    yield name
    for tag in (ship.type[:30].strip() if number == 1 else str(number) for number in count(1)):
        other = f"{name[: LONGEST_NAME - len(tag) - 3].rstrip()} ({tag})"
        if tag and fold(tag) != fold(name) and fold(other) not in wanted:
            yield other
