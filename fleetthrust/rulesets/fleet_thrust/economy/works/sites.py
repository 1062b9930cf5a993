"""An empire's record of its works, and who can build where."""

from fleetthrust.economy.build_queue import room_used
from fleetthrust.rulesets.fleet_thrust.economy.works.state import Papers
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex


def papers_of(war: War, empire: str) -> Papers:
    """To read. Nothing written here is kept unless the empire already has papers."""
    return next((each.works.papers for each in war.colonies_of(empire) if each.works.papers), None) or Papers()


def open_papers(war: War, empire: str) -> Papers:
    """To write in. The empire must have a colony."""
    own = war.colonies_of(empire)
    works = next((each.works for each in own if each.works.papers), own[0].works)
    works.papers = works.papers or Papers()
    return works.papers


def month_of(war: War, turn: int) -> int:
    return (turn - 1) // war.tables.lightyear.weeks_a_month


def same_system(war: War, one: Hex, other: Hex) -> bool:
    system = war.state.starmap.system_at(one)
    return one == other or (system is not None and system is war.state.starmap.system_at(other))


def builders(war: War, empire: str, hex: Hex) -> list[tuple[Ship, Squadron, int]]:
    """Those in this hex's system and free to work, each with its rating."""
    frozen = war.frozen()
    near = (each for each in war.squadrons_of(empire) if each.hex not in frozen and same_system(war, each.hex, hex))
    rated = ((ship, each, war.designs[ship.design].capacity("builder")) for each in near for ship in each.ships)
    return [each for each in rated if each[2]]


def ratings(war: War, empire: str, hex: Hex) -> dict[str, int]:
    """What each builder, and each yard's unused capacity, can put into works in this system in a month."""
    found = {ship.id: rating for ship, _, rating in builders(war, empire, hex)}
    for colony in war.colonies_of(empire):
        if colony.yard and same_system(war, colony.hex, hex):
            found[colony.name] = 0 if war.is_idle(colony) else max(0, colony.yard - room_used(colony.slips))
    return found


def yard_at(war: War, empire: str, hex: Hex) -> Colony | None:
    return max((each for each in war.colonies_of(empire) if each.hex == hex and each.yard), key=_room, default=None)


def _room(colony: Colony) -> int:
    return colony.yard - room_used(colony.slips)


def mothballed(colony: Colony) -> list[Ship]:
    busy = {slip.id for slip in colony.slips}
    return [each.ship for each in colony.works.stored if each.ship.id not in busy]


def find_ship(war: War, empire: str, id: str) -> tuple[Ship, Squadron] | None:
    return next((each for each in war.ships_of(empire) if each[0].id == id), None)
