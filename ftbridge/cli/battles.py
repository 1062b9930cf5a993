"""`battles`, `print`, `resolve` and `odds`."""

from pathlib import Path
from typing import Annotated

import typer

from fleetthrust.core.battle import Battle
from fleetthrust.core.names import match
from fleetthrust.core.problems import Refused
from fleetthrust.core.wording import listed
from ftbridge.campaign import Campaign, Done
from ftbridge.cli.files import PAGES, check_ending, print_pages
from ftbridge.cli.options import Force, Json, PaperSize, names_in
from ftbridge.cli.output import say, say_json, say_sections, show
from ftbridge.cli.place import file_stem, opened, place, tell, tell_change
from ftbridge.intake.filled_form import is_filled_in
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.table_units import Units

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
    for label, verb, advice in (("Tonight's packs", "print", "play"), ("The dice", "resolve", "dice")):
        if ids := [each["id"] for each in evening.data if each["advice"] == advice]:
            say(f"{label}: {place(ctx).command(verb, *ids)}")
    if any(each["advice"] == "carry" for each in evening.data):
        say(f"Once the others have results: {place(ctx).command('turn', '--carry')}")


def print_packs(
    ctx: typer.Context,
    battle_ids: Battles = None,
    every: Every = False,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="FILE", readable=False, help="A .pdf or .html file, or a folder."),
    ] = None,
    paper: PaperSize = Paper.A4,
    side: Annotated[str | None, typer.Option(metavar="EMPIRE", help="Leave out its enemies' sheets.")] = None,
    units: Annotated[Units, typer.Option(case_sensitive=False, help="What you measure the table in.")] = Units.INCHES,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Write a battle's pack, by default in the campaign's folder.

    With --all, a landing that waits on a naval battle gets a provisional pack too.
    """
    from ftbridge.links import pack_with_link
    from ftbridge.sheets.pack import pack_html

    _one_way(ctx, battle_ids, every)
    campaign = opened(ctx)
    side = None if side is None else campaign.empire(side)
    if battle_ids:
        wanted = [campaign.battle(each) for each in battle_ids]
    else:
        wanted = [
            battle for battle in campaign.battles() + campaign.expected_battles() if side in (None, *battle.empires)
        ]
    if not wanted:
        tell_change(campaign, Done(f"{side} is in no pending battle." if side else NONE_PENDING), as_json)
        return
    paths = _paths(campaign, wanted, output, side)
    if not force and (filled := [str(path) for path in paths if is_filled_in(path)]):
        raise Refused(
            f"A result has been filled in on {listed(filled)}, and printing there would wipe it. "
            "Choose another name with -o, or add --force."
        )
    pages = {
        path: pack_html(pack_with_link(campaign, battle.id), paper, side, units)
        for battle, path in zip(wanted, paths, strict=True)
    }
    done = print_pages(pages)
    if wanted[0].id in campaign.pending:
        tell(done, place(ctx).command("results", "enter", wanted[0].id), as_json)
    else:
        tell_change(campaign, done, as_json)


def resolve(ctx: typer.Context, battle_ids: Battles = None, every: Every = False, as_json: Json = False) -> None:
    """Settle battles by the rule set's dice."""
    _one_way(ctx, battle_ids, every)
    campaign = opened(ctx)
    tell_change(campaign, campaign.resolve(battle_ids or (), all=every), as_json)


def odds(
    ctx: typer.Context,
    battle_id: Annotated[str, typer.Argument(metavar="BATTLE", help="Such as T1-1.")],
    runs: Annotated[int, typer.Option(metavar="N", help="How many times to roll it.")] = 1000,
    as_json: Json = False,
) -> None:
    """What the dice would likely make of a battle. It changes nothing."""
    show(opened(ctx).odds(battle_id, runs), as_json)


def _one_way(ctx: typer.Context, battle_ids: list[str] | None, every: bool) -> None:
    if bool(battle_ids) == every:
        ctx.fail("Either name a battle, such as T1-1, or give --all.")


def _paths(campaign: Campaign, wanted: list[Battle], output: Path | None, side: str | None) -> list[Path]:
    if output is None or _is_folder(output):
        ending = "" if side is None else f"-{file_stem(side) or campaign.empires.index(side) + 1}"
        return [(output or campaign.folder) / f"{battle.id}{ending}.pdf" for battle in wanted]
    if len(wanted) > 1:
        raise Refused(f"Each of these {len(wanted)} battles gets a file of its own, so -o must name a folder.")
    check_ending(output, PAGES)
    return [output]


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False  # writing there will say what is wrong
