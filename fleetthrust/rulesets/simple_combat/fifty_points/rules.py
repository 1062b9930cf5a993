"""Fifty Points as the engine sees it: the turn, and where each question is answered."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from fleetthrust.core.battle.model import Outcome
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.later import imported_later
from fleetthrust.core.output.sections import Description, Section
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Answers, Ask, Choice, Phase, Phrase, Review, View, Wait
from fleetthrust.rulesets.simple_combat.campaign import SimpleCombatRules
from fleetthrust.rulesets.simple_combat.fifty_points import building, calamities, clashes, movement, planets, victory
from fleetthrust.rulesets.simple_combat.fifty_points.settings import FiftyPointsSettings
from fleetthrust.rulesets.simple_combat.fifty_points.state import LOCALS, PIRATES, Settlement
from fleetthrust.rulesets.simple_combat.fifty_points.tables import Tables
from fleetthrust.rulesets.simple_combat.fifty_points.view import view_of
from fleetthrust.rulesets.simple_combat.fifty_points.zone import Zone
from fleetthrust.rulesets.simple_combat.state import Fight

if TYPE_CHECKING:
    from fleetthrust.core.output.chart import Chart
    from fleetthrust.rulesets.simple_combat.fifty_points.forms import FiftyPointsSetup, TurnOrders


class FiftyPoints(SimpleCombatRules[Settlement]):
    title = "Fifty Points"
    credit = "Fifty Points and Simple Combat, from Fantasy Trek"
    table_files = ("fifty-points", "simple-combat")
    tables_type = Tables
    state_type = Settlement
    settings_form = FiftyPointsSettings
    setup_form = imported_later(f"{__package__}.forms:FiftyPointsSetup")
    order_forms = imported_later(f"{__package__}.forms:ORDER_FORMS")
    adjustment_forms = imported_later(f"{__package__}.forms:ADJUSTMENTS")

    settings: FiftyPointsSettings
    tables: Tables

    def zone(self, state: Settlement) -> Zone:
        return Zone(state, self.settings, self.tables, self.combat)

    # The turn

    def phases(self) -> Sequence[Phase[Settlement]]:
        return [
            Phase("orders", self._ask),
            Phase("movement", self._move),
            self.fighting("combat", lambda state, ctx: clashes.next_fight(self.zone(state), ctx)),
            Phase("building", self._settle),
        ]

    def _ask(self, state: Settlement, answers: Answers, ctx: Context) -> Wait:
        zone = self.zone(state)
        return Wait([Ask(name) for name in state.powers if zone.fleets(name) or zone.yards(name)])

    def _move(self, state: Settlement, answers: Answers, ctx: Context) -> None:
        from fleetthrust.rulesets.simple_combat.fifty_points.orders import Staff

        zone = self.zone(state)
        for ask, orders in answers.items():
            for problem in Staff(zone, ask.empire, ctx.turn).carry_out(orders).problems:
                ctx.tell(f"An order is left out. {problem.message}", ask.empire)
        for power in state.powers:
            calamities.strike(zone, power, ctx)
        movement.move(zone, ctx)
        movement.make_contact(zone, ctx)
        clashes.plan(zone, ctx)

    def _settle(self, state: Settlement, answers: Answers, ctx: Context) -> None:
        zone = self.zone(state)
        planets.approach(zone, ctx)
        building.build(zone, ctx)
        victory.judge(zone, ctx)

    def resolve(self, state: Settlement, battle_id: str, ctx: Context) -> Outcome:
        """Left to the dice, it is heavy only if it is large."""
        fight = state.fights[battle_id]
        rolled = replace(fight, capture=clashes.is_large(self.zone(state), fight))
        return super().resolve(replace(state, fights={battle_id: rolled}), battle_id, ctx)

    def beyond_the_table(self, state: Settlement, outcome: Outcome, ctx: Context) -> Outcome:
        state.from_the_table = True
        return outcome

    def after_fight(self, state: Settlement, fight: Fight, ctx: Context) -> None:
        clashes.after_fight(self.zone(state), fight, ctx)

    def after_calling_off(self, state: Settlement, fight: Fight, ctx: Context) -> None:
        clashes.after_calling_off(self.zone(state), fight, ctx)

    # The start and the end

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        from fleetthrust.rulesets.simple_combat.fifty_points.setup import generate

        return generate(players, dice)

    def start(self, setup: FiftyPointsSetup, ctx: Context) -> Settlement:
        from fleetthrust.rulesets.simple_combat.fifty_points.setup import populate

        size = self.tables.fifty_points.zone
        state = Settlement(size.sector_width * len(setup.sectors), size.sector_height, list(setup.sectors), {}, [])
        populate(self.zone(state), setup, ctx)
        return state

    def empires(self, state: Settlement) -> list[str]:
        return [*state.powers, PIRATES, LOCALS]

    def players(self, state: Settlement) -> list[str]:
        return list(state.powers)

    def clock(self, state: Settlement, turn: int) -> str:
        return f"day {turn}"

    def winners(self, state: Settlement) -> list[str] | None:
        return state.winners

    def scores(self, state: Settlement) -> dict[str, tuple[int, ...]]:
        zone = self.zone(state)
        return {name: (victory.nearness(zone, name), len(zone.colonies(name))) for name in state.powers}

    def admit(self, state: Settlement, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.simple_combat.fifty_points.seats import admit

        admit(self.zone(state), empire, at, ctx, problems)

    def disband(self, state: Settlement, empire: str, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.simple_combat.fifty_points.seats import disband

        disband(self.zone(state), empire, ctx)

    # One power's side of things

    def view(self, whole: View[Settlement], viewer: str) -> View[Settlement]:
        return view_of(whole, viewer)

    def turn_choices(self, view: View[Settlement], ask: Ask) -> list[Choice]:
        from fleetthrust.rulesets.simple_combat.fifty_points.orders import choices

        return choices(self.zone(view.state), ask.empire)

    def check_turn(self, view: View[Settlement], ask: Ask, orders: TurnOrders) -> Review:
        from fleetthrust.rulesets.simple_combat.fifty_points.orders import check

        return check(self.zone(view.state), ask.empire, view.turn, view.balances, orders)

    def turn_caretaker(self, view: View[Settlement], ask: Ask, dice: Dice) -> dict[str, Any]:
        from fleetthrust.rulesets.simple_combat.fifty_points.caretaker import caretaker

        return caretaker(self.zone(view.state), ask.empire, view.turn, view.balances)

    def phrases(self) -> Sequence[Phrase]:
        from fleetthrust.rulesets.simple_combat.fifty_points.orders import PHRASES

        return (*super().phrases(), *PHRASES)

    def unit_names(self, view: View[Settlement]) -> list[str]:
        fleets = [each for each in view.state.fleets if each.owner == view.viewer]
        own = [*(each.name for each in fleets), *(ship.name for each in fleets for ship in each.ships)]
        return list(dict.fromkeys([*super().unit_names(view), *own]))

    def other_names(self, view: View[Settlement]) -> list[str]:
        places = [*(each.name for each in view.state.systems), *(each.name for each in view.state.yards)]
        return [*super().other_names(view), *places, *self.tables.fifty_points.ships]

    def chart(self, view: View[Settlement]) -> Chart:
        from fleetthrust.rulesets.simple_combat.fifty_points.topics import chart

        return chart(self.zone(view.state))

    def figures(self, view: View[Settlement]) -> dict[str, dict[str, int]]:
        zone = self.zone(view.state)
        return {
            name: {"Systems": len(zone.colonies(name)), "Fleet strength": self.combat.strength(zone.ships(name))}
            for name in view.state.powers
        }

    def describe(self, view: View[Settlement], topic: str, subject: str | None = None) -> Description:
        from fleetthrust.rulesets.simple_combat.fifty_points.topics import describe

        return describe(self.zone(view.state), view, topic, subject)

    # The referee

    def rulings(self) -> list[Section]:
        from fleetthrust.rulesets.simple_combat import rulings
        from fleetthrust.rulesets.simple_combat.fifty_points.referee import RULINGS

        return [Section("Simple Combat", rulings.RULINGS), Section("Fifty Points", RULINGS)]

    def adjust(self, state: Settlement, change: Any, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.simple_combat.fifty_points.referee import adjust

        adjust(self.zone(state), change, ctx, problems)

    def rules_changed(self, state: Settlement, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.simple_combat.fifty_points.referee import unfit_for_the_rules

        for fault in unfit_for_the_rules(self.zone(state)):
            problems.add(fault)

    def faults(self, state: Settlement) -> list[str]:
        from fleetthrust.rulesets.simple_combat.fifty_points.referee import faults

        return list(faults(self.zone(state)))
