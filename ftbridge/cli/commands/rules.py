"""`rules`, `rules set` and `rules load`."""

from typing import Annotated

import typer

from ftbridge.cli.options import File, Json
from ftbridge.cli.output import show
from ftbridge.cli.place import opened, tell_change
from ftbridge.intake import read_source

app = typer.Typer()


@app.callback(invoke_without_command=True)
def rules(ctx: typer.Context, as_json: Json = False) -> None:
    """The settings and rulings in force, and house rules."""
    if ctx.invoked_subcommand is None:
        show(opened(ctx).rules(), as_json)


@app.command("set", context_settings={"ignore_unknown_options": True})  # so that a value may be -1
def set_rule(
    ctx: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME", help="A setting, or a dotted path into a table.")],
    value: Annotated[str, typer.Argument(metavar="VALUE")],
    as_json: Json = False,
) -> None:
    """Make a house rule."""
    campaign = opened(ctx)
    tell_change(campaign, campaign.set_rule(name, value), as_json)


@app.command()
def load(ctx: typer.Context, file: File, as_json: Json = False) -> None:
    """Take house rules or a corrected table from a file."""
    campaign = opened(ctx)
    tell_change(campaign, campaign.load_rules(read_source(file)), as_json)
