"""`scenario`."""

from typing import Annotated

import typer

from ftbridge.cli.options import Json
from ftbridge.cli.output import show
from ftbridge.cli.place import opened, tell_change


def scenario(
    ctx: typer.Context,
    battle_id: Annotated[str, typer.Argument(metavar="BATTLE", help="Such as T1-1.")],
    chosen: Annotated[str | None, typer.Argument(metavar="[ID]", help="The scenario to play instead.")] = None,
    as_json: Json = False,
) -> None:
    """List the scenarios that fit a battle, or choose one of them."""
    campaign = opened(ctx)
    if chosen is None:
        show(campaign.scenarios(battle_id), as_json)
    else:
        tell_change(campaign, campaign.choose_scenario(battle_id, chosen), as_json, new_battles=True)
