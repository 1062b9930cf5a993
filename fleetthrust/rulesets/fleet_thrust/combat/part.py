"""What the engine asks about a battle."""

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.ruleset import Combat
from fleetthrust.rulesets.fleet_thrust.combat import battles
from fleetthrust.rulesets.fleet_thrust.combat.engagements import call_off
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.state import Galaxy


class FleetThrustCombat(Combat[Galaxy]):
    rules: FleetThrust

    def expected(self, state: Galaxy) -> list[str]:
        return [each.id for each in sorted(state.engagements.values(), key=lambda e: e.number) if each.waits]

    def battle(self, state: Galaxy, battle_id: str) -> Battle:
        return battles.as_battle(self.rules.war(state), state.engagements[battle_id])

    def resolve(self, state: Galaxy, battle_id: str, ctx: Context) -> Outcome:
        return battles.resolve(self.rules.war(state), state.engagements[battle_id], ctx)

    def beyond_the_table(self, state: Galaxy, outcome: Outcome, ctx: Context) -> Outcome:
        return battles.beyond_the_table(self.rules.war(state), outcome, ctx)

    def apply(self, state: Galaxy, outcome: Outcome, ctx: Context) -> None:
        battles.apply(self.rules.war(state), outcome, ctx)

    def call_off(self, state: Galaxy, battle_id: str, ctx: Context) -> None:
        call_off(self.rules.war(state), state.engagements[battle_id], ctx)
