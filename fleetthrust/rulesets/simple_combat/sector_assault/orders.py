"""A turn's orders: their form, what is on offer, and carrying them out."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import Form, Name, OneOrMore, Positive
from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import ORDERS, Choice, OrdersForm, Phrase
from fleetthrust.rulesets.simple_combat.allocating import ALLOCATE, Allocate, CombatOrders, combat_choice
from fleetthrust.rulesets.simple_combat.sector_assault.state import Site, Vessel
from fleetthrust.rulesets.simple_combat.sector_assault.war import FORCE, War

Tell = Callable[[str], None]
PHRASES = (
    Phrase("move", "{unit} to {to}"),
    Phrase("move", "move {unit} to {to}"),
    Phrase("move", "send {count} of {unit} to {to}"),
    Phrase("build", "build yard at {at}"),
    Phrase("repair", "repair {unit}"),
    Phrase("idle", "idle {at}"),
    Phrase("resume", "resume {at}"),
)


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


class AssaultOrders(CombatOrders):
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


FORMS: dict[str, type[OrdersForm]] = {ORDERS: AssaultOrders, ALLOCATE: Allocate}


def units_by_name(war: War, empire: str) -> dict[str, list[Vessel]]:
    units: dict[str, list[Vessel]] = {}
    for ship in war.ships(empire):
        units.setdefault(war.force_name(ship.at), []).append(ship)
    return units | {ship.name: [ship] for ship in war.ships(empire)}


def may_leave(war: War, empire: str, at: int) -> bool:
    """The first turn is spent fighting for the starting system."""
    power = war.state.powers[empire]
    return at != power.home or bool(power.visited)


def choices(war: War, empire: str) -> list[Choice]:
    found, table = [], war.table
    for at, space in enumerate(war.state.spaces):
        ships, force, here = war.ships(empire, at), war.force_name(at), {"at": space.name}
        if ships and may_leave(war, empire, at):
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


def carry_out(war: War, empire: str, orders: AssaultOrders, problems: Problems, tell: Tell) -> dict[str, int]:
    """Does all but the moving, since both sides move at once. It gives each mover's destination, by id."""
    if orders.combat:
        war.state.modes[empire] = orders.combat
        tell(f"{empire}'s way of fighting is now {orders.combat}.")
    units = units_by_name(war, empire)
    mending = _repair(war, orders, units, problems, tell)
    moves = _moves(war, empire, orders, units, mending, problems, tell)
    for idle, place in problems.each("idle", orders.idle):
        _set_work(war, empire, idle.at, place.at("at"), tell, working=False)
    for resume, place in problems.each("resume", orders.resume):
        _set_work(war, empire, resume.at, place.at("at"), tell, working=True)
    for build, place in problems.each("build", orders.build):
        if (at := war.space_called(build.at, place.at("at"))) is not None:
            _begin_yard(war, empire, at, moves, place.at("at"), tell)
    return moves


def work_lost(before: War, after: War, empire: str, moves: dict[str, int]) -> Iterator[str]:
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


def _repair(
    war: War, orders: AssaultOrders, units: dict[str, list[Vessel]], problems: Problems, tell: Tell
) -> set[str]:
    mending = set()
    for order, place in problems.each("repair", orders.repair):
        ships = place.at("unit").find(order.unit, units, "ship or force of yours") or []
        if ships and not any(each.damage for each in ships):
            place.at("unit").add(f"{order.unit} has no damage to repair.")
        for ship in (each for each in ships if each.damage):
            if not war.yards(ship.owner, ship.at):  # docking is no work in place, and draws no attack
                ship.work = ship.work or 0
            mending.add(ship.id)
            tell(f"{ship.name} (damage {ship.track}) stays at {war.place(ship.at)} for repairs.")
    return mending


def _moves(
    war: War,
    empire: str,
    orders: AssaultOrders,
    units: dict[str, list[Vessel]],
    mending: set[str],
    problems: Problems,
    tell: Tell,
) -> dict[str, int]:
    moves: dict[str, int] = {}
    found = [
        (order, place, place.at("unit").find(order.unit, units, "ship or force of yours"))
        for order, place in problems.each("move", orders.move)
    ]
    # A ship's own order comes before its force's, and a part of a force goes before the rest of it.
    split = {fold(each.unit) for each in orders.move if each.count}
    found.sort(key=lambda each: (len(each[2] or ()), not each[0].count and fold(each[0].unit) in split))
    for order, place, ships in found:
        to = war.space_called(order.to, place.at("to"))
        if not ships or to is None:
            continue
        at = ships[0].at
        free = war.soundest(each for each in ships if each.id not in moves and each.id not in mending)
        if not may_leave(war, empire, at):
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
            moves |= {each.id: to for each in going}
            tell(f"Under way from {war.place(at)} to {war.place(to)}: {listed(each.name for each in going)}.")
    return moves


def _set_work(war: War, empire: str, typed: str, problems: Problems, tell: Tell, *, working: bool) -> None:
    at = war.space_called(typed, problems)
    if at is None:
        return
    space = war.state.spaces[at]
    if yards := war.yards(empire, at):
        yards[0].work = (yards[0].work or 0) if working else None
        tell(f"The yard at {space.name} {'builds ships' if working else 'stands idle'}.")
    elif not working and space.site and space.site.owner == empire:
        space.site = None
        tell(f"The unfinished yard at {space.name} is given up.")
    else:
        problems.add(f"{empire} has no yard at {space.name}.")


def _begin_yard(war: War, empire: str, at: int, moves: dict[str, int], problems: Problems, tell: Tell) -> None:
    space, needed = war.state.spaces[at], war.table.yard_builders
    staying = sum(each.id not in moves for each in war.ships(empire, at))
    if space.holder != empire:
        problems.add(f"A yard can be built only in a system that you hold, and {space.name} is not one.")
    elif war.has_yard(at):
        problems.add(f"{space.name} already has its one yard.")
    elif staying < needed:
        problems.add(f"Building a yard takes {needed} ships, and {staying} would stay at {space.name}.")
    else:
        space.site = space.site or Site(empire)
        tell(f"A yard is building at {space.name}: turn {space.site.turns + 1} of {war.table.yard_turns}.")
