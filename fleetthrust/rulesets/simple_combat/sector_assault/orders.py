"""A turn's orders: their form, what is on offer, and carrying them out."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.order_context import OrderContext
from fleetthrust.core.forms.base import Form, Name, OneOrMore, Positive
from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import ORDERS, Ask, Choice, OrdersForm, Phrase, Review, Route, View
from fleetthrust.rulesets.simple_combat.orders import (
    ALLOCATE,
    WAYS,
    Allocate,
    AllocatingOrders,
    CombatOrders,
    combat_choice,
)
from fleetthrust.rulesets.simple_combat.sector_assault.state import Sector, Site, Vessel
from fleetthrust.rulesets.simple_combat.sector_assault.war import FORCE, War


class Move(Form):
    """Moves a ship, or the force at a place, one step. With `count`, only that many of its soundest ships go."""

    unit: Name
    to: Name
    count: Positive | None = None


class Build(Form):
    """Begins a shipyard in a system that you hold. Enough ships must stay there until it is done."""

    at: Name


class Repair(Form):
    """Repairs a ship, or a force's damaged ships, where they are. A ship that waits at a yard needs no order."""

    unit: Name


class Idle(Form):
    """Stops the work on a yard or in it, which is lost. An idle place draws no attack."""

    at: Name


class Resume(Form):
    """Sets an idle yard to building ships again."""

    at: Name


def _is_a_force(entry: Mapping[str, Any]) -> bool:
    """A force may split: some of its ships go one way, some another, and the damaged stay for repairs."""
    return fold(str(entry.get("unit"))).endswith(FORCE)


class TurnOrders(CombatOrders):
    move: Annotated[
        list[Move],
        OneOrMore,
        Decides("turn", "unit", when=lambda entry: not entry.get("count") or not _is_a_force(entry)),
    ] = Field(default_factory=list)
    build: Annotated[list[Build], OneOrMore, Decides("yard", "at")] = Field(default_factory=list)
    repair: Annotated[list[Repair], OneOrMore, Decides("turn", "unit", when=lambda entry: not _is_a_force(entry))] = (
        Field(default_factory=list)
    )
    idle: Annotated[list[Idle], OneOrMore, Decides("yard", "at")] = Field(default_factory=list)
    resume: Annotated[list[Resume], OneOrMore, Decides("yard", "at")] = Field(default_factory=list)


FORMS: dict[str, type[OrdersForm]] = {ORDERS: TurnOrders, ALLOCATE: Allocate}


@dataclass
class Command(OrderContext[War]):
    moves: dict[str, int] = field(default_factory=dict)  # each mover's destination, by id
    mending: set[str] = field(default_factory=set)

    def carry_out(self, orders: TurnOrders, problems: Problems) -> None:
        """Does all but the moving, since both sides move at once."""
        if orders.combat:
            self.war.state.modes[self.empire] = orders.combat
            self.tell(f"From now on {self.empire} fights {WAYS[orders.combat]}.")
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
        if war.may_build_yard(empire, at):
            about = f"Build a shipyard at {space.name}: {table.yard_builders} ships for {table.yard_turns} turns."
            found.append(Choice("build", about, here, {"at": [space.name]}))
        if damaged := [each.name for each in war.to_repair(empire, at)]:
            about = f"Repair {listed(damaged)} in place, in {table.repair_turns} turns."
            found.append(Choice("repair", about, {"unit": damaged[0]}, {"unit": [*damaged, force]}))
        if war.is_at_work(empire, at):
            found.append(Choice("idle", f"Stop the work at {space.name}.", here, {"at": [space.name]}))
        elif war.yards(empire, at):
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
