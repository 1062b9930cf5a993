"""The enemy's strength, from what is in sight, what the reports say, and guesswork."""

from collections import Counter
from math import isqrt

from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.caretaker.reach import within
from fleetthrust.rulesets.fleet_thrust.caretaker.roles import MILITIA_POWER, garrison_power, power_of, power_of_design
from fleetthrust.rulesets.fleet_thrust.economy.intelligence import sight
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex

STRIKING_RANGE = 2  # steps: a week's move for most fleets
UNSEEN_MASS = 80  # the guess at a base, merchant or transport whose size is not known


class Enemy:
    """All the empires that this one is opposed to."""

    def __init__(self, war: War, empire: str, turn: int) -> None:
        self.war, self.names = war, war.enemies_of(empire)
        self._watched = sight.in_sight(war, empire) if war.settings.fog else None
        self.in_sight = Counter[Hex]()  # power by hex, like the rest of these
        self.at_large = Counter[Hex]()  # ships that can move, in sight or heard of last week
        self.fleets = Counter[str]()  # all that is known of each one's ships
        self._known, self._near = Counter[Hex](), Counter[Hex]()
        self.squadrons: dict[Hex, list[Squadron]] = {}  # those in sight that can move
        self._troops: dict[str, list[Brigade]] = {}
        self._brigades_reported = Counter[str]()
        self._look()
        if war.settings.fog:
            self._read_reports(empire, turn)
        for hex, power in self.at_large.items():
            for there in within(war.state.starmap, hex, STRIKING_RANGE) - {hex}:
                self._near[there] += power

    def is_watched(self, hex: Hex) -> bool:
        return self._watched is None or hex in self._watched

    def at(self, hex: Hex) -> int:
        return self._known[hex]

    def menace(self, hex: Hex) -> int:
        """What may be met there this week. Ships nearby may as well go elsewhere, so they count half."""
        return self._known[hex] + self._near[hex] // 2

    def guarding(self, colony: Colony) -> int:
        """A yard that is out of sight is taken to have launched half of what it can hold."""
        unseen = colony.yard // 2 if colony.owner in self.names and not self.is_watched(colony.hex) else 0
        return max(self.menace(colony.hex), unseen)

    def troops_on(self, colony: Colony) -> list[Brigade]:
        return self._troops.get(colony.name, [])

    def garrison(self, colony: Colony) -> int:
        """Out of sight, it is as last reported or else full Militia, two to a hex."""
        if self.is_watched(colony.hex):
            return garrison_power(self.war, self.troops_on(colony))
        brigades = self._brigades_reported.get(colony.name, colony.size * (colony.owner in self.names))
        return isqrt(2 * MILITIA_POWER**2 * brigades) if brigades > 1 else MILITIA_POWER * brigades

    def _look(self) -> None:
        war = self.war
        for squadron in (each for each in war.squadrons.values() if each.owner in self.names):
            if not self.is_watched(squadron.hex):
                self._known[squadron.hex] += self._by_mass(UNSEEN_MASS)
                continue
            power = max(1, power_of(war, squadron))
            self.in_sight[squadron.hex] += power
            self._known[squadron.hex] += power
            if not fleet.is_base(squadron, war.designs):
                self.at_large[squadron.hex] += power
                self.fleets[squadron.owner] += power
                self.squadrons.setdefault(squadron.hex, []).append(squadron)
        for brigade in war.brigades.values():
            if brigade.colony and brigade.owner in self.names:
                self._troops.setdefault(brigade.colony, []).append(brigade)

    def _read_reports(self, empire: str, turn: int) -> None:
        """A sighting counts for less as it ages. Sensors repeat a fleet week by week, so only their latest is read."""
        war, weeks = self.war, max(1, self.war.tables.lightyear_intelligence.watch.sighting_weeks)
        for news in war.empires[empire].intelligence.sightings:
            age = max(0, turn - news.turn - 1)
            if news.owner not in self.names or self.is_watched(news.hex) or news.unit in war.squadrons:
                continue
            if news.brigades:
                self._brigades_reported.update(news.brigades)
            elif news.source != "sensors" or not age:
                power = sum(count * self._ship(kind, news.masses.get(kind)) for kind, count in news.ships.items())
                self._known[news.hex] += power * max(0, weeks - age) // weeks
                self.fleets[news.owner] += power * (news.source != "sensors")
                if not age:
                    self.at_large[news.hex] += power

    def _ship(self, kind: str, mass: int | None) -> int:
        """Reports name a design, or give a mass, or only a size such as `light cruiser`."""
        if kind in self.war.designs:
            return power_of_design(self.war.designs[kind])
        if mass is not None:
            return self._by_mass(mass)
        classes = self.war.tables.full_thrust.classes
        if size := next((each for each in (*classes.warships, *classes.carriers) if each.name == kind), None):
            return self._by_mass((size.least + (size.most or size.least)) // 2)
        return self._by_mass(UNSEEN_MASS) // 3

    def _by_mass(self, mass: int) -> int:
        return mass * self.war.tables.lightyear_intelligence.watch.points_per_ten_mass // 10
