"""What orders are on offer, and checking them on a copy."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Ask, Choice, Phrase, Review, Route, View
from fleetthrust.rulesets.simple_combat.orders import ALLOCATE, AllocatingOrders, combat_choice
from fleetthrust.rulesets.simple_combat.sector_assault.orders.carry_out import Command
from fleetthrust.rulesets.simple_combat.sector_assault.state import Sector
from fleetthrust.rulesets.simple_combat.sector_assault.war import War


class AssaultOrders(AllocatingOrders[Sector]):
    phrases = (
        *AllocatingOrders.phrases,
        Phrase("move", "{unit} to {to}"),
        Phrase("move", "move {unit} to {to}"),
        Phrase("move", "send {count} of {unit} to {to}"),
        Phrase("build", "build yard at {at}"),
        Phrase("repair", "repair {unit}"),
        Phrase("idle", "idle {at}"),
        Phrase("resume", "resume {at}"),
    )

    def choices(self, view: View[Sector], ask: Ask) -> list[Choice]:
        return super().choices(view, ask) if ask.name == ALLOCATE else choices(self.rules.war(view.state), ask.empire)

    def check(self, view: View[Sector], ask: Ask, orders: Any) -> Review:
        if ask.name == ALLOCATE:
            return super().check(view, ask, orders)
        review, war = Review(), self.rules.war(deepcopy(view.state))
        command = Command(war, ask.empire, Context.on_trial(view.turn, view.balances), trial=True)
        command.carry_out(orders, Problems(review.problems))
        review.effects += command.ctx.heard_by(ask.empire)
        for at, to in dict.fromkeys((war.state.ships[ship].at, to) for ship, to in command.moves.items()):
            review.routes.append(Route(war.force_name(at), [str(at + 1), str(to + 1)]))
        review.warnings += _work_lost(self.rules.war(view.state), war, ask.empire, command.moves)
        return review

    def unit_names(self, view: View[Sector]) -> list[str]:
        own = self.rules.war(view.state).units_by_name(view.viewer) if view.viewer else {}
        return list(dict.fromkeys([*own, *super().unit_names(view)]))

    def other_names(self, view: View[Sector]) -> list[str]:
        return [*(each.name for each in view.state.spaces), *super().other_names(view)]


def choices(war: War, empire: str) -> list[Choice]:
    found, table = [], war.table
    for at, space in enumerate(war.state.spaces):
        ships, force, here = war.ships(empire, at), war.force_name(at), {"at": space.name}
        if ships and war.may_leave(empire, at):
            places = [war.place(each) for each in war.beside(at)]
            onward = places[-1 if war.state.powers[empire].home == 0 else 0]
            options = {"unit": [force, *(each.name for each in ships)], "to": places}
            about = f"Move {force} ({counted(len(ships), 'ship')}), or one of its ships, to {listed(places, 'or')}."
            found.append(Choice("move", about, {"unit": force, "to": onward}, options))
        if space.holder == empire and len(ships) >= table.yard_builders and not (space.site or war.has_yard(at)):
            about = f"Build a shipyard at {space.name}: {table.yard_builders} ships for {table.yard_turns} turns."
            found.append(Choice("build", about, here, {"at": [space.name]}))
        yards = war.yards(empire, at)
        if not yards and (damaged := [each.name for each in ships if each.damage and each.work is None]):
            about = f"Repair {listed(damaged)} in place, in {table.repair_turns} turns."
            found.append(Choice("repair", about, {"unit": damaged[0]}, {"unit": [*damaged, force]}))
        if (space.site and space.site.owner == empire) or any(each.work is not None for each in yards):
            found.append(Choice("idle", f"Stop the work at {space.name}.", here, {"at": [space.name]}))
        elif yards:
            found.append(Choice("resume", f"Build ships again at {space.name}.", here, {"at": [space.name]}))
    return [*found, combat_choice()]


def _work_lost(before: War, after: War, empire: str, moves: dict[str, int]) -> Iterator[str]:
    """Warns of the turns of work that a set of orders throws away."""
    for at, space in enumerate(before.state.spaces):
        if space.site and space.site.owner == empire and space.site.turns:
            lost = f"{counted(space.site.turns, 'turn')} of work on its yard will be lost"
            if not after.state.spaces[at].site:
                yield f"{space.name} stands idle, so {lost}."
            elif sum(each.id not in moves for each in before.ships(empire, at)) < before.table.yard_builders:
                yield f"Too few ships stay at {space.name}, so {lost}."
    for unit in before.units(empire):
        if unit.work and unit.id in moves:
            yield f"{unit.name} moves, so {counted(unit.work, 'turn')} of repairs will be lost."
        elif unit.work and after.state.ships[unit.id].work is None:
            yield f"{unit.name} stands idle, so {counted(unit.work, 'turn')} of work on its next ship will be lost."
