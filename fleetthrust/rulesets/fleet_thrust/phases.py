"""The week's phases, in order."""

from collections.abc import Sequence

from fleetthrust.core.engine.context import Context
from fleetthrust.core.ruleset import Answers, Ask, Phase, Turn, Wait
from fleetthrust.rulesets.fleet_thrust.combat.engagements import contested, raise_battles
from fleetthrust.rulesets.fleet_thrust.combat.victory import capture_colonies, judge
from fleetthrust.rulesets.fleet_thrust.department import departments
from fleetthrust.rulesets.fleet_thrust.economy.build_queue import launch
from fleetthrust.rulesets.fleet_thrust.economy.income import open_the_books
from fleetthrust.rulesets.fleet_thrust.movement.fallbacks import fall_back
from fleetthrust.rulesets.fleet_thrust.movement.fleets import move_fleets
from fleetthrust.rulesets.fleet_thrust.movement.supply import trace_supply
from fleetthrust.rulesets.fleet_thrust.movement.troops import hold_ground, move_brigades
from fleetthrust.rulesets.fleet_thrust.orders.carry_out import carry_out_orders
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.state import Galaxy


class FleetThrustTurn(Turn[Galaxy]):
    rules: FleetThrust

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
        war = self.rules.war(state)
        open_the_books(war, ctx)
        launch(war, ctx)
        trace_supply(war)
        for department in departments():
            department.open_week(war, ctx)
        outlaws = [name for name in war.run_by_caretaker() if war.squadrons_of(name) or war.brigades_of(name)]
        asked = (each for each in war.empires.values() if each.player or each.commanded or each.name in outlaws)
        return Wait([Ask(each.name) for each in asked])

    def _orders(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        war = self.rules.war(state)
        fall_back(war, ctx)  # from a carried battle that has had its result since the opening
        carry_out_orders(war, {ask.empire: orders for ask, orders in answers.items()}, ctx)
        for department in departments():
            department.after_orders(war, ctx)
        state.orders_done = ctx.turn

    def _movement(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        war = self.rules.war(state)
        move_fleets(war, ctx)
        move_brigades(war, contested(war).keys(), ctx)
        trace_supply(war)
        for department in departments():
            department.after_movement(war, ctx)

    def _battles(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        raise_battles(self.rules.war(state), ctx)

    def _aftermath(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        war = self.rules.war(state)
        fall_back(war, ctx)
        hold_ground(war)
        capture_colonies(war, ctx)
        for department in departments():
            department.close_week(war, ctx)
        judge(war, ctx)
