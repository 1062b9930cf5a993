"""The registry. A new rule set is a folder beside this file and one line here."""

from typing import Any

from fleetthrust.core.later import imported
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import RuleSet

DEFAULT = "fleet-thrust"
RULE_SETS = {
    "fleet-thrust": "fleetthrust.rulesets.fleet_thrust.rules:FleetThrust",
    "conquest": "fleetthrust.rulesets.conquest.rules:Conquest",
    "lightyear": "fleetthrust.rulesets.lightyear.rules:LightYear",
    "galactic": "fleetthrust.rulesets.galactic.rules:Galactic",
    "fifty-points": "fleetthrust.rulesets.simple_combat.fifty_points.rules:FiftyPoints",
    "sector-assault": "fleetthrust.rulesets.simple_combat.sector_assault.rules:SectorAssault",
}
# Commands that need no campaign: the rule set whose tables each runs on, and its function of (rules, words, dice).
COMMANDS = {
    "skirmish": ("sector-assault", "fleetthrust.rulesets.simple_combat.skirmish:skirmish"),
}


def rule_set(typed: str) -> tuple[str, type[RuleSet[Any]]]:
    """Its proper name and its class, imported only now."""
    problems = Problems()
    name = problems.at("rules").name("-".join(typed.replace("_", " ").split()), RULE_SETS, "rule set")
    if name is None:
        raise Refused(problems.found)
    return name, imported(RULE_SETS[name])
