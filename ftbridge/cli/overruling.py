"""What the commands that roll dice say when a played result stops them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from fleetthrust.core.problems import Problem, Refused
from ftbridge.cli.place import Place
from ftbridge.commands.sent_results import WAITS

Overrule = Annotated[
    bool, typer.Option("--overrule", help="Let dice settle a battle even if a played result awaits confirmation.")
]


@contextmanager
def ways_past_results(here: Place) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        played = [str(each.path[1]) for each in refusal.problems if each.path[:1] == (WAITS,)]
        if not played:
            raise
        ways = [
            f"To read it: {here.command('results', 'show', played[0])}",
            f"To confirm it: {here.command('results', 'accept', played[0])}",
            "To go on all the same, add --overrule.",
        ]
        raise Refused([*refusal.problems, *(Problem(f"  {way}") for way in ways)]) from None
