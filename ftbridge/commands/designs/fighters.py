"""The fighters of an imported carrier, where they are not its file's."""

from collections.abc import Sequence
from dataclasses import replace

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.ships.design import Design
from fleetthrust.ships.drafting import make_design
from fleetthrust.ships.loadout import berths, choose, in_words
from fleetthrust.ships.tables import ShipTables, ship_tables
from ftbridge.commands.designs.checking import TABLE
from ftbridge.intake.designs.appraisal import Appraised

_FILLED = "standard group"  # in the note on hangars that its file left empty


def with_fighters(runner: Runner, ships: list[Appraised], lines: Sequence[str]) -> list[Appraised]:
    """As `--fighters` chooses them."""
    tables, problems, fitted = ship_tables(runner.rulebook.tables[TABLE]), Problems(), []
    if not any(berths(ship.design) for ship in ships):
        raise Refused("--fighters is for carriers, and no design here has a hangar.")
    for ship in ships:
        groups = choose(ship.design, list(lines), tables, problems) if berths(ship.design) else None
        fitted.append(_carrying(ship, groups, tables) if groups else ship)
    if problems:
        raise Refused(dict.fromkeys(replace(each, path=()) for each in problems.found))
    return fitted


def keeping_fighters(runner: Runner, ship: Appraised, old: Design) -> Appraised:
    """A correction from a file that names no fighters leaves those that were chosen."""
    usual = ship.design.fighters
    if not (usual and len(set(usual)) == 1 and any(_FILLED in note for note in ship.notes)):
        return ship
    groups = (old.fighters + usual[len(old.fighters) :])[: len(usual)]
    return _carrying(ship, groups, ship_tables(runner.rulebook.tables[TABLE]))


def _carrying(ship: Appraised, groups: list[str], tables: ShipTables) -> Appraised:
    form, problems = checked(type(ship.form), ship.form.as_typed() | {"fighters": groups}), Problems()
    if (design := make_design(form, tables, problems, book=ship.design.book)) is None:
        raise Refused(problems.found)
    notes = [*(note for note in ship.notes if _FILLED not in note), f"Its fighter groups are {in_words(groups)}."]
    return replace(ship, form=form, design=design, notes=notes)
