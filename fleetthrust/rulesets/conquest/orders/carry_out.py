"""Carries out orders to fleets."""

from collections.abc import Iterable

from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.conquest.combat.engagements import can_fight, in_contact
from fleetthrust.rulesets.conquest.combat.invasion import fewest_marines, landing_mass, roll_needed
from fleetthrust.rulesets.conquest.combat.pilots import reinforce
from fleetthrust.rulesets.conquest.movement import hex_named, route, speed
from fleetthrust.rulesets.conquest.orders.context import Command
from fleetthrust.rulesets.conquest.orders.form import (
    Embark,
    Invade,
    Land,
    MonthlyOrders,
    Move,
    Organise,
    Pilots,
    ScanOrders,
)
from fleetthrust.rulesets.conquest.state import FULL_ROSTER, Fleet
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.story.names import Named, rename, set_ship_names


def marines_ready(war: War, fleet: Fleet) -> int:
    """Those aboard, and those that it could take aboard where it is."""
    world = war.world_at(fleet.hex)
    waiting = world.marines if world and world.owner == fleet.owner else 0
    return war.marines_in(fleet) + min(waiting, war.room_aboard(fleet))


def orders_in_force(war: War, empire: str) -> MonthlyOrders:
    """Those of a turn that has begun to run, whose building is still to come."""
    return checked(MonthlyOrders, {"empire": empire, **war.state.empires[empire].orders})


def carry_out(command: Command, orders: MonthlyOrders, problems: Problems) -> None:
    set_ship_names(command, command.war.state.empires[command.empire].names, orders.ship_names)
    for organise, place in problems.each("organise", orders.organise):
        _organise(command, organise, place)
    for embark, place in problems.each("embark", orders.embark):
        _embark(command, embark, place)
    moved: set[str] = set()
    for move, place in problems.each("move", orders.move):
        _set_course(command, move, moved, place)
    landings = list(problems.each("land", orders.land))
    for invasion, place in problems.each("invade", orders.invade):
        if _set_out(command, invasion, moved, place):
            landings.append((Land(fleet=invasion.fleet, marines=invasion.marines), place))
    for order, place in problems.each("stance", orders.stance):
        if (fleet := command.fleet(order.fleet, place.at("fleet"))) and _may(command, fleet, order.choice, place):
            fleet.on_contact, fleet.thrust = None if order.choice == "ask" else order.choice, order.thrust
            text = f"Whenever it meets an enemy, {fleet.name} will {fleet.on_contact or 'wait for your choice'}."
            command.tell(text, force=fleet.name)
    _order_landings(command, landings)
    for pilots, place in problems.each("pilots", orders.pilots):
        _add_pilots(command, pilots, place)


def rename_units(command: Command, orders: MonthlyOrders, problems: Problems) -> None:
    """After the building step, so that all of a turn's orders use the old names, and no battle is unsettled."""
    for order, place in problems.each("rename", orders.rename):
        things: list[Named] = [*command.war.fleets_of(command.empire), *command.war.hulls_of(command.empire)]
        rename(command, order, things, [], place)


def answer_scan(command: Command, orders: ScanOrders, problems: Problems) -> None:
    met = {fleet.id for fleet in in_contact(command.war, command.empire)}
    for order, place in problems.each("stance", orders.stance):
        if not ((fleet := command.fleet(order.fleet, place.at("fleet"))) and _may(command, fleet, order.choice, place)):
            continue
        if fleet.id not in met:
            place.at("fleet").add(f"{fleet.name} has met no enemy this month.")
            continue
        fleet.stance, fleet.thrust = order.choice, order.thrust
        text = f"{fleet.name} will {order.choice} at {command.war.place(fleet.hex)}."
        command.tell(text, force=fleet.name, place=command.war.place(fleet.hex))
    _order_landings(command, problems.each("land", orders.land), here=True)


def _may(command: Command, fleet: Fleet, choice: str, problems: Problems) -> bool:
    if command.war.is_base(fleet):
        problems.add(f"{fleet.name} is made of bases, which fight only when they are attacked.")
        return False
    if choice == "attack" and not any(can_fight(command.war, ship) for ship in fleet.ships):
        command.warnings.append(f"{fleet.name} has no working weapon, so it will loiter instead of attacking.")
    return True


def _organise(command: Command, order: Organise, problems: Problems) -> None:
    war, before = command.war, len(problems)
    joining = [found for name, place in problems.each("ships", order.ships) if (found := command.ship(name, place))]
    for name, place in problems.each("merge", order.merge):
        if merged := command.fleet(name, place):
            joining += [(ship, merged) for ship in merged.ships]
    if not (order.ships or order.merge):
        problems.add(
            f"Name the ships that join {order.fleet}, or the fleets to merge into it.", lacks=["ships", "merge"]
        )
    if len(problems) > before:
        return
    fleet = next((each for each in war.fleets_of(command.empire) if match(order.fleet, [each.name])), None)
    model = fleet or joining[0][1]
    for ship, source in joining:
        if source.hex != model.hex:
            problems.add(f"{ship.name} is at {war.place(source.hex)}, and {order.fleet} at {war.place(model.hex)}.")
        elif war.design(ship).base != war.is_base(model):
            problems.add(f"{ship.name} cannot join {order.fleet}: bases and ships keep to separate fleets.")
    if len(problems) > before:
        return
    fleet = fleet or war.new_fleet(command.empire, order.fleet, model.hex)
    fleet.on_contact = model.on_contact
    for ship, source in {ship.id: (ship, source) for ship, source in joining if source is not fleet}.values():
        source.ships = [each for each in source.ships if each is not ship]
        fleet.ships.append(ship)
        if not source.ships:
            del war.state.fleets[source.id]
    command.tell(f"{fleet.name} now has {counted(len(fleet.ships), 'ship')}.", force=fleet.name)


