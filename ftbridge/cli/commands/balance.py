"""`balance`."""

import os
import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from fleetthrust.core.analysis.trial_games import Trial
from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign
from ftbridge.cli.exit_codes import INTERRUPTED
from ftbridge.cli.files import PAGES, check_ending, check_pages, write_pages
from ftbridge.cli.options import Force, HouseRules, Json, Output, PaperSize, Rules, Sample, Setup, house_rules, names_in
from ftbridge.cli.output import say, say_json, say_sections, warn
from ftbridge.cli.place import in_lines, place
from ftbridge.cli.progress import with_bar
from ftbridge.intake import read_source
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.print_run import Page
from ftbridge.sheets.reports import balance_sheet


def balance(
    ctx: typer.Context,
    setup: Setup = None,
    sample: Sample = None,
    players: Annotated[
        str | None, typer.Option(metavar="N|A,B", help="Generated starts for this many, or for these empires.")
    ] = None,
    rules: Rules = None,
    settings: HouseRules = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 100,
    turns: Annotated[int, typer.Option(metavar="N", help="When to stop a game that is still going.")] = 52,
    seed: Annotated[str, typer.Option(metavar="TEXT", help="The games' seeds are TEXT-1, TEXT-2...")] = "balance",
    idle: Annotated[str | None, typer.Option(metavar="A,B", help="Empires that never give an order.")] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", min=1, max=61, help="Games at once. One a core.")] = None,
    output: Output = None,
    paper: PaperSize = Paper.A4,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Autoplay a start many times, and show who wins, how soon and with how many battles.

    With none of --setup, --sample and --players, it is this campaign's own start. No campaign is changed.
    With -o, the charts go to a .pdf or .html file too.
    """
    ways = sum(each is not None for each in (setup, sample, players))
    if ways > 1:
        ctx.fail("Give just one of --setup, --sample and --players.")
    if not ways and rules:
        ctx.fail("--rules goes with --players, --setup or --sample.")
    if output is not None:
        check_ending(output, PAGES)
        check_pages([Page(output, "balance")], force)
    played = Campaign.balance(
        None if ways else place(ctx).folder,
        settings=house_rules(ctx, settings),
        setup=read_source(setup) if setup else None,
        beside=setup and setup.parent,
        sample=sample,
        players=None if players is None else _seats(players),
        rules=rules,
        games=games,
        turns=turns,
        seed=seed,
        idle=names_in(idle),
        jobs=jobs or _cores(),
        watch=lambda coming: _watched(coming, games),
    )
    experiment, found = played.experiment, played.found
    if as_json:
        say_json(played.data)
    else:
        say_sections(balance_sheet.sections(experiment, found, _block()))
    if output is not None:
        printed = write_pages([Page(output, "balance", balance_sheet.balance_html(experiment, found, paper))], force)
        (warn if as_json else say)("", *in_lines(printed))
    if found.games < games:
        warn("", f"Stopped after {found.games:,} of the {games:,} games.")
        raise typer.Exit(INTERRUPTED)


def _seats(typed: str | None) -> list[str]:
    names = names_in(typed)
    if len(names) != 1 or not names[0].isdecimal():
        return names
    if len(names[0]) > 2:  # each rule set has a limit of its own; this only spares a long list of names
        raise Refused(f"No rule set seats {names[0]} players.")
    return [f"Seat {number + 1}" for number in range(int(names[0]))]


def _watched(coming: Iterator[Trial], games: int) -> list[Trial]:
    """With a progress bar, on a terminal. Ctrl-C keeps the games that are over."""
    played: list[Trial] = []
    try:
        for each in with_bar(coming, games, "Playing"):
            played.append(each)
    except KeyboardInterrupt:
        if not played:
            raise
    return played


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)


def _block() -> str:
    return "\u2588".encode(sys.stdout.encoding or "ascii", "ignore").decode(sys.stdout.encoding or "ascii") or "#"
