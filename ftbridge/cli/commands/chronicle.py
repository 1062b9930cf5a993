"""`chronicle`."""

from pathlib import Path
from typing import Annotated

import typer

from ftbridge.cli.files import PAGES, check_ending, check_pages, write_pages
from ftbridge.cli.options import Force, Json, PaperSize
from ftbridge.cli.place import opened, tell_change
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.print_run import Page


def chronicle(
    ctx: typer.Context,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", readable=False, help="A .pdf or .html file.")
    ] = None,
    viewer: Annotated[
        str | None, typer.Option("--as", metavar="EMPIRE", help="Add what this empire knows, for its player alone.")
    ] = None,
    paper: PaperSize = Paper.A4,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """The book of the war: what is public while it runs, and everything once it is over.

    As .html it has a map that replays the war. Without -o it is a PDF in the campaign's folder.
    """
    from ftbridge.sheets.chronicle.pages import chronicle_html, chronicle_stem

    campaign = opened(ctx)
    empire = None if viewer is None else campaign.empire(viewer)
    path = output or campaign.folder / f"{chronicle_stem(campaign.turn_number, empire, campaign.empires)}.pdf"
    check_ending(path, PAGES)
    page = Page(path, "chronicle")
    check_pages([page], force)
    text = chronicle_html(campaign.chronicle(empire), paper, replay=page.real_path.suffix.lower() == ".html")
    tell_change(campaign, write_pages([Page(path, page.kind, text)], force), as_json)
