"""`report`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from fleetthrust.core.output.wording import listed
from ftbridge.campaign import Campaign
from ftbridge.cli.files import PAGES, check_ending, made_folder, write_titled
from ftbridge.cli.options import Force, Json, PaperSize
from ftbridge.cli.output import say, say_file, say_json, warn
from ftbridge.cli.place import opened
from ftbridge.sheets.game_night import REPORTS, GameNight
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf.workers import MOST, Printers
from ftbridge.sheets.print_run import PDF, PICTURE, TEXT

ENDINGS = (*PAGES, TEXT)


class Format(StrEnum):
    PDF = "pdf"
    HTML = "html"
    TXT = "txt"


def report(
    ctx: typer.Context,
    empire: Annotated[str | None, typer.Argument(metavar="[EMPIRE]", help="Whose briefing.")] = None,
    every: Annotated[
        bool, typer.Option("--all", help="Write each player's, with an order form, and the gazette.")
    ] = False,
    gazette: Annotated[bool, typer.Option("--gazette", help="Only the newspaper that everybody may read.")] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "-o",
            "--output",
            metavar="FILE",
            readable=False,
            help="A .pdf, .html or .txt file, or .png for the gazette; with --all, a folder.",
        ),
    ] = None,
    kind: Annotated[
        Format | None, typer.Option("--format", case_sensitive=False, help="What --all writes; else PDFs.")
    ] = None,
    since: Annotated[int | None, typer.Option(metavar="TURN", help="Give the news from this turn on.")] = None,
    paper: PaperSize = Paper.A4,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """A player's briefing: only what that empire may know.

    Without -o it is shown as plain text, ready for a mail or a chat message.
    """
    if (empire is not None) + every + gazette != 1:
        ctx.fail("Name one empire, or give --all or --gazette.")
    if as_json and (output or kind):
        ctx.fail("--json goes to the screen, so give it without -o and --format.")
    if kind and not every:
        ctx.fail("--format goes with --all. For one report, end the name after -o in .pdf, .html or .txt.")
    if every:
        pdfs = MOST if kind in (None, Format.PDF) and not as_json else 0
    else:
        pdfs = output is not None and output.suffix.lower() in (PDF, PICTURE)
    printers = ctx.with_resource(Printers(pdfs))
    campaign = opened(ctx)
    empire = None if empire is None else campaign.empire(empire)
    if as_json:
        return say_json(_data(campaign, empire, every, since))
    night, notes = GameNight(campaign, paper, since=since), []
    if every:
        folder = made_folder(output or campaign.folder / REPORTS, "--all", f"--format chooses {listed(Format, 'or')}.")
        pages, notes = night.reports(folder, kind or Format.PDF), night.without_forms()
    else:
        path = output or Path(f"screen{TEXT}")
        check_ending(path, (*ENDINGS, PICTURE) if gazette else ENDINGS)
        pages = [night.gazette(path) if empire is None else night.briefing(empire, path)]
        if output is None:
            return say_file(pages[0].written())
    done = write_titled(pages, force, printers)
    warn(*done.warnings)
    return say(*notes, *done.lines)


def _data(campaign: Campaign, empire: str | None, every: bool, since: int | None) -> object:
    if empire is not None:
        return campaign.report(empire, since).data
    public = campaign.gazette(since).data
    return (
        {"reports": [campaign.report(each, since).data for each in campaign.people], "gazette": public}
        if every
        else public
    )
