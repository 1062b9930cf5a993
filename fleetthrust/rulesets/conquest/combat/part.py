"""What the engine asks about a pending battle."""

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.ruleset import Combat
from fleetthrust.rulesets.conquest.combat.battles import as_battle
from fleetthrust.rulesets.conquest.combat.dice import resolve
from fleetthrust.rulesets.conquest.combat.engagements import call_off
from fleetthrust.rulesets.conquest.combat.losses import take_result
from fleetthrust.rulesets.conquest.combat.staging import restage, scenarios_for
from fleetthrust.rulesets.conquest.state import Realm


class ConquestCombat(Combat[Realm]):
    def battle(self, state: Realm, battle_id: str) -> Battle:
        return as_battle(self.rules.war(state), state.engagements[battle_id])

    def resolve(self, state: Realm, battle_id: str, ctx: Context) -> Outcome:
        return resolve(self.rules.war(state), state.engagements[battle_id], ctx)

    def apply(self, state: Realm, outcome: Outcome, ctx: Context) -> None:
        take_result(self.rules.war(state), outcome, ctx)

    def call_off(self, state: Realm, battle_id: str, ctx: Context) -> None:
        call_off(self.rules.war(state), battle_id, ctx)

    def scenarios(self, state: Realm, battle_id: str) -> dict[str, str]:
        return scenarios_for(self.rules.war(state), state.engagements[battle_id])

    def choose_scenario(self, state: Realm, battle_id: str, scenario: str, ctx: Context) -> None:
        restage(self.rules.war(state), state.engagements[battle_id], scenario, ctx.dice)
