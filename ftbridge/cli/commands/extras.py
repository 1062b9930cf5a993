"""The commands that rule sets declare."""

import os
from collections.abc import Callable
from importlib import import_module
from typing import Annotated

import typer

from fleetthrust.core.dice import Dice
from fleetthrust.rulesets import COMMANDS
from ftbridge.cli.options import HouseRules, Json, Seed, house_rules
from ftbridge.cli.output import show


def extra(name: str) -> Callable[..., None]:
    rules, path = COMMANDS[name]
    module, _, member = path.partition(":")
    run = getattr(import_module(module), member)

    def command(
        ctx: typer.Context,
        words: Annotated[list[str], typer.Argument(metavar="WORDS...")],
        seed: Seed = None,
        settings: HouseRules = None,
        as_json: Json = False,
    ) -> None:
        from ftbridge.commands.new import bundled_rules

        show(
            run(bundled_rules(rules, house_rules(ctx, settings)), words, Dice(seed or os.urandom(12).hex(), 1)), as_json
        )

    command.__doc__ = run.__doc__
    return command
