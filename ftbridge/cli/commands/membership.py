"""`join` and `leave`."""

from typing import Annotated

import typer

from ftbridge.cli.options import Json
from ftbridge.cli.place import opened, tell_change

Empire = Annotated[str, typer.Argument(metavar="EMPIRE")]


def join(
    ctx: typer.Context,
    empire: Empire,
    new: Annotated[bool, typer.Option("--new", help="Found a new empire of this name.")] = False,
    at: Annotated[
        str | None, typer.Option(metavar="PLACE", help="Where a new empire starts. A fair place if left out.")
    ] = None,
    as_json: Json = False,
) -> None:
    """A player takes an empire over from the caretaker, or founds a new one."""
    campaign = opened(ctx)
    tell_change(campaign, campaign.join(empire, at, new=new), as_json)


def leave(
    ctx: typer.Context,
    empire: Empire,
    disband: Annotated[bool, typer.Option("--disband", help="Take the empire out of the game instead.")] = False,
    as_json: Json = False,
) -> None:
    """A player leaves, and the caretaker plays the empire from now on."""
    campaign = opened(ctx)
    tell_change(campaign, campaign.leave(empire, disband=disband), as_json)
