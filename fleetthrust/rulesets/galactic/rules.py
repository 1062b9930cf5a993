"""The galactic campaign as the engine sees it: where each question is answered."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.later import imported_later
from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.sections import Description, Section
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Ask, Choice, Phase, Phrase, Review, RuleSet, View
from fleetthrust.rulesets.galactic.settings import GalacticSettings
from fleetthrust.rulesets.galactic.state import Galaxy
from fleetthrust.rulesets.galactic.war import War

if TYPE_CHECKING:
    from fleetthrust.core.output.chart import Chart


class Galactic(RuleSet[Galaxy]):
    """Each part is imported by the method that uses it, so that a command loads only the rules that it needs."""

    title = "Galactic campaign"
    credit = "A fan-written galactic campaign, with names and a unit catalogue of our own"
    table_files = ("galactic", "galactic-units")
    tables_type = imported_later(f"{__package__}.tables:Tables")
    state_type = Galaxy
    settings_form = GalacticSettings
    setup_form = imported_later(f"{__package__}.forms:GalacticSetup")
    order_forms = imported_later(f"{__package__}.forms:FORMS")
    turn_form = imported_later(f"{__package__}.forms:Clock")
    adjustment_forms = imported_later(f"{__package__}.adjustments:FORMS")

    def war(self, state: Galaxy) -> War:
        return War(state, self.settings, self.tables)

    def phases(self) -> Sequence[Phase[Galaxy]]:
        from fleetthrust.rulesets.galactic.clock import phases

        return phases(self.war)

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        from fleetthrust.rulesets.galactic.setup import generate

        return generate(players, self.tables, dice)

    def start(self, setup: Any, ctx: Context) -> Galaxy:
        from fleetthrust.rulesets.galactic.setup import start

        return start(setup, self.settings, self.tables, ctx)

    def empires(self, state: Galaxy) -> list[str]:
        return list(state.teams)

    def clock(self, state: Galaxy, turn: int) -> str:
        return f"hour {state.hour} of campaign {state.campaign}"

    def winners(self, state: Galaxy) -> list[str] | None:
        return state.winners

    def scores(self, state: Galaxy) -> dict[str, tuple[int, ...]]:
        from fleetthrust.rulesets.galactic.series import standing

        return {name: standing(self.war(state), name) for name in state.teams}

    def admit(self, state: Galaxy, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        problems.add(
            f"The galactic campaign has two teams, and {listed(state.teams)} are they. "
            "A player can share a team, or take over an empire that has been left to the caretaker."
        )

    def disband(self, state: Galaxy, empire: str, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.galactic.series import concede

        concede(self.war(state), empire, ctx)

    def pending(self, state: Galaxy) -> list[str]:
        from fleetthrust.rulesets.galactic import combat

        return combat.pending(self.war(state))

    def battle(self, state: Galaxy, battle_id: str) -> Battle:
        from fleetthrust.rulesets.galactic import combat

        return combat.battle(self.war(state), battle_id)

    def resolve(self, state: Galaxy, battle_id: str, ctx: Context) -> Outcome:
        from fleetthrust.rulesets.galactic import combat

        return combat.resolve(self.war(state), battle_id, ctx)

    def apply(self, state: Galaxy, outcome: Outcome, ctx: Context) -> None:
        from fleetthrust.rulesets.galactic import combat

        combat.apply(self.war(state), outcome, ctx)

    def call_off(self, state: Galaxy, battle_id: str, ctx: Context) -> None:
        from fleetthrust.rulesets.galactic import combat

        combat.call_off(self.war(state), battle_id, ctx)

    @property
    def has_fog(self) -> bool:
        return False

    def view(self, whole: View[Galaxy], viewer: str) -> View[Galaxy]:
        return replace(whole, viewer=viewer)

    def choices(self, view: View[Galaxy], ask: Ask) -> list[Choice]:
        from fleetthrust.rulesets.galactic.choices import choices

        return choices(self.war(view.state), ask, unspent(view.balances, ask.empire))

    def check(self, view: View[Galaxy], ask: Ask, orders: Any) -> Review:
        from fleetthrust.rulesets.galactic.combat import check_round
        from fleetthrust.rulesets.galactic.orders import check

        if ask.name == "round":
            return check_round(self.war(view.state), ask.empire, orders)
        return check(self.war(view.state), ask.empire, orders, view.turn, view.balances)

    def caretaker(self, view: View[Galaxy], ask: Ask, dice: Dice) -> dict[str, Any]:
        from fleetthrust.rulesets.galactic.caretaker import caretaker

        return caretaker(self.war(view.state), ask, view.turn, view.balances, dice)

    def phrases(self) -> Sequence[Phrase]:
        return (Phrase("travel", "send {fleet} to {to}"), Phrase("garrison", "garrison {planet}"))

    def unit_names(self, view: View[Galaxy]) -> list[str]:
        return [each.name for each in self.war(view.state).groups(view.viewer)]

    def other_names(self, view: View[Galaxy]) -> list[str]:
        return list(view.state.planets)

    def chart(self, view: View[Galaxy]) -> Chart:
        from fleetthrust.rulesets.galactic.status import chart

        return chart(self.war(view.state))

    def figures(self, view: View[Galaxy]) -> dict[str, dict[str, int]]:
        return {name: {"Victory points": team.victory_points} for name, team in view.state.teams.items()}

    def describe(self, view: View[Galaxy], topic: str, subject: str | None = None) -> Description:
        from fleetthrust.rulesets.galactic.status import describe

        return describe(self.war(view.state), view, topic, subject)

    def rulings(self) -> list[Section]:
        from fleetthrust.rulesets.galactic import rulings

        return [Section(title, lines) for title, lines in rulings.RULINGS.items()]

    def adjust(self, state: Galaxy, change: Any, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.galactic.adjustments import adjust

        adjust(self.war(state), change, ctx, problems)

    def rules_changed(self, state: Galaxy, ctx: Context, problems: Problems) -> None:
        """A series that has ended goes on if it is given more campaigns."""
        from fleetthrust.rulesets.galactic.series import series_winners

        if state.stage == "spoils" and len(state.teams) > 1:
            state.winners = series_winners(self.war(state))

    def faults(self, state: Galaxy) -> list[str]:
        from fleetthrust.rulesets.galactic.adjustments import faults

        return list(faults(self.war(state)))
