"""`results template`, `check`, `submit`, `enter`, `show` and `accept`."""

from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.battle.results import ResultForm
from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign, Done
from ftbridge.cli.files import give_template, read_all
from ftbridge.cli.options import BattleId, Files, Force, Json, Output
from ftbridge.cli.output import say, say_json, say_sections
from ftbridge.cli.place import in_lines, opened, place, tell, tell_change
from ftbridge.cli.questions import at_terminal, confirm
from ftbridge.commands.claims import BattleResult
from ftbridge.intake.results.filled_form import read_result_file
from ftbridge.photos.recognising import is_photograph

if TYPE_CHECKING:
    from ftbridge.cli.photo_results import PhotoResult

app = typer.Typer(no_args_is_help=True, help="Bring what happened on the table back into the campaign.")

Amend = Annotated[bool, typer.Option("--amend", help="Replace the result of a settled battle.")]
Overrule = Annotated[bool, typer.Option("--overrule", help="Where two results clash, take the later. Keep the rest.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Save without asking.")]
HeldBy = Annotated[
    str | None, typer.Option("--held-by", metavar="EMPIRE", help='With photographs: who holds the place, or "nobody".')
]
Achieved = Annotated[
    str | None,
    typer.Option("--achieved", metavar="A,B", help='With photographs: whose missions succeeded, or "nobody".'),
]
PREVIEW_ONLY = "That was a preview, and nothing has changed. To amend the result, give the command again with --yes."


@app.command()
def template(
    ctx: typer.Context, battle: BattleId, output: Output = None, force: Force = False, as_json: Json = False
) -> None:
    """A commented file of every unit in the battle."""
    from ftbridge.sheets.to_fill_in.results_template import results_template

    campaign = opened(ctx)
    text = results_template(campaign.name, campaign.battle(battle))
    give_template(text, place(ctx), "results", output, force, as_json)


@app.command()
def check(
    ctx: typer.Context,
    files: Files,
    held_by: HeldBy = None,
    achieved: Achieved = None,
    amend: Amend = False,
    overrule: Overrule = False,
    as_json: Json = False,
) -> None:
    """Say what a result would do, and change nothing. It takes the same files as `submit`."""
    if photographed := _photographed(ctx, files, held_by, achieved, amend, overrule, as_json):
        photographed.check()
        return
    campaign = opened(ctx)
    check = partial(campaign.check_results, amend=amend, overrule=overrule)
    done = check(read_all(files, check, read=read_result_file))
    following = place(ctx).command("results", "submit", *files, *["--amend"] * amend, *["--overrule"] * overrule)
    tell(replace(done, summary="This result is good. Nothing has been saved yet."), following, as_json)


@app.command()
def submit(
    ctx: typer.Context,
    files: Files,
    held_by: HeldBy = None,
    achieved: Achieved = None,
    amend: Amend = False,
    overrule: Overrule = False,
    yes: Yes = False,
    as_json: Json = False,
) -> None:
    """Hand results in: result files, filled-in packs, or photographs of the marked sheets. Two halves are merged."""
    if photographed := _photographed(ctx, files, held_by, achieved, amend, overrule, as_json):
        photographed.submit(yes)
        return
    asking = (amend or overrule) and not yes
    campaign = Campaign.open(place(ctx).folder, strict=asking)  # what is accepted is what was shown
    check = partial(campaign.check_results, amend=amend, overrule=overrule)
    sources = read_all(files, check, read=read_result_file)
    if asking and (preview := check(sources)).amended:
        _agree(preview, as_json)
    tell_change(campaign, campaign.submit_results(sources, amend, overrule=overrule), as_json)


