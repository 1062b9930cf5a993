"""Repairs, and work on the yards themselves."""

from fractions import Fraction

from fleetthrust.core.output.events import About, News
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.conquest.economy.allowance import Allowance, spending_cap
from fleetthrust.rulesets.conquest.orders.context import subject
from fleetthrust.rulesets.conquest.orders.form import Repair, RepairYard, Yard
from fleetthrust.rulesets.conquest.state import Outlay
from fleetthrust.ships.design import DEAD_DRIVE, FTL, HALF_DRIVE
from fleetthrust.ships.ship import Ship

DRIVES_FIRST = {FTL: 0, DEAD_DRIVE: 1, HALF_DRIVE: 2}


def hits_on(ship: Ship) -> int:
    return ship.hull_lost + ship.armour_lost + len(ship.systems_out)


def repair(allowance: Allowance, order: Repair, problems: Problems) -> None:
    command = allowance.command
    if not (found := command.ships(order.unit, problems.at("unit"))):
        return
    fleet, price = found[0][1], command.war.tables.conquest.budget.repair_price
    name, about = subject(found)
    world, damage = command.own_world(fleet), sum(hits_on(ship) for ship, _ in found)
    if world is None:
        problems.add(f"{name} ends its move at {command.war.place(fleet.hex)}, where {command.empire} has no yard.")
    elif fleet.cornered:
        problems.add(f"{name} is cornered, and cannot be repaired this month.")
    elif (order.hits or 0) > damage:
        problems.at("hits").add(f"{name} has {counted(damage, 'hit')} to mend, not {order.hits:,}.")
    elif not damage:
        command.warnings.append(f"{name} has no damage now. Any from this month's battles will be mended.")
    elif allowance.has_yard(world, problems):
        hits = order.hits or max(1, min(damage, allowance.most(world, Fraction(1, price)) // price))
        outlay = Outlay(world.name, f"Repair of {name}", hits * price, mass=str(hits))
        if allowance.pay(outlay, "repair", f"{counted(hits, 'hit')} x {price}", problems):
            text = f"{name} has {hits:,} of {counted(damage, 'hit')} mended at {world.name} for {hits * price:,}."
            command.tell(text, News.WORK, **about | About(place=world.name))
            for ship, _ in found:
                hits = _mend(ship, hits)


def _mend(ship: Ship, hits: int) -> int:
    """Drives, other systems, hull and then armour, inner layer first. Gives the hits left over."""
    systems = sorted(ship.systems_out, key=lambda id: DRIVES_FIRST.get(id, len(DRIVES_FIRST)))[:hits]
    hull = min(ship.hull_lost, hits - len(systems))
    armour = min(ship.armour_lost, hits - len(systems) - hull)
    ship.systems_out = [id for id in ship.systems_out if id not in systems]
    ship.hull_lost -= hull
    ship.armour_lost -= armour
    return hits - len(systems) - hull - armour


def repair_yard(allowance: Allowance, order: RepairYard, problems: Problems) -> None:
    command, price = allowance.command, allowance.command.war.tables.conquest.budget.yard_repair_price
    if not ((world := command.world(order.at, problems.at("at"))) and allowance.is_open(world, problems)):
        return
    hits = order.hits or max(1, min(world.yard_damage, allowance.most(world) // price))
    outlay = Outlay(world.name, "Yard repair", hits * price)
    if hits > world.yard_damage:
        problems.add(f"The yard at {world.name} has {counted(world.yard_damage, 'hit')} to mend, not {hits:,}.")
    elif allowance.pay(outlay, "repair", f"{counted(hits, 'hit')} x {price}", problems):
        world.yard_damage -= hits
        text = f"The yard at {world.name} has {counted(hits, 'hit')} mended for {outlay.amount:,}."
        command.tell(text, News.WORK, place=world.name)


def enlarge(allowance: Allowance, order: Yard, problems: Problems) -> None:
    command, price = allowance.command, allowance.command.war.tables.conquest.budget.yard_price
    if not ((world := command.world(order.at, problems.at("at"))) and allowance.is_open(world, problems)):
        return
    outlay = Outlay(world.name, "New yard mass", order.mass * price)
    if command.war.yard_is_barred(world, command.empire):
        problems.add(f"The yard at {world.name} was destroyed in battle, and {command.empire} cannot build another.")
    elif world.yard_damage:
        problems.add(f"The yard at {world.name} has {counted(world.yard_damage, 'hit')} to mend before it can grow.")
    elif allowance.pay(outlay, "construction", f"{order.mass:,} x {price}", problems):
        world.yard += order.mass
        text = f"The yard at {world.name} has a mass of {world.yard:,} from next month, for {outlay.amount:,}."
        command.tell(text, News.WORK, place=world.name)
        if not spending_cap(command.war, world):
            command.warnings.append(
                f"The upkeep of that yard takes all {world.production:,} of {world.name}'s production, "
                "so its spending cap will be 0 and it can build nothing."
            )
