"""Fleet Thrust as the engine sees it: where each question is answered."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.later import imported_later
from fleetthrust.core.output.sections import Description, Section
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Ask, Choice, Phase, Phrase, Review, RuleSet, View
from fleetthrust.rulesets.fleet_thrust.settings import FleetThrustSettings
from fleetthrust.rulesets.fleet_thrust.state import Galaxy
from fleetthrust.rulesets.fleet_thrust.war import War

if TYPE_CHECKING:
    from fleetthrust.core.output.chart import Chart
    from fleetthrust.rulesets.fleet_thrust.orders_form import WeeklyOrders
    from fleetthrust.rulesets.fleet_thrust.setup_form import FleetThrustSetup
    from fleetthrust.rulesets.fleet_thrust.tables import Tables


class FleetThrust(RuleSet[Galaxy]):
    """Each part is imported by the method that uses it, so that a command loads only the rules that it needs."""

    title = "Fleet Thrust"
    credit = "Fleet Thrust by Chris DeBoe, with the economy of the LightYear draft rules"
    table_files = (
        "fleet-thrust",
        "full-thrust",
        "dirtside",
        "ground-forces",
        "lightyear",
        "lightyear-government",
        "lightyear-works",
        "lightyear-service",
        "lightyear-intelligence",
    )
    tables_type = imported_later(f"{__package__}.tables:Tables")
    state_type = Galaxy
    settings_form = FleetThrustSettings
    setup_form = imported_later(f"{__package__}.setup_form:FleetThrustSetup")
    order_forms = imported_later(f"{__package__}.orders_form:FORMS")
    adjustment_forms = imported_later(f"{__package__}.adjustments:FORMS")

    settings: FleetThrustSettings
    tables: Tables

    def war(self, state: Galaxy) -> War:
        return War(state, self.settings, self.tables)

    # The week

    def phases(self) -> Sequence[Phase[Galaxy]]:
        from fleetthrust.rulesets.fleet_thrust.week import Week

        return Week(self.war).phases()

    # The start and the end

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        from fleetthrust.rulesets.fleet_thrust.generate import generate

        return generate(players, self.settings, self.tables.fleet_thrust.start, dice)

    def start(self, setup: FleetThrustSetup, ctx: Context) -> Galaxy:
        from fleetthrust.rulesets.fleet_thrust.setup import start

        return start(setup, self.settings, self.tables, ctx)

    def empires(self, state: Galaxy) -> list[str]:
        return list(state.empires)

    def players(self, state: Galaxy) -> list[str]:
        return [each.name for each in state.empires.values() if each.player or each.commanded]

    def clock(self, state: Galaxy, turn: int) -> str:
        return f"week {turn}"

    def winners(self, state: Galaxy) -> list[str] | None:
        return state.winners

    def admit(self, state: Galaxy, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.fleet_thrust.newcomers import admit

        admit(self.war(state), empire, at, ctx, problems)

    def disband(self, state: Galaxy, empire: str, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.fleet_thrust.disbanding import disband

        disband(self.war(state), empire, ctx)

    # Battles

    def pending(self, state: Galaxy) -> list[str]:
        return [each.id for each in sorted(state.engagements.values(), key=lambda e: e.number) if not each.waits]

    def expected(self, state: Galaxy) -> list[str]:
        return [each.id for each in sorted(state.engagements.values(), key=lambda e: e.number) if each.waits]

    def battle(self, state: Galaxy, battle_id: str) -> Battle:
        from fleetthrust.rulesets.fleet_thrust import battles

        return battles.as_battle(self.war(state), state.engagements[battle_id])

    def resolve(self, state: Galaxy, battle_id: str, ctx: Context) -> Outcome:
        from fleetthrust.rulesets.fleet_thrust import battles

        return battles.resolve(self.war(state), state.engagements[battle_id], ctx)

    def beyond_the_table(self, state: Galaxy, outcome: Outcome, ctx: Context) -> Outcome:
        from fleetthrust.rulesets.fleet_thrust import battles

        return battles.beyond_the_table(self.war(state), outcome, ctx)

    def apply(self, state: Galaxy, outcome: Outcome, ctx: Context) -> None:
        from fleetthrust.rulesets.fleet_thrust import battles

        battles.apply(self.war(state), outcome, ctx)

    def call_off(self, state: Galaxy, battle_id: str, ctx: Context) -> None:
        from fleetthrust.rulesets.fleet_thrust.engagements import call_off

        call_off(self.war(state), state.engagements[battle_id], ctx)

    def designs(self, view: View[Galaxy]) -> Mapping[str, object]:
        return {**view.state.elements, **view.state.designs}

    def dice_deadline(self, carried: int) -> int:
        """No battle is carried past the turn limit, or carrying would dodge the verdict."""
        deadline = carried + self.settings.carry_limit
        return min(deadline, max(carried, self.settings.turn_limit or deadline))

    # One empire's side of things

    @property
    def has_fog(self) -> bool:
        return bool(self.settings.fog)

    def view(self, whole: View[Galaxy], viewer: str) -> View[Galaxy]:
        from fleetthrust.rulesets.fleet_thrust.view import view_of

        return view_of(self.war(whole.state), whole, viewer)

    def choices(self, view: View[Galaxy], ask: Ask) -> list[Choice]:
        from fleetthrust.rulesets.fleet_thrust.choices import choices

        return choices(self.war(view.state), ask.empire, view.balances)

    def check(self, view: View[Galaxy], ask: Ask, orders: WeeklyOrders) -> Review:
        from fleetthrust.rulesets.fleet_thrust.orders import check_orders

        return check_orders(self.war(view.state), ask.empire, orders, view.turn, view.balances)

    def caretaker(self, view: View[Galaxy], ask: Ask, dice: Dice) -> dict[str, Any]:
        from fleetthrust.rulesets.fleet_thrust.caretaker.weekly import caretaker

        return caretaker(self.war(view.state), ask.empire, view.turn, view.balances, dice)

    def left_to_caretaker(self, state: Galaxy) -> list[str]:
        if self.settings.pirates_and_rebels == "passive":
            return []
        from fleetthrust.rulesets.fleet_thrust.government.unrest import run_by_caretaker

        return run_by_caretaker(self.war(state))

    def scores(self, state: Galaxy) -> dict[str, tuple[int, ...]]:
        from fleetthrust.rulesets.fleet_thrust.victory import standing_of

        war = self.war(state)
        standings = {each.name: standing_of(war, each.name) for each in war.players()}
        return {name: (size, int(value)) for name, (size, value) in standings.items()}

    def phrases(self) -> Sequence[Phrase]:
        from fleetthrust.rulesets.fleet_thrust.phrases import PHRASES

        return PHRASES

    def unit_names(self, view: View[Galaxy]) -> list[str]:
        return self.war(view.state).names_of(view.viewer) if view.viewer else []

    def other_names(self, view: View[Galaxy]) -> list[str]:
        war = self.war(view.state)
        places = [*(each.name for each in war.state.starmap.systems), *(each.name for each in war.colonies.values())]
        return [*places, *war.designs, *war.brigade_types, *(each.name for each in war.squadrons.values())]

    def chart(self, view: View[Galaxy]) -> Chart:
        from fleetthrust.rulesets.fleet_thrust.chart import chart

        return chart(self.war(view.state), view)

    def figures(self, view: View[Galaxy]) -> dict[str, dict[str, int]]:
        war = self.war(view.state)
        played = (each.name for each in war.empires.values() if each.player or each.commanded)
        return {name: {"Fleet value": int(war.value(war.squadrons_of(name)))} for name in played}

    def describe(self, view: View[Galaxy], topic: str, subject: str | None = None) -> Description:
        if topic == "status":
            from fleetthrust.rulesets.fleet_thrust.status import status

            return status(self.war(view.state), view)
        from fleetthrust.rulesets.fleet_thrust.topics import describe

        return describe(self.war(view.state), view, topic, subject)

    # The referee

    def rulings(self) -> list[Section]:
        from fleetthrust.rulesets.fleet_thrust.rulings import RULINGS

        return [Section(title, lines) for title, lines in RULINGS.items()]

    def adjust(self, state: Galaxy, change: Any, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.fleet_thrust import adjustments

        adjustments.adjust(self.war(state), change, ctx, problems)

    def rules_changed(self, state: Galaxy, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.fleet_thrust import soundness

        soundness.follow_house_rule(self.war(state), ctx, problems)

    def faults(self, state: Galaxy) -> list[str]:
        from fleetthrust.rulesets.fleet_thrust import soundness

        return list(soundness.faults(self.war(state)))
