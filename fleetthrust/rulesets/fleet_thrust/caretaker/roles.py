"""What ships and troops are for, and what they count for in a fight."""

from collections.abc import Iterable
from math import isqrt
from typing import Literal

from fleetthrust.ground.brigade import Brigade, initiative
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.design import Design
from fleetthrust.ships.squadron import Squadron

Role = Literal["warships", "transports", "builders", "other"]
MILITIA_POWER = 100  # each step of a brigade's initiative adds half of this


def role_of_design(design: Design) -> Role:
    if design.troop_space and (10 * design.troop_space >= design.mass or not design.armed):  # more than a few marines
        return "transports"
    if design.armed:
        return "warships"
    return "builders" if design.capacity("builder") else "other"


def role_of(war: War, squadron: Squadron) -> Role:
    roles = {role_of_design(war.designs[name]) for name in {ship.design for ship in squadron.ships}}
    if roles == {"warships"} and any(war.designs[ship.design].troop_space for ship in squadron.ships):
        return "transports" if war.aboard(squadron) else "warships"
    order: tuple[Role, ...] = ("transports", "warships", "builders")
    return next((role for role in order if role in roles), "other")


def power_of_design(design: Design) -> int:
    """In points. Dice count a transport in full and the table hardly at all, so it counts half."""
    if not design.armed:
        return 0
    return design.points // 2 if design.role == "transport" else design.points


def power_of(war: War, squadron: Squadron) -> int:
    """Admirals are left out, as the enemy's cannot be seen. Out of supply, dice score three quarters as much."""
    designs = ((war.designs[ship.design], ship.hull_lost) for ship in squadron.ships)
    power = sum(power_of_design(design) * (design.hull - lost) // design.hull for design, lost in designs)
    return power if squadron.in_supply else power * 3 // 4


def troop_power(war: War, brigades: Iterable[Brigade]) -> int:
    ground = war.tables.dirtside
    return sum(MILITIA_POWER * max(1, 2 + initiative(b, ground)) * b.points // (2 * b.full) for b in brigades)


def garrison_power(war: War, brigades: Iterable[Brigade]) -> int:
    """Troops in separate hexes are beaten one hex at a time, so they add up as squares do."""
    by_hex: dict[int | None, int] = {}
    for brigade in brigades:
        by_hex[brigade.hex] = by_hex.get(brigade.hex, 0) + troop_power(war, [brigade])
    return isqrt(sum(each * each for each in by_hex.values()))