@app.command()
def enter(
    ctx: typer.Context, battle: BattleId, amend: Amend = False, overrule: Overrule = False, yes: Yes = False
) -> None:
    """Give a result, or the rest of one, by answering questions."""
    from ftbridge.cli.result_entry import ResultEntry

    campaign = opened(ctx)
    result, replacing = BattleResult(campaign, battle), amend or overrule
    if result.settled and result.settled.by_dice and not replacing:
        again = place(ctx).command("results", "enter", result.battle.id, "--amend")
        raise Refused(f"{result.battle.id} already has a result. To put another in its place: {again}")
    if result.outcome and not amend:
        so_far = result.settled_lines or in_words(result.outcome, result.battle)
        say("This much has been given already. Give what it lacks, or use --amend to replace it.", *so_far, "")

    def summary(form: ResultForm) -> list[str]:
        nonlocal overrule
        try:
            done = campaign.check_results([form], amend, overrule=overrule)
        except Refused:
            if yes:
                raise
            # If only a clash stood in the way, the differences are shown, and the player is asked before it is saved.
            done, overrule = campaign.check_results([form], amend, overrule=True), True
        return in_lines(replace(done, summary="Nothing has been saved yet."))

    preview_only = bool(result.settled) and replacing and not yes and not at_terminal()
    form = ResultEntry(result.battle).run(summary, confirm=not yes and not preview_only)
    if preview_only:
        raise Refused(PREVIEW_ONLY)
    # The summary has just given the effects.
    saved = campaign.submit_results([form], amend, overrule=overrule)
    tell_change(campaign, Done(f"Saved. {saved.summary}"), as_json=False)


@app.command()
def show(ctx: typer.Context, battle: BattleId, as_json: Json = False) -> None:
    """A battle's result, the one that awaits confirmation, and any that were replaced."""
    result = BattleResult(opened(ctx), battle)
    claim, settled, earlier = result.claim, result.settled_lines, dict(enumerate(result.earlier, 1))
    sent = in_words(claim.outcome, result.battle) if claim else []
    if as_json:
        kept = [{"number": number, "source": each.source, "lines": each.lines} for number, each in earlier.items()]
        say_json({"settled": settled or None, "sent_result": claim and claim.data | {"lines": sent}, "earlier": kept})
        return
    accept = place(ctx).command("results", "accept", result.battle.id)
    sections = [Section("Settled", settled)] if settled else []
    if claim:
        sections.append(Section("Not confirmed yet", [claim.words, *sent, f"To confirm it: {accept}"]))
    for number, each in earlier.items():
        back = [f"To put it back: {accept} --earlier {number}"] if each.outcome else []
        sections.append(Section(f"Earlier result {number}. {each.source}", each.lines + back))
    say_sections(sections or [Section("", [f"No result of {result.battle.id} has been given."])])


@app.command()
def accept(
    ctx: typer.Context,
    battle: BattleId,
    earlier: Annotated[int | None, typer.Option(metavar="N", help="An earlier result, as `show` numbers it.")] = None,
    yes: Yes = False,
    as_json: Json = False,
) -> None:
    """Confirm the result that was sent from the pages, or put back one that was replaced."""
    campaign = Campaign.open(place(ctx).folder, strict=True)
    outcome = BattleResult(campaign, battle).to_accept(earlier)
    if not yes and (preview := campaign.check_results([outcome], amend=True)).amended:
        _agree(preview, as_json)
    tell_change(campaign, campaign.submit_results([outcome], amend=True), as_json)


def _photographed(
    ctx: typer.Context,
    files: list[Path],
    held_by: str | None,
    achieved: str | None,
    amend: bool,
    overrule: bool,
    as_json: bool,
) -> "PhotoResult | None":
    """None if there is no photograph among the files."""
    if photos := [each for each in files if is_photograph(each)]:
        from ftbridge.cli.photo_results import PhotoResult, Request

        return PhotoResult(place(ctx), Request(files, photos, held_by, achieved, amend, overrule, as_json))
    if held_by is not None or achieved is not None:
        read_all(files, lambda _: None, read=read_result_file)  # one that was meant for a photograph says why it is not
        raise Refused("--held-by and --achieved go with photographs. A result file or a filled pack says both itself.")
    return None


def _agree(preview: Done, as_json: bool) -> None:
    if as_json:
        say_json(asdict(preview))
    else:
        say(*in_lines(replace(preview, summary=f"This would replace the result of {listed(preview.amended)}.")))
    if as_json or not at_terminal():
        raise Refused(PREVIEW_ONLY)
    confirm("Amend it?")
