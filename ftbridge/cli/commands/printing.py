"""`print`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign, Done
from ftbridge.cli.commands.battles import NONE_PENDING, Battles, Every, one_way
from ftbridge.cli.files import PAGES, check_ending, made_folder, write_pages, write_titled
from ftbridge.cli.options import Force, Json, PaperSize
from ftbridge.cli.place import opened, place, tell, tell_change
from ftbridge.links import Links, lost_address_warning
from ftbridge.sheets.file_names import file_stem
from ftbridge.sheets.game_night import REPORTS, GameNight
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf.workers import MOST, Printers


def print_packs(
    ctx: typer.Context,
    battle_ids: Battles = None,
    every: Every = False,
    everything: Annotated[
        bool, typer.Option("--everything", help="All the packs, briefings and order forms, and the gazette.")
    ] = False,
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

    With --all, a landing that waits on a naval battle gets a provisional pack too, and each side game a pack.
    --everything is that and `report --all` in one go.
    """
    if not everything:
        one_way(ctx, battle_ids, every)
    elif battle_ids or side is not None:
        ctx.fail("--everything prints for everybody, so give it without a battle and --side.")
    as_html = output is not None and output.suffix.lower() == ".html"
    printers = ctx.with_resource(Printers(0 if as_html else len(battle_ids) if battle_ids else MOST))
    campaign = opened(ctx)
    night = GameNight(campaign, paper, units)
    if everything:
        pages = night.everything(*_folders(campaign, output))
        done = write_titled(pages, force, printers)
        done.warnings += _lost_address(campaign) if any(page.kind == "pack" for page in pages) else []
        tell_change(campaign, replace(done, lines=[*night.without_forms(), *done.lines]), as_json)
        return
    side = None if side is None else campaign.empire(side)
    if battle_ids:
        wanted = list({battle.id: battle for battle in map(campaign.battle, battle_ids)}.values())
    else:
        wanted = [battle for battle in campaign.to_print() if side in (None, *battle.empires)]
    if not wanted:
        tell_change(campaign, Done(f"{side} is in no pending battle." if side else NONE_PENDING), as_json)
        return
    paths = _paths(campaign, wanted, output, side)
    pages = [night.pack(battle, path, side) for battle, path in zip(wanted, paths, strict=True)]
    done = write_pages(pages, force, printers=printers)
    done.warnings += _lost_address(campaign)
    if wanted[0].id in campaign.playable:
        tell(done, place(ctx).command("results", "enter", wanted[0].id), as_json)
    else:
        tell_change(campaign, done, as_json)


def _paths(campaign: Campaign, wanted: list[Battle], output: Path | None, side: str | None) -> list[Path]:
    if output is None or _is_folder(output):
        ending = "" if side is None else f"-{file_stem(side) or campaign.empires.index(side) + 1}"
        return [(output or campaign.folder) / f"{battle.id}{ending}.pdf" for battle in wanted]
    if len(wanted) > 1:
        raise Refused(f"Each of these {len(wanted)} battles gets a file of its own, so -o must name a folder.")
    check_ending(output, PAGES)
    return [output]


def _folders(campaign: Campaign, output: Path | None) -> tuple[Path, Path]:
    """For the packs and for the rest: where `print --all` and `report --all` put them."""
    reports = made_folder(output or campaign.folder / REPORTS, "--everything")
    return output or campaign.folder, reports


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False  # writing there will say what is wrong


def _lost_address(campaign: Campaign) -> list[str]:
    lost = Links(campaign.folder).lost_address()
    return [lost_address_warning(lost)] if lost else []
