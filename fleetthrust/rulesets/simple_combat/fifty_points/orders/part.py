"""What orders are on offer, and checking them on a copy."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

from fleetthrust.core.engine.context import Context
from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Ask, Choice, Phrase, Review, View
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.orders.carry_out import Command
from fleetthrust.rulesets.simple_combat.fifty_points.orders.warnings import warnings
from fleetthrust.rulesets.simple_combat.fifty_points.state import MATERIALS, Settlement
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import ABOUT
from fleetthrust.rulesets.simple_combat.fifty_points.war import War
from fleetthrust.rulesets.simple_combat.orders import ALLOCATE, AllocatingOrders, combat_choice


class FiftyPointsOrders(AllocatingOrders[Settlement]):
    phrases = (
        *AllocatingOrders.phrases,
        Phrase("move", "{unit} to {to}"),
        Phrase("move", "{unit} to {to} for {task}"),
        Phrase("move", "{unit} begin {task}"),
        Phrase("move", "hold {unit}"),
        Phrase("transfer", "put {ships} into {into}"),
        Phrase("build", "build {design} at {at}"),
        Phrase("build", "build {count} {design} at {at}"),
        Phrase("cancel", "cancel {at}"),
    )

    def choices(self, view: View[Settlement], ask: Ask) -> list[Choice]:
        return super().choices(view, ask) if ask.name == ALLOCATE else _choices(self.rules.war(view.state), ask.empire)

    def check(self, view: View[Settlement], ask: Ask, orders: Any) -> Review:
        if ask.name == ALLOCATE:
            return super().check(view, ask, orders)
        state, problems = view.state, Problems()
        fleets = [replace(each, ships=list(each.ships)) for each in state.fleets]
        after = self.rules.war(replace(state, fleets=fleets, yards=deepcopy(state.yards), modes={}))
        command = Command(after, ask.empire, Context.on_trial(view.turn, view.balances), trial=True)
        command.carry_out(orders, problems)
        warned = warnings(self.rules.war(state), after, ask.empire, view.turn, view.balances)
        queued = sum(after.table.ships[kind].units for yard in after.yards(ask.empire) for kind in yard.queue)
        left = max(0, unspent(view.balances, ask.empire) - queued)  # a queue that asks for more waits for it
        return Review(problems.found, command.ctx.heard_by(ask.empire), list(warned), command.routes, left)

    def unit_names(self, view: View[Settlement]) -> list[str]:
        fleets = [each for each in view.state.fleets if each.owner == view.viewer]
        own = [*(each.name for each in fleets), *(ship.name for each in fleets for ship in each.ships)]
        return list(dict.fromkeys([*super().unit_names(view), *own]))

    def other_names(self, view: View[Settlement]) -> list[str]:
        places = [*(each.name for each in view.state.systems), *(each.name for each in view.state.yards)]
        return [*super().other_names(view), *places, *self.rules.tables.fifty_points.ships]


def _choices(war: War, power: str) -> list[Choice]:
    fleets, found = war.fleets(power), []
    names, places = [each.name for each in fleets], list(war.places(power))
    for fleet in fleets:
        nearest = min(war.state.systems, key=lambda s: (power in s.standings, grid.distance(fleet.square, s.square)))
        about = f"Send {fleet.name} from {war.place(fleet.square)} to a place or any square, with a task."
        options: dict[str, list[str]] = {"unit": [fleet.name], "to": places, "task": [*ABOUT], "material": [*MATERIALS]}
        found.append(Choice("move", about, {"unit": fleet.name, "to": nearest.name, "task": "hold"}, options))
    if ships := [ship.name for ship in war.ships(power)]:
        about = f"Put ships into a new fleet, or into one in their square: {listed(names, 'or')}."
        found.append(Choice("transfer", about, {"ships": ships[-1:], "into": "Envoys"}, {"ships": ships}))
    for yard in war.yards(power):
        for kind in list(war.table.ships)[-1:]:
            options = {"design": list(war.table.ships), "at": [yard.name]}
            found.append(Choice("build", f"Build at {yard.name}.", {"design": kind, "at": yard.name}, options))
        if yard.queue:
            found.append(Choice("cancel", f"Clear the queue of {yard.name}.", {"at": yard.name}, {"at": [yard.name]}))
    return [*found, combat_choice()]
