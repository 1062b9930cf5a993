"""Carrying out a power's orders."""

from dataclasses import dataclass, field, replace

from fleetthrust.core.engine.order_context import OrderContext
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Route
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.orders.form import Build, Move, Transfer, TurnOrders
from fleetthrust.rulesets.simple_combat.fifty_points.state import Fleet, Yard
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import ABOUT, obstacle
from fleetthrust.rulesets.simple_combat.fifty_points.war import War
from fleetthrust.rulesets.simple_combat.orders import WAYS


@dataclass
class Command(OrderContext[War]):
    routes: list[Route] = field(default_factory=list)
    moved: set[str] = field(default_factory=set)

    def carry_out(self, orders: TurnOrders, problems: Problems) -> None:
        """An order with a problem is left out."""
        for transfer, place in problems.each("transfer", orders.transfer):
            self._transfer(transfer, place)
        moves = [each for each in problems.each("move", orders.move) if self._gathered(*each)]
        for move, place in moves:
            self._move(move, place)
        for cancel, place in problems.each("cancel", orders.cancel):
            if yard := self._yard(cancel.at, place):
                yard.queue = []
                self.tell(f"{yard.name} clears its queue.")
        for build, place in problems.each("build", orders.build):
            self._build(build, place)
        if orders.combat:
            self.war.state.modes[self.empire] = orders.combat
            self.tell(f"From now on {self.empire} fights {WAYS[orders.combat]}.")

    def _fleets(self) -> dict[str, Fleet]:
        return {each.name: each for each in self.war.fleets(self.empire)}

    def _yard(self, typed: str, problems: Problems) -> Yard | None:
        yards = self.war.yards(self.empire)
        named = {self.war.place(each.square): each for each in yards} | {each.name: each for each in yards}
        return problems.at("at").find(typed, named, "yard of yours")

    def _transfer(self, order: Transfer, problems: Problems) -> None:
        war, fleets = self.war, self._fleets()
        aboard = {ship.name: (ship, fleet) for fleet in fleets.values() for ship in fleet.ships}
        found = [problems.at("ships").find(name, aboard, "ship of yours") for name in order.ships]
        moving = {each[0].id: each for each in found if each}
        if None in found:
            return
        target = fleets.get(match(order.into, fleets) or "")
        squares = sorted({fleet.square for _, fleet in moving.values()} | ({target.square} if target else set()))
        if len(squares) > 1:
            problems.add(f"Ships must be in one square to join, and these are at {listed(map(war.place, squares))}.")
            return
        target = target or war.form_fleet(self.empire, squares[0], [], order.into)
        for ship, fleet in moving.values():
            fleet.ships.remove(ship)
            target.ships.append(ship)
        war.state.fleets = [each for each in war.state.fleets if each.ships]
        self.tell(f"{target.name} takes in {listed(ship.name for ship, _ in moving.values())}.")

    def _gathered(self, order: Move, problems: Problems) -> bool:
        """Before any fleet has its task, since that may depend on the ships that it keeps."""
        before = len(problems)
        if order.ships:
            self._transfer(Transfer(ships=order.ships, into=order.unit), problems)
        return len(problems) == before

    def _move(self, order: Move, problems: Problems) -> None:
        war = self.war
        fleet = problems.at("unit").find(order.unit, self._fleets(), "fleet of yours")
        square = self._square(order.to, problems.at("to")) if order.to else fleet.square if fleet else None
        if fleet is None or square is None:
            return
        if fleet.id in self.moved:
            problems.at("unit").add(f"{fleet.name} has two orders to move. Give it one.")
            return
        self.moved.add(fleet.id)
        if order.material and order.task != "load":
            problems.at("material").add('A material goes only with task = "load".', lacks=["task"])
            return
        turns = grid.distance(fleet.square, square)
        ordered = replace(fleet, task=order.task, material=order.material)
        # Only a trial, on the power's view, refuses a task: the real zone would betray secrets.
        if self.trial and (why := obstacle(war, ordered, square, self.ctx.turn + max(0, turns - 1))):
            problems.at("task").add(f"{fleet.name} cannot {ABOUT[order.task]}: {why}.")
            return
        if turns or order.task != fleet.task:
            fleet.rest()
        fleet.to, fleet.task, fleet.material = square if turns else None, order.task, order.material
        going = f"takes {counted(turns, 'turn')} to reach" if turns else "stays at"
        self.tell(f"{fleet.name} {going} {war.place(square)}, to {ABOUT[order.task]} there.")
        if turns:
            self.routes.append(Route(fleet.name, grid.path(fleet.square, square)))

    def _square(self, typed: str, problems: Problems) -> str | None:
        places, squares = self.war.places(self.empire), self.war.squares
        square = "".join(typed.upper().replace(",", "").strip("()").split())
        if typed not in places and square in squares and not match(typed, places):
            return square
        return problems.find(typed, places, f"system, yard or square (A1 to {squares[-1]})")

    def _build(self, order: Build, problems: Problems) -> None:
        prices, yard = self.war.table.ships, self._yard(order.at, problems)
        kind = self.war.combat.class_called(order.design, problems.at("design"))
        if kind and kind not in prices:
            problems.at("design").add(f"A yard cannot build a {kind}. It builds {listed(prices)}.")
        if yard is None or kind is None or kind not in prices:
            return
        yard.queue += [kind] * order.count
        price = prices[kind]
        each = f"{counted(price.turns, 'turn')} and {counted(price.units, 'unit')} each"
        self.tell(f"{yard.name} queues {counted(order.count, self.war.combat.classes[kind].name.lower())}: {each}.")
