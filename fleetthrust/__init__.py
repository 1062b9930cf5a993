"""The rules of the campaign games: no files, clock, terminal or network. What this file exports is the public API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fleetthrust.core.battle import Battle, Outcome
    from fleetthrust.core.problems import Problem, Refused
    from fleetthrust.core.results import ResultForm
    from fleetthrust.core.ruleset import RuleSet
    from fleetthrust.core.sections import Description

__all__ = ["Battle", "Description", "Outcome", "Problem", "Refused", "ResultForm", "RuleSet"]

_HOMES = {
    "battle": ("Battle", "Outcome"),
    "problems": ("Problem", "Refused"),
    "results": ("ResultForm",),
    "ruleset": ("RuleSet",),
    "sections": ("Description",),
}


def __getattr__(name: str) -> Any:
    """Imports a name only when it is used, so that using one rule does not load them all."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"fleetthrust.core.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
