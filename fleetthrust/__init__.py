"""The rules of the campaign games: no files, clock, terminal or network. What this file exports is the public API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fleetthrust.core.battle.model import Battle, Outcome
    from fleetthrust.core.battle.results import ResultForm
    from fleetthrust.core.output.sections import Description
    from fleetthrust.core.problems import Problem, Refused
    from fleetthrust.core.ruleset import RuleSet

__all__ = ["Battle", "Description", "Outcome", "Problem", "Refused", "ResultForm", "RuleSet"]

_HOMES = {
    "battle.model": ("Battle", "Outcome"),
    "problems": ("Problem", "Refused"),
    "battle.results": ("ResultForm",),
    "ruleset": ("RuleSet",),
    "output.sections": ("Description",),
}


def __getattr__(name: str) -> Any:
    """Imports a name only when it is used, so that using one rule does not load them all."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"fleetthrust.core.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
