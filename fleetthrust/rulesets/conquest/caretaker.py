"""Plays for an absent empire, from its view: it gathers its fleets, fetches marines and takes the nearest worlds."""

from collections import defaultdict
from copy import deepcopy
from dataclasses import replace
from typing import Any

from fleetthrust.core.checked import checked
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.conquest.contact import can_fight, in_contact
from fleetthrust.rulesets.conquest.invasion import roll_needed
from fleetthrust.rulesets.conquest.movement import can_jump, is_freighter, route, speed
from fleetthrust.rulesets.conquest.orders import check
from fleetthrust.rulesets.conquest.orders_form import MonthlyOrders
from fleetthrust.rulesets.conquest.spending import spend
from fleetthrust.rulesets.conquest.state import Fleet, Realm, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.space.hexes import Hex, distance

WORTH_TRYING = 5  # the worst roll that it will land for


def scan_orders(war: War, empire: str) -> dict[str, Any]:
    return {"stance": [{"fleet": fleet.name, "choice": _choice(war, fleet)} for fleet in in_contact(war, empire)]}


def fleet_orders(war: War, empire: str) -> tuple[dict[str, Any], set[str]]:
    """Its orders to fleets, and the ids of the fleets that they move or merge away."""
    war = replace(war, state=deepcopy(war.state, {id(war.state.designs): war.state.designs}))
    orders: dict[str, list[dict[str, Any]]] = defaultdict(list)
    by_hex: dict[Hex, list[Fleet]] = defaultdict(list)
    for fleet in (each for each in war.fleets_of(empire) if not war.is_base(each)):
        if any(can_jump(war, ship) for ship in fleet.ships) and not any(is_freighter(war, s) for s in fleet.ships):
            by_hex[fleet.hex].append(fleet)
        elif fleet.on_contact is None:
            orders["stance"].append({"fleet": fleet.name, "choice": "loiter"})
    fleets, moving = [], set()
    for here in by_hex.values():
        fleet, *rest = sorted(here, key=lambda each: -war.value(each.ships))
        if rest:
            orders["organise"].append({"fleet": fleet.name, "merge": [each.name for each in rest]})
            fleet.ships += [ship for each in rest for ship in each.ships]
            moving |= {each.id for each in rest}
        fleets.append(fleet)
    fleets.sort(key=lambda each: -war.value(each.ships))
    for fleet in fleets:
        world = war.world_at(fleet.hex)
        if world and world.owner == empire and (taken := war.embark(fleet, world.marines)):
            world.marines -= taken
            orders["embark"].append({"fleet": fleet.name})
        if fleet.on_contact != (choice := _choice(war, fleet)):
            orders["stance"].append({"fleet": fleet.name, "choice": choice})
        target = _target(war, fleet) if fleet is fleets[0] else None
        to = target.hex if target else _depot(war, fleet) if fleet is fleets[0] else fleets[0].hex
        if fleet is fleets[0] and (way := route(set(war.state.hexes), fleet.hex, to)):
            rally = way[: speed(war, fleet)][-1]
        else:
            rally = fleet.hex
        if to != fleet.hex or fleet.bound_for:
            orders["move"].append({"fleet": fleet.name, "to": to})
            moving.add(fleet.id)
        if target:
            best = max(percent for percent, _ in war.tables.conquest.war.invasion) * target.production // 100
            orders["land"].append({"fleet": fleet.name, "marines": max(1, min(best, war.marines_in(fleet)))})
        fleet.hex = rally  # the others make for where the main fleet will be
    return dict(orders), moving


def monthly_orders(war: War, view: View[Realm], empire: str) -> dict[str, Any]:
    """An order that its other orders have spoilt, such as one to a fleet that is scrapped, is dropped."""
    orders, moving = fleet_orders(war, empire)
    orders = spend(war, empire, view.turn, view.balances, moving) | orders
    while faulty := check(war, view, empire, checked(MonthlyOrders, {"empire": empire, **orders})).problems:
        key, index = (*faulty[0].path, None, None)[:2]
        if not isinstance(key, str) or key not in orders:
            return {}
        if isinstance(index, int):
            del orders[key][index]
        else:
            del orders[key]
    return orders


def _choice(war: War, fleet: Fleet) -> str:
    return "attack" if any(can_fight(war, ship) for ship in fleet.ships) else "retreat"


def _target(war: War, fleet: Fleet) -> World | None:
    """The world that its marines have the best chance of for the shortest trip. A homeworld counts as nearer."""
    marines, scored = war.marines_in(fleet), []
    for world in (each for each in war.state.worlds.values() if marines and each.owner != fleet.owner):
        needed = roll_needed(marines, world.production, war.tables.conquest.war) if world.owner else 1
        prize = world.kind == "homeworld"
        if needed and (needed <= WORTH_TRYING or prize):
            scored.append((distance(fleet.hex, world.hex) + needed - 4 * prize, world.name))
    return war.state.worlds[min(scored)[1]] if scored else None


def _depot(war: War, fleet: Fleet) -> Hex:
    """Where to take on marines: the nearest own world, the more readily if some wait there."""
    homes = war.worlds_of(fleet.owner)
    return min(homes, key=lambda w: distance(fleet.hex, w.hex) - min(4, w.marines // 25)).hex if homes else fleet.hex
