"""The turn."""

from collections.abc import Sequence

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Answers, Ask, Phase, Wait
from fleetthrust.rulesets.simple_combat.fifty_points import calamities, economy, movement, victory
from fleetthrust.rulesets.simple_combat.fifty_points.combat import engagements, invasion
from fleetthrust.rulesets.simple_combat.fifty_points.orders.carry_out import Command
from fleetthrust.rulesets.simple_combat.fifty_points.state import Settlement
from fleetthrust.rulesets.simple_combat.phases import FightingTurn


class FiftyPointsTurn(FightingTurn[Settlement]):
    def phases(self) -> Sequence[Phase[Settlement]]:
        return [
            Phase("orders", self._ask),
            Phase("movement", self._move),
            Phase("combat", self.fight, after_battles=True),
            Phase("building", self._settle),
        ]

    def _ask(self, state: Settlement, answers: Answers, ctx: Context) -> Wait:
        war = self.rules.war(state)
        return Wait([Ask(name) for name in state.powers if war.fleets(name) or war.yards(name)])

    def _move(self, state: Settlement, answers: Answers, ctx: Context) -> None:
        war, unheard = self.rules.war(state), Context.on_trial(ctx.turn, {})  # an order is news once it bears fruit
        for ask, orders in answers.items():
            problems = Problems()
            Command(war, ask.empire, unheard).carry_out(orders, problems)
            for problem in problems.found:
                ctx.tell(f"An order is left out. {problem.message}", ask.empire, News.LAPSE, empire=ask.empire)
        for power in state.powers:
            calamities.strike(war, power, ctx)
        movement.move(war, ctx)
        movement.make_contact(war, ctx)
        engagements.plan(war, ctx)

    def _settle(self, state: Settlement, answers: Answers, ctx: Context) -> None:
        war = self.rules.war(state)
        invasion.approach(war, ctx)
        economy.build(war, ctx)
        victory.judge(war, ctx)
