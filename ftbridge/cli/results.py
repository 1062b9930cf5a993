"""`results template`, `check`, `submit` and `enter`."""

from dataclasses import asdict, replace
from functools import partial
from typing import Annotated

import typer

from fleetthrust.core.problems import Refused
from fleetthrust.core.results import ResultForm
from fleetthrust.core.wording import listed
from ftbridge.campaign import Campaign, Done
from ftbridge.cli.files import give_template, read_all
from ftbridge.cli.options import BattleId, Files, Force, Json, Output
from ftbridge.cli.output import say, say_json
from ftbridge.cli.place import in_lines, opened, place, tell, tell_change
from ftbridge.cli.questions import at_terminal, confirm
from ftbridge.intake.filled_form import read_result_file

app = typer.Typer(no_args_is_help=True, help="Bring what happened on the table back into the campaign.")

Amend = Annotated[bool, typer.Option("--amend", help="Replace the result of a settled battle.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Save without asking.")]
PREVIEW_ONLY = "That was a preview, and nothing has changed. To amend the result, give the command again with --yes."


@app.command()
def template(
    ctx: typer.Context, battle: BattleId, output: Output = None, force: Force = False, as_json: Json = False
) -> None:
    """A commented file of every unit in the battle."""
    from ftbridge.sheets.results_template import results_template

    campaign = opened(ctx)
    text = results_template(campaign.name, campaign.battle(battle))
    give_template(text, place(ctx), "results", output, force, as_json)


@app.command()
def check(ctx: typer.Context, files: Files, amend: Amend = False, as_json: Json = False) -> None:
    """Say what a result would do, and change nothing."""
    campaign = opened(ctx)
    check = partial(campaign.check_results, amend=amend)
    done = check(read_all(files, check, read=read_result_file))
    following = place(ctx).command("results", "submit", *files, *(["--amend"] if done.amended else []))
    tell(replace(done, summary="This result is good. Nothing has been saved yet."), following, as_json)


@app.command()
def submit(ctx: typer.Context, files: Files, amend: Amend = False, yes: Yes = False, as_json: Json = False) -> None:
    """Hand results in: result files, or packs with their form filled in."""
    campaign = Campaign.open(place(ctx).folder, strict=amend and not yes)  # what is accepted is what was shown
    sources = read_all(files, partial(campaign.check_results, amend=amend), read=read_result_file)
    if amend and not yes and (preview := campaign.check_results(sources, amend)).amended:
        _agree(preview, as_json)
    tell_change(campaign, campaign.submit_results(sources, amend), as_json)


@app.command()
def enter(ctx: typer.Context, battle: BattleId, amend: Amend = False, yes: Yes = False) -> None:
    """Give a result by answering questions."""
    from ftbridge.cli.result_entry import ResultEntry

    campaign = opened(ctx)
    fought, settled = campaign.battle(battle), campaign.settled(battle) is not None
    if settled and not amend:
        again = place(ctx).command("results", "enter", fought.id, "--amend")
        raise Refused(f"{fought.id} already has a result. To put another in its place: {again}")

    def summary(form: ResultForm) -> list[str]:
        return in_lines(replace(campaign.check_results([form], amend), summary="Nothing has been saved yet."))

    preview_only = settled and not yes and not at_terminal()
    form = ResultEntry(fought).run(summary, confirm=not yes and not preview_only)
    if preview_only:
        raise Refused(PREVIEW_ONLY)
    # The summary has just given the effects.
    tell_change(campaign, Done(f"Saved. {campaign.submit_results([form], amend).summary}"), as_json=False)


def _agree(preview: Done, as_json: bool) -> None:
    if as_json:
        say_json(asdict(preview))
    else:
        say(*in_lines(replace(preview, summary=f"This would replace the result of {listed(preview.amended)}.")))
    if as_json or not at_terminal():
        raise Refused(PREVIEW_ONLY)
    confirm("Amend it?")
