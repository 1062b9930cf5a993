"""Simple, legal orders for an empire whose player is away."""

from collections.abc import Iterator
from typing import Any

from fleetthrust.core.checked import checked
from fleetthrust.core.dice import Dice
from fleetthrust.core.ledger import Balances, unspent
from fleetthrust.rulesets.fleet_thrust.building import MILITIA, building_fault, price
from fleetthrust.rulesets.fleet_thrust.government.technology import dice_price, fee_owed
from fleetthrust.rulesets.fleet_thrust.month import bills_of, next_income, opens_a_month
from fleetthrust.rulesets.fleet_thrust.mustering import boarding_fault, squadron_fault
from fleetthrust.rulesets.fleet_thrust.orders import check_orders
from fleetthrust.rulesets.fleet_thrust.orders_form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.repairs import depot, docks, needs_work
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex, distance

Order = tuple[str, dict[str, Any]]


def caretaker(war: War, empire: str, turn: int, balances: Balances, dice: Dice) -> dict[str, Any]:
    """It mends, builds, researches, and sends fleet and troops at the nearest colony that is not its own."""
    frozen = war.frozen()
    squadrons = [each for each in war.squadrons_of(empire) if each.hex not in frozen]
    merges = list(_merges(war, squadrons))
    merged = {order["ships"][0] for _, order in merges}
    squadrons = [each for each in squadrons if each.name not in merged]
    research, cost = _research(war, war.empires[empire], turn, unspent(balances, empire))
    wanted = [
        *merges,
        *research,
        *_repairs(war, empire, squadrons),
        *_builds(war, empire, unspent(balances, empire) - cost, dice),
        *_moves(war, empire, squadrons),
    ]
    return _legal(war, empire, wanted, turn, balances)


def _legal(war: War, empire: str, wanted: list[Order], turn: int, balances: Balances) -> dict[str, Any]:
    """Drops whatever the check that players get would refuse."""
    orders: dict[str, list[dict[str, Any]]] = {}
    for key, order in wanted:
        orders.setdefault(key, []).append(order)
    while True:
        review = check_orders(war, empire, checked(WeeklyOrders, {"empire": empire, **orders}), turn, balances)
        refused = {problem.path[:2] for problem in review.problems}
        kept = {key: [each for n, each in enumerate(given) if (key, n) not in refused] for key, given in orders.items()}
        if kept == orders:
            return {} if refused else {key: given for key, given in orders.items() if given}
        orders = kept


def _merges(war: War, squadrons: list[Squadron]) -> Iterator[Order]:
    free = [each for each in squadrons if war.speed(each) and not fleet.troop_space(each, war.designs)]
    free.sort(key=lambda each: (each.admiral is None, -each.strength))
    while free:
        into = free.pop(0)
        for other in free:
            fits = not squadron_fault(war, into.name, into.ships + other.ships)
            if other.hex == into.hex and other.admiral is None and fits and war.speed(other) >= war.speed(into):
                free.remove(other)
                yield "transfer", {"ships": [other.name], "to": into.name}
                break


def _repairs(war: War, empire: str, squadrons: list[Squadron]) -> Iterator[Order]:
    for squadron in squadrons:
        hurt = [ship for ship in squadron.ships if needs_work(war, ship)]
        if hurt and docks(war, squadron):
            yield from (("repair", {"unit": ship.name}) for ship in hurt)
        if not hurt and fleet.is_damaged(squadron, war.designs):
            yield "organise", {"unit": squadron.name}
    for brigade in war.brigades_of(empire):
        if brigade.points < brigade.full and depot(war, brigade):
            yield "repair", {"unit": brigade.name}


def _research(war: War, empire: Empire, turn: int, money: int) -> tuple[list[Order], int]:
    """The orders and their cost. It spends only what it has beyond a month's income, and leaves its player's plans."""
    government, spare = empire.government, money - next_income(war, empire).amount
    if not opens_a_month(war, turn) or government.programme or government.adoption:
        return [], 0
    if government.learned and fee_owed(war, empire) <= spare:
        return [("adopt", {})], fee_owed(war, empire)
    for dice in (3, 2, 1):
        if (cost := dice_price(war, empire, dice).amount) <= spare:
            return [("research", {"dice": dice})], cost
    return [], 0


