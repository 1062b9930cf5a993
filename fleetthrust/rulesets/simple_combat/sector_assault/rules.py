"""Sector Assault as the engine sees it: where each question is answered."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.later import imported_later
from fleetthrust.core.output.sections import Description, Section
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Answers, Ask, Choice, Phase, Phrase, Review, Route, View, Wait
from fleetthrust.rulesets.simple_combat.campaign import SimpleCombatRules
from fleetthrust.rulesets.simple_combat.sector_assault import contact
from fleetthrust.rulesets.simple_combat.sector_assault.orders import (
    FORMS,
    PHRASES,
    carry_out,
    choices,
    units_by_name,
    work_lost,
)
from fleetthrust.rulesets.simple_combat.sector_assault.settings import AssaultSettings
from fleetthrust.rulesets.simple_combat.sector_assault.state import Sector
from fleetthrust.rulesets.simple_combat.sector_assault.tables import Tables
from fleetthrust.rulesets.simple_combat.sector_assault.view import view_of
from fleetthrust.rulesets.simple_combat.sector_assault.war import War
from fleetthrust.rulesets.simple_combat.sector_assault.work import end_turn
from fleetthrust.rulesets.simple_combat.state import Fight

if TYPE_CHECKING:
    from fleetthrust.core.output.chart import Chart


class SectorAssault(SimpleCombatRules[Sector]):
    title = "Sector Assault"
    credit = "Sector Assault and Simple Combat, from the Fantasy Trek rules"
    table_files = ("simple-combat", "sector-assault")
    tables_type = Tables
    state_type = Sector
    settings_form = AssaultSettings
    setup_form = imported_later(f"{__package__}.setup:AssaultSetup")
    order_forms = FORMS
    adjustment_forms = imported_later(f"{__package__}.adjustments:FORMS")

    def war(self, state: Sector) -> War:
        return War(state, self.settings, self.tables.sector_assault, self.combat)

    # The turn

    def phases(self) -> Sequence[Phase[Sector]]:
        return [
            Phase("orders", lambda state, answers, ctx: Wait([Ask(name) for name in self.players(state)])),
            Phase("movement", self._move),
            self.fighting("contact", lambda state, ctx: contact.next_fight(self.war(state), ctx)),
            Phase("work", lambda state, answers, ctx: end_turn(self.war(state), ctx)),
        ]

    def _move(self, state: Sector, answers: Answers, ctx: Context) -> None:
        war = self.war(state)
        moves: dict[str, int] = {}
        for ask, given in answers.items():
            problems = Problems()
            told: list[str] = []
            moves |= carry_out(war, ask.empire, given, problems, told.append)
            for line in [*told, *(f"Not carried out: {each.message}" for each in problems.found)]:
                ctx.tell(line, ask.empire)
        contact.move(war, moves)
        contact.list_checks(war, ctx)

    def after_fight(self, state: Sector, fight: Fight, ctx: Context) -> None:
        contact.after_fight(self.war(state), fight, ctx)

    def after_calling_off(self, state: Sector, fight: Fight, ctx: Context) -> None:
        contact.after_calling_off(self.war(state), fight)

    # The start and the end

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        from fleetthrust.rulesets.simple_combat.sector_assault.setup import generate

        return generate(players)

    def start(self, setup: Any, ctx: Context) -> Sector:
        from fleetthrust.rulesets.simple_combat.sector_assault.setup import start

        state = Sector({}, [])
        start(self.war(state), setup)
        return state

    def empires(self, state: Sector) -> list[str]:
        return list(state.powers)

    def players(self, state: Sector) -> list[str]:
        return self.war(state).players

    def clock(self, state: Sector, turn: int) -> str:
        return f"day {turn}"

    def winners(self, state: Sector) -> list[str] | None:
        return state.winners

    def scores(self, state: Sector) -> dict[str, tuple[int, ...]]:
        war = self.war(state)
        return {name: (len(war.held(name)), war.score(name), len(war.ships(name))) for name in war.players}

    def admit(self, state: Sector, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.simple_combat.sector_assault.seats import admit

        admit(self.war(state), empire, at, ctx, problems)

    def disband(self, state: Sector, empire: str, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.simple_combat.sector_assault.seats import disband

        disband(self.war(state), empire, ctx)

    # One empire's side of things

    def view(self, whole: View[Sector], viewer: str) -> View[Sector]:
        balances = {viewer: whole.balances.get(viewer, {})}
        return replace(whole, viewer=viewer, state=view_of(whole.state, viewer), balances=balances)

    def turn_choices(self, view: View[Sector], ask: Ask) -> list[Choice]:
        return choices(self.war(view.state), ask.empire)

    def check_turn(self, view: View[Sector], ask: Ask, orders: Any) -> Review:
        review, war = Review(), self.war(deepcopy(view.state))
        moves = carry_out(war, ask.empire, orders, Problems(review.problems), review.effects.append)
        for at, to in dict.fromkeys((war.state.ships[ship].at, to) for ship, to in moves.items()):
            review.routes.append(Route(war.force_name(at), [str(at + 1), str(to + 1)]))
        review.warnings += work_lost(self.war(view.state), war, ask.empire, moves)
        return review

    def turn_caretaker(self, view: View[Sector], ask: Ask, dice: Dice) -> dict[str, Any]:
        from fleetthrust.rulesets.simple_combat.sector_assault.caretaker import caretaker

        return caretaker(self.war(view.state), ask.empire, dice)

    def phrases(self) -> Sequence[Phrase]:
        return [*super().phrases(), *PHRASES]

    def unit_names(self, view: View[Sector]) -> list[str]:
        own = units_by_name(self.war(view.state), view.viewer) if view.viewer else {}
        return list(dict.fromkeys([*own, *super().unit_names(view)]))

    def other_names(self, view: View[Sector]) -> list[str]:
        return [*(each.name for each in view.state.spaces), *super().other_names(view)]

    def describe(self, view: View[Sector], topic: str, subject: str | None = None) -> Description:
        from fleetthrust.rulesets.simple_combat.sector_assault.topics import describe

        return describe(self.war(view.state), view, topic, subject)

    def chart(self, view: View[Sector]) -> Chart:
        from fleetthrust.rulesets.simple_combat.sector_assault.topics import chart

        return chart(self.war(view.state))

    def figures(self, view: View[Sector]) -> dict[str, dict[str, int]]:
        war = self.war(view.state)
        return {name: {"Points": war.score(name), "Systems": len(war.held(name))} for name in self.players(view.state)}

    # The referee

    def rulings(self) -> list[Section]:
        from fleetthrust.rulesets.simple_combat.rulings import RULINGS as COMBAT
        from fleetthrust.rulesets.simple_combat.sector_assault.rulings import RULINGS

        return [Section("Simple Combat", COMBAT), Section(self.title, RULINGS)]

    def adjust(self, state: Sector, change: Any, ctx: Context, problems: Problems) -> None:
        from fleetthrust.rulesets.simple_combat.sector_assault.adjustments import adjust

        adjust(self.war(state), change, ctx, problems)

    def rules_changed(self, state: Sector, ctx: Context, problems: Problems) -> None:
        for fault in self.faults(state):
            problems.add(f"This change does not fit the game so far. {fault}")

    def faults(self, state: Sector) -> list[str]:
        war, found = self.war(state), self.combat.ship_faults(state.ships.values())
        if len(war.systems) != war.table.systems:
            found.append(f"The sector has {len(war.systems)} systems, not {war.table.systems}.")
        for ship in state.ships.values():
            if ship.owner not in state.powers or ship.at not in range(len(state.spaces)):
                found.append(f"{ship.name} has no owner or no place in the sector.")
        for at, space in enumerate(state.spaces):
            yards = sum(len(war.yards(name, at)) for name in state.powers) + bool(space.site)
            if yards > (at in war.systems):
                found.append(f"{space.name} has more yards than it may.")
            if space.holder not in (None, *state.powers):
                found.append(f"{space.holder} holds {space.name}, but is no side in the game.")
            if space.site and space.site.owner != space.holder:
                found.append(f"{space.site.owner} is building a yard at {space.name} without holding it.")
        return found
