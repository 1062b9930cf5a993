"""`dispatch`."""

from typing import Annotated

import typer

from ftbridge.cli.options import Json
from ftbridge.cli.place import opened, tell_change


def dispatch(
    ctx: typer.Context,
    battle_id: Annotated[str, typer.Argument(metavar="BATTLE", help="A settled battle, such as T1-1.")],
    empire: Annotated[str, typer.Argument(metavar="EMPIRE", help="One that fought in it.")],
    text: Annotated[str | None, typer.Argument(metavar="[TEXT]", help="The player's words, in quotes.")] = None,
    withdraw: Annotated[bool, typer.Option("--withdraw", help="Take this empire's dispatch back.")] = False,
    as_json: Json = False,
) -> None:
    """Add a player's own account of a battle to the gazette. A second one replaces the first."""
    if (text is not None) == withdraw:
        ctx.fail("Give the dispatch's text in quotes, or --withdraw.")
    campaign = opened(ctx)
    tell_change(campaign, campaign.dispatch(battle_id, empire, text), as_json)
