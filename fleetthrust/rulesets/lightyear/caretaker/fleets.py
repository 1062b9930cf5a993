"""Where the caretaker sends its ships. One fleet fights, with the transports and builders; the rest serve it."""

from collections.abc import Iterator
from dataclasses import dataclass

from fleetthrust.core.dice import Dice
from fleetthrust.rulesets.lightyear.caretaker.enemy import EnemyEstimate, is_scout, is_warship, power, rating
from fleetthrust.rulesets.lightyear.economy.facilities import bases
from fleetthrust.rulesets.lightyear.movement import depots
from fleetthrust.rulesets.lightyear.state import Posture, Unit
from fleetthrust.rulesets.lightyear.war import War

# Its strength over the enemy's:
FIELD_ODDS = 1.15  # to seek a battle in open space
SIEGE_ODDS = 1.3  # to attack a capital
LAST_ODDS = 1.5  # to attack the last one with no range to come back
LANDING_ODDS = 1.3
HOLDING_ODDS = 0.92  # to stay in a battle
PATIENCE, LEAST_PATIENT = 0.02, 0.3  # what each week without a battle takes off the first two, and the most
DANGER = 1.0  # an enemy this many times as strong as the capital's guard could destroy it
BATTERED = 0.75  # the share of its strength below which a fleet goes home to be mended
POSTS = 2  # the capitals that scouts watch, and the other systems
RESTLESS = 10  # the quiet weeks after which it goes where it cannot see, or with no range to come back
WHIM = 10  # percent: it keeps the caretaker from being foretold, and breaks every tie
BUILDERS = "Builders"


@dataclass
class Detachment:
    """Ships in one system that are to make one task force."""

    ships: list[Unit]
    at: str
    to: str
    posture: Posture
    name: str  # for the task force, if it must be a new one

    @property
    def pace(self) -> int:
        return min(each.movement for each in self.ships)

    @property
    def reach(self) -> int:
        return min(each.range_left for each in self.ships) if self.pace else 0


