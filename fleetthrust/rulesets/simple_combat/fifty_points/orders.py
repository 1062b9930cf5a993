"""A turn's orders: carrying them out, checking them on a copy, and offering them."""

from copy import deepcopy
from dataclasses import replace

from fleetthrust.core.forms.names import match
from fleetthrust.core.ledger import Balances
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Choice, Phrase, Review, Route
from fleetthrust.rulesets.simple_combat.allocating import combat_choice
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.forms import Build, Move, Transfer, TurnOrders
from fleetthrust.rulesets.simple_combat.fifty_points.state import MATERIALS, Fleet, Yard
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import ABOUT, obstacle
from fleetthrust.rulesets.simple_combat.fifty_points.waste import warnings
from fleetthrust.rulesets.simple_combat.fifty_points.zone import Zone

PHRASES = (
    Phrase("move", "{unit} to {to}"),
    Phrase("move", "{unit} to {to} for {task}"),
    Phrase("move", "{unit} begin {task}"),
    Phrase("move", "hold {unit}"),
    Phrase("transfer", "put {ships} into {into}"),
    Phrase("build", "build {design} at {at}"),
    Phrase("build", "build {count} {design} at {at}"),
    Phrase("cancel", "cancel {at}"),
)


class Staff:
    """Carries out one power's orders. An order with a problem is left out."""

    def __init__(self, zone: Zone, power: str, turn: int, *, trial: bool = False) -> None:
        self.zone, self.power, self.turn = zone, power, turn
        self.trial = trial  # only a trial, on the power's view, refuses a task: the real zone would betray secrets
        self.review = Review()
        self.moved: set[str] = set()

    def carry_out(self, orders: TurnOrders) -> Review:
        problems = Problems(self.review.problems)
        for transfer, place in problems.each("transfer", orders.transfer):
            self._transfer(transfer, place)
        for move, place in problems.each("move", orders.move):
            self._move(move, place)
        for cancel, place in problems.each("cancel", orders.cancel):
            if yard := self._yard(cancel.at, place):
                yard.queue = []
                self.review.effects.append(f"{yard.name} clears its queue.")
        for build, place in problems.each("build", orders.build):
            self._build(build, place)
        if orders.combat:
            self.zone.state.modes[self.power] = orders.combat
            self.review.effects.append(f"From now on {self.power} fights this way: {orders.combat}.")
        return self.review

    def _fleets(self) -> dict[str, Fleet]:
        return {each.name: each for each in self.zone.fleets(self.power)}

    def _yard(self, typed: str, problems: Problems) -> Yard | None:
        yards = self.zone.yards(self.power)
        named = {self.zone.place(each.square): each for each in yards} | {each.name: each for each in yards}
        return problems.at("at").find(typed, named, "yard of yours")

    def _transfer(self, order: Transfer, problems: Problems) -> None:
        zone, fleets = self.zone, self._fleets()
        aboard = {ship.name: (ship, fleet) for fleet in fleets.values() for ship in fleet.ships}
        found = [problems.at("ships").find(name, aboard, "ship of yours") for name in order.ships]
        moving = {each[0].id: each for each in found if each}
        if None in found:
            return
        target = fleets.get(match(order.into, fleets) or "")
        squares = sorted({fleet.square for _, fleet in moving.values()} | ({target.square} if target else set()))
        if len(squares) > 1:
            problems.add(f"Ships must be in one square to join, and these are at {listed(map(zone.place, squares))}.")
            return
        target = target or zone.form_fleet(self.power, squares[0], [], order.into)
        for ship, fleet in moving.values():
            fleet.ships.remove(ship)
            target.ships.append(ship)
        zone.state.fleets = [each for each in zone.state.fleets if each.ships]
        self.review.effects.append(f"{target.name} takes in {listed(ship.name for ship, _ in moving.values())}.")

    def _move(self, order: Move, problems: Problems) -> None:
        zone = self.zone
        fleet = problems.at("unit").find(order.unit, self._fleets(), "fleet of yours")
        square = self._square(order.to, problems.at("to")) if order.to else fleet.square if fleet else None
        if fleet is None or square is None:
            return
        if fleet.id in self.moved:
            problems.at("unit").add(f"{fleet.name} has two orders to move. Give it one.")
            return
        self.moved.add(fleet.id)
        if order.material and order.task != "load":
            problems.at("material").add('A material goes only with task = "load".')
            return
        turns = grid.distance(fleet.square, square)
        ordered = replace(fleet, task=order.task, material=order.material)
        if self.trial and (why := obstacle(zone, ordered, square, self.turn + max(0, turns - 1))):
            problems.at("task").add(f"{fleet.name} cannot {ABOUT[order.task]}: {why}.")
            return
        if turns or order.task != fleet.task:
            fleet.rest()
        fleet.to, fleet.task, fleet.material = square if turns else None, order.task, order.material
        going = f"takes {counted(turns, 'turn')} to reach" if turns else "stays at"
        self.review.effects.append(f"{fleet.name} {going} {zone.place(square)}, to {ABOUT[order.task]} there.")
        if turns:
            self.review.routes.append(Route(fleet.name, grid.path(fleet.square, square)))

    def _square(self, typed: str, problems: Problems) -> str | None:
        places, squares = self.zone.places(self.power), self.zone.squares
        square = "".join(typed.upper().replace(",", "").strip("()").split())
        if typed not in places and square in squares and not match(typed, places):
            return square
        return problems.find(typed, places, f"system, yard or square (A1 to {squares[-1]})")

    def _build(self, order: Build, problems: Problems) -> None:
        prices, yard = self.zone.numbers.ships, self._yard(order.at, problems)
        kind = self.zone.combat.class_called(order.design, problems.at("design"))
        if kind and kind not in prices:
            problems.at("design").add(f"A yard cannot build a {kind}. It builds {listed(prices)}.")
        if yard is None or kind is None or kind not in prices:
            return
        yard.queue += [kind] * order.count
        price = prices[kind]
        each = f"{counted(price.turns, 'turn')} and {counted(price.units, 'unit')} each"
        self.review.effects.append(f"{yard.name} queues {order.count} {kind}: {each}.")


