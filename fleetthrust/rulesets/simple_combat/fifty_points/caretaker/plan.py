"""What the caretaker makes of its power's view, and the orders that it has written so far."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.core.ledger import Balances
from fleetthrust.rulesets.simple_combat.fifty_points import grid, victory
from fleetthrust.rulesets.simple_combat.fifty_points.state import Fleet, Power, System, Task
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import obstacle
from fleetthrust.rulesets.simple_combat.fifty_points.war import War

MARGIN = 2  # systems beyond those that control a sector, against revolts and rivals


@dataclass
class Plan:
    war: War
    power: Power
    turn: int
    balances: Balances
    draft: CaretakerDraft

    def __post_init__(self) -> None:
        war, name = self.war, self.power.name
        self.fleets, self.yards, self.colonies = war.fleets(name), war.yards(name), war.colonies(name)
        self.warships = [each for each in self.fleets if each.armed]
        self.port = self.nearest(self.power.entry, self.colonies)  # where convoys turn round
        self.short = {what: max(0, needs - has) for what, (has, needs) in victory.progress(war, name).items()}
        if war.settings.heavy_combat == "table-only":
            self.short["Heavy wins"] = 0  # no choice of enemy brings them
        self.free_yards = max(0, war.table.yards.free - self.power.yards_built)
        self.odds = 1.2 if war.settings.auto_allocation == "skilled" else 1.6  # by multipliers, against locals
        self.spoken_for = {f.to or f.square for f in self.fleets if f.task != "hold" or f.to}

    def strength(self, fleet: Fleet) -> int:
        return self.war.combat.strength(fleet.ships)

    def nearest(self, square: str, systems: Iterable[System]) -> System | None:
        return min(systems, key=lambda each: grid.remoteness(square, each.square), default=None)

    def from_home(self, systems: Iterable[System]) -> list[System]:
        return sorted(systems, key=lambda each: grid.remoteness(self.power.entry, each.square))

    @cached_property
    def neutrals(self) -> list[System]:
        return [each for each in self.war.state.systems if not (each.owner or each.claimant)]

    @cached_property
    def wanted(self) -> list[str]:
        """Of the sectors that are easiest to control, those that it does not yet hold with some to spare."""
        war, name, needs = self.war, self.power.name, self.war.table.victory

        def difficulty(sector: str) -> tuple[int, int]:
            systems = [each for each in war.state.systems if each.sector == sector]
            lost = sum((each.owner or each.claimant) not in (None, name) for each in systems)
            distance = sum(grid.distance(self.power.entry, each.square) for each in systems)
            return distance // war.table.zone.systems + lost - sum(each.owner == name for each in systems), distance

        def counted(sector: str) -> int:
            claimed = sum(each.claimant == name for each in war.state.systems if each.sector == sector)
            return victory.counted_in(war, name, sector) + claimed

        best = sorted(war.state.sectors, key=difficulty)[: needs.sectors]
        return [each for each in best if counted(each) < needs.systems + MARGIN]

    @cached_property
    def mine(self) -> System | None:
        """The one system whose materials it works: one with a yard if it can, and else one already begun."""
        mines = self.from_home(each for each in self.colonies if each.rich)
        return min(mines, key=lambda each: (not self.war.yard_at(each.square), -len(each.refineries)), default=None)

    @cached_property
    def quarry(self) -> list[System]:
        """Defended systems that the envoys leave to the fleets, which need the experience and the heavy wins."""
        strength, heavy = self.war.combat.strength, self.war.table.victory.heavy_multipliers
        force = max(map(self.strength, self.warships), default=0)
        wins, heavy_wins, found = self.short["Experience"], self.short["Heavy wins"], []
        beatable = [s for s in self.neutrals if 0 < self.hardest(s) * self.odds <= force and (self.mine or not s.rich)]
        for system in sorted(self.from_home(beatable), key=lambda each: self.hardest(each) < heavy):
            fights = [strength(each) for each in (system.guards, system.installations) if each]
            if wins > 0 or (heavy_wins > 0 and max(fights) >= heavy):
                found.append(system)
                wins, heavy_wins = wins - len(fights), heavy_wins - sum(each >= heavy for each in fights)
        return found

    def hardest(self, system: System) -> int:
        """Ships and installations fight one after the other."""
        strength = self.war.combat.strength
        ships = self.war.ships(system.owner, system.square) if system.owner else system.guards
        return max(strength(ships), strength(self.war.defences(system)) - strength(ships))

    def can(self, fleet: Fleet, square: str, task: Task) -> bool:
        return not obstacle(self.war, replace(fleet, task=task, material=None), square, self.turn)

    def send(self, fleet: Fleet, square: str, task: Task = "hold", **more: str) -> bool:
        """False if it could not do that there."""
        if not self.can(fleet, square, task):
            return False
        if (fleet.to or fleet.square, fleet.task) != (square, task):
            self.draft.add("move", {"unit": fleet.name, "to": self.war.place(square), "task": task, **more})
        self.spoken_for.add(square)
        return True
