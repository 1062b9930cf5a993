"""`demo`."""

from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign, Done
from ftbridge.cli.commands.books import described_ledger, page_of
from ftbridge.cli.files import write_pages
from ftbridge.cli.options import Force, PaperSize
from ftbridge.cli.output import say
from ftbridge.cli.place import tell_change
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf.workers import MOST, Printers
from ftbridge.sheets.print_run import Page
from ftbridge.store import FILE_NAME

SAMPLE = "ember-reach"
SEED = "demo"  # so that everybody's demo is the same
KINDS = ("naval", "ground")
MOST_STEPS = 100
_WRITES = (FILE_NAME, "ledger.*", "yards.*", "report.*", "map.*", "T*-*.pdf", "T*-*.html")


def demo(
    ctx: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", readable=False, help="Where to put it.")] = Path("demo"),
    paper: PaperSize = Paper.A4,
    force: Force = False,
) -> None:
    """Play the sample campaign, and leave PDFs to look at.

    If DIR holds a campaign or its papers, the demo goes beside it. --force replaces papers, but never a campaign.
    """
    from ftbridge.sheets.maps.page import map_html
    from ftbridge.sheets.pack.pages import pack_html
    from ftbridge.sheets.reports.ledger_csv import ledger_file
    from ftbridge.sheets.reports.report_page import report_html

    printers = ctx.with_resource(Printers(MOST))
    asked, folder = folder, _free(folder, (FILE_NAME,) if force else _WRITES)
    if folder != asked:
        say(f"{asked} already holds a campaign or its papers. They are left alone, and the demo goes in {folder}.")
    campaign = Campaign.create(folder, sample=SAMPLE, seed=SEED)
    say(f"{campaign.name}: the caretaker plays {listed(campaign.empires)}, and dice settle the battles.")
    battles = _play(campaign)
    pages = [Page(folder / f"{each.id}.pdf", "pack", pack_html(campaign.pack(each.id), paper)) for each in battles]
    books, reader = described_ledger(campaign), campaign.players[0]
    papers = {
        "ledger": page_of(campaign, books, "Ledger", paper),
        "yards": page_of(campaign, campaign.describe("yards"), "Yards", paper),
        "report": report_html(campaign.report(reader), paper),
    }
    if chart := campaign.chart():
        papers["map"] = map_html(chart, campaign.name, paper)
    pages += [Page(folder / f"{kind}.pdf", kind, html) for kind, html in papers.items()]
    printed = write_pages(pages, force, also=[ledger_file(campaign.ledger(), folder / "ledger.csv")], printers=printers)
    lines = ["", *(f"The pack of {each.id} is the {each.kind} battle at {each.place}." for each in battles)]
    lines.append(f"The report holds only what {reader} may know. The map is the referee's.")
    lines += [printed.summary, f"The ledger is also in {folder / 'ledger.csv'}, for a spreadsheet."]
    summary = f"It is now turn {campaign.turn_number}, and the campaign in {folder} is yours to go on with."
    tell_change(campaign, Done(summary, lines, printed.warnings), as_json=False)


def _play(campaign: Campaign) -> list[Battle]:
    """Plays on to the start of a turn, and gives the first battle of each kind as it stood before the dice."""
    first: dict[str, Battle] = {}
    for _ in range(MOST_STEPS):
        seen_all = all(kind in first for kind in KINDS)
        if campaign.winners is not None or (seen_all and campaign.stage == "orders"):
            break
        if campaign.pending:
            battle = campaign.battle(campaign.pending[0])
            campaign.resolve([battle.id])
            if battle.kind not in first and (settled := campaign.settled(battle.id)):
                first[battle.kind] = battle
                say("", f"Turn {battle.turn}: a {battle.kind} battle at {battle.place}.")
                say(*(f"  {line}" for line in in_words(settled.outcome, battle)))
        else:
            campaign.turn(absent="auto")
    if missing := [kind for kind in KINDS if kind not in first]:
        raise Refused(f"The demo in {campaign.folder} came to no {listed(missing, 'or')} battle.")
    return list(first.values())


def _free(folder: Path, names: tuple[str, ...]) -> Path:
    """`demo`, or else `demo-2`, `demo-3`..."""
    stem = folder / "demo" if folder.name in ("", "..") else folder
    others = (stem.with_name(f"{stem.name}-{number}") for number in count(2))
    return folder if not _taken(folder, names) else next(each for each in others if not _taken(each, _WRITES))


def _taken(folder: Path, names: tuple[str, ...]) -> bool:
    try:
        return any(any(folder.glob(pattern)) for pattern in names)
    except OSError:
        return False  # creating the campaign will say what is wrong
