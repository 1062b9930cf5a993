"""Puts the commands together, in the order that a campaign meets them."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from fleetthrust.core.problems import Refused
from ftbridge.cli import (
    INTERRUPTED,
    battles,
    books,
    demo,
    designs,
    maps,
    orders,
    referee,
    reports,
    results,
    rules,
    serve,
    starting,
    turns,
)
from ftbridge.cli.output import say, warn
from ftbridge.cli.place import Place

REFUSED = 1


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Refused as refusal:
            warn(*map(str, refusal.problems))
            raise typer.Exit(REFUSED) from None
        except KeyboardInterrupt:
            warn("", "Stopped. A change is saved whole or not at all: `ftbridge history` shows what was.")
            raise typer.Exit(INTERRUPTED) from None


# No rich markup, since a usage error quotes what was typed.
app = typer.Typer(
    cls=_Commands,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"ftbridge {version('ftbridge')}")
        raise typer.Exit


@app.callback()
def ftbridge(
    ctx: typer.Context,
    folder: Annotated[
        Path, typer.Option("-C", "--campaign", metavar="DIR", readable=False, help="The campaign's folder.")
    ] = Path(),
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Runs a tabletop space campaign, and prints its battles for Full Thrust and Dirtside II.

    New here? Try: ftbridge demo
    """
    ctx.obj = Place(folder)


# A word such as -100 is a number to these commands, not an option.
_TAKES_MINUS = {"ignore_unknown_options": True}

app.command()(demo.demo)
app.command()(starting.new)
app.command()(serve.serve)
app.command()(turns.status)
app.command()(turns.turn)
app.command()(battles.battles)
app.command("print")(battles.print_packs)
app.command()(battles.resolve)
app.command()(reports.report)
app.command("map")(maps.draw_map)
app.command()(books.ledger)
app.command()(books.yards)
app.command(context_settings=_TAKES_MINUS)(books.convert)
app.command()(referee.history)
app.command()(referee.undo)
app.command(context_settings=_TAKES_MINUS)(referee.adjust)
app.command()(referee.export)
app.command()(referee.verify)
app.command()(turns.autoplay)
app.add_typer(orders.app, name="orders")
app.add_typer(results.app, name="results")
app.add_typer(designs.app, name="designs")
app.add_typer(rules.app, name="rules")
