"""What the engine asks about a battle."""

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.ruleset import Combat
from fleetthrust.rulesets.fleet_thrust.combat import battles, staging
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
        war = self.rules.war(state)
        with staging.staging_new_battles(war, ctx):
            battles.apply(war, outcome, ctx)

    def call_off(self, state: Galaxy, battle_id: str, ctx: Context) -> None:
        war = self.rules.war(state)
        with staging.staging_new_battles(war, ctx):
            call_off(war, state.engagements[battle_id], ctx)

    def scenarios(self, state: Galaxy, battle_id: str) -> dict[str, str]:
        return staging.scenarios_for(self.rules.war(state), state.engagements[battle_id])

    def choose_scenario(self, state: Galaxy, battle_id: str, scenario: str, ctx: Context) -> None:
        staging.set_scenario(self.rules.war(state), state.engagements[battle_id], scenario)
