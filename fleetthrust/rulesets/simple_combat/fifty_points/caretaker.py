"""Plays a power to win: envoys win systems over, freighters run convoys and haul, and one fleet does the fighting."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from fleetthrust.core.ledger import Balances
from fleetthrust.core.names import unused
from fleetthrust.rulesets.simple_combat.fifty_points import grid, victory
from fleetthrust.rulesets.simple_combat.fifty_points.planets import teams_left
from fleetthrust.rulesets.simple_combat.fifty_points.state import REFINERIES, Fleet, System, Task
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import obstacle
from fleetthrust.rulesets.simple_combat.fifty_points.zone import Zone

ODDS = 1.5  # by multipliers, before it starts a fight
ENOUGH = 200  # multipliers: it builds no more warships
ENVOYS, CONVOYS = 3, 2
SPARED = 2  # defended systems that its envoys leave for the fleet to earn experience on
ROLES = ("Envoy", "Convoy", "Hauler")


class Caretaker:
    def __init__(self, zone: Zone, power: str, turn: int, balances: Balances) -> None:
        self.zone, self.power, self.turn, self.balances = zone, zone.state.powers[power], turn, balances
        self.orders: dict[str, list[dict[str, Any]]] = {"transfer": [], "move": [], "build": []}
        self.fleets, self.yards, self.colonies = zone.fleets(power), zone.yards(power), zone.colonies(power)
        self.short = {what for what, (has, needs) in victory.progress(zone, power).items() if has < needs}
        self.counts = {each: victory.counted_in(zone, power, each) for each in zone.state.sectors}
        self.warships = [f for f in self.fleets if any(ship.kind not in ("FR", "CS") for ship in f.ships)]
        self.strength = zone.combat.strength(ship for fleet in self.warships for ship in fleet.ships)
        self.mines = [each for each in self.colonies if each.rich]
        self.spoken_for = {f.to or f.square for f in self.fleets if f.task != "hold" or f.name.startswith("Envoy")}

    def decide(self) -> dict[str, Any]:
        wanted = Counter(Envoy=ENVOYS, Convoy=CONVOYS * ("Convoys" in self.short))
        wanted["Hauler"] = 2 * any(len(each.refineries) == len(REFINERIES) for each in self.mines)
        if self.warships:
            self._lead()
        civil = [each for each in self.fleets if each not in self.warships]
        wanted.subtract(each.name.split()[0] for each in civil)
        names = [each.name for each in self.fleets]
        for fleet in civil:
            role = fleet.name.split()[0]
            if fleet.of_class("CS"):
                self._engineer(fleet)
            elif role not in ROLES or (role == "Convoy" and "Convoys" not in self.short):
                role = next((each for each in ROLES if wanted[each] > 0), "Envoy")
                wanted[role] -= 1
                names.append(unused(role, names))
                self._merge(fleet, names[-1])
            elif fleet.to is None and fleet.task == "hold":
                {"Envoy": self._envoy, "Convoy": self._convoy, "Hauler": self._haul}[role](fleet)
        self._build(sum(wanted[role] for role in ROLES if wanted[role] > 0))
        return {key: entries for key, entries in self.orders.items() if entries}

    def _merge(self, fleet: Fleet, into: str) -> None:
        self.orders["transfer"].append({"ships": [ship.name for ship in fleet.ships], "into": into})

    def _can(self, fleet: Fleet, square: str, task: Task) -> bool:
        return not obstacle(self.zone, replace(fleet, task=task, material=None), square, self.turn)

    def _send(self, fleet: Fleet, square: str, task: Task = "hold", **more: str) -> bool:
        if not self._can(fleet, square, task):
            return False
        if (fleet.to or fleet.square, fleet.task) != (square, task):
            self.orders["move"].append({"unit": fleet.name, "to": self.zone.place(square), "task": task, **more})
        return True

    def _nearest(self, square: str, systems: Iterable[System]) -> System | None:
        return min(systems, key=lambda each: grid.distance(square, each.square), default=None)

    def _wanted(self, system: System) -> bool:
        """It is in one of the two best sectors, and that one has no system to spare."""
        needs = self.zone.numbers.victory
        best = sorted(self.counts, key=lambda each: (-self.counts[each], each != self.zone.state.sectors[1]))
        return system.sector in best[: needs.sectors] and self.counts[system.sector] <= needs.systems

    def _worth_a_fight(self, system: System) -> bool:
        if system.owner or system.claimant:
            return False
        strength, heavy = self.zone.combat.strength, self.zone.numbers.victory.heavy_multipliers
        guards, fixed = strength(system.guards), strength(system.installations)
        if "Heavy wins" in self.short and guards >= heavy > fixed:
            return True
        return "Experience" in self.short and guards + fixed > 0 and max(guards, fixed) < heavy

    # Freighters and construction ships

    def _envoy(self, fleet: Fleet) -> None:
        task: Task = "subterfuge" if self.power.doctrine == "covert" else "talks"
        quarry = [each for each in self.zone.state.systems if self._worth_a_fight(each)]
        spared = quarry[:SPARED] + [each for each in quarry if not self._wanted(each)]
        free = [
            each
            for each in self.zone.state.systems
            if not (each.owner or each.claimant) and (each.square == fleet.square or each.square not in self.spoken_for)
            if (each.rich and not self.mines) or each not in spared
            if not each.rating or self._can(fleet, each.square, task)
        ]
        if target := self._nearest(fleet.square, [each for each in free if self._wanted(each)] or free):
            self.spoken_for.add(target.square)
            self._send(fleet, target.square, task if target.rating else "hold")
        elif fleet.square in self.zone.system_at:
            self._send(fleet, grid.step(fleet.square, self.power.entry))

    def _convoy(self, fleet: Fleet) -> None:
        run, port = self.zone.state.runs.get(fleet.ships[0].id), self._nearest(self.power.entry, self.colonies)
        if port:
            outward = fleet.square == self.power.entry or (run and not run.landed)
            self._send(fleet, port.square if outward else self.power.entry)

    def _haul(self, fleet: Fleet) -> None:
        mine = self._nearest(fleet.square, (each for each in self.mines if len(each.refineries) == len(REFINERIES)))
        if not mine or not self.yards:
            return
        yard = min(self.yards, key=lambda each: grid.distance(each.square, mine.square))
        if not self._send(fleet, yard.square, "unload") and self.zone.units(self.balances, yard) < ENOUGH // 4:
            held = Counter(yard.loads) + Counter(self.zone.state.cargo.values())
            held.update(each.material for each in self.fleets if each.task == "load" and each.material)
            held.update(order["material"] for order in self.orders["move"] if "material" in order)
            self._send(fleet, mine.square, "load", material="ore" if held["ore"] <= held["crystal"] else "crystal")

    def _engineer(self, fleet: Fleet) -> None:
        mine = self._nearest(self.yards[0].square if self.yards else fleet.square, self.mines)
        if mine and fleet.task == "hold":
            for task in REFINERIES:
                if self._send(fleet, mine.square, task):
                    break

    def _build(self, freighters: int) -> None:
        prices = self.zone.numbers.ships
        coming = [kind for yard in self.yards for kind in (yard.building, *yard.queue)]
        needs = ["FR"] * (freighters - coming.count("FR"))
        if self.mines and "CS" not in coming and not any(each.of_class("CS") for each in self.fleets):
            needs.append("CS")
        for yard in self.yards:
            if yard.building or yard.queue:
                continue
            kind = needs.pop() if needs else "CA" if self.strength < ENOUGH else None
            if kind and kind in prices and prices[kind].units <= self.zone.units(self.balances, yard):
                self.orders["build"].append({"design": kind, "at": yard.name})

    # The fleet

    def _lead(self) -> None:
        main = max(self.warships, key=lambda each: self.zone.combat.strength(each.ships))
        for fleet in self.warships:
            if fleet is not main and fleet.square == main.square:
                self._merge(fleet, main.name)
            elif fleet is not main:
                self._send(fleet, main.to or main.square)
        if main.task == "yard":
            return
        spent = not any(self.zone.units(self.balances, yard) for yard in self.yards)
        if spent and self.strength < ENOUGH and self._send(main, main.square, "yard"):
            return
        if not self._fight(main):
            unseen = (each for each in self.zone.state.systems if not each.rating and not each.owner)
            scouted = self._nearest(main.square, unseen) if self.strength >= ENOUGH // 4 else None
            yard = min((y.square for y in self.yards), key=lambda at: grid.distance(main.square, at), default=None)
            self._send(main, scouted.square if scouted else yard or main.square)

    def _fight(self, fleet: Fleet) -> bool:
        zone, name, strength = self.zone, self.power.name, self.zone.combat.strength
        force, targets = strength(fleet.ships), {}
        conquests = "Off-doctrine gains" in self.short and self.power.doctrine != "military"
        for system in zone.state.systems:
            defences = zone.defences(system)
            hardest = max(strength(system.guards), strength(s for s in defences if s not in system.guards))
            closed = name in system.standings and system.standings[name].closed
            if system.owner == name:
                if system.pirates and force >= ENOUGH // 4 and (self._wanted(system) or "Experience" in self.short):
                    targets[system.square] = "clear"
            elif system.claimant or hardest * ODDS > force:
                continue
            elif system.owner:
                if self._wanted(system) and force >= ENOUGH // 2:
                    targets[system.square] = "assault"
            elif system.rating and (self._worth_a_fight(system) or closed or conquests):
                targets[system.square] = "assault"
        if not targets:
            return False
        square = min(targets, key=lambda each: grid.distance(fleet.square, each))
        if targets[square] == "clear":
            return self._send(fleet, square, "clear")
        # Boarding a planet that has not yet been thinned out only throws the parties away.
        thinned = teams_left(zone, zone.system_at[square]) < 2 * sum(ship.parties for ship in fleet.ships)
        return self._send(fleet, square, "assault" if thinned else "bombard")
