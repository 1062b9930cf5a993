"""How the caretaker spends: it mends what it has, fills its transports, and keeps its big yards busy."""

from collections import defaultdict
from typing import Any

from fleetthrust.core.ledger import Balances, unspent
from fleetthrust.rulesets.conquest.allowance import is_occupied, spending_cap, working_mass
from fleetthrust.rulesets.conquest.slips import is_new
from fleetthrust.rulesets.conquest.state import Fleet, World
from fleetthrust.rulesets.conquest.stores import item_names, items, lacking
from fleetthrust.rulesets.conquest.upkeep import bills, ship_upkeep
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.rulesets.conquest.yard_work import hits_on
from fleetthrust.ships.ship import reload_cost

TROOP_SPACE = 500  # enough for even odds against a homeworld
UPKEEP_PERCENT = 70  # of production; the rest is kept for marines and repairs
LONGEST_BUILD = 3  # turns


def spend(war: War, empire: str, turn: int, balances: Balances, moving: set[str]) -> dict[str, Any]:
    purse = _Purse(war, empire, turn, unspent(balances, empire) - sum(bills(war, empire)))
    if purse.money <= 0:  # ships may be scrapped for upkeep, so no order can count on them
        return {}
    in_port = [(f, purse.worlds[f.hex]) for f in war.fleets_of(empire) if f.id not in moving and f.hex in purse.worlds]
    purse.mend_yards()
    for fleet, world in in_port:
        purse.refit(fleet, world)
    for fleet, world in sorted(in_port, key=lambda each: -war.value(each[0].ships)):
        purse.fill(fleet, world)
    purse.lay_down()
    return dict(purse.orders)


class _Purse:
    def __init__(self, war: War, empire: str, turn: int, money: int) -> None:
        self.war, self.empire, self.money = war, empire, money
        self.prices = war.tables.conquest.budget
        self.worlds = {world.hex: world for world in war.worlds_of(empire) if not is_occupied(world, turn)}
        self.cap = {hex: spending_cap(war, world) for hex, world in self.worlds.items()}
        self.mass = {hex: working_mass(world) for hex, world in self.worlds.items()}
        self.orders: dict[str, list[dict[str, Any]]] = defaultdict(list)

    def mend_yards(self) -> None:
        for world in self.worlds.values():
            if hits := self._afford(world, world.yard_damage, self.prices.yard_repair_price):
                self.orders["repair_yard"].append({"at": world.name, "hits": hits})

    def refit(self, fleet: Fleet, world: World) -> None:
        war = self.war
        for ship in fleet.ships:
            if hits := self._afford(world, min(hits_on(ship), self.mass[world.hex]), self.prices.repair_price):
                self.mass[world.hex] -= hits
                self.orders["repair"].append({"unit": ship.name, "hits": hits})
            short = lacking(war, self.empire, ship)
            if not 0 < (cost := reload_cost(short, war.design(ship), war.tables.full_thrust)) <= self.money:
                continue
            self.money -= cost
            self.orders["resupply"].append({"unit": ship.name})
            if war.settings.resupply == "counted":
                for gaps, names in zip((short.spent, short.fighters_lost), item_names(war, ship), strict=True):
                    self.orders["stock"] += [
                        {"item": names[id], "count": count, "at": world.name}
                        for id, count in gaps.items()
                        if names[id] in items(war)
                    ]

    def fill(self, fleet: Fleet, world: World) -> None:
        """Room is left for marines who are already waiting."""
        room = sum(self.war.room_in(ship) for ship in fleet.ships) - world.marines
        if (mass := min(room, self.money // self.prices.marine_price)) > 0:
            self.money -= mass * self.prices.marine_price
            self.orders["marines"].append({"mass": mass, "aboard": fleet.name})

    def lay_down(self) -> None:
        war, designs = self.war, self.war.state.designs
        slips = [slip for world in war.worlds_of(self.empire) for slip in world.slips]
        hulls = [war.design(ship) for ship, _ in war.ships_of(self.empire)] + [designs[each.design] for each in slips]
        self.money -= sum(min(self.cap[w.hex], sum(s.price - s.paid for s in w.slips)) for w in self.worlds.values())
        limit = war.production(self.empire) * UPKEEP_PERCENT // 100 - bills(war, self.empire)[1]
        known = [each for each in designs.values() if each.ftl and each.thrust and not is_new(war, self.empire, each)]
        for world in sorted(self.worlds.values(), key=lambda world: -world.production):
            cap, mass = self.cap[world.hex], self.mass[world.hex]
            if world.slips or self.money <= 0 or world.kind == "outpost":  # its scouts would only add clutter
                continue
            largest = mass if war.settings.yard_mass == "size" else mass * LONGEST_BUILD
            able = [each for each in known if each.points <= cap * LONGEST_BUILD and each.mass <= largest]
            transports = [each for each in able if each.troop_space]
            warships = [
                each for each in able if each.armed and not (each.troop_space or each.merchant or each.fighters)
            ]
            if transports and sum(each.troop_space for each in hulls) < TROOP_SPACE:
                design = max(transports, key=lambda each: each.troop_space)
            elif warships and ship_upkeep(war, (each.points for each in hulls)) < limit:
                design = max(warships, key=lambda each: each.points)
            else:
                continue
            hulls.append(design)
            self.money -= min(cap, design.points)
            self.orders["build"].append({"design": design.name, "at": world.name})

    def _afford(self, world: World, hits: int, price: int) -> int:
        hits = min(hits, min(self.money, self.cap[world.hex]) // price)
        self.money -= hits * price
        self.cap[world.hex] -= hits * price
        return hits
