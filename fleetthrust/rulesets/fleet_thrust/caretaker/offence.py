"""Attacks at good odds: on fleets in reach, and on the colonies that are most worth the time."""

from dataclasses import dataclass, replace

from fleetthrust.rulesets.fleet_thrust.caretaker.defence import AMPLE
from fleetthrust.rulesets.fleet_thrust.caretaker.plan import Muster, Plan
from fleetthrust.rulesets.fleet_thrust.caretaker.position import Position
from fleetthrust.rulesets.fleet_thrust.caretaker.reach import NO_WAY, within
from fleetthrust.rulesets.fleet_thrust.caretaker.roles import troop_power
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.squadron import Squadron, list_points

SHORT_LIST = 8  # the nearest colonies, which are all that it weighs
MOST_INVASIONS = 4
# What a colony is worth, for each size. An unowned one costs no losses, and a capital's fall may win the war.
WORTH = {"enemy": 2, "unowned": 3, "capital": 4}
RESOLVE = 3  # how much better another plan must be, for it to give up one that is under way
CONQUEST_WEEKS = 2  # allowed for the fighting on the ground


@dataclass
class Invasion:
    colony: Colony
    fleet: Muster
    army: Muster | None  # without one it is a blockade
    merit: float


def strike(plan: Plan) -> None:
    position = plan.position
    starts = {(each.hex, each.speed) for each in plan.free("warships")}
    in_reach = set().union(*(within(position.war.state.starmap, hex, speed) for hex, speed in starts))
    prey = position.enemy.in_sight
    for hex in sorted(prey.keys() & in_reach, key=lambda each: (-prey[each], position.lot(each), each)):
        if hex in plan.bound or hex in position.frozen or not position.is_supplied(hex):
            continue
        menace = position.enemy.menace(hex)
        if muster := plan.warships(hex, position.to_attack(menace), AMPLE * menace, weeks=1):
            plan.send(muster.forces, hex)
            if quarry := _quarry(position.war, position.enemy.squadrons.get(hex, [])):
                plan.quarries[hex] = quarry


def _quarry(war: War, squadrons: list[Squadron]) -> Squadron | None:
    """The largest, unless another has room for it: it might be merged away, and the order to chase it would lapse."""
    points = {each.id: list_points(each, war.designs) for each in squadrons}
    largest = max(squadrons, key=lambda each: points[each.id], default=None)
    sizes = sorted(points.values())
    return None if len(sizes) > 1 and sizes[0] + sizes[-1] <= war.settings.squadron_points else largest


def invade(plan: Plan) -> None:
    """The best invasion first, and more while there are troops. Whatever is left over joins the first."""
    position, targets = plan.position, _targets(plan.position)
    if not targets:
        return
    plan.front = targets[0].hex
    plan.troops_wanted = sum(position.to_attack(position.enemy.garrison(each)) for each in targets[:2])
    launched: list[Invasion] = []
    while targets and len(launched) < MOST_INVASIONS:
        possible = [each for colony in targets if (each := _weigh(plan, colony)) and (each.army or not launched)]
        if not (best := max(possible, key=lambda each: (bool(each.army), each.merit), default=None)):
            break
        _launch(plan, best)
        launched.append(best)
        targets.remove(best.colony)
    if launched:
        main = launched[0]
        plan.front = main.colony.hex
        ships = [each for each in plan.free("warships") if position.can_reach(each, plan.front)]
        laden = [each for each in plan.free("transports") if each.troops and position.can_reach(each, plan.front)]
        _launch(plan, replace(main, fleet=Muster(ships, main.fleet.weeks), army=main.army and Muster(laden, 0)))


def _targets(position: Position) -> list[Colony]:
    """Planets that its troops are fighting for, then the nearest. It goes beyond supply only if nothing is within."""
    war, old_masters = position.war, position.empire.government.rebel_of
    prey = [each for each in (None, *position.enemy.names) if old_masters in (None, each)]
    colonies = [
        each
        for each in war.colonies.values()
        if each.hex not in position.frozen
        and (each.owner in prey or (each.owner == position.empire.name and position.enemy.troops_on(each)))
    ]
    home = position.supply if position.homes else position.reach(each.hex for each in position.forces)
    steps = {each.name: 0 if each.name in position.ashore else home.steps(each.hex) for each in colonies}
    supplied = [each for each in colonies if steps[each.name] <= war.settings.supply_range]
    ranked = position.by_lot(supplied or [each for each in colonies if steps[each.name] < NO_WAY])
    return sorted(ranked, key=lambda each: (each.name != position.empire.capital, steps[each.name]))[:SHORT_LIST]


def _weigh(plan: Plan, colony: Colony) -> Invasion | None:
    position, hex = plan.position, colony.hex
    guard, garrison = position.enemy.guarding(colony), position.enemy.garrison(colony)
    if not position.is_supplied(hex):
        guard = guard * 4 // 3  # as its own dice will score three quarters as much
    fleet = plan.warships(hex, position.to_attack(guard), max(1, AMPLE * guard))
    if fleet and fleet.forces and (barrier := position.in_the_way(fleet.forces[0].hex, hex)) > guard:
        fleet = plan.warships(hex, position.to_attack(barrier), AMPLE * barrier)
    if fleet is None:
        return None
    ashore = troop_power(position.war, position.ashore.get(colony.name, []))
    army = plan.troops(hex, max(1, position.to_attack(garrison)) - ashore, AMPLE * garrison - ashore)
    if army is None and (colony.owner == position.empire.name or not (fleet.forces or hex in plan.bound)):
        return None
    voyage = army.weeks if army else min((position.weeks(each, hex) for each in fleet.forces), default=0)
    weeks = max(fleet.weeks, voyage) + CONQUEST_WEEKS * bool(garrison)
    begun = colony.name in position.ashore or colony.name in position.landing_on
    worth = _worth(position, colony) if army else 1
    return Invasion(colony, fleet, army, worth * (RESOLVE if begun else 1) / (1 + weeks))


def _worth(position: Position, colony: Colony) -> int:
    if colony.name == position.empire.capital:
        return NO_WAY
    owner = position.war.empires.get(colony.owner or "")
    if owner and owner.capital == colony.name and owner.original_capital:
        return colony.size * WORTH["capital"]
    return colony.size * WORTH["enemy" if owner else "unowned"]


def _launch(plan: Plan, invasion: Invasion) -> None:
    """The fleet does not wait for the troops, but they come no sooner than the fleet."""
    colony, fleet, army = invasion.colony, invasion.fleet, invasion.army
    plan.send(fleet.forces, colony.hex, fleet.weeks)
    if army:
        plan.send(army.forces, colony.hex, max(fleet.weeks, army.weeks))
        plan.landings |= dict.fromkeys(army.forces, colony)
