"""`battles`, `resolve`, `call-off`, `odds`, `scenario` and `dispatch`."""

from typing import Annotated

import typer

from fleetthrust.core.forms.names import match
from ftbridge.cli.options import Json, names_in
from ftbridge.cli.output import say, say_json, say_sections, show
from ftbridge.cli.overruling import Overrule, ways_past_results
from ftbridge.cli.place import opened, place, tell_change

Battles = Annotated[list[str] | None, typer.Argument(metavar="[BATTLE]...", help="Such as T1-1.")]
Every = Annotated[bool, typer.Option("--all", help="Every pending battle.")]
NONE_PENDING = "No battle is waiting for a result."


def battles(
    ctx: typer.Context,
    tables: Annotated[int | None, typer.Option(metavar="N", help="Book the players onto this many tables.")] = None,
    hours: Annotated[float | None, typer.Option(metavar="N", help="How long the evening is. 4 if left out.")] = None,
    away: Annotated[str | None, typer.Option(metavar="A,B", help="Whose players are not there.")] = None,
    as_json: Json = False,
) -> None:
    """The battles that wait for a result: which to play tonight, and which to leave to the dice."""
    campaign = opened(ctx)
    absent = [away] if away and match(away, campaign.players) else names_in(away)  # a name may have a comma in it
    evening = campaign.tonight(tables, hours, absent)
    if as_json:
        say_json(evening.data)
        return
    say_sections(evening.sections)
    say("" if evening.data else NONE_PENDING)
    for played in campaign.played:
        say(f"To read and confirm it: {place(ctx).command('results', 'show', played)}")
    for label, verb, advice in (("Tonight's packs", "print", "play"), ("The dice", "resolve", "dice")):
        if ids := [id for id, each in evening.suggestions.items() if each.advice == advice]:
            say(f"{label}: {place(ctx).command(verb, *ids)}")
    if any(each.advice == "carry" for each in evening.suggestions.values()):
        say(f"Once the others have results: {place(ctx).command('turn', '--carry')}")


def resolve(
    ctx: typer.Context,
    battle_ids: Battles = None,
    every: Every = False,
    overrule: Overrule = False,
    as_json: Json = False,
) -> None:
    """Settle battles by the rule set's dice."""
    one_way(ctx, battle_ids, every)
    campaign = opened(ctx)
    with ways_past_results(place(ctx)):
        done = campaign.resolve(battle_ids or (), all=every, overrule=overrule)
    tell_change(campaign, done, as_json)


def call_off(
    ctx: typer.Context,
    battle_id: Annotated[str, typer.Argument(metavar="BATTLE", help="Such as T1-1.")],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why, for the history. Always needed.")] = "",
    overrule: Annotated[bool, typer.Option("--overrule", help="Even if a played result waits.")] = False,
    as_json: Json = False,
) -> None:
    """Cancel a pending battle, with no losses, experience or upkeep."""
    campaign = opened(ctx)
    with ways_past_results(place(ctx)):
        done = campaign.call_off(battle_id, reason, overrule=overrule)
    tell_change(campaign, done, as_json)


def odds(
    ctx: typer.Context,
    battle_id: Annotated[str, typer.Argument(metavar="BATTLE", help="Such as T1-1.")],
    runs: Annotated[int, typer.Option(metavar="N", help="How many times to roll it.")] = 1000,
    as_json: Json = False,
) -> None:
    """What the dice would likely make of a battle. It changes nothing."""
    show(opened(ctx).odds(battle_id, runs), as_json)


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


def one_way(ctx: typer.Context, battle_ids: list[str] | None, every: bool) -> None:
    if bool(battle_ids) == every:
        ctx.fail("Either name a battle, such as T1-1, or give --all.")
