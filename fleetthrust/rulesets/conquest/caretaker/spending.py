"""How the caretaker spends: it mends what it has, fills its transports, and keeps its big yards busy."""

from collections import defaultdict
from typing import Any

from fleetthrust.rulesets.conquest.economy.allowance import is_occupied, spending_cap, working_mass
from fleetthrust.rulesets.conquest.economy.build_queue import is_new
from fleetthrust.rulesets.conquest.economy.repairs import hits_on
from fleetthrust.rulesets.conquest.economy.stores import item_names, items, lacking
from fleetthrust.rulesets.conquest.economy.upkeep import bills, ship_upkeep
from fleetthrust.rulesets.conquest.state import Fleet, World
from fleetthrust.rulesets.conquest.war import Staff, War
from fleetthrust.ships.design import Design
from fleetthrust.ships.ship import reload_cost

TRANSPORT_PERCENT = 45  # of its fleet's price
UPKEEP_PERCENT = 65  # of production; the rest is kept for marines and repairs
LONGEST_BUILD = 3  # turns


def spend(staff: Staff) -> dict[str, Any]:
    """For a staff that has paid its upkeep and moved its fleets."""
    war, purse = staff.war, _Purse(staff)
    fleets = sorted(war.fleets_of(staff.empire), key=lambda each: -war.value(each.ships))
    in_port = [(fleet, purse.worlds[fleet.hex]) for fleet in fleets if fleet.hex in purse.worlds]
    purse.mend_yards()
    for fleet, world in in_port:
        purse.refit(fleet, world)
    for fleet, world in in_port:
        purse.fill(fleet, world)
    purse.money -= sum(max(0, war.room_in(ship)) for ship, _ in war.ships_of(staff.empire)) * purse.prices.marine_price
    purse.found_yards()
    purse.lay_down()
    return dict(purse.orders)


def warships_and_transports(war: War, empire: str) -> tuple[list[Design], list[Design]]:
    """The designs that it can build at list price. A new carrier is left out, as it comes with no fighters."""
    known = [d for d in war.state.designs.values() if d.ftl and d.thrust and not (d.base or is_new(war, empire, d))]
    warships = [each for each in known if each.armed and not (each.troop_space or each.merchant or each.fighters)]
    return warships, [each for each in known if each.troop_space]


class _Purse:
    def __init__(self, staff: Staff) -> None:
        war = self.war = staff.war
        self.empire, self.prices = staff.empire, war.tables.conquest.budget
        self.money = staff.money - max(0, sum(bills(war, self.empire)) - war.production(self.empire))
        self.worlds = {w.hex: w for w in war.worlds_of(self.empire) if not is_occupied(w, staff.ctx.turn)}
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
            if not (ship.spent or ship.fighters_lost):
                continue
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
            self.money -= self.war.embark(fleet, mass) * self.prices.marine_price
            self.orders["marines"].append({"mass": mass, "aboard": fleet.name})

    def found_yards(self) -> None:
        """Only where the usual yard would be a large one."""
        war = self.war
        for world in self.worlds.values():
            if world.kind in ("homeworld", "core") and not (world.yard or war.yard_is_barred(world, self.empire)):
                usual = min(war.usual_yard(world), world.production // 2)
                if mass := self._afford(world, usual, self.prices.yard_price):
                    self.orders["yard"].append({"at": world.name, "mass": mass})

    def lay_down(self) -> None:
        war, designs = self.war, self.war.state.designs
        slips = [slip for world in war.worlds_of(self.empire) for slip in world.slips]
        hulls = [war.design(ship) for ship, _ in war.ships_of(self.empire)] + [designs[each.design] for each in slips]
        self.money -= sum(min(self.cap[w.hex], sum(s.price - s.paid for s in w.slips)) for w in self.worlds.values())
        limit = war.production(self.empire) * UPKEEP_PERCENT // 100 - bills(war, self.empire)[1]
        warships, transports = warships_and_transports(war, self.empire)
        for world in sorted(self.worlds.values(), key=lambda world: -world.production):
            if world.slips or self.money <= 0 or world.kind == "outpost":  # its scouts would only add clutter
                continue
            whole, lifting = sum(d.points for d in hulls), sum(d.points for d in hulls if d.troop_space)
            room = ship_upkeep(war, (each.points for each in hulls)) < limit
            wanted = [transports] * (lifting * 100 < whole * TRANSPORT_PERCENT // (1 if room else 2) or not lifting)
            able = (self._able(world, kind) for kind in wanted + [warships] * room)
            if design := max(next(filter(None, able), []), key=lambda d: (d.troop_space, d.points), default=None):
                hulls.append(design)
                self.money -= min(self.cap[world.hex], design.points)
                self.orders["build"].append({"design": design.name, "at": world.name})

    def _able(self, world: World, designs: list[Design]) -> list[Design]:
        largest = self.mass[world.hex] * (1 if self.war.settings.yard_mass == "size" else LONGEST_BUILD)
        return [each for each in designs if each.points <= self.cap[world.hex] * LONGEST_BUILD and each.mass <= largest]

    def _afford(self, world: World, hits: int, price: int) -> int:
        hits = max(0, min(hits, min(self.money, self.cap[world.hex]) // price))
        self.money -= hits * price
        self.cap[world.hex] -= hits * price
        return hits
