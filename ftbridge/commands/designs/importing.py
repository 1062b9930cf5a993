"""`designs import`: adding a file's designs to a campaign."""

from collections.abc import Sequence
from dataclasses import replace

from fleetthrust.core.engine import journal
from fleetthrust.core.forms.base import Form, Name
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import fold
from fleetthrust.core.problems import Problem, Refused
from fleetthrust.ships.design import NEW_DESIGN, Design
from ftbridge.commands.change import Change, Done
from ftbridge.commands.designs import own
from ftbridge.commands.designs.checking import read_designs
from ftbridge.commands.designs.choosing import check_one, imported
from ftbridge.commands.designs.ground import add_forces
from ftbridge.commands.designs.secrecy import keeper, players, refuse_under_fog
from ftbridge.intake import Source
from ftbridge.intake.designs.appraisal import Appraised
from ftbridge.intake.designs.naming import build_of, names_for


class _Renamed(Form):
    name: Name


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
    ships, forces = read_designs(sources, runner.rulebook.tables, only, runner.rules.designs.held(runner.view()))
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
        typed, free = ship.design.name, (each for each in names_for(ship, wanted) if fold(each) not in hidden)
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


def _without_copies(ships: list[Appraised]) -> list[Appraised]:
    first: dict[tuple[str, str], Appraised] = {}
    for ship in ships:
        first.setdefault((fold(ship.design.name), build_of(ship.design)), ship)
    return list(first.values())


def _suits(ship: Appraised, holder: Design | None) -> bool:
    """Whether a name is free, or held by this very design. A summary has only its figures to differ in."""
    if holder is None:
        return True
    if ship.design.summary and not holder.summary:
        figures = ("mass", "points", "hull", "thrust", "armour")
        return all(getattr(ship.design, figure) == getattr(holder, figure) for figure in figures)
    return build_of(ship.design) == build_of(holder)
