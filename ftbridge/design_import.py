"""`designs check` and `designs import`: what a file's designs come to, and adding them to a campaign."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from fleetthrust.core import journal
from fleetthrust.core.checked import checked
from fleetthrust.core.forms import LONGEST_NAME, Form, Name
from fleetthrust.core.names import fold, nearest
from fleetthrust.core.problems import Problem, Refused
from fleetthrust.core.sections import Description, Section
from fleetthrust.core.wording import counted
from fleetthrust.ships.catalogue import design_list
from fleetthrust.ships.design import NEW_DESIGN, Design
from fleetthrust.ships.tables import ShipTables, ship_tables
from ftbridge.bundled_files import bundled
from ftbridge.draft import Done, Draft
from ftbridge.intake import Source, parse_toml, read_source
from ftbridge.intake.designs import Sketch, read_sketches
from ftbridge.intake.designs.appraisal import Appraised, appraise

TABLE = "full-thrust"


class _Renamed(Form):
    name: Name


def check(sources: Sequence[Source], tables: Mapping[str, Any] | None = None, only: Sequence[str] = ()) -> Description:
    """An entry for each ship, priced by a campaign's `tables` or else by the bundled ones."""
    ships = _read(sources, _ship_tables(tables or {}), only)
    listing = design_list(ship.design for ship in ships)
    data = [
        entry | {"ship": ship.ship, "stated_points": ship.stated_points, "notes": ship.notes}
        for entry, ship in zip(listing.data, ships, strict=True)
    ]
    notes = list(dict.fromkeys(f"{ship.design.name}: {note}" for ship in ships for note in ship.notes))
    return Description([*listing.sections, *([Section("Notes", notes)] if notes else [])], data)


def bring_in(draft: Draft, sources: Sequence[Source], only: Sequence[str], name: str | None, book: bool) -> Done:
    runner = draft.runner
    if NEW_DESIGN not in runner.adjustment_forms:
        raise Refused(f"{runner.rules.title} has no Full Thrust designs, so there is nowhere to import them to.")
    ships = _without_copies(_read(sources, _ship_tables(runner.rulebook.tables), only))
    if name is not None:
        name = checked(_Renamed, {"name": name}).name
        if len(ships) > 1:
            raise Refused(f"--name is for one design, and here are {len(ships)}. Choose one with --only NAME.")
    known = {fold(key): each for key, each in runner.rules.designs(runner.view()).items() if isinstance(each, Design)}
    wanted = {fold(ship.design.name) for ship in ships}
    lines, problems, added = [], [], 0
    for ship in ships:
        own = ship.design.name
        new_name = name or next(each for each in _names(ship, wanted) if _suits(ship, known.get(fold(each))))
        if old := known.get(fold(new_name)):
            if not _suits(ship, old):
                raise Refused(f'The name "{old.name}" is already taken by a different design. Choose another.')
            lines.append(f"{own} is already in the campaign{f', as {old.name}' * (old.name != own)}.")
            continue
        change = ship.form.as_typed() | {"name": new_name, "book": book}
        try:
            lines += draft.play(journal.Adjust(NEW_DESIGN, change, "Imported from a file"))
        except Refused as refusal:
            problems += [
                Problem(f"{each.message} Give it another with --only and --name.") for each in refusal.problems
            ]
            continue
        known[fold(new_name)], added = replace(ship.design, name=new_name), added + 1
        if new_name != own and name is None:
            lines.append(f"  A different design is called {own}. To choose the name yourself, undo and use --name.")
        if ship.form.book and not book:
            lines.append("  The file calls it a book design, but only --book makes it one.")
        lines += [f"  {note}" for note in ship.notes]
    if problems:
        raise Refused(problems)
    if not added:
        return Done("Nothing changes: the campaign has every design already.", lines)
    if not book:
        lines.append("A new design may cost a fee or research to build. With --book it would not.")
    first = f": {list(known.values())[-1].name}" * (added == 1)
    return Done(f"Imported {counted(added, 'book design' if book else 'design')}{first}.", lines)


def _ship_tables(tables: Mapping[str, Any]) -> ShipTables:
    return ship_tables(tables.get(TABLE) or parse_toml(read_source(bundled("tables") / f"{TABLE}.toml")).data)


def _read(sources: Sequence[Source], tables: ShipTables, only: Sequence[str]) -> list[Appraised]:
    """`only` chooses first, so that one unfinished ship need not keep out the rest of its fleet."""
    sketches: list[tuple[Sketch, Source]] = []
    problems: list[Problem] = []
    for source in sources:
        try:
            sketches += [(sketch, source) for sketch in read_sketches(source)]
        except Refused as refusal:
            problems += refusal.problems
    if only and not problems:
        names = {fold(name): name for sketch, _ in sketches for name in sketch.names}
        problems += [
            Problem(f'There is no design called "{typed}" to choose.', nearest=nearest(typed, names.values()))
            for typed in only
            if fold(typed) not in names
        ]
    chosen, ships = set(map(fold, only)), []
    for sketch, source in sketches:
        try:
            if not chosen or chosen & set(map(fold, sketch.names)):
                ships.append(appraise(sketch, tables, source.name))
        except Refused as refusal:
            problems += refusal.problems
    if problems:
        raise Refused(dict.fromkeys(problems))
    return ships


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
