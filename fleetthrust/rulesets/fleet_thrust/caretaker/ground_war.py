"""The fight for one planet."""

from collections import Counter

from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.caretaker.defence import AMPLE
from fleetthrust.rulesets.fleet_thrust.caretaker.position import Position
from fleetthrust.rulesets.fleet_thrust.caretaker.roles import troop_power
from fleetthrust.rulesets.fleet_thrust.state import Colony, March
from fleetthrust.space.planet import next_planet_hex


def attacks(position: Position, colony: Colony, ashore: list[Brigade], landing: list[Brigade]) -> dict[str, March]:
    """By brigade id. Fights that have begun are fed first, then the weakest hexes, each at ample odds if it can be."""
    war, foes, ours = position.war, foes_on(position, colony), Counter[int]()
    if not foes:
        return {each.id: March(colony.name, colony.land[0]) for each in landing}
    for brigade in (each for each in ashore if each.hex in foes):
        ours[brigade.hex or 0] += troop_power(war, [brigade])
    free = [*(each for each in ashore if war.lift(each) and each.hex not in foes), *landing]
    goals: dict[str, int] = {}
    ranked = sorted(
        foes, key=lambda hex: (not ours[hex], min((_far(colony, e, hex) for e in free), default=0), foes[hex])
    )
    for hex in ranked:
        able = [each for each in free if each.id not in goals and hex in within_a_march(colony, each, foes)]
        enough = AMPLE * foes[hex] if goals else foes[hex]
        if ours[hex] or troop_power(war, able) >= enough:
            for brigade in sorted(able, key=lambda each: _far(colony, each, hex)):
                if ours[hex] < AMPLE * foes[hex]:
                    goals[brigade.id] = hex
                    ours[hex] += troop_power(war, [brigade])
    for brigade in (each for each in free if each.id not in goals):
        if fights := [hex for hex in within_a_march(colony, brigade, foes) if ours[hex]]:
            goals[brigade.id] = min(fights, key=lambda hex: (_far(colony, brigade, hex), ours[hex] - foes[hex]))
        elif brigade.aboard:  # too weak to attack, so it waits for the rest on open ground
            goals[brigade.id] = next((hex for hex in colony.land if hex not in foes), ranked[0])
    return {id: March(colony.name, hex) for id, hex in goals.items()}


def foes_on(position: Position, colony: Colony) -> dict[int, int]:
    """The enemy's power in each planetary hex."""
    foes = Counter[int]()
    for brigade in position.enemy.troops_on(colony):
        foes[brigade.hex or 0] += troop_power(position.war, [brigade])
    return dict(sorted(foes.items()))


def within_a_march(colony: Colony, brigade: Brigade, foes: dict[int, int]) -> list[int]:
    """The enemy's hexes that no ocean parts it from. From orbit, that is all of them."""
    here = brigade.hex
    return [hex for hex in foes if here in (None, hex) or next_planet_hex(here or 0, hex, colony.hexes, colony.ocean)]


def _far(colony: Colony, brigade: Brigade, hex: int) -> bool:
    """Whether it would take more than a week."""
    return brigade.hex is not None and next_planet_hex(brigade.hex, hex, colony.hexes, colony.ocean) != hex
