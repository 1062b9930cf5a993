"""`orders template`, `check` and `submit`."""

from dataclasses import replace
from typing import Annotated

import typer

from ftbridge.cli.files import give_template, read_all
from ftbridge.cli.options import Files, Force, Json, Output
from ftbridge.cli.place import opened, place, tell, tell_change

app = typer.Typer(no_args_is_help=True, help="Write, check and hand in an empire's orders.")


@app.command()
def template(
    ctx: typer.Context,
    empire: Annotated[str, typer.Argument(metavar="EMPIRE")],
    ask: Annotated[str | None, typer.Option(metavar="NAME", help="Which decision, if several are waiting.")] = None,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """A commented file of what this empire can do now."""
    from ftbridge.sheets.orders_template import orders_template

    campaign = opened(ctx)
    asked = campaign.ask(empire, ask)
    text = orders_template(campaign.name, campaign.turn_number, asked, campaign.choices(asked.empire, asked.name))
    give_template(text, place(ctx), "orders", output, force, as_json)


@app.command()
def check(ctx: typer.Context, files: Files, as_json: Json = False) -> None:
    """Say what orders would do, and change nothing."""
    campaign = opened(ctx)
    done = campaign.check_orders(read_all(files, campaign.check_orders))
    done = replace(done, summary="These orders are good. They have not been handed in yet.")
    tell(done, place(ctx).command("orders", "submit", *files), as_json)


@app.command()
def submit(ctx: typer.Context, files: Files, as_json: Json = False) -> None:
    """Hand orders in. Later ones replace them."""
    campaign = opened(ctx)
    tell_change(campaign, campaign.submit_orders(read_all(files, campaign.check_orders)), as_json)
