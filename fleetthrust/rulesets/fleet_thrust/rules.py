"""Fleet Thrust as the engine sees it: the week's phases, and where each question is answered."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from fleetthrust.core.battle import Battle, Outcome
from fleetthrust.core.context import Context
from fleetthrust.core.dice import Dice
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import ORDERS, Answers, Ask, Choice, OrdersForm, Phase, Review, RuleSet, View, Wait
from fleetthrust.core.sections import Description, Section
from fleetthrust.rulesets.fleet_thrust import adjustments, battles, soundness
from fleetthrust.rulesets.fleet_thrust.caretaker import caretaker
from fleetthrust.rulesets.fleet_thrust.choices import choices
from fleetthrust.rulesets.fleet_thrust.engagements import contested, raise_battles
from fleetthrust.rulesets.fleet_thrust.fallbacks import fall_back
from fleetthrust.rulesets.fleet_thrust.generate import generate
from fleetthrust.rulesets.fleet_thrust.ground_movement import hold_ground, move_brigades
from fleetthrust.rulesets.fleet_thrust.launching import launch
from fleetthrust.rulesets.fleet_thrust.month import open_the_books
from fleetthrust.rulesets.fleet_thrust.movement import move_fleets
from fleetthrust.rulesets.fleet_thrust.orders import carry_out_orders, check_orders
from fleetthrust.rulesets.fleet_thrust.orders_form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.rulings import RULINGS
from fleetthrust.rulesets.fleet_thrust.settings import FleetThrustSettings
from fleetthrust.rulesets.fleet_thrust.setup import start
from fleetthrust.rulesets.fleet_thrust.setup_form import FleetThrustSetup
from fleetthrust.rulesets.fleet_thrust.state import Galaxy
from fleetthrust.rulesets.fleet_thrust.status import status
from fleetthrust.rulesets.fleet_thrust.supply import trace_supply
from fleetthrust.rulesets.fleet_thrust.tables import Tables
from fleetthrust.rulesets.fleet_thrust.victory import capture_colonies, judge
from fleetthrust.rulesets.fleet_thrust.view import seen_by
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.rulesets.fleet_thrust.yard_sheet import yards
from fleetthrust.ships.catalogue import design_details, design_list


class FleetThrust(RuleSet[Galaxy]):
    title = "Fleet Thrust"
    credit = "Fleet Thrust by Chris DeBoe, with the economy of the LightYear draft rules"
    table_files = ("fleet-thrust", "full-thrust", "dirtside", "lightyear")
    tables_type = Tables
    state_type = Galaxy
    settings_form = FleetThrustSettings
    setup_form = FleetThrustSetup
    order_forms: ClassVar[Mapping[str, type[OrdersForm]]] = {ORDERS: WeeklyOrders}
    adjustment_forms = adjustments.FORMS

    settings: FleetThrustSettings
    tables: Tables

    def war(self, state: Galaxy) -> War:
        return War(state, self.settings, self.tables)

    # The week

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
        war = self.war(state)
        open_the_books(war, ctx)
        launch(war, ctx)
        trace_supply(war)
        return Wait([Ask(empire) for empire in war.empires])

    def _orders(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        war = self.war(state)
        fall_back(war, ctx)  # from a carried battle that has had its result since the opening
        carry_out_orders(war, {ask.empire: orders for ask, orders in answers.items()}, ctx)
        state.orders_done = ctx.turn

    def _movement(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        war = self.war(state)
        move_fleets(war, ctx)
        move_brigades(war, contested(war).keys(), ctx)
        trace_supply(war)

    def _battles(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        raise_battles(self.war(state), ctx)

    def _aftermath(self, state: Galaxy, answers: Answers, ctx: Context) -> None:
        war = self.war(state)
        fall_back(war, ctx)
        hold_ground(war)
        capture_colonies(war, ctx)
        judge(war, ctx)

    # The start and the end

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        return generate(players, self.settings, self.tables.fleet_thrust.start, dice)

    def start(self, setup: FleetThrustSetup, ctx: Context) -> Galaxy:
        return start(setup, self.settings, self.tables, ctx)

    def empires(self, state: Galaxy) -> list[str]:
        return list(state.empires)

    def clock(self, state: Galaxy, turn: int) -> str:
        return f"week {turn}"

    def winners(self, state: Galaxy) -> list[str] | None:
        return state.winners

    # Battles

    def pending(self, state: Galaxy) -> list[str]:
        return [each.id for each in sorted(state.engagements.values(), key=lambda e: e.number) if not each.waits]

    def battle(self, state: Galaxy, battle_id: str) -> Battle:
        return battles.as_battle(self.war(state), state.engagements[battle_id])

    def resolve(self, state: Galaxy, battle_id: str, ctx: Context) -> Outcome:
        return battles.resolve(self.war(state), state.engagements[battle_id], ctx)

    def apply(self, state: Galaxy, outcome: Outcome, ctx: Context) -> None:
        battles.apply(self.war(state), outcome, ctx)

    def carry_limit(self) -> int:
        return self.settings.carry_limit

    # One empire's side of things

    def view(self, whole: View[Galaxy], viewer: str) -> View[Galaxy]:
        return View(viewer, whole.turn, seen_by(self.war(whole.state), viewer).state, whole.balances)

    def choices(self, view: View[Galaxy], ask: Ask) -> list[Choice]:
        return choices(self.war(view.state), ask.empire)

    def check(self, view: View[Galaxy], ask: Ask, orders: WeeklyOrders) -> Review:
        return check_orders(self.war(view.state), ask.empire, orders, view.turn, view.balances)

    def caretaker(self, view: View[Galaxy], ask: Ask, dice: Dice) -> dict[str, Any]:
        return caretaker(self.war(view.state), ask.empire, view.turn, view.balances, dice)

    def describe(self, view: View[Galaxy], topic: str, subject: str | None = None) -> Description:
        war, problems = self.war(view.state), Problems()
        if topic == "status":
            return status(war, view.balances)
        if topic == "yards":
            empires = [problems.name(subject, war.empires, "empire") or ""] if subject else list(war.empires)
            problems.refuse()
            return yards(war, empires, view.turn, view.balances)
        if topic == "designs" and subject is None:
            return design_list(war.designs.values())
        if topic == "designs" and (design := problems.find(str(subject), war.designs, "design")):
            return design_details(design, self.tables.full_thrust)
        raise Refused(problems.found or f"{self.title} has nothing to show about {topic}.")

    # The referee

    def rulings(self) -> list[Section]:
        return [Section(title, lines) for title, lines in RULINGS.items()]

    def adjust(self, state: Galaxy, change: Any, ctx: Context, problems: Problems) -> None:
        adjustments.adjust(self.war(state), change, ctx, problems)

    def rules_changed(self, state: Galaxy, ctx: Context, problems: Problems) -> None:
        soundness.follow_house_rule(self.war(state), ctx, problems)

    def faults(self, state: Galaxy) -> list[str]:
        return list(soundness.faults(self.war(state)))
