"""How things stand for one empire, worked out once for all of the caretaker's jobs."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from fleetthrust.core.dice import Dice
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.caretaker.enemy import Enemy
from fleetthrust.rulesets.fleet_thrust.caretaker.reach import NO_WAY, Reach
from fleetthrust.rulesets.fleet_thrust.caretaker.roles import Role, power_of, role_of, troop_power
from fleetthrust.rulesets.fleet_thrust.state import Colony, Site
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex
from fleetthrust.space.starmap import TOWED_STEP

Place = TypeVar("Place", Colony, Site)
MAIN_FLEETS = 6
DETOUR = 1


@dataclass(eq=False)
class Force:
    """A squadron that is free to sail."""

    squadron: Squadron
    hex: Hex
    role: Role
    power: int
    speed: int
    ftl: bool
    troops: int  # the power of those aboard, or boarding this week
    lift: Fraction  # its troop space that is still free
    loading: bool = False  # it will lose this week to troops who board


class Position:
    def __init__(self, war: War, empire: str, turn: int, dice: Dice) -> None:
        self.war, self.empire, self.turn, self.dice = war, war.empires[empire], turn, dice.aside(empire)
        self.table, self.frozen = war.tables.fleet_thrust.caretaker, war.frozen()
        self.enemy, self.friends = Enemy(war, empire, turn), war.friends_of(empire)
        # Ties go the same way every week, or a fleet would dither between two places as good as each other.
        self._lots = dice.aside(f"{empire}/lots")
        self._lots.turn = 0
        self.colonies = self.by_lot(war.colonies_of(empire))
        self.seat = next((each for each in self.colonies if each.name == self.empire.capital), None)
        self.ashore: dict[str, list[Brigade]] = {}  # its brigades by colony, and by squadron id
        self.aboard: dict[str, list[Brigade]] = {}
        for brigade in war.brigades_of(empire):
            where, key = (self.aboard, brigade.aboard) if brigade.aboard else (self.ashore, str(brigade.colony))
            where.setdefault(key, []).append(brigade)
        marches = (war.state.marches.get(each.id) for troops in self.aboard.values() for each in troops)
        self.landing_on = {each.colony for each in marches if each}
        self.forces: list[Force] = []
        self.fixed = Counter[Hex]()  # the power of bases, hulks and allies, which stay whatever it orders
        for squadron in (each for each in war.squadrons.values() if each.owner in self.friends):
            if squadron.owner == empire and squadron.hex not in self.frozen and war.speed(squadron):
                self.forces.append(self._force(squadron))
            else:
                self.fixed[squadron.hex] += power_of(war, squadron)
        self.afloat = Counter[Hex]()
        for force in self.forces:
            self.afloat[force.hex] += force.power
        self._reaches: dict[Hex, Reach] = {}

    def by_lot(self, places: Iterable[Place]) -> list[Place]:
        return sorted(places, key=lambda each: self.lot(each.name))

    def lot(self, name: str) -> int:
        return self._lots.roll(name, 1_000_000)

    def reach(self, places: Iterable[Hex]) -> Reach:
        return Reach(self.war.state.starmap, places)

    def steps(self, start: Hex, goal: Hex, most: int = NO_WAY) -> int:
        if goal not in self._reaches:
            self._reaches[goal] = self.reach([goal])
        return self._reaches[goal].steps(start, most)

    def weeks(self, force: Force, goal: Hex, most: int = NO_WAY) -> int:
        """Until it could be there. Past `most` it may give any greater figure."""
        steps = self.steps(force.hex, goal, most * force.speed)
        if steps == NO_WAY or not steps:
            return steps
        cost = steps * (1 if force.ftl or not self.war.state.starmap.needs_ftl(force.hex, goal) else TOWED_STEP)
        return -(-cost // force.speed) + force.loading

    def can_reach(self, force: Force, goal: Hex) -> bool:
        return self.steps(force.hex, goal) < NO_WAY

    def weeks_left(self) -> int:
        return self.war.settings.turn_limit - self.turn + 1 if self.war.settings.turn_limit else NO_WAY

    def to_attack(self, strength: int) -> int:
        return strength * self.table.attack_percent // 100

    def to_stand(self, strength: int) -> int:
        return strength * self.table.retreat_percent // 100

    def in_the_way(self, start: Hex, goal: Hex) -> int:
        """The strongest of the enemy's main fleets that lies between these, or a step off the way."""
        direct = self.steps(start, goal)
        for hex in self._main_fleets:
            if hex not in (start, goal) and self.steps(start, hex) + self.steps(goal, hex) <= direct + DETOUR:
                return self.enemy.menace(hex)
        return 0

    @cached_property
    def _main_fleets(self) -> list[Hex]:
        return sorted(self.enemy.at_large, key=lambda hex: (-self.enemy.menace(hex), self.lot(hex)))[:MAIN_FLEETS]

    @cached_property
    def is_outmatched(self) -> bool:
        """By what it knows of any one enemy's fleet."""
        ours = sum(each.power for each in self.forces)
        return max(self.enemy.fleets.values(), default=0) > self.to_attack(ours)

    @cached_property
    def is_ahead(self) -> bool:
        """Of every player that it is at war with, in the size of its colonies."""
        sizes = Counter[str | None]()
        for colony in self.war.colonies.values():
            sizes[colony.owner] += colony.size
        return all(sizes[self.empire.name] > sizes[each] for each in self.enemy.names if self.war.empires[each].player)

    def is_quiet(self, colony: Colony) -> bool:
        menace = self.to_stand(self.enemy.menace(colony.hex))
        return menace <= self.fixed[colony.hex] and not self.enemy.troops_on(colony) and colony.hex not in self.frozen

    @cached_property
    def homes(self) -> list[Colony]:
        """The colonies that supply it: its own and its allies'."""
        allied = (each for each in self.war.colonies.values() if each.owner in self.friends - {self.empire.name})
        return self.colonies + self.by_lot(allied)

    @cached_property
    def supply(self) -> Reach:
        return self.reach(each.hex for each in self.homes)

    def is_supplied(self, hex: Hex) -> bool:
        return self.supply.steps(hex, self.war.settings.supply_range) <= self.war.settings.supply_range

    @cached_property
    def havens(self) -> Reach:
        return self.reach(each.hex for each in self.homes if self.is_quiet(each))

    def _force(self, squadron: Squadron) -> Force:
        war, troops = self.war, self.aboard.get(squadron.id, [])
        role = role_of(war, squadron)
        lift = fleet.troop_space(squadron, war.designs) - sum(map(war.lift, troops)) if role == "transports" else 0
        power, ftl = power_of(war, squadron), fleet.all_ftl(squadron, war.designs)
        return Force(
            squadron, squadron.hex, role, power, war.speed(squadron), ftl, troop_power(war, troops), Fraction(lift)
        )
