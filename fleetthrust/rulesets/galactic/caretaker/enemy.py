"""The caretaker's estimates: how strong forces are, and how long it takes them to reach a system and to take it."""

from collections.abc import Sequence
from math import ceil, inf, sqrt

from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.caretaker.spending import waiting_at
from fleetthrust.rulesets.galactic.combat.actions import fighters_of
from fleetthrust.rulesets.galactic.combat.tactics import strength
from fleetthrust.rulesets.galactic.state import Force, Planet
from fleetthrust.rulesets.galactic.war import DAY, War

FIRST_SHOT = 1.1  # what acting first is worth


class Estimates:
    """Of one moment: it keeps what it works out."""

    def __init__(self, war: War) -> None:
        self.war, self.systems = war, war.systems()
        self._fighters = {each.id: fighters_of(war, each) for each in war.groups()}
        self._carried: dict[tuple[str, str], int] = {}

    def power(self, forces: Sequence[Force]) -> float:
        """Twice the ships have twice the power."""
        return sqrt(strength([unit for each in forces for unit in self._fighters[each.id]]))

    def eta(self, fleet: Force, planet: Planet) -> float:
        """Hours from now, if it made for there at once."""
        war = self.war
        if fleet.bound_for == planet.name:
            return fleet.voyage.arrives - war.state.hour if fleet.voyage else 0
        if planet.haven_of not in (None, fleet.team) or roster.engaged(war, fleet) or roster.cannot_jump(war, fleet):
            return inf
        return war.hours_between(war.state.planets.get(fleet.planet or ""), planet)

    def carried(self, fleets: Sequence[Force], who: str) -> int:
        """Those aboard, and those that they can take up where they are."""
        war, below = self.war, dict[str, Force]()
        for fleet in fleets:
            if (fleet.id, who) not in self._carried:
                self._carried[fleet.id, who] = roster.count_in(roster.spare(war, [fleet]), who)
            if fleet.planet and fleet.zone == "orbit":
                below |= {each.id: each for each in war.groups(fleet.team, fleet.planet, "ground")}
        aboard = sum(self._carried[each.id, who] for each in fleets)
        landed = sum(each.people.get(who, 0) for each in below.values() if each.kind == "army")
        if waiting := sum(waiting_at(war, each)[who] for each in below.values() if each.kind == "garrison"):
            waiting = min(waiting, sum(roster.free_berths(war, s) for f in fleets for s in roster.ships_of(war, f)))
        return aboard + landed + waiting

    def _troops_left(self, fleets: Sequence[Force], planet: Planet) -> int:
        """After beating whoever is on the ground."""
        war, infantry = self.war, self.war.tables.galactic_units.infantry
        trooper = sqrt(infantry.dmg * infantry.dur) * infantry.ucr or 1
        defenders = self.power(war.groups(war.rival(fleets[0].team), planet.name, "ground")) * FIRST_SHOT / trooper
        return int(sqrt(max(0, self.carried(fleets, "infantry") ** 2 - defenders**2)))

    def siege(self, fleets: Sequence[Force], planet: Planet) -> float:
        """Hours from their arrival until they could garrison it."""
        war, troops = self.war, self._troops_left(fleets, planet)
        if not (troops and self.carried(fleets, "governor")):
            return inf
        if planet.neutralised:
            return 0
        begun = planet.siege if planet.siege and planet.siege.team == fleets[0].team else None
        blockade = sum(unit.ap + unit.shared_ap for each in fleets for unit in self._fighters[each.id])
        left = war.full_sv(planet) - planet.talked_down - blockade - (begun.ground if begun else 0)
        daily = troops * planet.ground + blockade * (war.settings.blockade == "daily")
        if left <= 0 or not daily:
            return 0 if left <= 0 else inf
        first = max(0, begun.ground_at + DAY - war.state.hour) if begun and begun.ground_at is not None else 0
        return first + DAY * (ceil(left / daily) - 1)

    def worth_landing(self, fleet: Force, planet: Planet) -> bool:
        war = self.war
        invaded = any(roster.is_armed(war, each) for each in war.groups(war.rival(fleet.team), planet.name, "ground"))
        there = [each for each in war.fleets(fleet.team) if each.planet == planet.name and each.zone == "orbit"]
        return planet.ground and (planet.owner != fleet.team or invaded) and self._troops_left(there, planet) > 0
