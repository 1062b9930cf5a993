"""The bases, builders and tenders that an empire has in a system, and how much of each is free."""

from fleetthrust.core.problems import Problems
from fleetthrust.economy import build_queue
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.state import Design, Empire, Unit
from fleetthrust.rulesets.lightyear.war import War


def bases(war: War, empire: str, at: str | None) -> list[Unit]:
    return [each for each in war.units_of(empire, "base") if each.at == at]


def ships_with(war: War, empire: str, at: str | None, device: str) -> list[Unit]:
    ships = war.units_of(empire, "ship") if at else []
    return [each for each in ships if each.at == at and each.state == "active" and each.device(device)]


def has_colony(war: War, empire: str, at: str | None) -> bool:
    return any(each.name == at for each in war.colonies_of(empire))


def slips(empire: Empire, base: Unit) -> list[build_queue.Slip]:
    return [each.slip for each in empire.projects if each.base == base.id]


def room(empire: Empire, base: Unit) -> int:
    return max(0, base.design.capacity - build_queue.room_used(slips(empire, base)))


def yard_for(command: Command, at: str | None, design: Design, problems: Problems) -> Unit | None:
    """Of those that are large enough, the one with the shortest queue."""
    here = bases(command.war, command.empire, at)
    able = [each for each in here if each.design.capacity >= design.cost]
    if not able:
        most = max((each.design.capacity for each in here), default=0)
        has = f"the largest there holds {most:,}" if most else f"{command.empire} has no yard there"
        problems.add(f"{design.name} needs a yard of capacity {design.cost:,} at {at}, and {has}.")
    return max(
        able, key=lambda base: base.design.capacity - sum(each.room for each in slips(command.own, base)), default=None
    )


def has_builder(command: Command, at: str | None, what: str, problems: Problems) -> bool:
    found = bool(ships_with(command.war, command.empire, at, "construction"))
    if not found:
        problems.add(
            f"{what} needs a ship with a working construction device at {at}, and {command.empire} has none there."
        )
    return found


def effort(command: Command, at: str, *, with_yards: bool = False) -> dict[str, int]:
    """What each builder may still spend this month, by id. A yard helps only where there is a builder."""
    war, own = command.war, command.own
    ratings = {each.id: each.device("construction") for each in ships_with(war, own.name, at, "construction")}
    if ratings and with_yards:
        ratings = {each.id: room(own, each) for each in bases(war, own.name, at)} | ratings
    return {id: max(0, rating - own.plans.spent.get(id, 0)) for id, rating in ratings.items()}


def exert(command: Command, free: dict[str, int], amount: int) -> None:
    spent = command.own.plans.spent
    for id, most in free.items():
        if share := min(most, amount):
            spent[id], amount = spent.get(id, 0) + share, amount - share
            command.war.state.units[id].worked = command.ctx.turn


def is_free(command: Command, unit: Unit, problems: Problems) -> bool:
    """To be rebuilt, stored or broken up."""
    force = command.war.state.forces.get(unit.force or "")
    if unit.at is None:
        problems.add(f"{unit.name} is in hyperspace.")
    elif any(each.unit == unit.id for each in command.own.projects) or unit.id in command.own.plans.dismantling:
        problems.add(f"There is already work in hand on {unit.name}.")
    elif force and unit.kind == "grunt":
        problems.add(f"{unit.name} is aboard {force.name}. Land it first.")
    elif (
        force
        and command.war.members(force, "grunt")
        and ("transport" in unit.design.devices or len(command.war.members(force, "ship")) == 1)
    ):
        problems.add(f"{unit.name} is carrying the grunts of {force.name}. Land them first.")
    else:
        return True
    return False


def withdraw(war: War, ship: Unit) -> None:
    """From its task force, into dock or storage."""
    ship.force, ship.group, ship.posture, ship.target = None, "", "standard", None
    for escort in war.units_of(ship.owner):
        if escort.target == ship.id:
            escort.posture, escort.target = "standard", None
    war.tidy()
