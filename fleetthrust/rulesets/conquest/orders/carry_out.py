"""Carries out orders to fleets."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import match
from fleetthrust.core.ledger import Ledger
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.conquest.combat.engagements import can_fight, in_contact
from fleetthrust.rulesets.conquest.combat.invasion import fewest_marines, landing_mass, roll_needed
from fleetthrust.rulesets.conquest.combat.pilots import reinforce
from fleetthrust.rulesets.conquest.movement import hex_named, route, speed
from fleetthrust.rulesets.conquest.orders.form import Embark, Land, MonthlyOrders, Move, Organise, Pilots, ScanOrders
from fleetthrust.rulesets.conquest.state import FULL_ROSTER, Fleet, Realm, Wing
from fleetthrust.rulesets.conquest.war import Staff, War


def on_trial(war: War, view: View[Realm], empire: str) -> Staff:
    """At work on a copy, with dice of its own, so that it changes nothing and foretells no roll."""
    ctx = Context(view.turn, Dice("check", view.turn), Ledger(deepcopy(view.balances), view.turn), [], lambda: "")
    return Staff(replace(war, state=war.state.copy()), empire, ctx, trial=True)


def orders_in_force(war: War, empire: str) -> MonthlyOrders:
    """Those of a turn that has begun to run, whose building is still to come."""
    return checked(MonthlyOrders, {"empire": empire, **war.state.empires[empire].orders})


def command(staff: Staff, orders: MonthlyOrders, problems: Problems) -> None:
    for organise, place in problems.each("organise", orders.organise):
        _organise(staff, organise, place)
    for embark, place in problems.each("embark", orders.embark):
        _embark(staff, embark, place)
    moved: set[str] = set()
    for move, place in problems.each("move", orders.move):
        _set_course(staff, move, moved, place)
    for order, place in problems.each("stance", orders.stance):
        if (fleet := staff.fleet(order.fleet, place.at("fleet"))) and _may(staff, fleet, order.choice, place):
            fleet.on_contact, fleet.thrust = None if order.choice == "ask" else order.choice, order.thrust
            staff.tell(f"On contact, {fleet.name} will {fleet.on_contact or 'wait for your choice'}.")
    _order_landings(staff, orders.land, problems)
    for pilots, place in problems.each("pilots", orders.pilots):
        _add_pilots(staff, pilots, place)


def answer_scan(staff: Staff, orders: ScanOrders, problems: Problems) -> None:
    met = {fleet.id for fleet in in_contact(staff.war, staff.empire)}
    for order, place in problems.each("stance", orders.stance):
        if not ((fleet := staff.fleet(order.fleet, place.at("fleet"))) and _may(staff, fleet, order.choice, place)):
            continue
        if fleet.id not in met:
            place.at("fleet").add(f"{fleet.name} has met no enemy this turn.")
            continue
        fleet.stance, fleet.thrust = order.choice, order.thrust
        staff.tell(f"{fleet.name} will {order.choice} at {staff.war.place(fleet.hex)}.")
    _order_landings(staff, orders.land, problems, here=True)


def _may(staff: Staff, fleet: Fleet, choice: str, problems: Problems) -> bool:
    if staff.war.is_base(fleet):
        problems.add(f"{fleet.name} is made of bases, which fight only when they are attacked.")
        return False
    if choice == "attack" and not any(can_fight(staff.war, ship) for ship in fleet.ships):
        staff.warnings.append(f"{fleet.name} has no working weapon, so it will loiter instead of attacking.")
    return True


def _organise(staff: Staff, order: Organise, problems: Problems) -> None:
    war, before = staff.war, len(problems)
    joining = [found for name, place in problems.each("ships", order.ships) if (found := staff.ship(name, place))]
    for name, place in problems.each("merge", order.merge):
        if merged := staff.fleet(name, place):
            joining += [(ship, merged) for ship in merged.ships]
    if not (order.ships or order.merge):
        problems.add(f'Name the "ships" that join {order.fleet}, or the fleets to "merge" into it.')
    if len(problems) > before:
        return
    fleet = next((each for each in war.fleets_of(staff.empire) if match(order.fleet, [each.name])), None)
    model = fleet or joining[0][1]
    for ship, source in joining:
        if source.hex != model.hex:
            problems.add(f"{ship.name} is at {war.place(source.hex)}, and {order.fleet} at {war.place(model.hex)}.")
        elif war.design(ship).base != war.is_base(model):
            problems.add(f"{ship.name} cannot join {order.fleet}: bases and ships keep to separate fleets.")
    if len(problems) > before:
        return
    fleet = fleet or war.new_fleet(staff.empire, order.fleet, model.hex)
    fleet.on_contact = model.on_contact
    for ship, source in {ship.id: (ship, source) for ship, source in joining if source is not fleet}.values():
        source.ships = [each for each in source.ships if each is not ship]
        fleet.ships.append(ship)
        if not source.ships:
            del war.state.fleets[source.id]
    staff.tell(f"{fleet.name} now has {counted(len(fleet.ships), 'ship')}.")


def _embark(staff: Staff, order: Embark, problems: Problems) -> None:
    if not (fleet := staff.fleet(order.fleet, problems.at("fleet"))):
        return
    war = staff.war
    world, room = war.world_at(fleet.hex), sum(war.room_in(ship) for ship in fleet.ships)
    if world is None or world.owner != staff.empire or not world.marines:
        problems.add(f"{staff.empire} has no marines waiting at {war.place(fleet.hex)}, where {fleet.name} is.")
    elif (order.marines or 0) > world.marines:
        problems.at("marines").add(f"{world.name} has {world.marines} mass of marines, not {order.marines}.")
    elif (order.marines or 1) > room:
        problems.at("marines").add(f"{fleet.name} has troop space free for {room} mass of marines.")
    else:
        taken = war.embark(fleet, order.marines or world.marines)
        world.marines -= taken
        staff.tell(f"{fleet.name} embarks {taken} mass of marines at {world.name}.")


def _set_course(staff: Staff, order: Move, moved: set[str], problems: Problems) -> None:
    war = staff.war
    fleet, to = staff.fleet(order.fleet, problems.at("fleet")), hex_named(war, order.to, problems.at("to"))
    if not (fleet and to):
        return
    if fleet.id in moved:
        problems.add(f"{fleet.name} has two orders to move.")
    elif to != fleet.hex and not speed(war, fleet):
        problems.add(f"{fleet.name} cannot move: bases and ships without a working FTL drive stay put.")
    elif to != fleet.hex and not route(set(war.state.hexes), fleet.hex, to):
        problems.at("to").add(f"No way over the map leads from {war.place(fleet.hex)} to {war.place(to)}.")
    else:
        moved.add(fleet.id)
        fleet.bound_for, fleet.landing = None if to == fleet.hex else to, None


def _order_landings(staff: Staff, orders: Sequence[Land], problems: Problems, *, here: bool = False) -> None:
    war, table, places = staff.war, staff.war.tables.conquest.war, {}
    for order, place in problems.each("land", orders):
        if not (fleet := staff.fleet(order.fleet, place.at("fleet"))):
            continue
        hex, aboard = fleet.hex if here else fleet.bound_for or fleet.hex, war.marines_in(fleet)
        if order.marines == 0:
            fleet.landing = None
            staff.tell(f"{fleet.name} will land no marines.")
        elif (world := war.world_at(hex)) is None or world.owner == staff.empire:
            place.add(f"{fleet.name} ends its move at {war.place(hex)}, where there is no world to take.")
        elif (order.marines or 1) > aboard:
            place.at("marines").add(f"{fleet.name} carries only {aboard} mass of marines.")
        else:
            fleet.landing, fleet.bound_for = order.marines or 0, None if here else fleet.bound_for
            places[world.name] = place
    for name, place in places.items():
        world = war.state.worlds[name]
        bound = (fleet for fleet in war.fleets_of(staff.empire) if (fleet.bound_for or fleet.hex) == world.hex)
        mass = sum(landing_mass(war, fleet) for fleet in bound)
        if world.owner is None:
            staff.tell(f"Marines are to claim {name}.")
        elif needed := roll_needed(mass, world.production, table):
            staff.tell(f"{mass} mass of marines are to land on {name}, and will need {needed} or more.")
        else:
            least = fewest_marines(world.production, table)
            place.add(f"{name} produces {world.production}, so it takes at least {least} mass of marines, not {mass}.")


def _add_pilots(staff: Staff, order: Pilots, problems: Problems) -> None:
    if not staff.war.settings.fighter_quality:
        problems.add("Pilots are not counted in this campaign: the setting fighter-quality is off.")
        return
    if not (found := staff.ship(order.ship, problems.at("ship"))):
        return
    ship = found[0]
    group = problems.at("group").name(order.group, staff.war.design(ship).groups, f"fighter group on {ship.name}")
    if group is None:
        return
    key = f"{ship.id}/{group}"
    wing = staff.war.state.wings.get(key, Wing())
    if wing.pilots + order.add > FULL_ROSTER:
        problems.at("add").add(f"{group} of {ship.name} has {wing.pilots} pilots, and may have at most {FULL_ROSTER}.")
    elif staff.trial:
        wing.pilots += order.add
        staff.tell(f"{group} of {ship.name} takes {counted(order.add, 'pilot')}, and must roll {order.add} or more.")
    else:
        purpose = f"replacements/{key}/{wing.pilots}"
        staff.tell(f"{group} of {ship.name}: {reinforce(wing, order.add, staff.ctx.dice, purpose)[1]}")
