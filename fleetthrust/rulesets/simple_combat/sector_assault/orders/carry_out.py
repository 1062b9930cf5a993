"""Carrying out a side's orders."""

from dataclasses import dataclass, field

from fleetthrust.core.engine.order_context import OrderContext
from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.simple_combat.sector_assault.orders.form import TurnOrders
from fleetthrust.rulesets.simple_combat.sector_assault.state import Site, Vessel
from fleetthrust.rulesets.simple_combat.sector_assault.war import War


@dataclass
class Command(OrderContext[War]):
    moves: dict[str, int] = field(default_factory=dict)  # each mover's destination, by id
    mending: set[str] = field(default_factory=set)

    def carry_out(self, orders: TurnOrders, problems: Problems) -> None:
        """Does all but the moving, since both sides move at once."""
        if orders.combat:
            self.war.state.modes[self.empire] = orders.combat
            self.tell(f"{self.empire}'s way of fighting is now {orders.combat}.")
        for repair, place in problems.each("repair", orders.repair):
            self._repair(repair.unit, place)
        self._plot_moves(orders, problems)
        for idle, place in problems.each("idle", orders.idle):
            self._set_work(idle.at, place.at("at"), working=False)
        for resume, place in problems.each("resume", orders.resume):
            self._set_work(resume.at, place.at("at"), working=True)
        for build, place in problems.each("build", orders.build):
            if (at := self.war.space_called(build.at, place.at("at"))) is not None:
                self._begin_yard(at, place.at("at"))

    def _ships(self, typed: str, problems: Problems) -> list[Vessel]:
        return problems.at("unit").find(typed, self.war.units_by_name(self.empire), "ship or force of yours") or []

    def _repair(self, typed: str, problems: Problems) -> None:
        ships = self._ships(typed, problems)
        if ships and not any(each.damage for each in ships):
            problems.at("unit").add(f"{typed} has no damage to repair.")
        for ship in (each for each in ships if each.damage):
            if not self.war.yards(ship.owner, ship.at):  # docking is no work in place, and draws no attack
                ship.work = ship.work or 0
            self.mending.add(ship.id)
            place = self.war.place(ship.at)
            self.tell(f"{ship.name} (damage {ship.track}) stays at {place} for repairs.", place=place, unit=ship.name)

    def _plot_moves(self, orders: TurnOrders, problems: Problems) -> None:
        war = self.war
        found = [(order, place, self._ships(order.unit, place)) for order, place in problems.each("move", orders.move)]
        # A ship's own order comes before its force's, and a part of a force goes before the rest of it.
        split = {fold(each.unit) for each in orders.move if each.count}
        found.sort(key=lambda each: (len(each[2]), not each[0].count and fold(each[0].unit) in split))
        for order, place, ships in found:
            to = war.space_called(order.to, place.at("to"))
            if not ships or to is None:
                continue
            at = ships[0].at
            free = war.soundest(each for each in ships if each.id not in self.moves and each.id not in self.mending)
            if not war.may_leave(self.empire, at):
                place.add(f"{order.unit} must first fight for {war.place(at)}, this turn.")
            elif to == at:
                place.at("to").add(f"{order.unit} is already at {war.place(at)}.")
            elif to not in war.beside(at):
                near = listed(map(war.place, war.beside(at)), "or")
                place.at("to").add(f"{war.place(to)} is {abs(to - at)} steps away, and ships move 1 a turn: to {near}.")
            elif not free:
                place.at("unit").add(f"{order.unit} already has other orders this turn.")
            elif (order.count or 0) > len(free):
                place.at("count").add(f"{order.unit} has {counted(len(free), 'ship')} free to move, not {order.count}.")
            else:
                going = free[: order.count]
                self.moves |= {each.id: to for each in going}
                names = listed(each.name for each in going)
                self.tell(
                    f"Under way from {war.place(at)} to {war.place(to)}: {names}.", News.MOVE, place=war.place(to)
                )

    def _set_work(self, typed: str, problems: Problems, *, working: bool) -> None:
        if (at := self.war.space_called(typed, problems)) is None:
            return
        space = self.war.state.spaces[at]
        if yards := self.war.yards(self.empire, at):
            yards[0].work = (yards[0].work or 0) if working else None
            self.tell(f"The yard at {space.name} {'builds ships' if working else 'stands idle'}.", place=space.name)
        elif not working and space.site and space.site.owner == self.empire:
            space.site = None
            self.tell(f"The unfinished yard at {space.name} is given up.", place=space.name)
        else:
            problems.add(f"{self.empire} has no yard at {space.name}.")

    def _begin_yard(self, at: int, problems: Problems) -> None:
        space, table = self.war.state.spaces[at], self.war.table
        staying = sum(each.id not in self.moves for each in self.war.ships(self.empire, at))
        if space.holder != self.empire:
            problems.add(f"A yard can be built only in a system that you hold, and {space.name} is not one.")
        elif self.war.has_yard(at):
            problems.add(f"{space.name} already has its one yard.")
        elif staying < table.yard_builders:
            problems.add(
                f"Building a yard takes {table.yard_builders} ships, and {staying} would stay at {space.name}."
            )
        else:
            space.site = space.site or Site(self.empire)
            progress = f"turn {space.site.turns + 1} of {table.yard_turns}"
            self.tell(f"A yard is building at {space.name}: {progress}.", News.WORK, place=space.name)
