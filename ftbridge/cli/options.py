"""Arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from ftbridge.sheets.paper import Paper

# Typer's own check of a path would exit 2, where a file that cannot be read is a refusal in our words.
Files = Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)]
File = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]
Output = Annotated[
    Path | None, typer.Option("-o", "--output", metavar="FILE", readable=False, help="Write it to this file.")
]
Json = Annotated[bool, typer.Option("--json", help="Give JSON, for scripts.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file even if it may hold somebody's work.")]
PaperSize = Annotated[Paper, typer.Option("--paper", case_sensitive=False, help="The size of paper.")]
BattleId = Annotated[str, typer.Argument(metavar="BATTLE", help="Such as T1-1.")]
AnyEmpire = Annotated[str | None, typer.Argument(metavar="[EMPIRE]", help="Only this empire's.")]
Seed = Annotated[str | None, typer.Option("--seed", metavar="TEXT", help="Fixes the dice. Random if left out.")]
HouseRules = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="A house rule. May be repeated.")
]
Setup = Annotated[Path | None, typer.Option("--setup", metavar="FILE", readable=False, help="From a setup file.")]
Sample = Annotated[str | None, typer.Option("--sample", metavar="NAME", help="From a bundled sample.")]
Rules = Annotated[str | None, typer.Option("--rules", metavar="NAME", help="The rule set.")]
AskName = Annotated[str | None, typer.Option("--ask", metavar="NAME", help="Which decision, if several are waiting.")]


def names_in(typed: str | None) -> list[str]:
    """`Red, Blue`."""
    return [name.strip() for name in (typed or "").split(",") if name.strip()]


def house_rules(ctx: typer.Context, typed: list[str] | None) -> dict[str, str]:
    if wrong := [each for each in typed or () if "=" not in each]:
        ctx.fail(f'--set takes a name and a value, such as politics=false, not "{wrong[0]}".')
    return dict(each.split("=", 1) for each in typed or ())
