"""The standing order to sail to a yard, and be repaired or reloaded there."""

from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.fleet_thrust.economy.repairs import mend, needs_work, room_needed
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import Repair, WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.orders.standing import send
from fleetthrust.rulesets.fleet_thrust.places import find_hex
from fleetthrust.rulesets.fleet_thrust.state import Colony, Overhaul
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron

HOME = "home"


def order_overhauls(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    for squadron in command.squadrons_named(each.unit for each in orders.hold):
        command.war.state.overhauls.pop(squadron.id, None)  # before anything is spent on it
    for key, reload_only in (("reload", True), ("repair", False)):
        for order, here in problems.each(key, getattr(orders, key)):
            if order.at:
                _order(command, order, here, reload_only)


def _order(command: Command, order: Repair, problems: Problems, reload_only: bool) -> None:
    war = command.war
    squadron = command.own(order.unit, command.squadrons, "squadron", problems.at("unit"))
    if squadron is None:
        return
    ships = [ship for ship in squadron.ships if needs_work(war, ship, reload_only=reload_only)]
    room = 0 if reload_only else max((room_needed(war, ship) for ship in ships), default=0)
    if not (yard := _yard(command, squadron, str(order.at), room, problems.at("at"))):
        return
    overhaul = Overhaul(yard.name, reload_only)
    fitting = _work_left(war, squadron, overhaul)
    if too_large := [ship.name for ship in ships if ship not in fitting]:
        fault = f"The yard at {yard.name}, of capacity {yard.yard:,}, is too small to repair {listed(too_large)}."
        if not fitting:
            problems.at("at").add(fault)
            return
        command.warnings.append(fault)
    elif not ships:
        command.warnings.append(f"{squadron.name} needs no {overhaul.job} as yet.")
    if send(command, squadron, [yard.hex], problems):
        war.state.overhauls[squadron.id] = overhaul


def _yard(command: Command, squadron: Squadron, typed: str, room: int, problems: Problems) -> Colony | None:
    """By its colony or its place. Home is the nearest that has this much capacity, or else the largest."""
    war = command.war
    yards = {each.name: each for each in war.colonies_of(command.empire) if each.yard}
    if name := match(typed, yards):
        return yards[name]
    if fold(typed) == HOME:
        steps = {name: war.state.starmap.steps(squadron.hex, each.hex) for name, each in yards.items()}
        reached = [(-min(yards[name].yard, room), far, name) for name, far in steps.items() if far is not None]
        if not reached:
            problems.add(f"{command.empire} has no yard that {squadron.name} can reach.")
        return yards[min(reached)[2]] if reached else None
    hex = find_hex(war.state, typed, problems)
    yard = max((each for each in yards.values() if each.hex == hex), key=lambda each: each.yard, default=None)
    if hex and not yard:
        problems.add(f"{command.empire} has no yard at {war.place(hex)}.")
    return yard


def _work_left(war: War, squadron: Squadron, overhaul: Overhaul) -> list[Ship]:
    """The ships that need it, and that the yard is large enough for."""
    only, capacity = overhaul.reload_only, war.colonies[overhaul.colony].yard
    ships = (ship for ship in squadron.ships if needs_work(war, ship, reload_only=only))
    return [ship for ship in ships if only or room_needed(war, ship) <= capacity]


def carry_on_overhauls(command: Command) -> None:
    """Ships that find no room or money this week try again the next."""
    war, overhauls = command.war, command.war.state.overhauls
    for squadron in [each for each in command.squadrons if each.id in overhauls]:
        overhaul, course = overhauls[squadron.id], war.state.courses.get(squadron.id)
        colony, job = war.colonies.get(overhaul.colony), overhaul.job
        if colony is None or colony.owner != command.empire or not colony.yard:
            del overhauls[squadron.id]
            war.state.courses.pop(squadron.id, None)
            command.warn(f"{squadron.name} gives up its order to {job}: the yard at {overhaul.colony} is lost.")
        elif squadron.hex == colony.hex:
            if _work_left(war, squadron, overhaul):
                mend(command, squadron, waits := Problems(), reload_only=overhaul.reload_only)
                for each in waits.found:
                    command.warn(each.message)
            if not _work_left(war, squadron, overhaul):
                del overhauls[squadron.id]
        elif course is None:
            del overhauls[squadron.id]
            command.warn(f"{squadron.name} was put off its course, so its order to {job} at {colony.name} has ended.")
