"""Orders for an empire whose player is away: gather the warships, and strike at the nearest enemy capital."""

from typing import Any

from fleetthrust.core.checked import checked
from fleetthrust.core.dice import Dice
from fleetthrust.core.ledger import Balances
from fleetthrust.rulesets.lightyear import economy
from fleetthrust.rulesets.lightyear.movement import depots
from fleetthrust.rulesets.lightyear.orders import check_orders
from fleetthrust.rulesets.lightyear.orders_form import WeeklyOrders
from fleetthrust.rulesets.lightyear.state import Force, Unit
from fleetthrust.rulesets.lightyear.war import War

STRIKE_ATTACK = 45  # the least that it sends against a capital
DARING = 3  # it sets out in one week of this many, so that two caretakers do not mirror each other


def caretaker(war: War, empire: str, turn: int, balances: Balances, dice: Dice) -> dict[str, Any]:
    orders = economy.caretaker(war, empire, turn, balances)
    capitals = [
        c.at for name in war.state.empires if war.opposed(empire, name) and (c := war.capital_of(name)) and c.at
    ]
    gathered: set[str] = set()
    for force in war.forces_of(empire):
        ships = _warships(war, force)
        if not force.at or not ships or force.at in gathered:
            continue
        gathered.add(force.at)
        joining = [s for f in war.forces_of(empire) if f.at == force.at and f is not force for s in _warships(war, f)]
        if joining:
            orders.setdefault("organise", []).append({"ships": [each.name for each in joining], "force": force.name})
        daring = dice.roll(f"daring/{force.id}", DARING) == 1
        if to := _destination(war, force.at, [*ships, *joining], capitals, daring=daring):
            orders.setdefault("move", []).append({"force": force.name, "to": to})
    # A move may clash with the week's repairs, which come first.
    while problems := check_orders(
        war, empire, checked(WeeklyOrders, {"empire": empire, **orders}), turn, balances
    ).problems:
        key, *rest = problems[0].path
        if rest and isinstance(rest[0], int):
            del orders[str(key)][rest[0]]
        else:
            del orders[str(key)]
    return {key: value for key, value in orders.items() if value}


def _warships(war: War, force: Force) -> list[Unit]:
    return [each for each in war.members(force, "ship") if each.state == "active" and each.design.attack > 1]


def _destination(war: War, at: str, ships: list[Unit], capitals: list[str], *, daring: bool) -> str | None:
    if at in capitals:
        return None
    homes, reach = depots(war, ships[0].owner), min(each.range_left for each in ships)
    attack = sum(each.design.attack * each.left // each.design.endurance for each in ships)
    aims = capitals if attack >= STRIKE_ATTACK and daring else []
    for places in (aims, [] if at in homes else sorted(homes)):
        if near := [each for each in places if war.distance(at, each) <= reach]:
            return min(near, key=lambda each: war.distance(at, each))
    return None
