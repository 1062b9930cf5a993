"""The facts of a battle that its scenario is chosen from, and laid out by."""

from fleetthrust.core.battle.model import Platoon, Side
from fleetthrust.rulesets.fleet_thrust.combat.engagements import (
    brigades_in,
    colonies_at_stake,
    place_of,
    squadrons_in,
)
from fleetthrust.rulesets.fleet_thrust.combat.ground_table import ground_sides, is_landing
from fleetthrust.rulesets.fleet_thrust.combat.naval_table import naval_sides
from fleetthrust.rulesets.fleet_thrust.combat.orbital_fire import count_strikes
from fleetthrust.rulesets.fleet_thrust.combat.rewards import on_offer, purse_of
from fleetthrust.rulesets.fleet_thrust.movement.fallbacks import will_fall_back
from fleetthrust.rulesets.fleet_thrust.movement.troops import landing_parties
from fleetthrust.rulesets.fleet_thrust.state import Circumstances, Engagement, Staging
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.scenarios.situation import Force, Situation
from fleetthrust.ships import ship as hulls
from fleetthrust.ships.squadron import Posture, Squadron

FLYING = 99  # the move of aircraft, which cross the table


def sides_of(war: War, engagement: Engagement) -> list[Side]:
    if engagement.is_naval:
        return naval_sides(war, engagement)
    sides = ground_sides(war, engagement)
    if engagement.colony:
        count_strikes(war, engagement, sides)
    return sides


def circumstances(war: War, engagement: Engagement) -> list[Circumstances]:
    """Each side's, as the battle is raised."""
    found = _in_space(war, engagement) if engagement.is_naval else _on_the_ground(war, engagement)
    for side, each in zip(engagement.sides, found, strict=True):
        own = [c for c in colonies_at_stake(war, engagement) if any(war.allied(e, c.owner) for e in side)]
        each.at_home = bool(own)
        each.yard = any(colony.yard and engagement.ground in (None, colony.land[0]) for colony in own)
        each.purse = purse_of(war, side)
        each.pirates = all(war.empires[name].government.pirate for name in side)
    for number, each in enumerate(found):
        each.rewards = on_offer(war, engagement, found, number)
    return found


def _in_space(war: War, engagement: Engagement) -> list[Circumstances]:
    landing = {each.owner for each in landing_parties(war, engagement.hex)}
    return [
        Circumstances(
            waiting=role == "defender"
            or (engagement.scenario == "chase" and role == "pursuer" and _stayed_put(war, squadrons)),
            raiding=all(each.posture is Posture.RAID for each in squadrons),
            landing=bool(landing.intersection(side)),
            cut_off=2 * war.value(each for each in squadrons if not each.in_supply) > war.value(squadrons),
        )
        for side, role, squadrons in zip(engagement.sides, engagement.roles, squadrons_in(war, engagement), strict=True)
    ]


def _stayed_put(war: War, squadrons: list[Squadron]) -> bool:
    return any(each.id not in war.state.trails for each in squadrons)


def _on_the_ground(war: War, engagement: Engagement) -> list[Circumstances]:
    staying = (each for each in war.squadrons_at(engagement.hex) if not will_fall_back(war, each))
    with_room = {each.owner for each in staying if war.free_lift(each) > 0}
    return [
        Circumstances(
            waiting=role == "defender",
            landing=all(is_landing(war, each) for each in brigades),
            cut_off=2 * sum(each.points for each in brigades if not each.in_supply) > sum(e.points for e in brigades),
            ships_overhead=bool(with_room.intersection(side)),
        )
        for side, role, brigades in zip(engagement.sides, engagement.roles, brigades_in(war, engagement), strict=True)
    ]


def situation_of(war: War, engagement: Engagement, staging: Staging, sides: list[Side]) -> Situation:
    forces = [
        Force(
            side,
            waiting=each.waiting,
            raiding=each.raiding,
            pirates=each.pirates,
            cut_off=each.cut_off,
            at_home=each.at_home,
            yard=each.yard,
            landing=each.landing,
            ships_overhead=each.ships_overhead,
            strikes=side.strikes,
            rewards=each.rewards,
        )
        for side, each in zip(sides, staging.sides, strict=True)
    ]
    if engagement.is_naval:
        for force, squadrons in zip(forces, squadrons_in(war, engagement), strict=True):
            _name_ships(war, force, squadrons)
    for force in forces:
        platoons = ((unit, each) for unit in force.side.units for each in unit.platoons if not each.off_table)
        force.moves = {f"{unit.id}/{platoon.id}": _move(war, platoon) for unit, platoon in platoons}
    planet = next((each.name for each in colonies_at_stake(war, engagement)), "")
    place, naval = place_of(war, engagement), engagement.is_naval
    return Situation(engagement.id, "naval" if naval else "ground", place, forces, planet, staging.character)


def _name_ships(war: War, force: Force, squadrons: list[Squadron]) -> None:
    fielded = [unit for unit in force.side.units if not unit.off_table]
    ids = {unit.id for unit in fielded}
    for squadron in squadrons:
        laden = bool(war.aboard(squadron))
        for ship in (each for each in squadron.ships if each.id in ids):
            design = war.designs[ship.design]
            if design.base:
                force.bases.append(ship.id)
                continue
            if not design.armed or (laden and hulls.troop_space(ship, design)):
                force.transports.append(ship.id)
            if design.thrust and 2 * hulls.thrust(ship, design) <= design.thrust:
                force.cripples.append(ship.id)
    led = (unit for unit in fielded if unit.tracks_of("leader") and unit.id not in force.bases)
    flagship = max(led, key=lambda unit: unit.points, default=None)
    force.flagship = flagship.id if flagship else None


def _move(war: War, platoon: Platoon) -> int:
    """Teams ride if it has vehicles."""
    designs = [war.elements[each.design] for each in platoon.elements]
    pace = [each for each in designs if each.kind == "vehicle"] or designs
    moves = (each.facts.get("Base move", "0").rstrip('"') for each in pace)
    return min((int(each) if each.isdecimal() else FLYING for each in moves), default=0)
