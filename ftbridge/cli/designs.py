"""`designs check`, `import`, `list` and `show`."""

from dataclasses import asdict
from typing import Annotated

import typer

from ftbridge.cli import output
from ftbridge.cli.files import PAGES, check_ending, print_pages, read_all
from ftbridge.cli.options import Files, Json, Output, PaperSize
from ftbridge.cli.place import in_lines, opened, place, tell
from ftbridge.sheets.paper import Paper
from ftbridge.store import FILE_NAME

app = typer.Typer(no_args_is_help=True, help="The campaign's designs, and bringing in your own.")

Only = Annotated[
    list[str] | None, typer.Option("--only", metavar="NAME", help="Just this design from the file. May be repeated.")
]


@app.command()
def check(ctx: typer.Context, files: Files, only: Only = None, as_json: Json = False) -> None:
    """Read and price the designs in a file. It needs no campaign.

    The file may be our TOML, Ship Builder JSON, FTJava XML, a CSV roster or a typed list.
    """
    from ftbridge import design_import

    if (place(ctx).folder / FILE_NAME).is_file():
        campaign = opened(ctx)
        output.show(campaign.check_designs(read_all(files, campaign.check_designs), only or ()), as_json)
    else:
        output.show(design_import.check(read_all(files, design_import.check), only=only or ()), as_json)


@app.command("import")
def import_designs(
    ctx: typer.Context,
    files: Files,
    only: Only = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Call the one design this.")] = None,
    book: Annotated[bool, typer.Option("--book", help="They need no design fee or research.")] = False,
    as_json: Json = False,
) -> None:
    """Add the designs in a file to the campaign, as one step."""
    campaign = opened(ctx)
    done = campaign.import_designs(read_all(files, campaign.check_designs), only=only or (), name=name, book=book)
    tell(done, place(ctx).command("designs", "list"), as_json)


@app.command("list")
def list_designs(ctx: typer.Context, as_json: Json = False) -> None:
    """Every design, with its mass and points."""
    output.show(opened(ctx).describe("designs"), as_json)


@app.command()
def show(
    ctx: typer.Context,
    name: Annotated[list[str], typer.Argument(metavar="NAME")],
    file: Output = None,
    paper: PaperSize = Paper.A4,
    as_json: Json = False,
) -> None:
    """One design, system by system. With -o, its sheet as a .pdf or .html file."""
    campaign = opened(ctx)
    if file is None:
        output.show(campaign.describe("designs", " ".join(name)), as_json)
        return
    from ftbridge.sheets.design_sheet import design_html

    check_ending(file, PAGES)
    done = print_pages({file: design_html(campaign.design(" ".join(name)), paper)})
    if as_json:
        output.say_json(asdict(done))
    else:
        output.say(*in_lines(done))
