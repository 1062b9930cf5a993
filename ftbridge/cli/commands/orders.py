"""`orders template`, `auto`, `check` and `submit`."""

import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign, Done
from ftbridge.cli.files import give_template, read_all, save_text
from ftbridge.cli.options import AskName, Files, Force, Json, Output
from ftbridge.cli.output import say_file, say_json, warn
from ftbridge.cli.place import opened, place, tell, tell_change
from ftbridge.intake import LARGEST_FILE, Source, read_source, source_from_bytes

Whose = Annotated[str | None, typer.Option("--empire", metavar="EMPIRE", help="Whose lines, if no header says.")]

app = typer.Typer(no_args_is_help=True, help="Write, check and hand in an empire's orders.")


@app.command()
def template(
    ctx: typer.Context,
    empire: Annotated[str, typer.Argument(metavar="EMPIRE")],
    ask: AskName = None,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """A commented file of what this empire can do now, with any orders that were handed back to it."""
    from ftbridge.drafts.order_list import handed_back
    from ftbridge.drafts.unsent import left_unsent, order_list
    from ftbridge.sheets.to_fill_in.orders_template import orders_template

    campaign = opened(ctx)
    asked = campaign.ask(empire, ask)
    listed, notes = order_list(campaign, asked), handed_back(campaign.folder, asked.empire)
    if listed.edits.returned:
        notes.append("This file holds them, with the rest of the empire's list. Check it, since some may not fit.")
    # A file has no button to forget with, so it leaves out what is older than the last turn.
    recent = [each for each in left_unsent(campaign, asked.empire) if each.turn >= campaign.turn_number - 1]
    text = orders_template(
        campaign.name,
        campaign.turn_number,
        asked,
        campaign.choices(asked.empire, asked.name),
        notes=notes,
        draft=listed.entries if listed.edits.returned else (),
        unsent=[(each, "A later order replaces it.") for each in listed.outranked]
        + [(each.entry, each.why) for each in recent if each.ask == asked and not each.removal],
    )
    if not as_json:
        warn(*notes)
    give_template(text, place(ctx), "orders", output, force, as_json)


@app.command()
def auto(
    ctx: typer.Context,
    empire: Annotated[str, typer.Argument(metavar="EMPIRE")],
    ask: AskName = None,
    output: Output = None,
    force: Force = False,
    hand_in: Annotated[bool, typer.Option("--submit", help="Hand the draft in as it is.")] = False,
    as_json: Json = False,
) -> None:
    """The caretaker's draft of this empire's orders, to change and hand in."""
    from ftbridge.order_fields import as_source
    from ftbridge.sheets.to_fill_in.orders_draft import orders_draft

    campaign = opened(ctx)
    asked, orders = campaign.ask(empire, ask), campaign.draft_orders(empire, ask)
    if hand_in and campaign.handed_in(asked) not in (None, orders) and not force:
        raise Refused(f"{asked.empire} has handed in other orders already. Add --force to replace them.")
    review = campaign.review(asked, orders)
    text = orders_draft(campaign.name, orders, review)
    if output is not None:
        save_text(text, output, force, "orders")
    if hand_in:
        tell_change(campaign, campaign.submit_orders([as_source(asked, campaign.turn_number, orders)]), as_json)
    elif output is not None:
        done = Done(f"Wrote {output}. These orders have not been handed in yet.", review.effects, review.warnings)
        tell(done, place(ctx).command("orders", "submit", output), as_json)
    elif as_json:
        say_json({"text": text, "orders": orders})
    else:
        say_file(text)


@app.command()
def check(ctx: typer.Context, files: Files, empire: Whose = None, as_json: Json = False) -> None:
    """Say what orders would do, and change nothing. A FILE is TOML or plain lines; - is standard input."""
    campaign = opened(ctx)
    done = campaign.check_orders(_read(campaign, files, empire))
    done = replace(done, summary="These orders are good. They have not been handed in yet.")
    tell(done, place(ctx).command("orders", "submit", *files, *(["--empire", empire] if empire else [])), as_json)


@app.command()
def submit(ctx: typer.Context, files: Files, empire: Whose = None, as_json: Json = False) -> None:
    """Hand orders in. A file or a header replaces earlier ones; other lines add.

    A FILE is TOML or plain lines; - is standard input.
    """
    campaign = opened(ctx)
    tell_change(campaign, campaign.submit_orders(_read(campaign, files, empire)), as_json)


def _read(campaign: Campaign, files: list[Path], empire: str | None) -> list[Source]:
    from ftbridge.intake.chat.paste import Pasted

    whose = None if empire is None else campaign.empire(empire)

    def read(path: Path) -> Source:
        source = _standard_input() if str(path) == "-" else read_source(path)
        return Pasted(source.name, source.text, whose)

    return read_all(files, campaign.check_orders, read)


def _standard_input() -> Source:
    if sys.stdin is None:
        raise Refused("There is no standard input to read. Name a file instead.")
    if sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if os.name == "nt" else "Ctrl+D"
        typer.echo(f"Paste the orders, then press {end} on a new line.", err=True)
    return source_from_bytes("pasted text", sys.stdin.buffer.read(LARGEST_FILE + 1))
