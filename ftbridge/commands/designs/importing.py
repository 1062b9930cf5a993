"""`designs import`: adding a file's designs to a campaign."""

from collections.abc import Sequence
from dataclasses import replace

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.base import Form, Name
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.problems import Problem, Refused
from fleetthrust.ships.design import NEW_DESIGN, Design
from ftbridge.commands.change import Change, Done
from ftbridge.commands.designs import own
from ftbridge.commands.designs.checking import read_designs
from ftbridge.commands.designs.choosing import Options, Tally, check_one
from ftbridge.commands.designs.correcting import can_correct, check_can_correct, check_targets
from ftbridge.commands.designs.fighters import keeping_fighters, with_fighters
from ftbridge.commands.designs.ground import add_forces
from ftbridge.commands.designs.owning import OWNER, give
from ftbridge.commands.designs.secrecy import has_secrets, keeper, players, refuse_under_fog
from ftbridge.intake import Source
from ftbridge.intake.designs.appraisal import Appraised
from ftbridge.intake.designs.naming import build_of, names_for


class _Renamed(Form):
    name: Name


def bring_in(change: Change, sources: Sequence[Source], how: Options) -> Done:
    """With an `owner` the designs are that empire's, and the ships its secret unless they are `public`."""
    runner = change.runner
    if not (runner.rules.own_designs or NEW_DESIGN in runner.adjustment_forms):
        raise Refused(f"{runner.rules.title} has no Full Thrust designs, so there is nowhere to import them to.")
    if how.replace:
        check_can_correct(runner)
    if runner.rules.own_designs:
        return own.bring_in(change, sources, how)
    can_keep = OWNER in runner.adjustment_forms
    how = replace(how, owner=keeper(runner, how.owner, can_keep))
    held = runner.rules.designs.held(runner.view())
    ships, forces = read_designs(sources, runner.rulebook.tables, how.only, held)
    file_notes = list(dict.fromkeys(note for ship in ships for note in ship.file_notes))
    ships = _without_copies(with_fighters(runner, ships, how.fighters) if how.fighters else ships)
    if how.name is not None:
        how = replace(how, name=checked(_Renamed, {"name": how.name}).name)
    check_one(how.name, len(ships) + len(forces))
    names = [ship.design.name for ship in ships] + [each.name for each in forces.elements]
    names = [how.name] if how.name else names + [each.name for _, each in forces.brigades]
    held = {**held, **runner.rules.designs.brigades(runner.view())}
    if how.replace:
        check_targets(runner, names, held, how.owner, how.name is not None)
    if not (how.replace and all(match(each, held) for each in names)):
        _check_who_learns(runner, how, can_keep, bool(forces))
    tally = Tally()
    _add_ships(change, _correct_ships(change, ships, how, tally) if how.replace else ships, how, tally)
    new_ships = len(tally.added)
    if new_ships and not how.book:
        tally.lines.append("A new design may cost a fee or research to build. With --book it would not.")
    if forces:
        add_forces(change, forces, how, tally)
    tally.lines += file_notes
    return tally.done(how.book and len(tally.added) == new_ships)


def _check_who_learns(runner: Runner, how: Options, can_keep: bool, has_troops: bool) -> None:
    if how.owner and has_troops and not how.public and has_secrets(runner):
        raise Refused(
            "Only ships can be secret: every empire would learn the vehicles, teams and brigades here. "
            f"Add --public, and the brigades are still {how.owner}'s alone to raise. Choose any ships with --only."
        )
    if not (how.owner or how.public or how.book):
        refuse_under_fog(runner, can_keep and not has_troops)


def _correct_ships(change: Change, ships: list[Appraised], how: Options, tally: Tally) -> list[Appraised]:
    """Returns those that the campaign has no design of."""
    held, new = dict(change.runner.rules.designs.held(change.runner.view())), []
    for ship in ships:
        old = held.get(match(how.name or ship.design.name, held) or "")
        if not isinstance(old, Design):
            new.append(ship)
            continue
        ship = keeping_fighters(change.runner, ship, old)
        if sum(fold(each.design.name) == fold(ship.design.name) for each in ships) > 1:
            raise Refused(f"The file has different designs called {old.name}. Keep only the right one in it.")
        if _suits(ship, old):
            tally.lines.append(f"{old.name} needs no correction.")
        else:
            entry = ship.form.as_typed() | {"name": old.name, "replace": True}
            tally.lines += change.play(journal.Adjust(NEW_DESIGN, entry, "Corrected from a file"))
            tally.lines += [f"  {note}" for note in ship.notes]
            tally.corrected.append(old.name)
    return new


def _add_ships(change: Change, ships: list[Appraised], how: Options, tally: Tally) -> None:
    runner, name, owner, lines = change.runner, how.name, how.owner, tally.lines
    secret = None if how.public else owner
    known = {
        fold(key): each for key, each in runner.rules.designs.held(runner.view()).items() if isinstance(each, Design)
    }
    wanted = {fold(ship.design.name) for ship in ships}
    # A secret is no use to those who do not know it, even if it is the very same ship.
    views = [runner.view(empire) for empire in ([secret] if secret else players(runner))]
    hidden = {name for view in views for name in known.keys() - map(fold, runner.rules.designs.held(view))}
    problems = []
    for ship in ships:
        typed, free = ship.design.name, (each for each in names_for(ship, wanted) if fold(each) not in hidden)
        new_name = name or next(each for each in free if _suits(ship, known.get(fold(each))))
        if old := known.get(fold(new_name)):
            if fold(new_name) in hidden or not _suits(ship, old):
                raise Refused(f'The name "{old.name}" is already taken by a different design. Choose another.')
            lines.append(f"{typed} is already in the campaign{f', as {old.name}' * (old.name != typed)}.")
            tally.share(change, old.name, owner)
            continue
        entry = ship.form.as_typed() | {"name": new_name, "book": how.book} | ({"owner": secret} if secret else {})
        try:
            lines += change.play(journal.Adjust(NEW_DESIGN, entry, "Imported from a file"))
        except Refused as refusal:
            problems += [
                Problem(f"{each.message} Give it another with --only and --name.") for each in refusal.problems
            ]
            continue
        known[fold(new_name)] = replace(ship.design, name=new_name)
        tally.added.append(new_name)
        lines += give(change, new_name, [owner]) if owner else []
        if new_name != typed and name is None:
            which = "secret" if fold(typed) in hidden else "different"
            lines.append(f"  A {which} design is called {typed}. To choose the name yourself, undo and use --name.")
            lines += ["  To correct that design instead, undo and use --replace."] * (
                can_correct(runner) and which != "secret"
            )
        if ship.form.book and not how.book:
            lines.append("  The file calls it a book design, but only --book makes it one.")
        lines += [f"  {note}" for note in ship.notes]
    if problems:
        raise Refused(problems)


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
