"""What a campaign on Simple Combat inherits: its battles, and the phase in which they are fought."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any, TypeVar

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Answers, Ask, Choice, Phase, Phrase, Review, RuleSet, View, Wait
from fleetthrust.rulesets.simple_combat import allocating, battles
from fleetthrust.rulesets.simple_combat.allocating import ALLOCATE
from fleetthrust.rulesets.simple_combat.resolver import Combat, Log, allocate
from fleetthrust.rulesets.simple_combat.state import Fight, Theatre

S = TypeVar("S", bound=Theatre)


class SimpleCombatRules(RuleSet[S]):
    @cached_property
    def combat(self) -> Combat:
        return Combat(self.settings, self.tables.simple_combat)

    @abstractmethod
    def after_fight(self, state: S, fight: Fight, ctx: Context) -> None:
        """Takes a finished fight into the campaign, however it was settled. It may begin another."""

    @abstractmethod
    def after_calling_off(self, state: S, fight: Fight, ctx: Context) -> None:
        """Sees that the same fight does not begin again in this turn."""

    @abstractmethod
    def turn_choices(self, view: View[S], ask: Ask) -> list[Choice]: ...

    @abstractmethod
    def check_turn(self, view: View[S], ask: Ask, orders: Any) -> Review: ...

    @abstractmethod
    def turn_caretaker(self, view: View[S], ask: Ask, dice: Dice) -> dict[str, Any]: ...

    # The phase

    def fighting(self, name: str, next_fight: Callable[[S, Context], bool] | None = None) -> Phase[S]:
        """Is not passed while a fight is left. `next_fight` may then begin one more, and says whether it did."""

        def run(state: S, answers: Answers, ctx: Context) -> Wait | None:
            self._take_allocations(state, answers, ctx)
            while state.fights or (next_fight and next_fight(state, ctx)):
                fight = next((each for each in state.fights.values() if not each.at_table), None)
                if fight is None:
                    return Wait([], again=True)
                self.combat.play(fight, ctx.dice, _log(fight, ctx))
                if not fight.over:
                    ctx.tell(allocating.situation(fight), fight.sides)
                    return Wait([Ask(allocating.rolling(fight).owner, ALLOCATE)], again=True)
                ctx.fought()
                self.after_fight(state, state.fights.pop(fight.id), ctx)
            return None

        return Phase(name, run, after_battles=True)

    def _take_allocations(self, state: S, answers: Answers, ctx: Context) -> None:
        for ask, orders in answers.items():
            if ask.name == ALLOCATE:
                fight, problems = _asked_about(state), Problems()
                allocating.carry_out(self.combat, fight, orders, problems, _log(fight, ctx))
                if problems:  # a house rule came between the orders and the turn
                    ctx.tell(f"{problems.found[0].message} The automatic rule stands in.", ask.empire)
                    allocate(fight, self.combat.automatic(fight, allocating.rolling(fight)), _log(fight, ctx))

    # The table

    def pending(self, state: S) -> list[str]:
        return [each.id for each in state.fights.values() if each.at_table]

    def battle(self, state: S, battle_id: str) -> Battle:
        return battles.as_battle(self.combat, state.fights[battle_id])

    def resolve(self, state: S, battle_id: str, ctx: Context) -> Outcome:
        fight = deepcopy(state.fights[battle_id])
        self.combat.play(fight, ctx.dice, _log(fight, ctx))
        return battles.outcome_of(self.combat, fight)

    def apply(self, state: S, outcome: Outcome, ctx: Context) -> None:
        fight = state.fights.pop(outcome.battle)
        battles.take_outcome(self.combat, fight, outcome)
        self.after_fight(state, fight, ctx)

    def call_off(self, state: S, battle_id: str, ctx: Context) -> None:
        self.after_calling_off(state, state.fights.pop(battle_id), ctx)

    # Decisions

    def choices(self, view: View[S], ask: Ask) -> list[Choice]:
        if ask.name == ALLOCATE:
            return allocating.choices(self.combat, _asked_about(view.state))
        return self.turn_choices(view, ask)

    def check(self, view: View[S], ask: Ask, orders: Any) -> Review:
        if ask.name == ALLOCATE:
            return allocating.check(self.combat, _asked_about(view.state), orders)
        return self.check_turn(view, ask, orders)

    def caretaker(self, view: View[S], ask: Ask, dice: Dice) -> dict[str, Any]:
        if ask.name == ALLOCATE:
            return allocating.caretaker(self.combat, _asked_about(view.state))
        return self.turn_caretaker(view, ask, dice)

    def phrases(self) -> Sequence[Phrase]:
        return allocating.PHRASES

    def unit_names(self, view: View[S]) -> list[str]:
        return [ship.name for fight in view.state.fights.values() for ship in fight.ships if ship.owner == view.viewer]

    def other_names(self, view: View[S]) -> list[str]:
        return [ship.name for fight in view.state.fights.values() for ship in fight.ships if ship.owner != view.viewer]


def _asked_about(state: Theatre) -> Fight:
    return next(each for each in state.fights.values() if each.rolling)


def _log(fight: Fight, ctx: Context) -> Log:
    return lambda line: ctx.tell(line, fight.sides)
