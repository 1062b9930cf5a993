"""Holding what it has: the capital, the field in a fight that has begun, and its other colonies."""

from collections import Counter

from fleetthrust.rulesets.fleet_thrust.caretaker.plan import Plan
from fleetthrust.rulesets.fleet_thrust.caretaker.position import Position
from fleetthrust.rulesets.fleet_thrust.caretaker.reach import NO_WAY
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.space.hexes import Hex

ALARM_RANGE = 3  # steps from a colony at which a fleet is a threat to it
SIEGE_RANGE = 4  # and from the capital, when the enemy has the stronger fleet
RELIEF_WEEKS = 2  # the longest voyage to save a colony; for the capital it is twice that
AMPLE = 2  # times the enemy's strength: no task takes more ships than this while others need them
GUARD_SHARE = 4  # the home guard is at most one part in this many of the fleet


def save_the_capital(plan: Plan) -> None:
    """From an enemy who is there already, however long the voyage; or from a stronger fleet that may be coming."""
    position, seat = plan.position, plan.position.seat
    if seat is None or seat.hex in position.frozen:
        return
    if position.enemy.at(seat.hex):
        _relieve(plan, seat, position.enemy.menace(seat.hex), NO_WAY - 1)
    elif position.is_outmatched:
        near = position.enemy.at_large.items()
        threat = sum(power for hex, power in near if position.steps(hex, seat.hex, SIEGE_RANGE) <= SIEGE_RANGE)
        if threat and (muster := plan.warships(seat.hex, 0, AMPLE * threat)):
            plan.send(muster.forces, seat.hex)
    if is_beset(position, seat) and position.enemy.menace(seat.hex) and seat.hex in plan.bound:
        laden = [each for each in plan.free("transports") if each.troops and position.weeks(each, seat.hex, 1) <= 1]
        plan.send(laden, seat.hex)
        plan.landings |= dict.fromkeys(laden, seat)


def finish_fights(plan: Plan) -> None:
    """Breaking off costs parting shots, so it stays unless it is outmatched."""
    position = plan.position
    for hex in dict.fromkeys(each.hex for each in position.forces if position.enemy.in_sight[each.hex]):
        menace = position.enemy.menace(hex)
        if muster := plan.warships(hex, position.to_stand(menace), AMPLE * menace, weeks=1):
            plan.send(muster.forces, hex)
        else:
            plan.goals |= {each: hex for each in plan.free("warships") if each.hex == hex}  # free only to run


def defend_colonies(plan: Plan) -> None:
    position = plan.position
    for colony, threat in _threats(plan):
        _relieve(plan, colony, threat, RELIEF_WEEKS * (2 if colony.name == position.empire.capital else 1))
    for colony in (each for each in position.colonies if is_hostage(position, each)):
        most = max(position.war.settings.blockade_points, *position.enemy.fleets.values(), 1)
        if muster := plan.warships(colony.hex, 0, most, RELIEF_WEEKS):
            plan.send(muster.forces, colony.hex)


def keep_a_home_guard(plan: Plan) -> None:
    """Under fog a raid may come unseen. A squadron at the capital stays until new ships have made it worth sending."""
    position, war, seat = plan.position, plan.position.war, plan.position.seat
    if not (seat and war.settings.fog) or position.fixed[seat.hex] or seat.hex in plan.bound:
        return
    most = sum(each.power for each in position.forces) // GUARD_SHARE
    at_home = [each for each in plan.free("warships") if each.hex == seat.hex and each.power <= most]
    if at_home:
        plan.send([min(at_home, key=lambda each: each.power)], seat.hex)


def is_beset(position: Position, colony: Colony) -> bool:
    """Whether it needs more than Militia: the enemy is close or, for the capital, has the stronger fleet."""
    ours = position.fixed[colony.hex] + position.afloat[colony.hex]
    return position.enemy.menace(colony.hex) > ours or (colony is position.seat and position.is_outmatched)


def is_hostage(position: Position, colony: Colony) -> bool:
    """Whether it is an enemy's capital that has been taken but has yet to fall."""
    losers = (position.war.empires[name] for name in position.enemy.names)
    return colony.owner == position.empire.name and any(each.capital == colony.name for each in losers)


def _threats(plan: Plan) -> list[tuple[Colony, int]]:
    """The most precious first. A fleet threatens the colony nearest to it, unless it is at one of its own."""
    position, war = plan.position, plan.position.war
    near = position.reach(each.hex for each in position.colonies)
    theirs = {each.hex for each in war.colonies.values() if each.owner in position.enemy.names}
    threats = Counter[Hex | None]()
    for hex, power in position.enemy.at_large.items():
        if hex not in plan.bound and near.steps(hex, ALARM_RANGE) <= (0 if hex in theirs else ALARM_RANGE):
            threats[near.nearest(hex)] += power
    threatened = [each for each in position.colonies if threats[each.hex] and each.hex not in position.frozen]
    threatened.sort(key=lambda each: (each.name != position.empire.capital, not is_hostage(position, each), -each.size))
    return [(each, threats[each.hex]) for each in threatened]


def _relieve(plan: Plan, colony: Colony, threat: int, weeks: int) -> None:
    """It gathers at a colony that is still clear. To one that is blockaded it goes all together, at even odds."""
    position = plan.position
    blockaded = position.enemy.at(colony.hex) > position.fixed[colony.hex]
    least = threat if blockaded else position.to_stand(threat)
    if muster := plan.warships(colony.hex, least, AMPLE * threat, weeks):
        plan.send(muster.forces, colony.hex, muster.weeks if blockaded else 0)
