"""The week's phases, in order."""

from collections.abc import Sequence

from fleetthrust.core.engine.context import Context
from fleetthrust.core.ruleset import Answers, Ask, Phase, Turn, Wait
from fleetthrust.economy import gifts, policies, research
from fleetthrust.rulesets.fleet_thrust.combat.engagements import contested, raise_battles
from fleetthrust.rulesets.fleet_thrust.combat.staging import staging_new_battles
from fleetthrust.rulesets.fleet_thrust.combat.victory import capture_colonies, judge
from fleetthrust.rulesets.fleet_thrust.economy.build_queue import launch
from fleetthrust.rulesets.fleet_thrust.economy.government import unrest
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import rulers
from fleetthrust.rulesets.fleet_thrust.economy.income import open_the_books
from fleetthrust.rulesets.fleet_thrust.economy.intelligence import agents, watch
from fleetthrust.rulesets.fleet_thrust.economy.service import crews, duties, officers, raids
from fleetthrust.rulesets.fleet_thrust.economy.works import finishing, refits, stockpiles
from fleetthrust.rulesets.fleet_thrust.movement.fallbacks import fall_back
from fleetthrust.rulesets.fleet_thrust.movement.fleets import move_fleets
from fleetthrust.rulesets.fleet_thrust.movement.supply import trace_supply
from fleetthrust.rulesets.fleet_thrust.movement.troops import hold_ground, move_brigades
from fleetthrust.rulesets.fleet_thrust.orders.carry_out import carry_out_orders
from fleetthrust.rulesets.fleet_thrust.orders.organising import organise_the_unhurt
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
        unrest.send_pirates_back(war)
        if war.opens_a_month(ctx.turn):
            stockpiles.close_month(war, ctx)
        crews.man_new_ships(war, ctx.turn)
        organise_the_unhurt(war, ctx)
        for empire in war.empires.values():
            officers.call_the_roll(war, empire, ctx)
            officers.replace_the_fallen(war, empire, ctx)
        if war.opens_a_month(ctx.turn):
            agents.copy_the_books(war, ctx)
        watch.keep_watch(war, ctx)
        for empire in war.empires.values():
            agents.hear_back(war, empire, ctx)
        outlaws = [name for name in war.run_by_caretaker() if war.squadrons_of(name) or war.brigades_of(name)]
        asked = (each for each in war.empires.values() if each.player or each.commanded or each.name in outlaws)
        return Wait([Ask(each.name) for each in asked])

    def _orders(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        war = self.rules.war(state)
        fall_back(war, ctx)  # from a carried battle that has had its result since the opening
        carry_out_orders(war, {ask.empire: orders for ask, orders in answers.items()}, ctx)
        for ruler in rulers(war).values():
            policies.stand_down(ruler, ctx)
        research.roll(rulers(war), ctx)
        gifts.exchange(rulers(war), ctx)
        crews.man_new_ships(war, ctx.turn)  # those launched early
        for empire in war.empires.values():
            officers.call_the_roll(war, empire, ctx)
            duties.hunt(war, empire, ctx)
        if war.opens_a_month(ctx.turn):
            raids.count_the_cost(war, ctx)
        if war.settings.fog:
            watch.end_lost_chases(war, ctx)
        state.orders_done = ctx.turn

    def _movement(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        war = self.rules.war(state)
        move_fleets(war, ctx)
        move_brigades(war, contested(war).keys(), ctx)
        trace_supply(war)
        raids.note_raiders(war)
        watch.keep_watch(war, ctx)
        for empire in war.players() if war.settings.fog else ():
            watch.read_sensors(war, empire, ctx)

    def _battles(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        war = self.rules.war(state)
        with staging_new_battles(war, ctx):
            raise_battles(war, ctx)

    def _aftermath(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        war = self.rules.war(state)
        fall_back(war, ctx)
        hold_ground(war)
        capture_colonies(war, ctx)
        finishing.finish_projects(war, ctx)
        refits.forget_lost_launches(war)
        crews.train(war, ctx)
        judge(war, ctx)
