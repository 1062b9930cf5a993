"""`status`, `standings`, `turn` and `autoplay`."""

from enum import StrEnum
from typing import Annotated

import typer

from fleetthrust.core.forms.base import Form, keys_of
from fleetthrust.core.forms.names import nearest
from fleetthrust.core.output.sections import Description
from fleetthrust.core.problems import Problem, Refused
from ftbridge.cli.options import Json
from ftbridge.cli.output import show
from ftbridge.cli.overruling import Overrule, ways_past_results
from ftbridge.cli.place import opened, place, tell_change


class Absent(StrEnum):
    HOLD = "hold"
    WAIT = "wait"
    AUTO = "auto"


Viewer = Annotated[str | None, typer.Option("--as", metavar="EMPIRE", help="Only what this empire knows.")]


def status(ctx: typer.Context, viewer: Viewer = None, as_json: Json = False) -> None:
    """The turn, who owes orders, pending battles, money and forces."""
    show(opened(ctx).status(viewer), as_json)


def standings(ctx: typer.Context, viewer: Viewer = None, as_json: Json = False) -> None:
    """The aim of the game, the turns left, and how each empire is doing."""
    found = opened(ctx).standings(viewer)
    show(Description([found.section], found.data), as_json)


def turn(
    ctx: typer.Context,
    carry: Annotated[bool, typer.Option("--carry", help="Carry unplayed battles into the next turn.")] = False,
    absent: Annotated[
        Absent,
        typer.Option(case_sensitive=False, help="An empire without orders holds, is waited for, or is played for."),
    ] = Absent.HOLD,
    overrule: Overrule = False,
    as_json: Json = False,
) -> None:
    """Run on to the next battles, decisions or turn.

    A rule set may have flags of its own, such as --hours 12.
    """
    campaign, here = opened(ctx), place(ctx)
    held = campaign.holding_the_turn if campaign.winners is None and not carry else []
    try:
        with ways_past_results(here):
            done = campaign.turn(carry, absent.value, _own_flags(ctx, campaign.turn_form), overrule=overrule)
    except Refused as refusal:
        if not held:
            raise
        ways: list[tuple[str, ...]] = [("results", "enter", held[0]), ("resolve", held[0])]
        if held[0] in campaign.played:
            ways = [("results", "show", held[0]), ("results", "accept", held[0])]
        ways += [] if held[0] in campaign.last_chance else [("turn", "--carry")]
        raise Refused([*refusal.problems, *(Problem(f"  {here.command(*way)}") for way in ways)]) from None
    tell_change(campaign, done, as_json, new_battles=True)


def _own_flags(ctx: typer.Context, form: type[Form]) -> dict[str, str]:
    words = [part for word in ctx.args for part in (word.split("=", 1) if word.startswith("--") else [word])]
    known = [f"--{key.replace('_', '-')}" for key in keys_of(form).values()]
    for flag in words[::2]:
        if flag not in known:
            meant = nearest(flag, ["--carry", "--absent", "--overrule", "--json", *known])
            ctx.fail(f"No such option: {flag}. Did you mean {meant}?")
    if len(words) % 2:
        ctx.fail(f"{words[-1]} needs a value.")
    return {flag[2:]: value for flag, value in zip(words[::2], words[1::2], strict=True)}


def autoplay(
    ctx: typer.Context,
    turns: Annotated[int, typer.Option(metavar="N", min=1, help="How many turns to play.")] = 1,
    overrule: Overrule = False,
    as_json: Json = False,
) -> None:
    """Let the caretaker play every empire, and dice settle battles."""
    campaign = opened(ctx)
    with ways_past_results(place(ctx)):
        done = campaign.autoplay(turns, overrule=overrule)
    tell_change(campaign, done, as_json)
