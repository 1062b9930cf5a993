"""Who is in supply."""

from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.space.hexes import Hex
from fleetthrust.space.supply import SupplyLines, supply_lines


def sources(war: War, empire: str) -> set[Hex]:
    """Friendly planetary hexes with no enemy brigade in them. A colony under a carried battle still supplies."""
    frozen, friends, enemies = war.frozen(), war.friends_of(empire), war.enemies_of(empire)
    overrun = {(each.colony, each.hex) for each in war.brigades.values() if each.owner in enemies}
    return {
        colony.hex
        for colony in war.colonies.values()
        if (colony.holders or colony.owner in friends)
        and any(
            colony.holder(number) in friends and (colony.hex in frozen or (colony.name, number) not in overrun)
            for number in colony.land
        )
    }


def lines_of(war: War, empire: str) -> SupplyLines:
    feeding = sources(war, empire)
    blocked = war.blockaded_against(empire) - (feeding & war.frozen().keys())
    return supply_lines(war.state.starmap, feeding, blocked, war.settings.supply_range)


def trace_supply(war: War, only: str | None = None) -> None:
    """Units in an unsettled battle stay as its pack shows them. The unpaid are never in supply; pirates always are."""
    frozen = war.frozen()
    lines = {empire: lines_of(war, empire) for empire in war.empires if only in (None, empire)}
    for squadron in war.squadrons.values():
        if squadron.owner in lines and squadron.hex not in frozen:
            fed = lines[squadron.owner].length(squadron.hex) is not None
            fed |= war.empires[squadron.owner].government.pirate
            squadron.in_supply = fed and not any(ship.unpaid for ship in squadron.ships)
    for brigade in war.brigades.values():
        if brigade.owner in lines and (hex := war.hex_of(brigade)) not in frozen:
            brigade.in_supply = lines[brigade.owner].length(hex) is not None and not brigade.unpaid
