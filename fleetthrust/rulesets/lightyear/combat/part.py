"""Pending battles: showing them, rolling for them and taking their results."""

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.ruleset import Combat
from fleetthrust.rulesets.lightyear.combat.battles import as_battle
from fleetthrust.rulesets.lightyear.combat.dice import Fight
from fleetthrust.rulesets.lightyear.combat.losses import apply, note_control
from fleetthrust.rulesets.lightyear.state import Cluster


class LightYearCombat(Combat[Cluster]):
    def battle(self, state: Cluster, battle_id: str) -> Battle:
        return as_battle(self.rules.war(state), state.engagements[battle_id])

    def resolve(self, state: Cluster, battle_id: str, ctx: Context) -> Outcome:
        return Fight(self.rules.war(state), state.engagements[battle_id], ctx).outcome()

    def apply(self, state: Cluster, outcome: Outcome, ctx: Context) -> None:
        apply(self.rules.war(state), outcome, ctx)

    def call_off(self, state: Cluster, battle_id: str, ctx: Context) -> None:
        """Nobody has won it, so nobody lands, lifts off or commands the system by it."""
        engagement = state.engagements.pop(battle_id)
        if engagement.kind == "space":
            note_control(self.rules.war(state), engagement, [False, False], ctx.turn)
