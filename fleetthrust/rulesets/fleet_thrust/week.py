"""The week's phases, in order."""

from collections.abc import Callable, Sequence

from fleetthrust.core.engine.context import Context
from fleetthrust.core.ruleset import Answers, Ask, Phase, Wait
from fleetthrust.rulesets.fleet_thrust.department import departments
from fleetthrust.rulesets.fleet_thrust.engagements import contested, raise_battles
from fleetthrust.rulesets.fleet_thrust.fallbacks import fall_back
from fleetthrust.rulesets.fleet_thrust.government.unrest import run_by_caretaker
from fleetthrust.rulesets.fleet_thrust.ground_movement import hold_ground, move_brigades
from fleetthrust.rulesets.fleet_thrust.launching import launch
from fleetthrust.rulesets.fleet_thrust.month import open_the_books
from fleetthrust.rulesets.fleet_thrust.movement import move_fleets
from fleetthrust.rulesets.fleet_thrust.orders import carry_out_orders
from fleetthrust.rulesets.fleet_thrust.state import Galaxy
from fleetthrust.rulesets.fleet_thrust.supply import trace_supply
from fleetthrust.rulesets.fleet_thrust.victory import capture_colonies, judge
from fleetthrust.rulesets.fleet_thrust.war import War


class Week:
    def __init__(self, war: Callable[[Galaxy], War]) -> None:
        self._war = war

    def phases(self) -> Sequence[Phase[Galaxy]]:
        return (
            Phase("opening", self._opening),
            Phase("orders", self._orders),
            Phase("movement", self._movement),
            Phase("battles", self._battles),
            Phase("aftermath", self._aftermath, after_battles=True),
        )

    def _opening(self, state: Galaxy, answers: Answers, ctx: Context) -> Wait:
        """Before anyone writes orders, so that players see their real money."""
        war = self._war(state)
        open_the_books(war, ctx)
        launch(war, ctx)
        trace_supply(war)
        for department in departments():
            department.open_week(war, ctx)
        outlaws = [name for name in run_by_caretaker(war) if war.squadrons_of(name) or war.brigades_of(name)]
        asked = (each for each in war.empires.values() if each.player or each.commanded or each.name in outlaws)
        return Wait([Ask(each.name) for each in asked])

    def _orders(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        war = self._war(state)
        fall_back(war, ctx)  # from a carried battle that has had its result since the opening
        carry_out_orders(war, {ask.empire: orders for ask, orders in answers.items()}, ctx)
        for department in departments():
            department.after_orders(war, ctx)
        state.orders_done = ctx.turn

    def _movement(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        war = self._war(state)
        move_fleets(war, ctx)
        move_brigades(war, contested(war).keys(), ctx)
        trace_supply(war)
        for department in departments():
            department.after_movement(war, ctx)

    def _battles(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        raise_battles(self._war(state), ctx)

    def _aftermath(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        war = self._war(state)
        fall_back(war, ctx)
        hold_ground(war)
        capture_colonies(war, ctx)
        for department in departments():
            department.close_week(war, ctx)
        judge(war, ctx)
