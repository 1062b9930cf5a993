"""`designs check`, `import`, `retire`, `list` and `show`."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from fleetthrust.core.forms.names import match
from fleetthrust.core.output.sections import Description, Facts
from ftbridge.campaign import Campaign
from ftbridge.cli import output
from ftbridge.cli.files import PAGES, check_ending, read_all, write_pages
from ftbridge.cli.options import Files, Force, Json, Output, PaperSize
from ftbridge.cli.place import in_lines, opened, place, tell
from ftbridge.intake import Source
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.print_run import Page
from ftbridge.store import FILE_NAME

app = typer.Typer(no_args_is_help=True, help="The campaign's designs, and bringing in your own.")

Only = Annotated[
    list[str] | None, typer.Option("--only", metavar="NAME", help="Just this design from the file. May be repeated.")
]


@app.command()
def check(
    ctx: typer.Context,
    files: Files,
    only: Only = None,
    rules: Annotated[
        str | None, typer.Option("--rules", metavar="NAME", help="Price them by this rule set's bundled tables.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Read and price the designs in a file. It needs no campaign.

    Ships may be in our TOML, Ship Builder JSON, FTJava XML, Fleet Manager JSON, a typed list,
    or a roster saved as .csv, .xlsx, .xls or .ods.
    Vehicles, teams and brigades are in our TOML, as are the units of a rule set that has its own kind.
    """
    in_campaign = rules is None and (place(ctx).folder / FILE_NAME).is_file()
    checker = _checker(opened(ctx) if in_campaign else None, only or [], rules)
    output.show(checker(read_all(files, checker, _read)), as_json)


@app.command("import")
def import_designs(
    ctx: typer.Context,
    files: Files,
    only: Only = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Call the one design this.")] = None,
    book: Annotated[bool, typer.Option("--book", help="They need no design fee or research.")] = False,
    public: Annotated[bool, typer.Option("--public", help="Every empire knows them. --book implies it.")] = False,
    owner: Annotated[
        str | None,
        typer.Option("--for", metavar="EMPIRE", help="They are this empire's, and its secret unless --public."),
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Correct the designs that have these names.")] = False,
    fighters: Annotated[
        list[str] | None,
        typer.Option("--fighters", metavar="TYPE", help='For the carriers: heavy, or "2 x heavy". May be repeated.'),
    ] = None,
    as_json: Json = False,
) -> None:
    """Add the designs in a file to the campaign, as one step.

    Under fog of war, say who is to know them: with --for, --public or --book.
    """
    campaign = opened(ctx)
    done = campaign.import_designs(
        read_all(files, _checker(campaign, only or []), _read),
        only=only or (),
        name=name,
        book=book,
        owner=owner,
        public=public,
        replace=replace,
        fighters=fighters or (),
    )
    tell(done, place(ctx).command("designs", "list"), as_json)


@app.command()
def retire(
    ctx: typer.Context, name: Annotated[list[str], typer.Argument(metavar="NAME")], as_json: Json = False
) -> None:
    """Stop a design being built. Those in service or on order stay."""
    tell(opened(ctx).retire_design(" ".join(name)), place(ctx).command("designs", "list"), as_json)


@app.command("list")
def list_designs(
    ctx: typer.Context,
    ground: Annotated[bool, typer.Option("--ground", help="Vehicles, teams and brigades, not ships.")] = False,
    as_json: Json = False,
) -> None:
    """Every design, with its points. With --json it gives the ships, unless you add --ground."""
    from fleetthrust.ground.forces import NEW_VEHICLE

    campaign = opened(ctx)
    listing = campaign.describe("ground-designs" if ground else "designs")
    if not (ground or as_json) and NEW_VEHICLE in campaign.adjustment_forms:
        listing.sections.extend(campaign.describe("ground-designs").sections)
    output.show(listing, as_json)


@app.command()
def show(
    ctx: typer.Context,
    name: Annotated[list[str], typer.Argument(metavar="NAME")],
    file: Output = None,
    paper: PaperSize = Paper.A4,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """One design part by part, or a brigade's order of battle. With -o, its sheet as a .pdf or .html file."""
    campaign = opened(ctx)
    if file is None:
        output.show(campaign.describe("designs", " ".join(name)), as_json)
        return
    check_ending(file, PAGES)
    done = write_pages([Page(file, "design", _sheet(campaign, " ".join(name), paper))], force)
    if as_json:
        output.say_json(asdict(done))
    else:
        output.say(*in_lines(done))


def _read(path: Path) -> Source:
    from ftbridge.intake.designs.files import read_design_file

    return read_design_file(path)


def _checker(
    campaign: Campaign | None, only: list[str], named: str | None = None
) -> Callable[[list[Source]], Description[Sequence[Facts]]]:
    from ftbridge.commands.designs.checking import check_by
    from ftbridge.commands.new import bundled_rules

    if campaign:
        return lambda sources: campaign.check_designs(sources, only)
    rules = None if named is None else bundled_rules(named)
    return lambda sources: check_by(rules, sources, only, None)


def _sheet(campaign: Campaign, typed: str, paper: Paper) -> str:
    from fleetthrust.ground.forces import ElementDesign
    from fleetthrust.ships.design import Design
    from ftbridge.sheets.reports.description_page import description_html
    from ftbridge.sheets.reports.design_sheet import design_html

    designs = campaign.designs()
    design = designs.get(match(typed, designs) or "")
    if isinstance(design, Design | ElementDesign):
        return design_html(design, paper, campaign.ship_tables)
    title = "Design" if campaign.has_own_designs else "Order of battle"
    return description_html(campaign.describe("designs", typed), title, campaign.name, paper)