def _builds(war: War, empire: str, money: int, dice: Dice) -> Iterator[Order]:
    upkeep = sum(bill.amount for bill in bills_of(war, war.empires[empire]))
    if 2 * upkeep > next_income(war, war.empires[empire]).amount:  # a month of fighting doubles it
        return
    mobile = [design for design in war.designs.values() if design.ftl and design.thrust >= 4 and design.book]
    has_lift = any(war.designs[ship.design].troop_space for ship, _ in war.ships_of(empire))
    regulars = sum(bool(war.lift(brigade)) for brigade in war.brigades_of(empire))
    for colony in war.colonies_of(empire):
        on_order = [slip.design for each in war.colonies_of(empire) for slip in each.slips]
        has_lift |= any(war.designs[name].troop_space for name in on_order if name in war.designs)
        ships = [
            each.name for each in mobile if (each.armed and not each.troop_space if has_lift else each.troop_space)
        ]
        troops = [MILITIA] if not war.brigades_on(colony.name) else ["regular"] * (regulars < 3)
        for choices in ([each for each in troops if each not in on_order], ships):
            possible = [each for each in choices if price(war, each) <= money and not building_fault(war, colony, each)]
            if possible and not any(slip.owed for slip in colony.slips):
                dearest = sorted(possible, key=lambda each: -price(war, each))[:3]
                design = dice.draw(f"build/{colony.name}", dearest)[0]
                money, regulars = money - price(war, design), regulars + (design == "regular")
                has_lift |= design in ships
                yield "build", {"design": design, "at": colony.name}


def _moves(war: War, empire: str, squadrons: list[Squadron]) -> Iterator[Order]:
    own = war.colonies_of(empire)
    prey = [each for each in war.colonies.values() if each.owner is None or war.opposed(empire, each.owner)]
    mobile = [each for each in squadrons if war.speed(each)]
    centre = own[0].hex if own else mobile[0].hex if mobile else None
    target = _nearest(prey, centre) if centre else None
    idle = []
    for brigade in war.brigades_of(empire):
        if brigade.colony and war.lift(brigade):
            enemies = [each for each in war.brigades_on(brigade.colony) if war.opposed(empire, each.owner)]
            if not enemies and war.allied(empire, war.colonies[brigade.colony].owner):
                idle.append(brigade)
            elif enemies and all(each.hex != brigade.hex for each in enemies):
                yield (
                    "move",
                    {"unit": brigade.name, "to": f"{brigade.colony}/{min(enemies, key=lambda e: e.points).hex}"},
                )
    for squadron in mobile:
        goal = target
        waiting = [each for each in idle if not boarding_fault(war, each, squadron)]
        if war.aboard(squadron) and target:
            spot = next((each.hex for each in war.brigades_on(target.name) if war.opposed(empire, each.owner)), None)
            for brigade in war.aboard(squadron):
                yield "land", {"unit": brigade.name, "at": f"{target.name}/{spot or target.land[0]}"}
        elif fleet.troop_space(squadron, war.designs):
            goal = _nearest([war.colonies[str(each.colony)] for each in waiting] or own, squadron.hex)
            for brigade in (each for each in waiting if goal and each.colony == goal.name):
                idle.remove(brigade)
                yield "embark", {"unit": brigade.name, "aboard": squadron.name}
        elif fleet.is_damaged(squadron, war.designs) and any(needs_work(war, ship) for ship in squadron.ships):
            goal = _nearest([each for each in own if each.yard], squadron.hex) or target
        if goal and (goal.hex != squadron.hex or squadron.id in war.state.courses):
            yield "move", {"unit": squadron.name, "to": goal.hex}


def _nearest(colonies: list[Colony], hex: Hex) -> Colony | None:
    return min(colonies, key=lambda each: distance(each.hex, hex), default=None)
