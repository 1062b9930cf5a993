"""Puts the commands together, in the order that a campaign meets them."""

from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from fleetthrust import rulesets
from fleetthrust.core.problems import Refused
from ftbridge.cli.exit_codes import INTERRUPTED, REFUSED
from ftbridge.cli.output import say, warn
from ftbridge.cli.place import Place

COMMANDS = {
    "demo": "demo:demo",
    "new": "new:new",
    "serve": "serve:serve",
    "doctor": "doctor:doctor",
    "status": "turns:status",
    "standings": "turns:standings",
    "turn": "turns:turn",
    "battles": "battles:battles",
    "print": "printing:print_packs",
    "resolve": "battles:resolve",
    "call-off": "battles:call_off",
    "scenario": "battles:scenario",
    "odds": "battles:odds",
    "report": "reports:report",
    "dispatch": "battles:dispatch",
    "fleet": "fleet:fleet",
    "map": "maps:draw_map",
    "chronicle": "chronicle:chronicle",
    "ledger": "books:ledger",
    "yards": "books:yards",
    "convert": "books:convert",
    "join": "membership:join",
    "leave": "membership:leave",
    "history": "referee:history",
    "undo": "referee:undo",
    "redo": "referee:redo",
    "adjust": "referee:adjust",
    "export": "referee:export",
    "verify": "referee:verify",
    "restore": "restore:restore",
    "autoplay": "turns:autoplay",
    "balance": "balance:balance",
    "orders": "orders:app",
    "results": "results:app",
    "designs": "designs:app",
    "rules": "rules:app",
}
OPEN_ENDED = {
    "convert": {"ignore_unknown_options": True},  # a word such as -100 is a number to these two, not an option
    "adjust": {"ignore_unknown_options": True},
    "turn": {"ignore_unknown_options": True, "allow_extra_args": True},  # for a rule set's own flags
}


class _Commands(TyperGroup):
    """Imports and builds only the command that is asked for, since building them all takes longer than most run."""

    def list_commands(self, ctx: Any) -> list[str]:
        return [*COMMANDS, *rulesets.COMMANDS]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        names = self.list_commands(ctx)
        for name in [cmd_name] if cmd_name in names else names:  # a typo needs them all, for the nearest
            if name not in self.commands:
                self.commands[name] = _built(name)
        return self.commands.get(cmd_name)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Refused as refusal:
            warn(*map(str, refusal.problems))
            raise typer.Exit(REFUSED) from None
        except KeyboardInterrupt:
            warn("", "Stopped. A change is saved whole or not at all: `ftbridge history` shows what was.")
            raise typer.Exit(INTERRUPTED) from None


def _built(name: str) -> Any:
    module, _, member = COMMANDS.get(name, "extras:extra").partition(":")
    made = getattr(import_module(f"ftbridge.cli.commands.{module}"), member)
    made = made if name in COMMANDS else made(name)
    holder = typer.Typer(add_completion=False, rich_markup_mode=None)
    if isinstance(made, typer.Typer):
        holder.add_typer(made, name=name)
    else:
        holder.command(name, context_settings=OPEN_ENDED.get(name))(made)
    return typer.main.get_group(holder).commands[name]


# No rich markup, since a usage error quotes what was typed.
app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"ftbridge {version('ftbridge')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def ftbridge(
    ctx: typer.Context,
    folder: Annotated[
        Path, typer.Option("-C", "--campaign", metavar="DIR", readable=False, help="The campaign's folder.")
    ] = Path(),
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Runs a tabletop space campaign, and prints its battles for Full Thrust and Dirtside II.

    New here? To open the pages: ftbridge serve --lan
    """
    ctx.obj = Place(folder)
    if ctx.invoked_subcommand is None:
        say(
            "ftbridge runs a tabletop space campaign, and prints its battles for Full Thrust and Dirtside II.",
            "",
            "To open the pages, in your browser and on the players' phones, run:",
            "",
            f"  {ctx.obj.command('serve', '--lan')}",
            "",
            "Run it in your campaign's folder, or in an empty one to start a campaign there.",
            "",
            "  ftbridge demo      plays a sample, and leaves PDFs to look at",
            "  ftbridge doctor    checks this computer",
            "  ftbridge --help    lists every command",
        )
