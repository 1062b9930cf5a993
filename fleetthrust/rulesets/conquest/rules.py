"""Advanced conquest as the engine sees it: where each question is answered."""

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
from fleetthrust.rulesets.conquest.settings import ConquestSettings
from fleetthrust.rulesets.conquest.state import SCAN, Realm
from fleetthrust.rulesets.conquest.war import War

if TYPE_CHECKING:
    from fleetthrust.core.output.chart import Chart
    from fleetthrust.rulesets.conquest.tables import Tables


class Conquest(RuleSet[Realm]):
    """Each part is imported by the method that uses it, so that a command loads only the rules that it needs."""

    title = "Advanced conquest"
    credit = "The fan-written advanced conquest campaign rules for Full Thrust"
    table_files = ("conquest", "full-thrust")
    tables_type = imported_later(f"{__package__}.tables:Tables")
    state_type = Realm
    settings_form = ConquestSettings
    setup_form = imported_later(f"{__package__}.setup_form:ConquestSetup")
    order_forms = imported_later(f"{__package__}.orders_form:FORMS")
    adjustment_forms = imported_later(f"{__package__}.adjustments:FORMS")

    settings: ConquestSettings
    tables: Tables

    def war(self, state: Realm) -> War:
        return War(state, self.settings, self.tables)

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        from fleetthrust.rulesets.conquest.generate import generate

        return generate(players, self.settings, self.tables, dice)

    def start(self, setup: Any, ctx: Context) -> Realm:
        from fleetthrust.rulesets.conquest.setup import start

        return start(setup, self.settings, self.tables, ctx)

    def phases(self) -> Sequence[Phase[Realm]]:
        from fleetthrust.rulesets.conquest.month import phases

        return phases(self.war)

    def empires(self, state: Realm) -> list[str]:
        return list(state.empires)

    def clock(self, state: Realm, turn: int) -> str:
        return f"month {turn}"

    def winners(self, state: Realm) -> list[str] | None:
        return state.winners

    # Battles

    def pending(self, state: Realm) -> list[str]:
        return sorted(state.engagements, key=lambda id: (len(id), id))

    def battle(self, state: Realm, battle_id: str) -> Battle:
        from fleetthrust.rulesets.conquest.battles import as_battle

        return as_battle(self.war(state), state.engagements[battle_id])

    def resolve(self, state: Realm, battle_id: str, ctx: Context) -> Outcome:
        from fleetthrust.rulesets.conquest.dice_battle import resolve

        return resolve(self.war(state), state.engagements[battle_id], ctx)

    def apply(self, state: Realm, outcome: Outcome, ctx: Context) -> None:
        from fleetthrust.rulesets.conquest.battles import apply

        apply(self.war(state), outcome, ctx)

    def call_off(self, state: Realm, battle_id: str, ctx: Context) -> None:
        from fleetthrust.rulesets.conquest.contact import call_off

        call_off(self.war(state), battle_id, ctx)

    def designs(self, view: View[Realm]) -> Mapping[str, object]:
        return view.state.designs

    # One empire's side of things

    def view(self, whole: View[Realm], viewer: str) -> View[Realm]:
        from fleetthrust.rulesets.conquest.view import view_of

        return view_of(self.war(whole.state), whole, viewer)

    def choices(self, view: View[Realm], ask: Ask) -> list[Choice]:
        from fleetthrust.rulesets.conquest import budget_choices, choices

        war = self.war(view.state)
        if ask.name == SCAN:
            return choices.scan_choices(war, ask.empire)
        spending = budget_choices.choices(war, ask.empire, view.turn, view.balances)
        return choices.monthly_choices(war, ask.empire) + spending

    def check(self, view: View[Realm], ask: Ask, orders: Any) -> Review:
        from fleetthrust.rulesets.conquest.orders import check

        return check(self.war(view.state), view, ask.empire, orders)

    def caretaker(self, view: View[Realm], ask: Ask, dice: Dice) -> dict[str, Any]:
        from fleetthrust.rulesets.conquest.caretaker import monthly_orders, scan_orders

        war = self.war(view.state)
        return scan_orders(war, ask.empire) if ask.name == SCAN else monthly_orders(war, view, ask.empire, dice)

    def phrases(self) -> Sequence[Phrase]:
        from fleetthrust.rulesets.conquest.choices import PHRASES

        return PHRASES

    def unit_names(self, view: View[Realm]) -> list[str]:
        return [fleet.name for fleet in view.state.fleets.values() if fleet.owner == view.viewer]

    def other_names(self, view: View[Realm]) -> list[str]:
        return [*view.state.worlds, *view.state.designs]

    def chart(self, view: View[Realm]) -> Chart:
        from fleetthrust.rulesets.conquest.status import chart

        return chart(self.war(view.state), view)

    def figures(self, view: View[Realm]) -> dict[str, dict[str, int]]:
        war = self.war(view.state)
        return {
            name: {
                "Fleet value": war.value([ship for ship, _ in war.ships_of(name)]),
                "Production": war.production(name),
            }
            for name in view.state.empires
        }

    def scores(self, state: Realm) -> dict[str, tuple[int, ...]]:
        figures = self.figures(View(None, 0, state, {}))
        return {
            name: (not state.empires[name].fallen, each["Production"], each["Fleet value"])
            for name, each in figures.items()
        }

    def describe(self, view: View[Realm], topic: str, subject: str | None = None) -> Description:
        from fleetthrust.rulesets.conquest.status import describe

        return describe(self.war(view.state), view, topic, subject)

    # Joining and leaving

    def admit(self, state: Realm, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.conquest.seating import admit

        admit(self.war(state), empire, at, ctx, problems)

    def disband(self, state: Realm, empire: str, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.conquest.seating import disband

        disband(self.war(state), empire, ctx)

    # The referee

    def rulings(self) -> list[Section]:
        from fleetthrust.rulesets.conquest import rulings

        return [Section(title, lines) for title, lines in rulings.RULINGS.items()]

    def adjust(self, state: Realm, change: Any, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.conquest.adjustments import adjust

        adjust(self.war(state), change, ctx, problems)

    def faults(self, state: Realm) -> list[str]:
        from fleetthrust.rulesets.conquest.adjustments import faults

        return list(faults(self.war(state)))