def check(zone: Zone, power: str, turn: int, balances: Balances, orders: TurnOrders) -> Review:
    state = zone.state
    fleets = [replace(each, ships=list(each.ships)) for each in state.fleets]
    trial = replace(state, fleets=fleets, yards=deepcopy(state.yards), modes={})
    after = replace(zone, state=trial)
    review = Staff(after, power, turn, trial=True).carry_out(orders)
    review.warnings += warnings(zone, after, power, turn, balances)
    return review


def choices(zone: Zone, power: str) -> list[Choice]:
    fleets, found = zone.fleets(power), []
    names, places = [each.name for each in fleets], list(zone.places(power))
    for fleet in fleets:
        nearest = min(zone.state.systems, key=lambda s: (power in s.standings, grid.distance(fleet.square, s.square)))
        about = f"Send {fleet.name} from {zone.place(fleet.square)} to a place or any square, with a task."
        options: dict[str, list[str]] = {
            "unit": [fleet.name],
            "to": places,
            "task": list(ABOUT),
            "material": list(MATERIALS),
        }
        found.append(Choice("move", about, {"unit": fleet.name, "to": nearest.name, "task": "hold"}, options))
    if ships := [ship.name for ship in zone.ships(power)]:
        about = f"Put ships into a new fleet, or into one in their square: {listed(names, 'or')}."
        found.append(Choice("transfer", about, {"ships": ships[-1:], "into": "Envoys"}, {"ships": ships}))
    for yard in zone.yards(power):
        for kind in list(zone.numbers.ships)[-1:]:
            options = {"design": list(zone.numbers.ships), "at": [yard.name]}
            found.append(Choice("build", f"Build at {yard.name}.", {"design": kind, "at": yard.name}, options))
        if yard.queue:
            found.append(Choice("cancel", f"Clear the queue of {yard.name}.", {"at": yard.name}, {"at": [yard.name]}))
    return [*found, combat_choice()]
