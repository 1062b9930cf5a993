"""Runs a campaign and prints its battles. What this file exports is the public API; the rest is free to change."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fleetthrust.core.problems import Problem, Refused
    from ftbridge.campaign import Campaign, Done
    from ftbridge.intake import Source, read_source
    from ftbridge.intake.designs.files import read_design_file

__all__ = ["Campaign", "Done", "Problem", "Refused", "Source", "read_design_file", "read_source"]

_HOMES = {
    "ftbridge.campaign": ("Campaign", "Done"),
    "ftbridge.intake": ("Source", "read_source"),
    "ftbridge.intake.designs.files": ("read_design_file",),
    "fleetthrust.core.problems": ("Problem", "Refused"),
}


def __getattr__(name: str) -> Any:
    """Imports a name only when it is used, so that `--help` starts at once."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(module), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
