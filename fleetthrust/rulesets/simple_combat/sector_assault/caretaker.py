"""Orders for an absent player: build a yard in each system won, and go forward with a full fleet."""

from typing import Any

from fleetthrust.rulesets.simple_combat.sector_assault.orders import may_leave
from fleetthrust.rulesets.simple_combat.sector_assault.war import War


def caretaker(war: War, empire: str) -> dict[str, Any]:
    orders: dict[str, list[dict[str, Any]]] = {"move": [], "build": [], "resume": []}
    for at, space in enumerate(war.state.spaces):
        ships = war.ships(empire, at)
        if any(each.work is None for each in war.yards(empire, at)):
            orders["resume"].append({"at": space.name})
        if not ships or not may_leave(war, empire, at):
            continue
        if space.holder == empire and not war.has_yard(at) and len(ships) >= war.table.yard_builders:
            orders["build"].append({"at": space.name})
        elif (goal := _goal(war, empire, at)) != at:
            orders["move"].append({"unit": war.force_name(at), "to": war.place(at + (1 if goal > at else -1))})
    return {key: entries for key, entries in orders.items() if entries}


def _goal(war: War, empire: str, at: int) -> int:
    def nearest(places: list[int]) -> int:
        return min(places, key=lambda each: abs(each - at), default=at)

    held, ships, table = war.held(empire), war.ships(empire, at), war.table
    target = nearest([each for each in war.systems if each not in held])
    if len(ships) >= table.fleet:
        return target
    if yards := [each.at for each in war.yards(empire)]:
        return min(yards, key=lambda each: abs(each - target))
    if len(ships) >= table.yard_builders:
        return nearest(list(war.systems))
    # Too few to build and with no yard to wait for, they join the others or else take their chance.
    others = [each.at for each in war.ships(empire) if each.at != at]
    return max([at, *others], key=lambda each: (len(war.ships(empire, each)), each)) if others else target
