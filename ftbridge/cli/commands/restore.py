"""`restore`."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated

import typer

from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from ftbridge.campaign import Campaign
from ftbridge.cli.options import Json
from ftbridge.cli.output import show
from ftbridge.cli.place import Place, opened, place, tell_change
from ftbridge.store.copies import conflicted_copies


def restore(
    ctx: typer.Context,
    backup: Annotated[
        str | None,
        typer.Argument(
            metavar="[BACKUP]", help="latest, a turn's number, a name or a file. Leave it out to list them."
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Even if it is another campaign's.")] = False,
    as_json: Json = False,
) -> None:
    """List the backups, or go back to one.

    The backup is checked first, and the file that it replaces is kept.
    """
    here = place(ctx)
    if backup is None:
        show(_listed(here), as_json)
    else:
        done = Campaign.restore(here.folder, backup, force=force)
        tell_change(opened(ctx), done, as_json)


def _listed(here: Place) -> Description[Sequence[Facts]]:
    found = Campaign.backups(here.folder)
    rows: list[list[Cell]] = [
        [each.name, each.turn or "", each.step or "", each.summary or f"Cannot be restored: {each.fault}."]
        for each in found
    ]
    sections = [
        Section(f"Backups in {here.folder.absolute()}", table=Table(["Backup", "Turn", "Step", "Last change"], rows))
    ]
    if len({each.mark for each in found if each.mark}) > 1:
        for row, each in zip(rows, found, strict=True):
            row[-1] = f"{each.campaign}: {row[-1]}" if each.campaign else row[-1]
    sections[0].lines += conflicted_copies(here.folder)
    if sound := next((each for each in found if each.fault is None), None):
        sections.append(Section("", [f"To go back to one: {here.command('restore', sound.name)}"]))
    return Description(sections, [asdict(each) for each in found])
