"""`new`."""

from pathlib import Path
from typing import Annotated

import typer

from fleetthrust.core.problems import Refused
from ftbridge.campaign import LARGEST_EXPORT, Campaign, Done
from ftbridge.cli.files import save_text, showing_guesses
from ftbridge.cli.options import Force, HouseRules, Json, Rules, Sample, Seed, Setup, house_rules, names_in
from ftbridge.cli.place import tell_change
from ftbridge.intake import read_source
from ftbridge.sheets.files import File, check_files
from ftbridge.sheets.to_fill_in.setup_file import setup_file


def new(
    ctx: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", readable=False, help="The folder to keep it in.")],
    setup: Setup = None,
    sample: Sample = None,
    players: Annotated[str | None, typer.Option(metavar="A,B", help="A fair map for these empires.")] = None,
    export: Annotated[
        Path | None, typer.Option("--from", metavar="EXPORT", readable=False, help="From an export.")
    ] = None,
    caretaker: Annotated[
        str | None, typer.Option(metavar="C,D", help="Empires with no player, for the caretaker to play.")
    ] = None,
    fleets: Annotated[
        list[str] | None, typer.Option("--fleet", metavar="A=FILE", help="A player's own ships. May be repeated.")
    ] = None,
    armies: Annotated[
        list[str] | None, typer.Option("--army", metavar="A=FILE", help="A player's own troops. May be repeated.")
    ] = None,
    colours: Annotated[
        list[str] | None,
        typer.Option("--colour", "--color", metavar="A=teal", help="An empire's colour: a plain name or #rrggbb."),
    ] = None,
    write_setup: Annotated[
        Path | None, typer.Option(metavar="FILE", readable=False, help="Also write the start as a setup, to edit.")
    ] = None,
    force: Force = False,
    rules: Rules = None,
    seed: Seed = None,
    settings: HouseRules = None,
    as_json: Json = False,
) -> None:
    """Start a campaign and open turn 1."""
    if sum(each is not None for each in (setup, sample, players, export)) != 1:
        ctx.fail(
            "Say what to start from, with just one of --players Red,Blue, --setup FILE, --from EXPORT "
            f"and --sample NAME (the samples are: {', '.join(Campaign.samples())})."
        )
    # The campaign's own folder may not be there yet.
    if write_setup and (folder.is_dir() or write_setup.parent.resolve() != folder.resolve()):
        check_files([File(write_setup, "setup")], force)
    campaign = Campaign.create(
        folder,
        setup=None if setup is None else showing_guesses(read_source(setup)),
        sample=sample,
        players=None if players is None else names_in(players),
        export=None if export is None else read_source(export, LARGEST_EXPORT),
        rules=rules,
        seed=seed,
        beside=setup and setup.parent,
        settings=house_rules(ctx, settings),
        caretaker=names_in(caretaker),
        fleets=_by_empire(ctx, "--fleet", fleets, "Red=red.json"),
        armies=_by_empire(ctx, "--army", armies, "Red=army.toml"),
        colours=_by_empire(ctx, "--colour", colours, "Red=teal"),
    )
    lines = [] if export else [campaign.history()[0].summary, *(event.text for event in campaign.events())]
    lines[:0] = campaign.begun.lines
    warnings = campaign.begun.warnings
    if write_setup:
        try:
            save_text(setup_file(campaign.starting_setup(), campaign.setup_form), write_setup, force, "setup")
            lines.append(f"Wrote the start to {write_setup}. Edit it, and start again from it with --setup.")
        except Refused as refusal:
            warnings = [*warnings, f"The campaign has started, but its setup is not written. {refusal}"]
    summary = f"{campaign.name} is kept in {folder}. It is turn {campaign.turn_number}, {campaign.clock}."
    tell_change(campaign, Done(summary, lines, warnings, changed=True), as_json, new_battles=True)


def _by_empire(ctx: typer.Context, flag: str, typed: list[str] | None, example: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for each in typed or ():
        empire, _, value = (part.strip() for part in each.partition("="))
        if not (empire and value):
            ctx.fail(f'{flag} takes an empire and a value, such as {example}, not "{each}".')
        if empire in found:
            ctx.fail(f"{flag} is given twice for {empire}. Give each empire one.")
        found[empire] = value
    return found
