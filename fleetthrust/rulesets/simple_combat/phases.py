"""The phase in which fights are fought."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Answers, Ask, Turn, Wait
from fleetthrust.rulesets.simple_combat.combat.dice import allocate, log
from fleetthrust.rulesets.simple_combat.orders import ALLOCATE, Allocate, carry_out
from fleetthrust.rulesets.simple_combat.reports import situation
from fleetthrust.rulesets.simple_combat.state import AnyTheatre, Fight


class FightingTurn(Turn[AnyTheatre]):
    def fight(self, state: AnyTheatre, answers: Answers, ctx: Context) -> Wait | None:
        """Is not passed while a fight is left."""
        for ask, orders in answers.items():
            if ask.name == ALLOCATE:
                self._allocate(state.fight_in_hand, orders, ctx)
        while state.fights or self.rules.combat.next_fight(state, ctx):
            fight = next((each for each in state.fights.values() if not each.at_table), None)
            if fight is None:
                return Wait([], again=True)
            self.rules.simple_combat.play(fight, ctx)
            if not fight.over:
                log(fight, ctx, situation(fight), empire=fight.roller.owner, unit=fight.roller.name)
                return Wait([Ask(fight.roller.owner, ALLOCATE)], again=True)
            ctx.fought()
            self.rules.combat.after_fight(state, state.fights.pop(fight.id), ctx)
        return None

    def _allocate(self, fight: Fight, orders: Allocate, ctx: Context) -> None:
        combat, ship, problems = self.rules.simple_combat, fight.roller, Problems()
        carry_out(combat, fight, orders, problems, ctx)
        if problems:  # a house rule came between the orders and the turn
            text = f"{problems.found[0].message} The automatic rule stands in."
            ctx.tell(text, ship.owner, News.LAPSE, empire=ship.owner, battle=fight.id, unit=ship.name)
            allocate(fight, combat.automatic(fight, ship), ctx)
