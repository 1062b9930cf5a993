"""Where the caretaker sends each fleet. Nothing is hidden, so it times the rival's quickest win against its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from math import inf

from fleetthrust.core.dice import Dice
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.caretaker.enemy import FIRST_SHOT, Estimates
from fleetthrust.rulesets.galactic.series import LEADERS_LOST
from fleetthrust.rulesets.galactic.state import Force, Planet
from fleetthrust.rulesets.galactic.war import WEEK

GOOD_ODDS, FAIR_ODDS = 1.25, 1.1  # for an attack, by power: at first, and once the campaign drags
DRAGS = 3  # weeks
LAST_CHANCE = 0.8  # odds that it takes rather than lose the campaign
GAMBLE = 3  # one turn in this many, it stakes all on a race that is close
CLOSE = 24  # hours, and as many more for each week that has passed


@dataclass
class Stop:
    planet: Planet
    arrives: float  # hours from now
    done: float


@dataclass
class Plan:
    """A way to win the campaign."""

    fleets: list[Force]
    stops: list[Stop]
    hours: float


class FleetPlanner:
    def __init__(self, estimates: Estimates, team: str, dice: Dice) -> None:
        war = estimates.war
        self.estimates, self.war, self.team, self.rival, self.dice = estimates, war, team, war.rival(team), dice
        self.weeks = war.state.hour // WEEK
        self.good_odds = GOOD_ODDS if self.weeks < DRAGS else FAIR_ODDS
        manned = (each for each in war.fleets(team) if roster.ships_of(war, each))
        self.free = sorted(manned, key=lambda each: -estimates.power([each]))
        self.together: dict[str, int] = {}  # the hour at which each fleet of a joint attack is to arrive
        # Where every force in space is or will be. Its own fleets are entered as they are given their goals.
        self.posted: list[tuple[Force, Planet]] = [
            (each, war.state.planets[each.bound_for or ""])
            for each in war.groups()
            if each.kind in ("defence", "flight") or (each.kind == "fleet" and each.team != team)
        ]

    def decide(self) -> list[tuple[Force, Planet]]:
        while self.free:
            fleets, goal = self._choose(self.free[0])
            hours = max(self.estimates.eta(each, goal) for each in fleets)
            for fleet in fleets:
                self.free.remove(fleet)
                self.posted.append((fleet, goal))
                if len(fleets) > 1:
                    self.together[fleet.id] = self.war.state.hour + max(1, int(hours))
        return [(each, goal) for each, goal in self.posted if each.team == self.team and each.kind == "fleet"]

    def _choose(self, fleet: Force) -> tuple[list[Force], Planet]:
        here = self.war.state.planets[fleet.bound_for or ""]
        if roster.engaged(self.war, fleet) or roster.cannot_jump(self.war, fleet):
            return [fleet], here
        groups = [[fleet], *([fleet, other] for other in self.free[1:])]
        gambling = self.dice.roll(f"gamble/{self.team}", GAMBLE) == 1
        plans = (plan for group in groups for plan in self._plans(group))
        ours = self._quickest([plan for plan in plans if gambling or not self._undone(plan)])
        theirs = self._quickest([plan for group in self._rival_groups() for plan in self._plans(group)])
        if ours and (theirs is None or ours.hours < theirs.hours + CLOSE * (1 + self.weeks) * gambling):
            return ours.fleets, ours.stops[0].planet
        if theirs and (answer := self._thwart(groups, theirs)):
            return answer
        return (ours.fleets, ours.stops[0].planet) if ours else ([fleet], self._bide(fleet, here))

    def _rival_groups(self) -> list[list[Force]]:
        fleets = self.war.fleets(self.rival)
        places = dict.fromkeys(each.bound_for for each in fleets)
        stacks = ([each for each in fleets if each.bound_for == place] for place in places)
        return [[each] for each in fleets] + [each for each in stacks if len(each) > 1]

    def _quickest(self, plans: list[Plan]) -> Plan | None:
        """Dice break a tie, so that a player cannot count on its choice."""
        return min(
            plans, key=lambda each: (each.hours, len(each.fleets), self._lot(each.stops[0].planet)), default=None
        )

    def _lot(self, planet: Planet) -> int:
        return self.dice.roll(f"lot/{self.team}/{planet.number}", 1000)

    # Odds

    def _posted(self, team: str, planet: Planet) -> list[Force]:
        return [each for each, at in self.posted if each.team == team and at is planet]

    def _odds(self, fleets: list[Force], planet: Planet, arrives: float, stays: float = inf) -> float:
        """Against those that will be there. Odds of holding are scaled up, so that one figure suffices for both."""
        team, estimates = fleets[0].team, self.estimates
        enemies = [
            each
            for each in self._posted(self.war.rival(team), planet)
            if estimates.eta(each, planet) <= stays and not (each.planet == planet.name and each.zone == "deep-space")
        ]
        if not (against := estimates.power(enemies)):
            return inf
        first = min(estimates.eta(each, planet) for each in enemies)
        friends = [
            each
            for each in self._posted(team, planet)
            if each not in fleets and estimates.eta(each, planet) <= max(arrives, first)
        ]
        return estimates.power(fleets + friends) / against * (self.good_odds * FIRST_SHOT if arrives < first else 1)

    def _arrives(self, fleets: list[Force], planet: Planet) -> float:
        others = [each for each in self._posted(fleets[0].team, planet) if each.kind == "fleet" and each not in fleets]
        crowded = len(others + fleets) > self.war.tables.galactic_units.fleets.most_in_a_system
        return inf if crowded else max(self.estimates.eta(each, planet) for each in fleets)

    # Ways to win

    def _targets(self, team: str) -> tuple[list[Planet], list[Planet]]:
        """Those that it holds, and those that it does not."""
        targets = [self.war.state.planets[name] for name in self.war.state.teams[team].targets]
        held = [each for each in targets if each.owner == team and not each.neutralised]
        return held, [each for each in targets if each not in held]

    def _plans(self, fleets: list[Force]) -> Iterator[Plan]:
        war, estimates, team = self.war, self.estimates, fleets[0].team
        left, elsewhere = [], 0.0
        for planet in self._targets(team)[1]:
            others = [each for each in self._posted(team, planet) if each.kind == "fleet" and each not in fleets]
            if others and (stops := self._route(others, [planet])):
                elsewhere = max(elsewhere, stops[0].done)
            else:
                left.append(planet)
        for route in (*permutations(left), [war.state.planets[war.state.teams[war.rival(team)].hq or ""]]):
            if stops := self._route(fleets, list(route)):
                yield Plan(fleets, stops, max(stops[-1].done, elsewhere * (route[0] in left)))
        dead = sum(each.team != team and not each.alive for each in war.forces.leaders)
        aboard = [war.forces.craft[each.aboard].force for each in war.leaders(war.rival(team)) if each.aboard]
        for prey, planet in self.posted:
            if prey.id in aboard and dead + aboard.count(prey.id) >= LEADERS_LOST and prey.zone == "orbit":
                hours = max(self._arrives(fleets, planet), estimates.eta(prey, planet))
                if hours < inf and self._odds(fleets, planet, hours) >= self.good_odds:
                    yield Plan(fleets, [Stop(planet, hours, hours)], hours)

    def _route(self, fleets: list[Force], planets: list[Planet]) -> list[Stop]:
        """Empty if they cannot take them all."""
        stops: list[Stop] = []
        for planet in planets:
            last = stops[-1] if stops else None
            arrives = last.done + self.war.hours_between(last.planet, planet) if last else self._arrives(fleets, planet)
            done = arrives + self.estimates.siege(fleets, planet)
            if done == inf or self._odds(fleets, planet, arrives, done) < self.good_odds:
                return []
            stops.append(Stop(planet, arrives, done))
        return stops if len(stops) <= self.estimates.carried(fleets, "governor") else []

    def _undone(self, plan: Plan) -> bool:
        """It counts on a target which the rival could take back first."""
        held, missing = self._targets(self.team)
        return plan.stops[-1].planet in missing and any(
            stops[0].done <= plan.hours
            for planet in held
            for group in self._rival_groups()
            if (stops := self._route(group, [planet]))
        )

    # Otherwise

    def _thwart(self, groups: list[list[Force]], plan: Plan) -> tuple[list[Force], Planet] | None:
        """Gets in the rival's way, or takes back a target that its plan counts on."""
        held, missing = self._targets(self.rival)
        options: list[tuple[float, float, list[Force], Planet]] = []
        for fleets in groups:
            for stop in plan.stops:
                if (arrives := self._arrives(fleets, stop.planet)) <= stop.done:
                    odds = self.estimates.power(fleets + self._posted(self.team, stop.planet))
                    odds /= self.estimates.power(plan.fleets) or 1
                    odds *= self.good_odds * FIRST_SHOT if arrives < stop.arrives else 1
                    options.append((min(odds, self._odds(fleets, stop.planet, arrives)), arrives, fleets, stop.planet))
            for planet in held if plan.stops[-1].planet in missing else ():
                if (stops := self._route(fleets, [planet])) and stops[0].done <= plan.hours:
                    options.append((self.good_odds, stops[0].done, fleets, planet))
        best = max(options, key=lambda each: (min(each[0], self.good_odds), -len(each[2]), -each[1]), default=None)
        return best[2:] if best and best[0] >= LAST_CHANCE else None

    def _ships_wait(self, planet: Planet, fleet: Force) -> bool:
        """Its defence fleet there is stronger than this one, which could take over those ships."""
        guard = [each for each in self._posted(self.team, planet) if each.kind == "defence"]
        return self.estimates.power(guard) > self.estimates.power([fleet])

    def _bide(self, fleet: Force, here: Planet) -> Planet:
        """Takes what is open, or strikes a weaker fleet, or goes home for troops and ships, or joins its strongest."""
        war, estimates = self.war, self.estimates
        safe = [
            each
            for each in sorted(estimates.systems, key=lambda each: (estimates.eta(fleet, each), self._lot(each)))
            if (hours := self._arrives([fleet], each)) < inf and self._odds([fleet], each, hours) >= self.good_odds
        ]
        useful = self._targets(self.team)[1] + self._targets(self.rival)[0]
        wishes = [
            each
            for each in safe
            if each in useful and not self._posted(self.team, each) and self._route([fleet], [each])
        ]
        wishes += [each for each in safe if any(f.planet and f.zone == "orbit" for f in self._posted(self.rival, each))]
        if not (estimates.carried([fleet], "infantry") and estimates.carried([fleet], "governor")):
            wishes += [each for each in safe if each.name == war.state.teams[self.team].hq]
        wishes += [each for each in safe if self._ships_wait(each, fleet)]
        wishes += [
            goal for each, goal in self.posted if each.team == self.team and each.kind == "fleet" and goal in safe
        ]
        return next(iter(wishes + safe), here)
