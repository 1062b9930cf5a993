"""Whose an imported design is."""

from typing import Any

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.runner import Runner
from ftbridge.commands.change import Change

OWNER = "owner"  # a rule set has owned designs by having this kind of adjustment


def owners_of(runner: Runner, name: str) -> list[str]:
    """Empty for a common design."""
    details: Any = runner.rules.designs.details(runner.view(), name)
    return list(details.data.get("owners", []))


def give(change: Change, name: str, owners: list[str]) -> list[str]:
    return change.play(journal.Adjust(OWNER, {"name": name, "owner": owners}, "Imported from a file"))
