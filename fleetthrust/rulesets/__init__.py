"""The registry. A new rule set is a folder beside this file and one line here."""

from importlib import import_module
from typing import Any

from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import RuleSet

DEFAULT = "fleet-thrust"
RULE_SETS = {
    "fleet-thrust": "fleetthrust.rulesets.fleet_thrust.rules:FleetThrust",
    "conquest": "fleetthrust.rulesets.conquest.rules:Conquest",
    "lightyear": "fleetthrust.rulesets.lightyear.rules:LightYear",
}


def rule_set(typed: str) -> tuple[str, type[RuleSet[Any]]]:
    """Its proper name and its class, imported only now."""
    problems = Problems()
    name = problems.at("rules").name("-".join(typed.replace("_", " ").split()), RULE_SETS, "rule set")
    if name is None:
        raise Refused(problems.found)
    module, _, kind = RULE_SETS[name].partition(":")
    return name, getattr(import_module(module), kind)