def _embark(command: Command, order: Embark, problems: Problems) -> None:
    if not (fleet := command.fleet(order.fleet, problems.at("fleet"))):
        return
    war = command.war
    world, room = command.own_world(fleet), war.room_aboard(fleet)
    if world is None or not world.marines:
        problems.add(f"{command.empire} has no marines waiting at {war.place(fleet.hex)}, where {fleet.name} is.")
    elif (order.marines or 0) > world.marines:
        problems.at("marines").add(f"{world.name} has {world.marines} mass of marines, not {order.marines}.")
    elif (order.marines or 1) > room:
        problems.at("marines").add(f"{fleet.name} has troop space free for {room} mass of marines.")
    else:
        taken = war.embark(fleet, order.marines or world.marines)
        world.marines -= taken
        text = f"{fleet.name} embarks {taken} mass of marines at {world.name}."
        command.tell(text, force=fleet.name, place=world.name)


def _set_course(command: Command, order: Move, moved: set[str], problems: Problems) -> None:
    war = command.war
    fleet, to = command.fleet(order.fleet, problems.at("fleet")), hex_named(war, order.to, problems.at("to"))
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
        if command.trial and to == fleet.hex and fleet.bound_for:
            command.tell(f"{fleet.name} stops at {war.place(to)}.", force=fleet.name)
        fleet.bound_for, fleet.landing = None if to == fleet.hex else to, None


def _set_out(command: Command, order: Invade, moved: set[str], problems: Problems) -> bool:
    war, before = command.war, len(problems)
    fleet = command.fleet(order.fleet, problems.at("fleet"))
    world = problems.at("at").find(order.at, war.state.worlds, "world")
    if not (fleet and world):
        return False
    _set_course(command, Move(fleet=fleet.name, to=world.name), moved, problems)
    ready = marines_ready(war, fleet)
    if (wanted := min(ready, order.marines or ready) - war.marines_in(fleet)) > 0:
        _embark(command, Embark(fleet=fleet.name, marines=wanted), problems)
    return len(problems) == before


def _order_landings(command: Command, orders: Iterable[tuple[Land, Problems]], *, here: bool = False) -> None:
    war, table, places = command.war, command.war.tables.conquest.war, {}
    for order, place in orders:
        if not (fleet := command.fleet(order.fleet, place.at("fleet"))):
            continue
        hex, aboard = fleet.hex if here else fleet.bound_for or fleet.hex, war.marines_in(fleet)
        if order.marines == 0:
            fleet.landing = None
            command.tell(f"{fleet.name} will land no marines.", force=fleet.name)
        elif (world := war.world_at(hex)) is None or world.owner == command.empire:
            place.add(f"{fleet.name} ends its move at {war.place(hex)}, where there is no world to take.")
        elif not aboard:
            place.add(f"{fleet.name} carries no marines.")
        elif (order.marines or 0) > aboard:
            place.at("marines").add(f"{fleet.name} carries only {aboard} mass of marines.")
        else:
            fleet.landing, fleet.bound_for = order.marines or 0, None if here else fleet.bound_for
            places[world.name] = place
    for name, place in places.items():
        world = war.state.worlds[name]
        bound = (fleet for fleet in war.fleets_of(command.empire) if (fleet.bound_for or fleet.hex) == world.hex)
        mass = sum(landing_mass(war, fleet) for fleet in bound)
        if world.owner is None:
            command.tell(f"Marines are to claim {name}.", place=name)
        elif needed := roll_needed(mass, world.production, table):
            command.tell(
                f"{mass} mass of marines are to land on {name}, and will need a roll of {needed} or more.", place=name
            )
        else:
            least = fewest_marines(world.production, table)
            place.add(f"{name} produces {world.production}, so it takes at least {least} mass of marines, not {mass}.")


def _add_pilots(command: Command, order: Pilots, problems: Problems) -> None:
    if not command.war.settings.fighter_quality:
        problems.add("Pilots are not counted in this campaign.")
        return
    if not (found := command.ship(order.ship, problems.at("ship"))):
        return
    ship = found[0]
    group = problems.at("group").name(order.group, command.war.design(ship).groups, f"fighter group on {ship.name}")
    if group is None:
        return
    wing = command.war.wings(ship)[group]
    if wing.pilots + order.add > FULL_ROSTER:
        problems.at("add").add(f"{group} of {ship.name} has {wing.pilots} pilots, and may have at most {FULL_ROSTER}.")
    elif command.trial:
        wing.pilots += order.add
        text = f"{group} of {ship.name} takes {counted(order.add, 'pilot')}, and must roll {order.add} or more."
        command.tell(text, News.CREW, unit=ship.name)
    else:
        purpose = f"replacements/{ship.id}/{group}/{wing.pilots}"
        text = f"{group} of {ship.name}: {reinforce(wing, order.add, command.ctx.dice, purpose)[1]}"
        command.tell(text, News.CREW, unit=ship.name)
