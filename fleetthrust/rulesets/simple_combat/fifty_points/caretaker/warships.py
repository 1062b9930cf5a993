"""The caretaker's fleets: they gather, build the yards, lie in wait for raiders, and take systems."""

from collections import Counter

from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.caretaker.desk import Desk
from fleetthrust.rulesets.simple_combat.fifty_points.planets import teams_left
from fleetthrust.rulesets.simple_combat.fifty_points.state import INVASIONS, Fleet, System, Task

# Multipliers: enough to act alone, and enough to take a planet with one volley.
FIT, FULL = 48, 110
DETOUR = 3  # squares, for repairs


def command(desk: Desk) -> None:
    leading: list[Fleet] = []
    for fleet in sorted(desk.warships, key=lambda each: -desk.strength(each)):
        hosts = (each for each in leading if each.square == fleet.square)
        host = next((each for each in hosts if desk.strength(each) < FULL or _strays(desk, fleet)), None)
        if host and fleet.task != "yard":
            desk.merge(fleet, host.name)
        else:
            leading.append(fleet)
    raiders = _rivals_in_sight(desk)
    for fleet in leading:
        if raiders.get(fleet.square, 0) > desk.strength(fleet):
            _fall_back(desk, fleet)
        elif _build_a_yard(desk, fleet, leading) or _intercept(desk, fleet, raiders):
            continue
        elif fleet is not leading[0] and _on_the_slips(desk, fleet) and desk.strength(fleet) < FULL:
            desk.send(fleet, fleet.square)
        elif fleet is not leading[0] and _strays(desk, fleet):
            desk.send(fleet, leading[0].to or leading[0].square)
        elif not (_repair(desk, fleet) or _attack(desk, fleet) or _scout(desk, fleet)):
            _fall_back(desk, fleet)


def _strays(desk: Desk, fleet: Fleet) -> bool:
    return desk.strength(fleet) < FIT and not _on_the_slips(desk, fleet)


def _on_the_slips(desk: Desk, fleet: Fleet) -> bool:
    """It lies at a yard that can launch more ships to join it."""
    yard, price = desk.zone.yard_at(fleet.square), desk.zone.numbers.ships.get("DD")
    if not (yard and price and yard.owner == fleet.owner) or fleet.to:
        return False
    return desk.zone.units(desk.balances, yard) >= price.units or bool(desk.mine and desk.mine.square == yard.square)


def _rivals_in_sight(desk: Desk) -> Counter[str]:
    """The strength of their warships, by square."""
    found: Counter[str] = Counter()
    for fleet in desk.zone.state.fleets:
        if fleet.owner != desk.power.name and any(ship.kind not in ("FR", "CS") for ship in fleet.ships):
            found[fleet.square] += desk.strength(fleet)
    return found


def _fall_back(desk: Desk, fleet: Fleet) -> None:
    havens = [each.square for each in desk.yards] or [desk.power.entry]
    desk.send(fleet, min(havens, key=lambda square: grid.remoteness(fleet.square, square)))


def _build_a_yard(desk: Desk, fleet: Fleet, fleets: list[Fleet]) -> bool:
    """The first at once, for freighters. The last free one is kept for a system with materials."""
    if fleet.task == "yard" and desk.can(fleet, fleet.to or fleet.square, "yard"):
        return True
    if not desk.free_yards or any(each.task == "yard" for each in fleets):
        return False
    if desk.mine and desk.send(fleet, desk.mine.square, "yard"):
        return True
    system = desk.zone.system_at.get(fleet.square)
    settled = system and not system.pirates and fleet.task == "hold" and (desk.free_yards > 1 or desk.mine)
    return bool(settled or not desk.yards) and desk.send(fleet, fleet.square, "yard")


def _intercept(desk: Desk, fleet: Fleet, raiders: Counter[str]) -> bool:
    """Meets a fleet no stronger than itself where it is, or waits at the system that it is likely to try next."""
    for square, strength in list(raiders.items()):
        if strength > desk.strength(fleet):
            continue
        if grid.distance(fleet.square, square) <= 1:
            return desk.send(fleet, square, "attack")
        ambush = desk.nearest(square, (each for each in desk.colonies if each.square != square))
        if ambush and grid.distance(fleet.square, ambush.square) <= grid.distance(square, ambush.square) + 1:
            del raiders[square]
            return desk.send(fleet, ambush.square, "attack")
    return fleet.task == "attack" and any(_may_come(desk, each, fleet) for each in desk.zone.state.systems)


def _may_come(desk: Desk, ruined: System, fleet: Fleet) -> bool:
    """A rival has just laid this system waste, and could still be on its way from there."""
    if ruined.claimant in (None, fleet.owner):
        return False
    since = desk.turn - (ruined.claim_turn - desk.zone.numbers.planets.ruined_turns)
    ambush = fleet.to or fleet.square
    following = desk.nearest(ruined.square, desk.colonies)
    return following is not None and following.square == ambush and since <= grid.distance(ruined.square, ambush)


def _repair(desk: Desk, fleet: Fleet) -> bool:
    near = [each.square for each in desk.yards if grid.distance(fleet.square, each.square) <= DETOUR]
    battered = 3 * sum(bool(ship.damage) for ship in fleet.ships) >= len(fleet.ships)
    return bool(near and battered) and fleet.task not in INVASIONS and desk.send(fleet, near[0])


def _attack(desk: Desk, fleet: Fleet) -> bool:
    name, force, heading = fleet.owner, desk.strength(fleet), fleet.to or fleet.square
    hungry = desk.short["Experience"] or desk.short["Heavy wins"]
    quarry = {each.square for each in desk.quarry}
    # With fleets to spare, the strongest strikes behind the front, where a rival's yards and refineries are.
    raiding = force >= FULL and len(desk.warships) > 2 and fleet is max(desk.warships, key=desk.strength)
    first: dict[str, Task] = {}
    second: dict[str, Task] = {}
    for system in desk.zone.state.systems:
        square, wanted, standing = system.square, system.sector in desk.wanted, system.standings.get(name)
        if system.claimant or (square in desk.spoken_for and (square != heading or fleet.task == "hold")):
            continue
        if system.owner == name:
            if system.pirates and force >= FIT and (hungry or (wanted and system.route != "force")):
                first[square] = "clear"
        elif desk.hardest(system) * desk.odds > force:
            continue
        elif system.owner:
            if force >= FIT:
                pressing = wanted != raiding and not (hungry and quarry)
                (first if pressing else second)[square] = _invasion(desk, fleet, system)
        elif square in quarry or (wanted and standing and standing.closed):
            first[square] = _invasion(desk, fleet, system)
        elif system.rating and wanted and force >= FIT:
            second[square] = _invasion(desk, fleet, system)
    if not (targets := first or second):
        return False
    square = min(targets, key=lambda each: grid.remoteness(fleet.square, each))
    return desk.send(fleet, square, targets[square])


def _invasion(desk: Desk, fleet: Fleet, system: System) -> Task:
    """Boarding a planet that has not yet been thinned out only throws the parties away."""
    return "assault" if teams_left(desk.zone, system) < 2 * sum(ship.parties for ship in fleet.ships) else "bombard"


def _scout(desk: Desk, fleet: Fleet) -> bool:
    unseen = [each for each in desk.neutrals if not each.rating]
    free = (each for each in unseen if each.square == fleet.to or each.square not in desk.spoken_for)
    target = desk.nearest(fleet.square, free)
    return target is not None and desk.send(fleet, target.square)
