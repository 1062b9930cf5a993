"""What the campaigns on Simple Combat have in common."""

from functools import cached_property

from fleetthrust.core.ruleset import RuleSet
from fleetthrust.rulesets.simple_combat.combat.dice import SimpleCombat
from fleetthrust.rulesets.simple_combat.state import AnyTheatre


class SimpleCombatRules(RuleSet[AnyTheatre]):
    @cached_property
    def simple_combat(self) -> SimpleCombat:
        return SimpleCombat(self.settings, self.tables.simple_combat)

    def clock(self, state: AnyTheatre, turn: int) -> str:
        return f"day {turn}"

    def pending(self, state: AnyTheatre) -> list[str]:
        return [each.id for each in state.fights.values() if each.at_table]
