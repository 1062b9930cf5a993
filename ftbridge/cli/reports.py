"""`report`."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fleetthrust.core.problems import Refused
from fleetthrust.core.wording import listed
from ftbridge.campaign import Campaign, Done
from ftbridge.cli.files import PAGES, check_ending
from ftbridge.cli.options import Json, PaperSize
from ftbridge.cli.output import say, say_file, say_json, warn
from ftbridge.cli.place import file_stem, opened
from ftbridge.sheets.files import write_file
from ftbridge.sheets.paper import Paper

if TYPE_CHECKING:
    from ftbridge.reports import Report

ENDINGS = (*PAGES, ".txt")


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
    gazette: Annotated[bool, typer.Option("--gazette", help="Only the public news.")] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "-o", "--output", metavar="FILE", readable=False, help="A .pdf, .html or .txt file; with --all, a folder."
        ),
    ] = None,
    kind: Annotated[
        Format | None, typer.Option("--format", case_sensitive=False, help="What --all writes; else PDFs.")
    ] = None,
    since: Annotated[int | None, typer.Option(metavar="TURN", help="Give the news from this turn on.")] = None,
    paper: PaperSize = Paper.A4,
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
    campaign = opened(ctx)
    if every:
        public, own = campaign.gazette(since), [campaign.report(each, since) for each in campaign.people]
        if as_json:
            return say_json({"reports": [each.data for each in own], "gazette": public.data})
        names = file_names(campaign.people, campaign.turn_number, kind or Format.PDF)
        folder = _folder(campaign, output)
        done = write_reports({folder / n: each for n, each in zip(names, [*own, public], strict=True)}, paper)
        done.lines[:0] = write_order_forms(campaign, folder)
        return _tell(done)
    one = campaign.gazette(since) if empire is None else campaign.report(empire, since)
    if as_json:
        return say_json(one.data)
    if output is None:
        return say_file(_text(one))
    check_ending(output, ENDINGS)
    return _tell(write_reports({output: one}, paper))


def file_names(empires: Iterable[str], turn: int, ending: str) -> list[str]:
    """One for each empire, then the gazette's. They differ even on a disk that ignores case."""
    stems: dict[str, str] = {}
    for empire in empires:
        # Four bytes a letter must still fit a file name's 255.
        stem = wanted = file_stem(unicodedata.normalize("NFKC", empire)) or "empire"
        number = 1
        while stem.upper().casefold() in stems:
            number += 1
            stem = f"{wanted}-{number}"
        stems[stem.upper().casefold()] = stem
    return [*(f"report-{turn}-{stem}.{ending}" for stem in stems.values()), f"gazette-{turn}.{ending}"]


def write_reports(reports: "dict[Path, Report]", paper: Paper) -> Done:
    written, advice = [], []
    for path, each in reports.items():
        if path.suffix.lower() == ".txt":
            write_file(path, _text(each).encode())
        else:
            from ftbridge.sheets.pdf import print_page
            from ftbridge.sheets.report_page import report_html

            printed = print_page(report_html(each, paper), path)
            path = printed.path
            advice.append(printed.advice)
        written.append(f"Wrote {path}, for {each.empire or 'everybody'}.")
    return Done(written[-1], written[:-1], list(dict.fromkeys(filter(None, advice))))


def write_order_forms(campaign: Campaign, folder: Path) -> list[str]:
    """For each player who has orders to give."""
    from ftbridge.sheets.order_page import order_page

    written = []
    for empire, name in zip(campaign.people, file_names(campaign.people, campaign.turn_number, "html"), strict=False):
        try:
            ask = campaign.ask(empire)
        except Refused as refusal:
            written.append(f"No order form: {refusal}")
            continue
        path = folder / name.replace("report", "orders", 1)
        write_file(path, order_page(campaign, ask).encode())
        written.append(f"Wrote {path}, the order form for {empire}.")
    return written


def _text(report: "Report") -> str:
    from ftbridge.sheets.report_text import report_text

    return report_text(report)


def _folder(campaign: Campaign, output: Path | None) -> Path:
    folder = output or campaign.folder / "reports"
    try:
        if not folder.is_dir() and (folder.exists() or folder.suffix.lower() in ENDINGS):
            formats = listed(Format, "or")
            raise Refused(f"--all writes several files, so {folder} must be a folder. --format chooses {formats}.")
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refused(f"Cannot make the folder {folder}: {error.strerror or error}.") from None
    return folder


def _tell(done: Done) -> None:
    warn(*done.warnings)
    say(*done.lines, done.summary)
