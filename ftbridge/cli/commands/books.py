"""`ledger`, `yards` and `convert`."""

import os
from collections.abc import Sequence
from dataclasses import asdict
from fractions import Fraction
from itertools import accumulate
from math import floor
from pathlib import Path
from typing import Annotated

import typer

from fleetthrust.core.forms.names import match
from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from ftbridge.campaign import DS_PER_FT, Campaign
from ftbridge.cli.files import PAGES, check_ending, write_pages
from ftbridge.cli.options import AnyEmpire, Force, Json, Output, PaperSize
from ftbridge.cli.output import say, say_file, say_json, show, warn
from ftbridge.cli.place import opened, place
from ftbridge.sheets.files import write_files
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.print_run import Page
from ftbridge.store import FILE_NAME


def ledger(
    ctx: typer.Context,
    empire: AnyEmpire = None,
    since: Annotated[
        int | None, typer.Option(metavar="TURN", help="From this turn on, with the balance brought forward.")
    ] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="For a spreadsheet.")] = False,
    output: Output = None,
    paper: PaperSize = Paper.A4,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Every posting, with its working.

    With -o it is written as .pdf, .html or .csv, by the name's ending.
    """
    from ftbridge.sheets.reports.ledger_csv import ledger_csv, ledger_file

    if as_json and (as_csv or output):
        ctx.fail("--json goes to the screen, so give it without --csv and -o.")
    campaign = opened(ctx)
    if output is None:
        return (
            say_file(ledger_csv(campaign.ledger(empire, since)))
            if as_csv
            else show(described_ledger(campaign, empire, since), as_json)
        )
    check_ending(output, (".csv",) if as_csv else (*PAGES, ".csv"))
    if output.suffix.lower() != ".csv":
        books = described_ledger(campaign, empire, since)
        return _print(Page(output, "ledger", page_of(campaign, books, "Ledger", paper, empire, since)), force)
    warn(*write_files([ledger_file(campaign.ledger(empire, since), output)], force))
    return say(f"Wrote {output}.")


def yards(
    ctx: typer.Context,
    empire: AnyEmpire = None,
    output: Output = None,
    paper: PaperSize = Paper.A4,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Each yard's capacity, budget, queue and finish dates.

    With -o it is written as .pdf or .html, by the name's ending.
    """
    if as_json and output:
        ctx.fail("--json goes to the screen, so give it without -o.")
    campaign = opened(ctx)
    description = campaign.describe("yards", None if empire is None else campaign.empire(empire), viewer=empire)
    if output is None:
        show(description, as_json)
    else:
        check_ending(output, PAGES)
        _print(Page(output, "yards", page_of(campaign, description, "Yards", paper, empire)), force)


def convert(
    ctx: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="AMOUNT", help='Such as "100 FT" or "6000 DS".')],
    as_json: Json = False,
) -> None:
    """Exchange Full Thrust and Dirtside II points, either way.

    It needs no campaign, but uses the rate of one if it is there. It also knows inches and cm, hexes and AU, weeks
    and hours.
    """
    from fleetthrust.ground import units

    folder = place(ctx).folder
    rate = opened(ctx).exchange_rate if folder != Path() or os.path.lexists(folder / FILE_NAME) else DS_PER_FT
    done = units.convert(" ".join(words), rate)
    if as_json:
        result = floor(done.result) if done.result_unit in ("FT", "DS") else _number(done.result)
        figures = {"amount": _number(done.amount), "result": result, "exact": _number(done.result)}
        say_json(asdict(done) | figures | {"ds_per_ft": rate})
    else:
        say(done.working)


def described_ledger(
    campaign: Campaign, empire: str | None = None, since: int | None = None
) -> Description[Sequence[Facts]]:
    lines, sections = campaign.ledger(empire, since), []
    names = [line.empire for line in lines]  # a disbanded empire's books stay open to read
    if empire is None:
        names = campaign.empires + names
    elif not names:
        names = [campaign.empire(empire)]
    for name in dict.fromkeys(names):
        own = [line for line in lines if line.empire == name]
        balances = accumulate(line.amount for line in own)
        rows: list[list[Cell]] = [
            [line.turn, line.kind, line.amount, balance, line.note] for line, balance in zip(own, balances, strict=True)
        ]
        unspent = f"Unspent: {sum(line.amount for line in own):,}."
        sections.append(Section(name, [unspent], Table(["Turn", "Kind", "Amount", "Balance", "Working"], rows)))
    return Description(sections, [asdict(line) for line in lines])


def page_of(
    campaign: Campaign,
    description: Description[object],
    title: str,
    paper: Paper,
    empire: str | None = None,
    since: int | None = None,
) -> str:
    from ftbridge.sheets.reports.description_page import description_html

    now = campaign.turn_number
    title = f"{title}, turn {now}" if since is None else f"{title} since turn {since}, at turn {now}"
    trends = campaign.trends(empire) if empire is None or match(empire, campaign.empires) else []
    return description_html(description, title, campaign.name, paper, trends)


def _print(page: Page, force: bool) -> None:
    done = write_pages([page], force)
    warn(*done.warnings)
    say(done.summary)


def _number(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)
