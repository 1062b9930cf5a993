"""`new`."""

from pathlib import Path
from typing import Annotated

import typer

from ftbridge.campaign import LARGEST_EXPORT, Campaign, Done
from ftbridge.cli.files import showing_guesses
from ftbridge.cli.options import HouseRules, Json, Rules, Sample, Seed, Setup, house_rules, names_in
from ftbridge.cli.place import tell_change
from ftbridge.intake import read_source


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
    )
    lines = [] if export else [campaign.history()[0].summary, *(event.text for event in campaign.events())]
    summary = f"{campaign.name} is kept in {folder}. It is turn {campaign.turn_number}, {campaign.clock}."
    tell_change(campaign, Done(summary, lines, changed=True), as_json, new_battles=True)
