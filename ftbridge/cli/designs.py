"""`designs list` and `show`."""

from typing import Annotated

import typer

from ftbridge.cli import output
from ftbridge.cli.options import Json
from ftbridge.cli.place import opened

app = typer.Typer(no_args_is_help=True, help="The campaign's designs.")


@app.command("list")
def list_designs(ctx: typer.Context, as_json: Json = False) -> None:
    """Every design, with its mass and points."""
    output.show(opened(ctx).describe("designs"), as_json)


@app.command()
def show(ctx: typer.Context, name: Annotated[list[str], typer.Argument(metavar="NAME")], as_json: Json = False) -> None:
    """One design, system by system."""
    output.show(opened(ctx).describe("designs", " ".join(name)), as_json)
