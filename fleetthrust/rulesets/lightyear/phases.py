"""The phases of a week, and the verdict at its end."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.wording import listed
from fleetthrust.core.ruleset import Answers, Ask, Phase, Turn, Wait
from fleetthrust.rulesets.lightyear import movement, view
from fleetthrust.rulesets.lightyear.combat.engagements import raise_space_battles
from fleetthrust.rulesets.lightyear.combat.invasion import raise_ground_battles
from fleetthrust.rulesets.lightyear.economy import week
from fleetthrust.rulesets.lightyear.orders.carry_out import carry_out_orders
from fleetthrust.rulesets.lightyear.state import Cluster
from fleetthrust.rulesets.lightyear.war import War


class LightYearTurn(Turn[Cluster]):
    def phases(self) -> list[Phase[Cluster]]:
        return [
            Phase("opening", self._opening),
            Phase("movement", self._movement),
            Phase("planets", self._planets, after_battles=True),
            Phase("closing", self._closing, after_battles=True),
        ]

    def _opening(self, state: Cluster, answers: Answers, ctx: Context) -> Wait:
        war = self.rules.war(state)
        week.open_week(war, ctx)
        asked = [each.name for each in state.empires.values() if each.commanded or (each.player and not each.out)]
        return Wait([Ask(name) for name in asked + [each for each in war.outlaws_at_large() if war.units_of(each)]])

    def _movement(self, state: Cluster, answers: Answers, ctx: Context) -> None:
        war = self.rules.war(state)
        carry_out_orders(war, {ask.empire: orders for ask, orders in answers.items()}, ctx)
        movement.move_all(war, ctx)
        state.moved = ctx.turn
        view.scout(war, ctx.turn)
        week.after_movement(war, ctx)
        raise_space_battles(war, ctx)

    def _planets(self, state: Cluster, answers: Answers, ctx: Context) -> None:
        raise_ground_battles(self.rules.war(state), ctx)

    def _closing(self, state: Cluster, answers: Answers, ctx: Context) -> None:
        war = self.rules.war(state)
        week.close_week(war, ctx)
        movement.refuel(war, ctx)
        view.forget(war, ctx.turn)
        state.control.clear()
        for force in state.forces.values():
            force.action, force.objective = None, None
        judge(war, ctx)


def judge(war: War, ctx: Context) -> None:
    """The last imperial capital wins; so do allies who hold the last ones."""
    players = [each for each in war.state.empires.values() if each.player]
    for empire in players:
        if not empire.out and war.capital_of(empire.name) is None:
            empire.out = True
            text = f"{empire.name} has lost its imperial capital, and is out of the war."
            ctx.tell(text, EVERYBODY, News.DEFEAT, empire=empire.name)
    standing = [each.name for each in players if not each.out]
    if len(standing) < max(2, len(players)) and all(war.friendly(a, b) for a in standing for b in standing):
        war.state.winners = standing
    elif 0 < war.settings.turn_limit <= ctx.turn:
        largest = max(map(war.size_of, standing))
        war.state.winners = [each for each in standing if war.size_of(each) == largest]
    if war.state.winners is not None:
        ctx.tell(f"The war is over: {listed(war.state.winners) or 'nobody'} won.", EVERYBODY, News.VICTORY)
