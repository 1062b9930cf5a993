"""LightYear as the engine sees it: where each question is answered."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.later import imported_later
from fleetthrust.core.output.sections import Description, Section
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import Ask, Choice, OwnDesigns, Phase, Phrase, Review, RuleSet, View
from fleetthrust.rulesets.lightyear.settings import LightYearSettings
from fleetthrust.rulesets.lightyear.state import Cluster, Design
from fleetthrust.rulesets.lightyear.war import War

if TYPE_CHECKING:
    from fleetthrust.core.output.chart import Chart
    from fleetthrust.rulesets.lightyear.orders_form import WeeklyOrders
    from fleetthrust.rulesets.lightyear.setup_form import LightYearSetup
    from fleetthrust.rulesets.lightyear.tables import Tables

TABLE_FILES = (
    "lightyear",
    "lightyear-government",
    "lightyear-works",
    "lightyear-service",
    "lightyear-intelligence",
    "lightyear-game",
    "lightyear-game-economy",
    "lightyear-game-units",
)


class LightYear(RuleSet[Cluster]):
    """Each part is imported by the method that uses it, so that a command loads only the rules that it needs."""

    title = "LightYear"
    credit = "the LightYear draft rules"
    table_files = TABLE_FILES
    tables_type = imported_later(f"{__package__}.tables:Tables")
    state_type = Cluster
    settings_form = LightYearSettings
    setup_form = imported_later(f"{__package__}.setup_form:LightYearSetup")
    order_forms = imported_later(f"{__package__}.orders_form:FORMS")
    adjustment_forms = imported_later(f"{__package__}.adjustments:FORMS")
    own_designs = OwnDesigns("design", "endurance")

    settings: LightYearSettings
    tables: Tables

    def war(self, state: Cluster) -> War:
        return War(state, self.settings, self.tables)

    def phases(self) -> Sequence[Phase[Cluster]]:
        from fleetthrust.rulesets.lightyear.week import Week

        return Week(self.war).phases()

    # The start and the end

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        from fleetthrust.rulesets.lightyear.generate import generate

        return generate(players, self.tables.lightyear_game, dice)

    def start(self, setup: LightYearSetup, ctx: Context) -> Cluster:
        from fleetthrust.rulesets.lightyear.setup import start

        war = self.war(Cluster())
        start(war, setup, ctx)
        return war.state

    def empires(self, state: Cluster) -> list[str]:
        return list(state.empires)

    def players(self, state: Cluster) -> list[str]:
        return [each.name for each in state.empires.values() if each.player or each.commanded]

    def left_to_caretaker(self, state: Cluster) -> list[str]:
        return self.war(state).outlaws_at_large()

    def scores(self, state: Cluster) -> dict[str, tuple[int, ...]]:
        figures = self.figures(View(None, 0, state, {}))
        return {
            name: (not state.empires[name].out, each["Colony size"], each["Fleet value"])
            for name, each in figures.items()
            if state.empires[name].player
        }

    def admit(self, state: Cluster, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.lightyear.seating import admit

        admit(self.war(state), empire, at, ctx, problems)

    def disband(self, state: Cluster, empire: str, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.lightyear.seating import disband

        disband(self.war(state), empire, ctx)

    def clock(self, state: Cluster, turn: int) -> str:
        return f"week {turn}"

    def winners(self, state: Cluster) -> list[str] | None:
        return state.winners

    # Battles

    def pending(self, state: Cluster) -> list[str]:
        return list(state.engagements)

    def battle(self, state: Cluster, battle_id: str) -> Battle:
        from fleetthrust.rulesets.lightyear import combat

        return combat.as_battle(self.war(state), state.engagements[battle_id])

    def resolve(self, state: Cluster, battle_id: str, ctx: Context) -> Outcome:
        from fleetthrust.rulesets.lightyear import combat

        return combat.resolve(self.war(state), state.engagements[battle_id], ctx)

    def apply(self, state: Cluster, outcome: Outcome, ctx: Context) -> None:
        from fleetthrust.rulesets.lightyear import combat

        combat.apply(self.war(state), outcome, ctx)

    def call_off(self, state: Cluster, battle_id: str, ctx: Context) -> None:
        from fleetthrust.rulesets.lightyear import combat

        combat.call_off(self.war(state), battle_id, ctx)

    # One empire's side of things

    def view(self, whole: View[Cluster], viewer: str) -> View[Cluster]:
        from fleetthrust.rulesets.lightyear.view import view_of

        return view_of(self.war(whole.state), whole, viewer)

    def choices(self, view: View[Cluster], ask: Ask) -> list[Choice]:
        from fleetthrust.rulesets.lightyear.choices import choices

        return choices(self.war(view.state), ask.empire, view.turn, view.balances)

    def check(self, view: View[Cluster], ask: Ask, orders: WeeklyOrders) -> Review:
        from fleetthrust.rulesets.lightyear.orders import check_orders

        return check_orders(self.war(view.state), ask.empire, orders, view.turn, view.balances)

    def caretaker(self, view: View[Cluster], ask: Ask, dice: Dice) -> dict[str, Any]:
        from fleetthrust.rulesets.lightyear.caretaker import caretaker

        return caretaker(self.war(view.state), ask.empire, view.turn, view.balances, dice)

    def phrases(self) -> Sequence[Phrase]:
        from fleetthrust.rulesets.lightyear.economy import PHRASES

        return (Phrase("move", "move {force} to {to}"), Phrase("embark", "embark {grunts} on {force}"), *PHRASES)

    def unit_names(self, view: View[Cluster]) -> list[str]:
        war, viewer = self.war(view.state), view.viewer or ""
        return [each.name for each in war.forces_of(viewer)] + [each.name for each in war.units_of(viewer)]

    def other_names(self, view: View[Cluster]) -> list[str]:
        return [*view.state.systems, *(name for each in view.state.empires.values() for name in each.designs)]

    def chart(self, view: View[Cluster]) -> Chart:
        from fleetthrust.rulesets.lightyear.status import chart

        return chart(self.war(view.state), view)

    def figures(self, view: View[Cluster]) -> dict[str, dict[str, int]]:
        war = self.war(view.state)
        return {
            name: {
                "Fleet value": war.fleet_value(name),
                "Colony size": war.size_of(name),
            }
            for name in self.players(view.state)
        }

    def describe(self, view: View[Cluster], topic: str, subject: str | None = None) -> Description:
        from fleetthrust.rulesets.lightyear import status

        war = self.war(view.state)
        own = [name for name in view.state.empires if view.viewer in (None, name)]
        if topic == "status":
            return status.status(war, view)
        if topic == "report" and view.viewer:
            return status.report(war, view, view.viewer)
        if topic == "gazette":
            return status.gazette(war)
        if topic == "yards":
            from fleetthrust.rulesets.lightyear.economy_report import yard_sheet

            problems = Problems()
            empires = [problems.name(subject, own, "empire with yards to show") or ""] if subject else own
            problems.refuse()
            return yard_sheet(war, empires, view.turn, view.balances)
        if topic == "designs":
            from fleetthrust.rulesets.lightyear.designs import describe_designs

            held = (view.state.empires[name] for name in own)
            designs = {repr(each): each for empire in held for each in (*empire.designs.values(), *empire.known)}
            return describe_designs(list(designs.values()), subject, self.tables)
        raise Refused(f"LightYear has nothing to show about {topic}.")

    # Designs

    def designs(self, view: View[Cluster]) -> Mapping[str, object]:
        return {name: design for each in view.state.empires.values() for name, design in each.designs.items()}

    def make_design(self, form: Any, problems: Problems) -> Design | None:
        from fleetthrust.rulesets.lightyear.designs import make_design

        return make_design(form, self.tables, problems)

    def price_designs(self, designs: Sequence[Any]) -> Description:
        from fleetthrust.rulesets.lightyear.designs import price_designs

        return price_designs(designs, self.tables)

    # The referee

    def rulings(self) -> list[Section]:
        from fleetthrust.rulesets.lightyear.rulings import RULINGS

        return [Section(title, lines) for title, lines in RULINGS.items()]

    def adjust(self, state: Cluster, change: Any, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.lightyear import adjustments

        adjustments.adjust(self.war(state), change, ctx, problems)

    def faults(self, state: Cluster) -> list[str]:
        from fleetthrust.rulesets.lightyear import adjustments

        return list(adjustments.faults(self.war(state)))
