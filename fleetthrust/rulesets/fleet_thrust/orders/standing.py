"""Orders to move, land and embark. Each stands until it is done or replaced."""

from itertools import groupby, pairwise

from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.movement.fleets import leader_of, troop_calls
from fleetthrust.rulesets.fleet_thrust.orders.context import Command, by_name
from fleetthrust.rulesets.fleet_thrust.orders.form import Board, Embark, Land, Move, Transfer, UnitOrder, WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.places import find_ground, find_hex
from fleetthrust.rulesets.fleet_thrust.setup.forces import boarding_fault
from fleetthrust.rulesets.fleet_thrust.state import Course, March
from fleetthrust.rulesets.fleet_thrust.war import subject
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.squadron import Posture, Squadron
from fleetthrust.space.hexes import Hex
from fleetthrust.space.planet import next_planet_hex

Given = tuple[Squadron | Brigade, UnitOrder, Problems]


def give_standing_orders(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    state, given = command.war.state, _by_unit(command, orders, problems)
    # Ties to other units that these orders replace go first, so that the order of the lines does not matter.
    for unit, order, _ in given:
        state.boardings.pop(unit.id, None)
        if (march := state.marches.get(unit.id)) and march.board and not isinstance(order, Land):
            del state.marches[unit.id]
        if _sets_course(order):
            state.overhauls.pop(unit.id, None)
        if _sets_course(order) and (course := state.courses.get(unit.id)) and course.company:
            course.company = None
    ferries: dict[str, Problems] = {}
    for unit, order, here in given:
        match unit, order:
            case Squadron() as squadron, Move() as move:
                _sail(command, squadron, move, here)
            case Brigade() as brigade, Move() as move:
                _march(command, brigade, move, here)
            case Brigade() as brigade, Embark() as embark:
                if (ships := _embark(command, brigade, embark, here)) and embark.land:
                    ferries[ships.id] = here
            case Brigade() as brigade, Land() as land:
                _land(command, brigade, land, here)
            case Brigade() as brigade, Board() as board:
                _board(command, brigade, board, here)
            case _:
                _hold(command, unit)
                command.tell(f"{unit.name} holds where it is.", **subject(unit))
    _send_ferries(command, ferries, orders)
    for id in [id for id, course in state.courses.items() if not (course.waypoints or course.company or course.chase)]:
        del state.courses[id]


def _hold(command: Command, unit: Squadron | Brigade) -> None:
    command.war.state.courses.pop(unit.id, None)
    command.war.state.marches.pop(unit.id, None)
    if isinstance(unit, Squadron):
        command.war.empires[command.empire].service.duties[unit.id] = "hold"


def _send_ferries(command: Command, ferries: dict[str, Problems], orders: WeeklyOrders) -> None:
    """Each fetches all its troops and then lands them, unless these orders give it a course or a duty of its own."""
    names = [each.unit for each in (*orders.move, *orders.hold) if _sets_course(each)]
    names += [each.unit for each in orders.patrol] + [each.unit for each in orders.train]
    names += [each.unit for each in (*orders.repair, *orders.reload) if each.at]
    directed = {each.id for each in command.squadrons_named(names)} if ferries else set()
    for id, problems in ferries.items():
        if id not in directed:
            squadron = command.war.squadrons[id]
            pickups, landings = troop_calls(command.war, [squadron])
            pickups.sort(key=lambda hex: hex != squadron.hex)
            send(command, squadron, [*dict.fromkeys(pickups), *dict.fromkeys(landings)], problems)


def send_off(command: Command, transfers: list[Transfer], problems: Problems) -> None:
    """Before the other orders, any of which may give the squadron something else to do."""
    for order, here in problems.each("transfer", transfers):
        if order.sail and (hex := find_hex(command.war.state, order.sail, here.at("sail"))):
            for squadron in command.squadrons_named([order.to]):
                send(command, squadron, [hex], here)


def send(command: Command, squadron: Squadron, places: list[Hex], problems: Problems) -> bool:
    """Gives it the course that another order calls for, in place of whatever it was doing. False if it cannot sail."""
    state = command.war.state
    old, (_, *waypoints) = state.courses.get(squadron.id), (hex for hex, _ in groupby([squadron.hex, *places]))
    if waypoints and not _can_sail(command, squadron, waypoints, problems):
        return False
    state.empires[command.empire].service.duties.pop(squadron.id, None)
    state.overhauls.pop(squadron.id, None)
    state.courses.pop(squadron.id, None)
    if waypoints:
        state.courses[squadron.id] = Course(waypoints, half_paid=old.half_paid if old else None)
    return True


def _by_unit(command: Command, orders: WeeklyOrders, problems: Problems) -> list[Given]:
    brigades = by_name(command.brigades)
    units: dict[str, Squadron | Brigade] = {**by_name(command.squadrons), **brigades}
    given: list[Given] = []
    directed: dict[str, UnitOrder] = {}
    for key in ("hold", "move", "embark", "land", "board"):
        any_unit = key in ("hold", "move")
        for order, here in problems.each(key, getattr(orders, key)):
            what = "squadron or brigade" if any_unit else "brigade"
            unit = command.among(order.unit, units if any_unit else brigades, what, here.at("unit"))
            earlier = directed.get(unit.id) if unit else None
            goes_on = isinstance(order, Land) and isinstance(earlier, Embark) and not earlier.land
            if unit and earlier and _sets_course(order) and not goes_on:
                here.at("unit").add(f"{unit.name} has two orders to move. Give it one, with all its details.")
            elif unit:
                given.append((unit, order, here))
                if _sets_course(order):
                    directed[unit.id] = order
    return given


def _sets_course(order: UnitOrder) -> bool:
    return not isinstance(order, Move) or bool(order.to or order.company or order.chase)


def _sail(command: Command, squadron: Squadron, order: Move, problems: Problems) -> None:
    ways = [way for way in (order.to, order.company, order.chase) if way]
    if len(ways) > 1 or (order.via and not order.to):
        problems.add(f'{squadron.name} can have one of "to", "with" and "chase", and "via" only with "to".')
    elif ways:
        _set_course(command, squadron, order, problems)
    elif not (order.posture or order.target or order.rounds):
        problems.add(
            f'This order does not say where {squadron.name} is to go. Add "to", such as to = "0307".',
            lacks=["to", "with", "chase"],
        )
    if (order.posture or order.target or order.rounds) and command.is_free(squadron.name, squadron.hex, problems):
        squadron.posture = order.posture or squadron.posture
        squadron.rounds = order.rounds or squadron.rounds
        if order.posture:
            does = "is to raid" if order.posture is Posture.RAID else "is to fight as usual, and not raid"
            command.tell(f"{squadron.name} {does}.", force=squadron.name)
        if order.rounds:
            news = f"{squadron.name} will fight {counted(order.rounds, 'round')} of dice, if its enemies will."
            command.tell(news, force=squadron.name)
        if order.target and (target := _enemy(command, order.target, problems.at("target"))):
            squadron.target = target.id
            command.tell(f"{squadron.name} will fire at {target.name} if they meet.", force=squadron.name)


def _set_course(command: Command, squadron: Squadron, order: Move, problems: Problems) -> None:
    war, before = command.war, len(problems)
    old = war.state.courses.get(squadron.id)
    course = Course(half_paid=old.half_paid if old else None)
    if order.to:
        stops = [find_hex(war.state, typed, here) for typed, here in problems.each("via", order.via)]
        course.waypoints = [hex for hex in (*stops, find_hex(war.state, order.to, problems.at("to"))) if hex]
    elif order.chase:
        quarry = _enemy(command, order.chase, problems.at("chase"))
        course.chase = quarry.id if quarry else None
    elif leader := command.own(str(order.company), command.squadrons, "squadron", problems.at("with")):
        course.company = leader.id
        if squadron in leader_of(war, leader, anywhere=True):
            problems.at("with").add(f"{squadron.name} and {leader.name} would follow each other. Give one a place.")
    if len(problems) > before:
        return
    if set(course.waypoints) == {squadron.hex}:
        _hold(command, squadron)
        command.tell(f"{squadron.name} stays at {war.place(squadron.hex)}.", force=squadron.name)
    elif _can_sail(command, squadron, course.waypoints, problems):
        war.state.courses[squadron.id] = course


def _can_sail(command: Command, squadron: Squadron, waypoints: list[Hex], problems: Problems) -> bool:
    war, before = command.war, len(problems)
    if not war.speed(squadron):
        why = "is a base" if fleet.is_base(squadron, war.designs) else "has a ship with no thrust"
        problems.add(f"{squadron.name} {why}, and cannot move.")
    elif not all(war.state.starmap.leads(a, b) for a, b in pairwise([squadron.hex, *waypoints])):
        problems.at("to").add(f"No lanes lead from {war.place(squadron.hex)} to {war.place(waypoints[-1])}.")
    return len(problems) == before


def _enemy(command: Command, typed: str, problems: Problems) -> Squadron | None:
    enemies = command.enemies_in_sight
    alike = [each for each in enemies if fold(each.name) == fold(typed)]
    if len(alike) == 1:
        return alike[0]
    if alike:
        problems.add(f'More than one enemy squadron is called "{typed}".', f"{alike[0].owner}/{alike[0].name}")
        return None
    return problems.find(typed, {f"{each.owner}/{each.name}": each for each in enemies}, "enemy squadron in sight")


def _march(command: Command, brigade: Brigade, order: Move, problems: Problems) -> None:
    war = command.war
    if order.to is None or order.model_fields_set - {"unit", "to"}:
        problems.add(
            f'{brigade.name} is a brigade, so its order takes "to" and nothing else, such as to = "Forge/2".',
            lacks=["to"],
        )
    elif brigade.aboard:
        problems.add(f"{brigade.name} is {war.whereabouts(brigade)}. Move that squadron, or order it to land.")
    elif ground := find_ground(war.state, order.to, problems.at("to")):
        colony, goal = ground[0], ground[1] or ground[0].land[0]
        if colony.name != brigade.colony:
            problems.at("to").add(f"{brigade.name} is on {brigade.colony}. It must embark to reach {colony.name}.")
        elif goal == brigade.hex:
            war.state.marches.pop(brigade.id, None)
            command.tell(f"{brigade.name} stays at {war.whereabouts(brigade)}.", unit=brigade.name)
        elif not war.lift(brigade):
            problems.add(f"{brigade.name} is {brigade.type}, which stays where it was raised.")
        elif next_planet_hex(brigade.hex or 0, goal, colony.hexes, colony.ocean) is None:
            problems.at("to").add(f"No land leads from {war.whereabouts(brigade)} to {colony.name}/{goal}.")
        else:
            war.state.marches[brigade.id] = March(colony.name, goal)


def _embark(command: Command, brigade: Brigade, order: Embark, problems: Problems) -> Squadron | None:
    war = command.war
    onward = _landing(command, order.land, problems.at("land")) if order.land else March()
    squadron = command.own(order.aboard, command.squadrons, "squadron", problems.at("aboard"))
    if squadron and brigade.aboard == squadron.id and order.land:  # it need only be taken there
        if onward:
            war.state.marches[brigade.id] = onward
            return squadron
    elif brigade.aboard:
        problems.add(f"{brigade.name} is already {war.whereabouts(brigade)}.")
    elif squadron and onward:
        boarding = [id for id, march in war.state.marches.items() if march.board == squadron.id and id != brigade.id]
        if fault := boarding_fault(war, brigade, squadron, (war.brigades[id] for id in boarding)):
            problems.add(fault)
        else:
            war.state.marches[brigade.id] = March(onward.colony, onward.hex, squadron.id)
            return squadron
    return None


def _land(command: Command, brigade: Brigade, order: Land, problems: Problems) -> None:
    war = command.war
    landing = _landing(command, order.at, problems.at("at"))
    boarding = war.state.marches.get(brigade.id, March()).board
    if not (brigade.aboard or boarding):
        problems.add(
            f"{brigade.name} is not aboard ship, but on the ground at {war.whereabouts(brigade)}. "
            "Order it to embark too."
        )
    elif landing:
        war.state.marches[brigade.id] = March(landing.colony, landing.hex, boarding)


def _landing(command: Command, typed: str, problems: Problems) -> March | None:
    if not (ground := find_ground(command.war.state, typed, problems)):
        return None
    colony, number = ground
    if colony.owner and command.war.terms(command.empire, colony.owner) == "peace":
        problems.add(f"{command.empire} is at peace with {colony.owner}, so may not land on {colony.name}.")
        return None
    return March(colony.name, number or colony.land[0])


def _board(command: Command, brigade: Brigade, order: Board, problems: Problems) -> None:
    war, base = command.war, _enemy(command, order.base, problems.at("base"))
    if not brigade.aboard:
        problems.add(f"{brigade.name} is on the ground at {war.whereabouts(brigade)}, and must embark first.")
    elif base and not fleet.is_base(base, war.designs):
        problems.at("base").add(f"{base.name} is not a base. A ship is boarded on the table, in a naval battle.")
    elif base:
        war.state.marches.pop(brigade.id, None)
        war.state.boardings[brigade.id] = base.id
