"""`report`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign
from ftbridge.cli.files import PAGES, Page, check_ending, write_pages
from ftbridge.cli.options import Force, Json, PaperSize
from ftbridge.cli.output import say, say_file, say_json, warn
from ftbridge.cli.place import opened
from ftbridge.queries.gazette.model import Gazette
from ftbridge.queries.reports import Report
from ftbridge.sheets.file_names import file_names, order_form_names
from ftbridge.sheets.files import File
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf import makes_pdfs, printed
from ftbridge.sheets.seal import sealed

ENDINGS = (*PAGES, ".txt")
PICTURE = ".png"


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
    campaign = opened(ctx)
    if every:
        public, own = campaign.gazette(since), [campaign.report(each, since) for each in campaign.people]
        if as_json:
            return say_json({"reports": [each.data for each in own], "gazette": public.data})
        names = file_names(campaign.people, campaign.turn_number, kind or Format.PDF)
        folder = _folder(campaign, output)
        reports: dict[Path, Report | Gazette] = {folder / names[-1]: public}
        reports = {folder / name: each for name, each in zip(names, own, strict=False)} | reports
        if kind in (None, Format.PDF) and makes_pdfs():
            reports[(folder / names[-1]).with_suffix(PICTURE)] = public
        return _write(reports, _order_forms(campaign, folder), paper, force)
    one = campaign.gazette(since) if empire is None else campaign.report(empire, since)
    if as_json:
        return say_json(one.data)
    if output is None:
        return say_file(_text(one))
    check_ending(output, (*ENDINGS, PICTURE) if gazette else ENDINGS)
    return _write({output: one}, [], paper, force)


def _write(
    reports: dict[Path, Report | Gazette], forms: list[tuple[Page | None, str]], paper: Paper, force: bool
) -> None:
    pages = [*forms, *(_page(path, each, paper) for path, each in reports.items())]
    wanted = [page for page, _ in pages if page]
    pictures = [_picture(page) for page in wanted if page.path.suffix.lower() == PICTURE]
    warn(*write_pages([page for page in wanted if page.path.suffix.lower() != PICTURE], force, pictures).warnings)
    say(*(line for _, line in pages))


def _picture(page: Page) -> File:
    from ftbridge.sheets.gazette.picture import as_png

    made = printed(page.text)
    if made.pdf is None:
        raise Refused(f"The picture is made from a PDF, so ask for the gazette as HTML or text. {made.why_not}")
    return File(page.path, page.kind, sealed(as_png(made.pdf), page.kind))


def _page(path: Path, report: Report | Gazette, paper: Paper) -> tuple[Page, str]:
    """With what to say once it is written."""
    if path.suffix.lower() == ".txt":
        page = Page(path, "report", _text(report))
    elif isinstance(report, Gazette):
        from ftbridge.sheets.gazette.page import gazette_html

        page = Page(path, "report", gazette_html(report, paper))
    else:
        from ftbridge.sheets.reports.report_page import report_html

        page = Page(path, "report", report_html(report, paper))
    return page, f"Wrote {page.real_path}, for {report.empire or 'everybody'}."


def _order_forms(campaign: Campaign, folder: Path) -> list[tuple[Page | None, str]]:
    """For each player the form, if they have orders to give, and what to say of it."""
    from ftbridge.sheets.to_fill_in.order_form import order_page

    forms: list[tuple[Page | None, str]] = []
    for empire, name in order_form_names(campaign.people, campaign.turn_number).items():
        try:
            ask = campaign.ask(empire)
        except Refused as refusal:
            forms.append((None, f"No order form: {refusal}"))
            continue
        page = Page(folder / name, "order form", order_page(campaign, ask))
        forms.append((page, f"Wrote {page.path}, the order form for {empire}."))
    return forms


def _text(report: Report | Gazette) -> str:
    from ftbridge.sheets.gazette.text import gazette_text
    from ftbridge.sheets.reports.report_text import report_text

    return gazette_text(report) if isinstance(report, Gazette) else report_text(report)


def _folder(campaign: Campaign, output: Path | None) -> Path:
    folder = output or campaign.folder / "reports"
    try:
        if not folder.is_dir() and (folder.exists() or folder.suffix.lower() in (*ENDINGS, PICTURE)):
            formats = listed(Format, "or")
            raise Refused(f"--all writes several files, so {folder} must be a folder. --format chooses {formats}.")
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refused(f"Cannot make the folder {folder}: {error.strerror or error}.") from None
    return folder