class FleetPlanner:
    def __init__(self, war: War, empire: str, turn: int, dice: Dice) -> None:
        self.war, self.empire, self.turn, self.dice = war, empire, turn, dice
        self.enemy, self.depots = EnemyEstimate(war, empire, turn), depots(war, empire)
        self.ships = [each for each in war.units_of(empire, "ship") if each.state == "active"]
        capital, self.colonies = war.capital_of(empire), [each.name for each in war.colonies_of(empire)]
        self.home = capital.at if capital else next(iter(self.colonies), None)
        rivals = (war.capital_of(name) for name in war.state.empires if war.opposed(empire, name))
        self.capitals = [each.at for each in rivals if each and each.at]
        self.bound = {f.id: f.trip.to for f in war.forces_of(empire) if f.trip}
        quiet = turn - max((each.fought for each in self.ships if is_warship(each.design)), default=0)
        self.boldness = min(LEAST_PATIENT, quiet * PATIENCE)
        self.restless = quiet > RESTLESS
        self.unwatched = self._posts()  # `plan` takes out those that it finds a scout for

    def plan(self) -> list[Detachment]:
        scouts = [each for each in self.ships if is_scout(each.design)]
        plan = list(self._scout(scouts))
        by_system: dict[str, list[Unit]] = {}
        for ship in (each for each in self.ships if each.at and not is_scout(each.design)):
            at = ship.at or ""
            if not (errand := self._errand(ship, at, {each.to for each in plan if each.name == BUILDERS})):
                by_system.setdefault(at, []).append(ship)
            elif alike := next((e for e in plan if (e.at, e.to, e.name) == (at, errand.to, errand.name)), None):
                alike.ships.append(ship)
            else:
                plan.append(errand)
        flying = {id: power(each for each in self.ships if each.force == id) for id in self.bound}
        lead = max(flying, key=lambda id: flying[id], default=None)
        fleets = sorted(by_system.items(), key=lambda each: -power(each[1]))
        rally = self.bound[lead] if lead and fleets and flying[lead] > power(fleets[0][1]) else None
        for at, ships in fleets:
            fleet = Detachment(ships, at, at, "defence", "Task Force")
            fleet.to = self._reinforce(fleet, rally) if rally else self._campaign(fleet)
            fleet.posture, rally = self.posture(ships, fleet.to), rally or fleet.to
            plan.append(fleet)
        return plan

    def posture(self, ships: list[Unit], at: str) -> Posture:
        """Defence matches any attack of equal strength, so it attacks only when it is the stronger."""
        if not any(is_warship(each.design) for each in ships):
            return "evade" if ships else "defence"
        enemy = max(self.enemy.met_at(at, 0), self.enemy.within(at, 1))
        odds = (power(ships) + self._bases(at)) * self._whim("posture") ** 2
        return "attack" if (enemy or at in self.enemy.pirates) and odds >= enemy * FIELD_ODDS else "defence"

    def _posts(self) -> list[str]:
        """Where scouts should be: at the nearest enemy capitals, and in the open systems that are no further off."""
        war, home = self.war, self.home
        if not (capitals := self._nearest_first(self.capitals, home)[:POSTS]) or home is None:
            return []
        others = [
            at for at in war.state.systems if not (at in self.capitals or at in self.colonies or self._is_sheltered(at))
        ]
        others = [at for at in others if war.distance(home, at) <= war.distance(home, capitals[-1])]
        return [capitals[0], *self._nearest_first(others, home)[:POSTS], *capitals[1:]]

    def _scout(self, scouts: list[Unit]) -> Iterator[Detachment]:
        war, posts = self.war, self.unwatched
        free = []
        for ship in scouts:
            if (at := ship.at or self.bound[ship.force or ""]) in posts:
                posts.remove(at)
                yield from [Detachment([ship], at, at, "evade", "Scout")] if ship.at else []
            elif ship.at:
                free.append(Detachment([ship], ship.at, ship.at, "evade", "Scout"))
        spare: dict[str, Detachment] = {}
        for scout in free:
            scout.to = next((at for at in posts if war.distance(scout.at, at) <= scout.reach), scout.at)
            posts[:] = [at for at in posts if at != scout.to]
            if scout.to != scout.at:
                yield scout
            elif spare.setdefault(scout.at, scout) is not scout:
                spare[scout.at].ships += scout.ships
        yield from spare.values()

    def _errand(self, ship: Unit, at: str, taken: set[str]) -> Detachment | None:
        """A cripple makes for home, a ship that cannot move stays, and a builder settles what is sheltered."""
        alone = Detachment([ship], at, at, "evade", "Convoy")
        if not ship.movement or (at != self.home and ship.crippled):
            alone.to, alone.posture = self._haven(alone), "defence" if at == self.home else "evade"
            return alone
        builds = ship.device("construction") and self.war.state.empires[self.empire].player
        if builds and not any(each.lost for each in bases(self.war, self.empire, at)):
            empty = [name for name, each in self.war.state.systems.items() if not each.colony and name not in taken]
            sites = [name for name in empty if self._is_sheltered(name) and self._can_return(alone, name)]
            if sites := [name for name in sites if not self.enemy.met_at(name, 0)]:
                return Detachment([ship], at, self._nearest_first(sites, at)[0], "evade", BUILDERS)
        return None

    def _campaign(self, fleet: Detachment) -> str:
        at, strength = fleet.at, power(fleet.ships)
        if not any(is_warship(each.design) for each in fleet.ships):
            return self._haven(fleet)
        if facing := self.enemy.met_at(at, 0):
            if at == self.home or (at in self.capitals and strength >= facing):
                return at
            if strength + self._bases(at) < facing * HOLDING_ODDS:
                return self._haven(fleet)
        if self._is_recalled(fleet):
            return self._haven(fleet)
        engaged = facing and any(each.fought == self.turn - 1 for each in fleet.ships)  # evaders do not pin it
        if engaged or self.would_land(fleet.ships, at):
            return at
        aims = dict(self._aims(fleet))
        best = max(aims, key=lambda to: aims[to] * self._whim(to), default=at)
        if best not in self.capitals and strength < BATTERED * sum(rating(each.design) for each in fleet.ships):
            return self._haven(fleet)
        if self._can_return(fleet, best) or self._is_last_blow(fleet, best):
            return best
        return at if at in self.depots or self._can_settle(fleet) else self._haven(fleet, nearest=True)

    def _aims(self, fleet: Detachment) -> Iterator[tuple[str, float]]:
        """Each system that it could go to once refuelled, and what that would be worth."""
        war, strength = self.war, power(fleet.ships)
        tank = min(each.design.range for each in fleet.ships) if fleet.pace else 0
        for to, system in war.state.systems.items():
            weeks = self.enemy.weeks(fleet.at, to, fleet.pace)
            enemy, siege = self.enemy.met_at(to, weeks), to in self.capitals
            odds = (SIEGE_ODDS if siege else FIELD_ODDS) - self.boldness
            if not self._is_last_blow(fleet, to) and war.distance(fleet.at, to) + self._way_back(to) > tank:
                continue
            if to != self.home and strength < max(enemy * odds, self.enemy.within(to, weeks) * HOLDING_ODDS):
                continue
            if not (to in self.enemy.watched or self.restless) or self._exposes_home(fleet, to):
                continue
            front = min((war.distance(to, each) for each in self.capitals), default=None)
            worth = 100.0 if siege else 10 / front if front else float(to == self.home)
            if system.colony and self.would_land(fleet.ships, to):
                worth += 1 + system.colony.size / 2
            if enemy and to in self.colonies:
                worth += 2
            yield to, worth * (1 + WHIM / 50 * (to == fleet.at))

    def _is_last_blow(self, fleet: Detachment, to: str) -> bool:
        if not self.restless or self.capitals != [to] or self.war.distance(fleet.at, to) > fleet.reach:
            return False
        return power(fleet.ships) >= LAST_ODDS * self.enemy.met_at(to, self.enemy.weeks(fleet.at, to, fleet.pace))

    def _reinforce(self, fleet: Detachment, rally: str) -> str:
        """It joins the fleet, unless that is in a fight that could be over before it came."""
        if fleet.at == self.home and (self._threats(fleet, 2) or any(each.crippled for each in fleet.ships)):
            return fleet.at
        if rally == fleet.at or (not self.enemy.met_at(rally, 0) and self._can_return(fleet, rally)):
            return rally
        return fleet.at if fleet.at in self.depots and not self.enemy.met_at(fleet.at, 0) else self._haven(fleet)

    def would_land(self, ships: list[Unit], at: str) -> bool:
        colony, forces = self.war.state.systems[at].colony, {each.force for each in ships}
        if not colony or not self.war.opposed(self.empire, colony.owner):
            return False
        troops = power(each for each in self.war.units_of(self.empire, "grunt") if each.force in forces)
        return troops > 0 and troops >= self.enemy.garrison(at) * LANDING_ODDS

    # The capital

    def _threats(self, fleet: Detachment, weeks: int, but: str | None = None) -> list[int]:
        """The weeks in which each squadron that could destroy the capital without this fleet might get there."""
        if self.home is None:
            return []
        ids = {each.id for each in fleet.ships}
        guard = self._bases(self.home) + power(e for e in self.ships if e.at == self.home and e.id not in ids)
        strong = (e for e in self.enemy.squadrons if e.roams and e.power > guard * DANGER and e.at != but)
        return [due for each in strong if (due := self.enemy.arrival(each, self.home)) <= weeks]

    def _is_recalled(self, fleet: Detachment) -> bool:
        """An enemy is at the capital, or this is the last week in which the fleet could get there in time."""
        if self.home is None or fleet.at == self.home:
            return False
        back = self.enemy.weeks(fleet.at, self.home, fleet.pace)
        return any(due in (0, back) for due in self._threats(fleet, back, fleet.at))

    def _exposes_home(self, fleet: Detachment, to: str) -> bool:
        """Against a capital it runs the risk of all but the squadrons that are nearer to its own than it is."""
        if self.home is None or to == self.home:
            return False
        back = self.enemy.weeks(to, self.home, fleet.pace)
        return bool(self._threats(fleet, back // 2 if to in self.capitals else back, to))

    # The map

    def _haven(self, fleet: Detachment, *, nearest: bool = False) -> str:
        """Home, or the depot that is nearest to it. With no range for any, it stays."""
        near = [at for at in sorted(self.depots) if self.war.distance(fleet.at, at) <= fleet.reach]
        return next(iter(self._nearest_first(near, fleet.at if nearest else self.home or fleet.at)), fleet.at)

    def _way_back(self, at: str) -> int:
        """Rebels with nowhere to refuel have no way back to keep range for."""
        return min((self.war.distance(at, each) for each in self.depots), default=0)

    def _can_return(self, fleet: Detachment, to: str) -> bool:
        return to == fleet.at or self.war.distance(fleet.at, to) + self._way_back(to) <= fleet.reach

    def _can_settle(self, fleet: Detachment) -> bool:
        builders = (e for e in self.ships if e.device("construction"))
        return not self.war.state.systems[fleet.at].colony and any(builders)

    def _is_sheltered(self, at: str) -> bool:
        """Nearer to its home than half way to any enemy capital."""
        far = self.war.distance(at, self.home or at)
        return self.home is not None and all(far * 3 < self.war.distance(at, each) * 2 for each in self.capitals)

    def _nearest_first(self, systems: list[str], origin: str | None) -> list[str]:
        return sorted(systems, key=lambda at: (self.war.distance(origin or at, at), self._whim(at)))

    def _whim(self, at: str) -> float:
        return 1 + self.dice.roll(f"{self.empire}/{at}", WHIM * 100) / 10_000

    def _bases(self, at: str) -> float:
        return power(bases(self.war, self.empire, at))
