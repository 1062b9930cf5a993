"""The skilled rule: how ships spend their points when nobody allocates them by hand."""

from fleetthrust.rulesets.simple_combat.ship_classes import ShipClasses
from fleetthrust.rulesets.simple_combat.state import Allocation, Fight, Ship

# Pips that it reckons on from each ship still to roll.
FEARED, AVERAGE = 3, 3.5
HOPELESS = 1.5  # by multipliers


def margins(fight: Fight) -> dict[str, int]:
    """The further attack that would destroy each ship when this volley ends, by id."""
    found = {each.id: each.left for each in fight.ships}
    for allocation in fight.allocations:
        for ship, points in allocation.attack.items():
            found[ship] -= points
        for ship, points in allocation.defence.items():
            found[ship] += points
    return found


def hopeless(classes: ShipClasses, fight: Fight, side: str) -> bool:
    """Whether it should leave, counting only the ships that will see this volley out."""
    margin = margins(fight)

    def strength(of: str) -> int:
        return classes.strength(each for each in fight.afloat(of) if margin[each.id] > 0)

    return side not in fight.standing_fast and strength(side) * HOPELESS < strength(fight.enemy_of(side))


def skilled(classes: ShipClasses, fight: Fight, ship: Ship) -> Allocation:
    """Covers the friends that can be saved, and gives each enemy no more than it takes to destroy it."""
    enemy, margin, made = fight.enemy_of(ship.owner), margins(fight), Allocation(ship.id)
    friends, waiting = fight.afloat(ship.owner), fight.yet_to_roll(enemy)
    to_come = classes.strength(each for each in fight.yet_to_roll(ship.owner) if each is not ship)
    spare = fight.points

    def give(shares: dict[str, int], to: Ship, points: float) -> None:
        nonlocal spare
        if (given := min(spare, int(points))) > 0:
            shares[to.id], spare = shares.get(to.id, 0) + given, spare - given
            margin[to.id] += given if shares is made.defence else -given

    for friend in sorted(friends, key=lambda each: -margin[each.id]):
        if -margin[friend.id] < spare + AVERAGE * to_come:
            give(made.defence, friend, 1 - margin[friend.id])
    if waiting and margin[ship.id] > 0:
        give(made.defence, ship, min(spare // 4, FEARED * classes.strength(waiting)))

    targets = [each for each in fight.afloat(enemy) if margin[each.id] > 0]
    if not waiting and margin[ship.id] > classes.table.shields:
        taken = {each.board for each in fight.allocations}
        targets = [each for each in targets if each.id not in taken]
        prizes = (each for each in classes.boardable(fight, ship) if each in targets and each.parties < ship.parties)
        made.board = next((each.id for each in prizes), None)
    unrolled = {each.id for each in waiting}

    def price(target: Ship) -> int:
        """One that has yet to roll can still defend itself."""
        return margin[target.id] + (classes.points(target, 6) if target.id in unrolled else 0)

    for target in sorted(targets, key=lambda each: (each.id in unrolled, price(each) / classes.points(each, 1))):
        if target.id != made.board:
            give(made.attack, target, price(target))
    for friend in friends:
        give(made.defence, friend, friend.left - margin[friend.id])
    give(made.defence, ship, spare)
    return made
