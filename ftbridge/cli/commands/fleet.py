"""`fleet`."""

from pathlib import Path
from typing import Annotated

import typer

from ftbridge.cli.files import PAGES, check_ending, write_pages
from ftbridge.cli.options import Force, Json, PaperSize
from ftbridge.cli.output import say, say_json, say_sections, warn
from ftbridge.cli.place import opened
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.print_run import Page
from ftbridge.sheets.reports.roster_sheet import roster_html, roster_sections


def fleet(
    ctx: typer.Context,
    empire: Annotated[str, typer.Argument(metavar="EMPIRE", help="Whose roster.")],
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="FILE", readable=False, help="A .pdf or .html file, with every sheet."),
    ] = None,
    paper: PaperSize = Paper.A4,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """An empire's roster: every ship and brigade as it stands."""
    found = opened(ctx).fleet(empire)
    if output is not None:
        check_ending(output, PAGES)
        done = write_pages([Page(output, "roster", roster_html(found, paper))], force)
        warn(*done.warnings)
        if not as_json:
            return say(done.summary)
    return say_json(found.data) if as_json else say_sections(roster_sections(found))
