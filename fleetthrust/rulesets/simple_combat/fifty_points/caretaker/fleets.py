"""The caretaker's fleets: they gather, build the yards, lie in wait for raiders, and take systems."""

from collections import Counter

from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.caretaker.plan import Plan
from fleetthrust.rulesets.simple_combat.fifty_points.state import INVASIONS, Fleet, System, Task

# Multipliers: enough to act alone, and enough to take a planet with one volley.
FIT, FULL = 48, 110
DETOUR = 3  # squares, for repairs


def command(plan: Plan) -> None:
    leading: list[Fleet] = []
    for fleet in sorted(plan.warships, key=lambda each: -plan.strength(each)):
        hosts = (each for each in leading if each.square == fleet.square)
        host = next((each for each in hosts if plan.strength(each) < FULL or _strays(plan, fleet)), None)
        if host and fleet.task != "yard":
            plan.draft.add("transfer", {"ships": [ship.name for ship in fleet.ships][:100], "into": host.name})
        else:
            leading.append(fleet)
    raiders = _rivals_in_sight(plan)
    for fleet in leading:
        if raiders.get(fleet.square, 0) > plan.strength(fleet):
            _fall_back(plan, fleet)
        elif _build_a_yard(plan, fleet, leading) or _intercept(plan, fleet, raiders):
            continue
        elif fleet is not leading[0] and _awaits_ships(plan, fleet) and plan.strength(fleet) < FULL:
            plan.send(fleet, fleet.square)
        elif fleet is not leading[0] and _strays(plan, fleet):
            plan.send(fleet, leading[0].to or leading[0].square)
        elif not (_repair(plan, fleet) or _attack(plan, fleet) or _scout(plan, fleet)):
            _fall_back(plan, fleet)


def _strays(plan: Plan, fleet: Fleet) -> bool:
    return plan.strength(fleet) < FIT and not _awaits_ships(plan, fleet)


def _awaits_ships(plan: Plan, fleet: Fleet) -> bool:
    """It lies at a yard that can launch more ships to join it."""
    yard, price = plan.war.yard_at(fleet.square), plan.war.table.ships.get("DD")
    if not (yard and price and yard.owner == fleet.owner) or fleet.to:
        return False
    return plan.war.units(plan.balances, yard) >= price.units or bool(plan.mine and plan.mine.square == yard.square)


def _rivals_in_sight(plan: Plan) -> Counter[str]:
    """The strength of their warships, by square."""
    found: Counter[str] = Counter()
    for fleet in plan.war.state.fleets:
        if fleet.owner != plan.power.name and fleet.armed:
            found[fleet.square] += plan.strength(fleet)
    return found


def _fall_back(plan: Plan, fleet: Fleet) -> None:
    havens = [each.square for each in plan.yards] or [plan.power.entry]
    plan.send(fleet, min(havens, key=lambda square: grid.remoteness(fleet.square, square)))


def _build_a_yard(plan: Plan, fleet: Fleet, fleets: list[Fleet]) -> bool:
    """The first at once, for freighters. The last free one is kept for a system with materials."""
    if fleet.task == "yard" and plan.can(fleet, fleet.to or fleet.square, "yard"):
        return True
    if not plan.free_yards or any(each.task == "yard" for each in fleets):
        return False
    if plan.mine and plan.send(fleet, plan.mine.square, "yard"):
        return True
    system = plan.war.system_at.get(fleet.square)
    settled = system and not system.pirates and fleet.task == "hold" and (plan.free_yards > 1 or plan.mine)
    return bool(settled or not plan.yards) and plan.send(fleet, fleet.square, "yard")


def _intercept(plan: Plan, fleet: Fleet, raiders: Counter[str]) -> bool:
    """Meets a fleet no stronger than itself where it is, or waits at the system that it is likely to try next."""
    for square, strength in list(raiders.items()):
        if strength > plan.strength(fleet):
            continue
        if grid.distance(fleet.square, square) <= 1:
            return plan.send(fleet, square, "attack")
        ambush = plan.nearest(square, (each for each in plan.colonies if each.square != square))
        if ambush and grid.distance(fleet.square, ambush.square) <= grid.distance(square, ambush.square) + 1:
            del raiders[square]
            return plan.send(fleet, ambush.square, "attack")
    return fleet.task == "attack" and any(_may_come(plan, each, fleet) for each in plan.war.state.systems)


def _may_come(plan: Plan, ruined: System, fleet: Fleet) -> bool:
    """A rival has just laid this system waste, and could still be on its way from there."""
    if ruined.claimant in (None, fleet.owner):
        return False
    since = plan.turn - (ruined.claim_turn - plan.war.table.planets.ruined_turns)
    ambush = fleet.to or fleet.square
    following = plan.nearest(ruined.square, plan.colonies)
    return following is not None and following.square == ambush and since <= grid.distance(ruined.square, ambush)


def _repair(plan: Plan, fleet: Fleet) -> bool:
    near = [each.square for each in plan.yards if grid.distance(fleet.square, each.square) <= DETOUR]
    battered = 3 * sum(bool(ship.damage) for ship in fleet.ships) >= len(fleet.ships)
    return bool(near and battered) and fleet.task not in INVASIONS and plan.send(fleet, near[0])


def _attack(plan: Plan, fleet: Fleet) -> bool:
    name, force, heading = fleet.owner, plan.strength(fleet), fleet.to or fleet.square
    hungry = plan.short["Experience"] or plan.short["Heavy wins"]
    quarry = {each.square for each in plan.quarry}
    # With fleets to spare, the strongest strikes behind the front, where a rival's yards and refineries are.
    raiding = force >= FULL and len(plan.warships) > 2 and fleet is max(plan.warships, key=plan.strength)
    first: dict[str, Task] = {}
    second: dict[str, Task] = {}
    for system in plan.war.state.systems:
        square, wanted, standing = system.square, system.sector in plan.wanted, system.standings.get(name)
        if system.claimant or (square in plan.spoken_for and (square != heading or fleet.task == "hold")):
            continue
        if system.owner == name:
            if system.pirates and force >= FIT and (hungry or (wanted and system.route != "force")):
                first[square] = "clear"
        elif plan.hardest(system) * plan.odds > force:
            continue
        elif system.owner:
            if force >= FIT:
                pressing = wanted != raiding and not (hungry and quarry)
                (first if pressing else second)[square] = _invasion(plan, fleet, system)
        elif square in quarry or (wanted and standing and standing.closed):
            first[square] = _invasion(plan, fleet, system)
        elif system.rating and wanted and force >= FIT:
            second[square] = _invasion(plan, fleet, system)
    if not (targets := first or second):
        return False
    square = min(targets, key=lambda each: grid.remoteness(fleet.square, each))
    return plan.send(fleet, square, targets[square])


def _invasion(plan: Plan, fleet: Fleet, system: System) -> Task:
    """Boarding a planet that has not yet been thinned out only throws the parties away."""
    return "assault" if plan.war.teams_left(system) < 2 * sum(ship.parties for ship in fleet.ships) else "bombard"


def _scout(plan: Plan, fleet: Fleet) -> bool:
    unseen = [each for each in plan.neutrals if not each.rating]
    free = (each for each in unseen if each.square == fleet.to or each.square not in plan.spoken_for)
    target = plan.nearest(fleet.square, free)
    return target is not None and plan.send(fleet, target.square)
