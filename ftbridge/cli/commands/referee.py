"""`history`, `undo`, `redo`, `adjust`, `export` and `verify`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Annotated

import typer

from fleetthrust.core.forms.base import Form
from fleetthrust.core.forms.fields import about, fields_of
from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problem, Refused, meant
from ftbridge.campaign import Campaign
from ftbridge.cli.files import save_text
from ftbridge.cli.options import File, Force, Json
from ftbridge.cli.output import say, say_json, show
from ftbridge.cli.place import opened, tell_change
from ftbridge.intake.adjust_words import read_change


def history(
    ctx: typer.Context,
    turn: Annotated[int | None, typer.Option(metavar="N", min=1, help="That turn's steps and events.")] = None,
    rolls: Annotated[bool, typer.Option("--rolls", help="Every die rolled, and what for.")] = False,
    as_json: Json = False,
) -> None:
    """The journal: every step, or one turn's events and dice."""
    campaign = opened(ctx)
    if turn is not None and turn > campaign.turn_number:
        raise Refused(f"There has been no turn {turn}: it is turn {campaign.turn_number}.")
    show(_history(campaign, turn, rolls), as_json)


def undo(ctx: typer.Context, as_json: Json = False) -> None:
    """Take back the last step. Again goes further back.

    Orders sent since a step are kept when that step is undone, if they still fit.
    """
    campaign = opened(ctx)
    tell_change(campaign, campaign.undo(), as_json)


def redo(ctx: typer.Context, as_json: Json = False) -> None:
    """Take back the last undo."""
    campaign = opened(ctx)
    tell_change(campaign, campaign.redo(), as_json)


def adjust(
    ctx: typer.Context,
    kind: Annotated[str | None, typer.Argument(metavar="[KIND]", help="Leave it out to list the kinds.")] = None,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORDS]...", help="Its values, in order or as key=value.")
    ] = None,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why, for the history. Always needed.")] = "",
    as_json: Json = False,
) -> None:
    """Make a referee's change, with a reason.

    For example: ftbridge adjust money Red -100 --reason "Lost a bet"
    """
    if options := [word for word in (kind or "", *(words or ())) if word.startswith("--")]:
        ctx.fail(f"No such option: {options[0]}")
    campaign = opened(ctx)
    forms = campaign.adjustment_forms
    if kind is None:
        show(_kinds(forms), as_json)
        return
    form = forms[meant(kind, forms, "kind of adjustment")]
    tell_change(campaign, campaign.adjust(kind, read_change(form, words or []), reason), as_json)


def export(ctx: typer.Context, file: File, force: Force = False) -> None:
    """Write the whole campaign as TOML."""
    campaign = opened(ctx)
    save_text(campaign.export(), file, force)
    say(
        f"Wrote {file}. It holds the seed and every empire's secrets, so keep it from the players.",
        "`ftbridge new DIR --from FILE` makes the campaign again from it.",
    )


def verify(ctx: typer.Context, as_json: Json = False) -> None:
    """Check the store and the books."""
    campaign = opened(ctx)
    faults = campaign.verify()
    if as_json:
        say_json({"ok": not faults, "faults": faults})
    if faults:
        raise Refused(map(Problem, faults))
    if not as_json:
        say(f"The store is sound and the books balance, after {counted(campaign.step, 'step')}.")


def _kinds(forms: Mapping[str, type[Form]]) -> Description[Sequence[Facts]]:
    rows: list[list[Cell]] = []
    data: list[Facts] = []
    for kind, form in forms.items():
        keys = list(fields_of(form))
        required = [key for key, field in fields_of(form).items() if field.required]
        rows.append([kind, " ".join(key.upper() if key in required else f"[{key}=]" for key in keys), about(form)])
        data.append({"kind": kind, "about": about(form), "keys": keys, "required": required})
    how = 'Give the values in order, or as key=value: ftbridge adjust money Red -100 --reason "Lost a bet"'
    return Description([Section("What a referee can adjust", [how], Table(["Kind", "Keys", "Does"], rows))], data)


def _history(campaign: Campaign, turn: int | None, with_rolls: bool) -> Description[Facts]:
    steps = [line for line in campaign.history() if turn in (None, line.turn)]
    rows: list[list[Cell]] = [[line.step, line.turn, "(undone) " * line.undone + line.summary] for line in steps]
    sections = [Section("Steps", table=Table(["Step", "Turn", "What happened"], rows))]
    data = {"steps": [asdict(line) for line in steps]}
    if turn is not None:
        events = campaign.events(turn)
        sections.append(Section(f"Events of turn {turn}", [event.text for event in events] or ["None."]))
        data["events"] = [asdict(event) for event in events]
    if with_rolls:
        rolls = campaign.rolls(turn)
        rows = [[roll.turn, roll.purpose, f"d{roll.sides}", roll.value] for roll in rolls]
        sections.append(Section("Dice", table=Table(["Turn", "Purpose", "Die", "Roll"], rows)))
        data["rolls"] = [asdict(roll) for roll in rolls]
    return Description(sections, data)
