"""Trips through hyperspace, gates, refuelling, and what sensors make of them."""

from collections import Counter
from dataclasses import dataclass

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Route
from fleetthrust.economy.spies import sensor_range
from fleetthrust.rulesets.lightyear.designs.pricing import size_name
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.form import Move
from fleetthrust.rulesets.lightyear.state import Force, Trip, Unit
from fleetthrust.rulesets.lightyear.war import War


@dataclass
class Bloom:
    owner: str
    system: str
    way: str
    sizes: list[int]


def order_move(command: Command, order: Move, problems: Problems) -> None:
    war = command.war
    force, system = command.force(order.force, problems.at("force")), command.system(order.to, problems.at("to"))
    if force is None or system is None:
        return
    if force.trip or force.at is None:
        problems.add(f"{force.name} is already bound for {force.trip.to if force.trip else 'a system'}.")
        return
    ships = war.members(force, "ship")
    objection = _objection(command, force, ships, system.name) or (
        _gate_objection(command, force.at, system.name, ships)
        if order.gate
        else _range_objection(war, force.at, system.name, ships)
    )
    if objection:
        problems.add(objection)
        return
    distance = 0 if order.gate else war.distance(force.at, system.name)
    force.trip = Trip(force.at, system.name, distance)
    command.routes.append(Route(force.name, [force.at, system.name]))
    if order.gate:
        for end in (force.at, system.name):
            command.gated[end] = command.gated.get(end, 0) + sum(each.design.endurance for each in ships)
        text = f"{force.name} goes through the gate to {system.name}."
        command.tell(text, News.MOVE, force=force.name, place=system.name)
        return
    week, spare = war.arrival(force, command.ctx.turn), min(each.range_left for each in ships) - distance
    text = f"{force.name} sets out for {system.name}: {counted(distance, 'light year')}, arriving in week {week}."
    command.tell(text, News.MOVE, force=force.name, place=system.name)
    if not can_refuel_after(war, force, system.name):
        command.warnings.append(f"{force.name} will have range {spare} left, too little to reach anywhere to refuel.")


def can_refuel_after(war: War, force: Force, to: str) -> bool:
    """Whether a trip would leave it the range to reach a depot."""
    spare = min(each.range_left for each in war.members(force, "ship")) - war.distance(force.at or to, to)
    return any(war.distance(to, each) <= spare for each in depots(war, force.owner))


def _objection(command: Command, force: Force, ships: list[Unit], to: str) -> str | None:
    if to == force.at:
        return f"{force.name} is at {to} already."
    if busy := [each.name for each in ships if each.worked == command.ctx.turn]:
        return f"{force.name} cannot move: building or repairs keep {listed(busy)} at {force.at} this week."
    return None


def _range_objection(war: War, origin: str, to: str, ships: list[Unit]) -> str | None:
    distance, shortest = war.distance(origin, to), min(ships, key=lambda each: each.range_left)
    if still := [each.name for each in ships if not each.movement]:
        return f"The movement of {listed(still)} is 0."
    if distance > shortest.range_left:
        return (
            f"{to} is {distance} light years from {origin}, and {shortest.name} has range {shortest.range_left} left."
        )
    return None


def _gate_objection(command: Command, origin: str, to: str, ships: list[Unit]) -> str | None:
    war, size = command.war, sum(each.design.endurance for each in ships)
    for end in (origin, to):
        gates = sum(
            each.device("gate") for each in war.units_at(end, "base") if war.friendly(each.owner, command.empire)
        )
        if not gates:
            return f"There is no working friendly gate at {end}."
        if size > (free := gates - command.gated.get(end, 0)):
            return f"These ships have endurance {size} in all, and the gate at {end} can pass {free} more this week."
    return None


def move_all(war: War, ctx: Context) -> None:
    blooms = []
    for force in war.state.forces.values():
        if (trip := force.trip) is None:
            continue
        members, step = war.members(force), min(trip.left, max(1, war.pace(force)))
        sizes = [each.design.endurance for each in members if each.kind == "ship" and not each.device("stealth")]
        if step and force.at:
            blooms.append(Bloom(force.owner, force.at, "left", sizes))
        trip.left -= step
        force.at, force.trip = (None, trip) if trip.left else (trip.to, None)
        for unit in members:
            unit.at, unit.moved = force.at, ctx.turn
            unit.range_used += step * (unit.kind == "ship")
        if force.at:
            blooms += [Bloom(force.owner, force.at, "entered", sizes)] if step else []
            text = f"{force.name} arrives at {force.at}."
            ctx.tell(text, force.owner, News.MOVE, empire=force.owner, force=force.name, place=force.at)
    _watch(war, blooms, ctx)


def _watch(war: War, blooms: list[Bloom], ctx: Context) -> None:
    for empire in war.state.empires.values():
        covered = _covered(war, empire.name)
        empire.sightings = []
        for bloom in blooms:
            if bloom.sizes and bloom.owner != empire.name and bloom.system in covered:
                text = f"Sensors: {_in_words(war, bloom.sizes)} {bloom.way} {bloom.system} in week {ctx.turn}."
                empire.sightings.append(text)
                ctx.tell(text, empire.name, News.SIGHTING, place=bloom.system)  # sensors do not show whose they are


def _covered(war: War, empire: str) -> set[str]:
    covered = set()
    for base in war.units_of(empire, "base"):
        imperial = bool(base.device("imperial-capital"))
        if base.at and (imperial or base.device("sector-capital") or base.device("sensors")):
            reach = sensor_range(base.tech, war.tables.lightyear_intelligence.sensors, imperial_capital=imperial)
            covered |= {each for each in war.state.systems if war.distance(base.at, each) <= reach}
    return covered


def _in_words(war: War, sizes: list[int]) -> str:
    return listed(
        counted(count, size_name(size, war.tables.lightyear_game_units))
        for size, count in sorted(Counter(sizes).items(), reverse=True)
    )


def depots(war: War, empire: str) -> set[str]:
    """The systems where its ships can refuel."""
    found = {e.at for e in war.state.units.values() if e.kind == "base" and e.at and war.friendly(e.owner, empire)}
    if war.settings.refuel == "base-or-colony":
        found |= {e.name for e in war.state.systems.values() if e.colony and war.friendly(e.colony.owner, empire)}
    return found


def refuel(war: War, ctx: Context) -> None:
    """It takes a whole week at rest, without a battle."""
    for empire in war.state.empires:
        places = depots(war, empire)
        for ship in war.units_of(empire, "ship"):
            if ship.at in places and ctx.turn not in (ship.moved, ship.fought):
                ship.range_used = 0
