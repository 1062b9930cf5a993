"""The campaign folder that a command works in, and what to say when a change there is done."""

from dataclasses import asdict, dataclass
from pathlib import Path

import typer

from fleetthrust.core.ruleset import ORDERS
from ftbridge import shell
from ftbridge.campaign import Campaign, Done
from ftbridge.cli.output import say, say_json
from ftbridge.sheets.file_names import file_stem


@dataclass(frozen=True)
class Place:
    folder: Path

    def command(self, *words: str | Path) -> str:
        return shell.command(self.folder, *words)

    def likely_next(self, campaign: Campaign, *, new_battles: bool = False) -> str:
        if campaign.winners is not None:
            return self.command("status")
        if battles := campaign.holding_the_turn:
            if played := [each for each in battles if each in campaign.played]:
                return self.command("results", "show", played[0])
            if new_battles:
                return self.command("print", battles[0] if len(battles) == 1 else "--all")
            return self.command("results", "enter", battles[0])
        if not campaign.waiting:
            return self.command("turn")
        ask = campaign.waiting[0]
        file = self.folder / f"{file_stem(f'{ask.name}-{ask.empire}').lower()}-{campaign.turn_number}.toml"
        which = [] if ask.name == ORDERS else ["--ask", ask.name]
        if ask.empire.startswith("-"):
            return self.command("orders", "template", *which, "-o", file, "--", ask.empire)
        return self.command("orders", "template", ask.empire, *which, "-o", file)


def place(ctx: typer.Context) -> Place:
    here: Place = ctx.obj
    return here


def opened(ctx: typer.Context) -> Campaign:
    return Campaign.open(place(ctx).folder)


def tell(done: Done, following: str, as_json: bool = False) -> None:
    """The effects, then the likely next command."""
    if as_json:
        say_json(asdict(done) | {"next": following})
    else:
        say(*in_lines(done), f"Next: {following}")


def tell_change(campaign: Campaign, done: Done, as_json: bool, *, new_battles: bool = False) -> None:
    tell(done, Place(campaign.folder).likely_next(campaign, new_battles=new_battles), as_json)


def in_lines(done: Done) -> list[str]:
    return [*done.lines, *(f"Warning: {warning}" for warning in done.warnings), done.summary]
