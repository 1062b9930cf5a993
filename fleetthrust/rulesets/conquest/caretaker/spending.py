"""How the caretaker spends: it mends what it has, fills its transports, and keeps its big yards busy."""

from typing import Any

from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.rulesets.conquest.economy.allowance import is_occupied, spending_cap, working_mass
from fleetthrust.rulesets.conquest.economy.build_queue import is_new
from fleetthrust.rulesets.conquest.economy.repairs import hits_on
from fleetthrust.rulesets.conquest.economy.stores import gaps_and_items, items, lacking
from fleetthrust.rulesets.conquest.economy.upkeep import bills, ship_upkeep
from fleetthrust.rulesets.conquest.orders.context import Command
from fleetthrust.rulesets.conquest.orders.form import MonthlyOrders
from fleetthrust.rulesets.conquest.state import Fleet, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.design import Design
from fleetthrust.ships.ship import reload_cost

TRANSPORT_PERCENT = 45  # of its fleet's price
UPKEEP_PERCENT = 65  # of production; the rest is kept for marines and repairs
LONGEST_BUILD = 3  # turns


def spend(command: Command) -> dict[str, Any]:
    """For an empire that has paid its upkeep and moved its fleets."""
    war, purse = command.war, _Purse(command)
    fleets = sorted(war.fleets_of(command.empire), key=lambda each: -war.value(each.ships))
    in_port = [(fleet, purse.worlds[fleet.hex]) for fleet in fleets if fleet.hex in purse.worlds]
    purse.mend_yards()
    for fleet, world in in_port:
        purse.refit(fleet, world)
    for fleet, world in in_port:
        purse.fill(fleet, world)
    purse.money -= sum(map(war.room_aboard, fleets)) * purse.prices.marine_price
    purse.found_yards()
    purse.lay_down()
    return purse.draft.orders


def warships_and_transports(war: War, empire: str) -> tuple[list[Design], list[Design]]:
    """The designs that it can build at list price. A new carrier is left out, as it comes with no fighters."""
    current = (each for each in war.state.designs.values() if each.name not in war.state.retired)
    known = [d for d in current if d.ftl and d.thrust and not (d.base or is_new(war, empire, d))]
    warships = [each for each in known if each.armed and not (each.troop_space or each.merchant or each.fighters)]
    return warships, [each for each in known if each.troop_space]


class _Purse:
    def __init__(self, command: Command) -> None:
        war = self.war = command.war
        self.empire, self.prices = command.empire, war.tables.conquest.budget
        self.money = command.money - max(0, sum(bills(war, self.empire)) - war.production(self.empire))
        self.worlds = {w.hex: w for w in war.worlds_of(self.empire) if not is_occupied(w, command.ctx.turn)}
        self.cap = {hex: spending_cap(war, world) for hex, world in self.worlds.items()}
        self.mass = {hex: working_mass(world) for hex, world in self.worlds.items()}
        self.draft = CaretakerDraft(MonthlyOrders, self.empire)

    def mend_yards(self) -> None:
        for world in self.worlds.values():
            if hits := self._afford(world, world.yard_damage, self.prices.yard_repair_price):
                self.draft.add("repair_yard", {"at": world.name, "hits": hits})

    def refit(self, fleet: Fleet, world: World) -> None:
        war = self.war
        for ship in fleet.ships:
            if hits := self._afford(world, min(hits_on(ship), self.mass[world.hex]), self.prices.repair_price):
                self.mass[world.hex] -= hits
                self.draft.add("repair", {"unit": ship.name, "hits": hits})
            if not (ship.spent or ship.fighters_lost):
                continue
            short = lacking(war, self.empire, ship)
            if not 0 < (cost := reload_cost(short, war.design(ship), war.tables.full_thrust)) <= self.money:
                continue
            self.money -= cost
            self.draft.add("resupply", {"unit": ship.name})
            if war.settings.resupply == "counted":
                for gaps, names in gaps_and_items(war, short):
                    for id in (each for each in gaps if names[each] in items(war)):
                        self.draft.add("stock", {"item": names[id], "count": gaps[id], "at": world.name})

    def fill(self, fleet: Fleet, world: World) -> None:
        """Room is left for marines who are already waiting."""
        room = self.war.room_aboard(fleet) - world.marines
        if (mass := min(room, self.money // self.prices.marine_price)) > 0:
            self.money -= self.war.embark(fleet, mass) * self.prices.marine_price
            self.draft.add("marines", {"mass": mass, "aboard": fleet.name})

    def found_yards(self) -> None:
        """Only where the usual yard would be a large one."""
        war = self.war
        for world in self.worlds.values():
            if world.kind in ("homeworld", "core") and not (world.yard or war.yard_is_barred(world, self.empire)):
                usual = min(war.usual_yard(world), world.production // 2)
                if mass := self._afford(world, usual, self.prices.yard_price):
                    self.draft.add("yard", {"at": world.name, "mass": mass})

    def lay_down(self) -> None:
        war, designs = self.war, self.war.state.designs
        hulls = [designs[hull.design] for hull in war.hulls_of(self.empire)]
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
                self.draft.add("build", {"design": design.name, "at": world.name})

    def _able(self, world: World, designs: list[Design]) -> list[Design]:
        largest = self.mass[world.hex] * (1 if self.war.settings.yard_mass == "size" else LONGEST_BUILD)
        return [each for each in designs if each.points <= self.cap[world.hex] * LONGEST_BUILD and each.mass <= largest]

    def _afford(self, world: World, hits: int, price: int) -> int:
        hits = max(0, min(hits, min(self.money, self.cap[world.hex]) // price))
        self.money -= hits * price
        self.cap[world.hex] -= hits * price
        return hits
