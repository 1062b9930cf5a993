"""The star map: which hexes exist, what players call them, and the way from one to another."""

import heapq
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from fleetthrust.core.forms.names import fold, nearest
from fleetthrust.core.problems import Problems
from fleetthrust.space.hexes import DIRECTIONS, Hex, axial, distance, neighbours, parse_hex, ring, toward

TOWED_STEP = 2  # what a step that needs FTL costs a squadron without it

# Routes are compared by: cost, hexes to avoid, the furthest and the total stray from the straight line, lean to port.
_Merit = tuple[int, int, int, int, int]


@dataclass
class System:
    name: str
    hex: Hex
    rings: int = 1
    character: str | None = None  # if the setup gives it

    @property
    def hexes(self) -> list[Hex]:
        """The inner hex, then each ring clockwise from north."""
        return [each for radius in range(self.rings + 1) for each in ring(self.hex, radius)]


@dataclass
class StarMap:
    """Its lookups are worked out once, so a changed map is a new `StarMap`."""

    systems: list[System] = field(default_factory=list)
    lanes: list[tuple[Hex, Hex]] = field(default_factory=list)
    travel: Literal["open", "lanes"] = "open"
    planets: dict[str, list[str]] = field(default_factory=dict)  # the characters that the setup gives, from hex 1

    def exists(self, hex: Hex) -> bool:
        return self.travel == "open" or hex in self._system_of

    def system_at(self, hex: Hex) -> System | None:
        return self._system_of.get(hex)

    def adjacent(self, hex: Hex) -> tuple[Hex, ...]:
        """The hexes one step away: clockwise from north, then by lane."""
        if hex in self._joined:
            return self._joined[hex]
        return neighbours(hex) if self.travel == "open" else ()

    def needs_ftl(self, a: Hex, b: Hex) -> bool:
        """A step needs FTL unless both hexes are in one system."""
        system = self._system_of.get(a)
        return system is None or system is not self._system_of.get(b)

    def step_cost(self, a: Hex, b: Hex, ftl: bool) -> int:
        return TOWED_STEP if not ftl and self.needs_ftl(a, b) else 1

    def place(self, hex: Hex) -> str:
        """As players say it: `Cinder`, `Cinder.N`, or else the number."""
        return self._names.get(hex, hex)

    def places(self) -> list[str]:
        return list(self._names.values())

    def locate(self, typed: str, problems: Problems) -> Hex | None:
        """The hex that a player meant by a name or number, or None and a problem."""
        if named := self._named.get(fold(typed)):
            return named
        hex = parse_hex(typed)
        if hex and self.exists(hex):
            return hex
        if hex:
            closest = min(self._system_of, key=lambda each: distance(each, hex), default=None)
            message = f"Hex {hex} is in no system, and on this map ships travel by lanes between systems."
            problems.add(message, closest and self.place(closest), typed)
        elif not any(map(str.isalpha, typed)):
            problems.add(f'"{typed}" is not clear as a hex. Write the column and then the row, as "0307" or "104,27".')
        else:
            problems.add(f'There is no place called "{typed}".', nearest(typed, self.places()), typed)
        return None

    def steps(self, a: Hex, b: Hex) -> int | None:
        """The fewest steps from one hex to another with nothing in the way; None if they are not joined."""
        if self.travel == "open" and not self.lanes:
            return distance(a, b)
        if self.travel == "lanes":
            return self._steps_to(b).get(a)
        route = self.route(a, b, ftl=True)
        return None if route is None else len(route)

    def leads(self, start: Hex, goal: Hex) -> bool:
        """Whether there is any way at all, with nothing closed."""
        return self.travel == "open" or (self.exists(goal) and start in self._steps_to(goal))

    def route(
        self, start: Hex, goal: Hex, *, ftl: bool, closed: Set[Hex] = frozenset(), avoid: Set[Hex] = frozenset()
    ) -> list[Hex] | None:
        """The hexes entered on the cheapest way, or None if there is none. Only the goal may be a `closed` hex.

        Of equally cheap ways it takes the one through fewest hexes to `avoid`, then the straightest, then the one to
        starboard, so that a map turned round gives the same routes turned round.
        """
        if not self.leads(start, goal):
            return None
        at_least, to_port = self._least_cost_to(goal, ftl), _to_port_of(start, goal)
        best: dict[Hex, _Merit] = {start: (0, 0, 0, 0, 0)}
        came_from: dict[Hex, Hex] = {}
        frontier = [(best[start], start, best[start])]
        # Spreading from the goal in step with the search finds a wall round it without searching all of space.
        around_goal = self._spread(goal, closed - {start}) if closed and start != goal else None
        while frontier:
            _, here, merit = heapq.heappop(frontier)
            if here == goal:
                return _trail(came_from, goal)
            if merit != best[here]:
                continue
            if around_goal:
                reached = next(around_goal, None)
                if reached is None:
                    return None
                if reached in best:
                    around_goal = None
            spent, met, widest, strayed, lean = merit
            for there in self.adjacent(here):
                if there in closed and there != goal:
                    continue
                cost = spent + self.step_cost(here, there, ftl)
                if there in best and best[there][0] < cost:
                    continue
                off, exposed = to_port(there), there in avoid and there != goal
                found = (cost, met + exposed, max(widest, abs(off)), strayed + abs(off), lean + off)
                if there not in best or found < best[there]:
                    best[there], came_from[there] = found, here
                    heapq.heappush(frontier, ((cost + at_least(there), *found[1:]), there, found))
        return None

    def _least_cost_to(self, goal: Hex, ftl: bool) -> Callable[[Hex], int]:
        """A guess at the cost still to pay that is never too high."""
        if self.travel == "lanes":
            return self._steps_to(goal).__getitem__
        in_systems = self._most_steps_in_systems

        def at_least(hex: Hex) -> int:
            steps = distance(hex, goal)
            if self.lanes:
                steps = min(steps, self._to_a_lane(hex) + 1 + self._to_a_lane(goal))
            return steps if ftl else max(steps, steps * TOWED_STEP - in_systems * (TOWED_STEP - 1))

        return at_least

    def _spread(self, origin: Hex, closed: Set[Hex]) -> Iterator[Hex]:
        seen, waiting = {origin}, [origin]
        for here in waiting:
            yield here
            fresh = [there for there in self.adjacent(here) if there not in seen and there not in closed]
            seen.update(fresh)
            waiting += fresh

    def _steps_to(self, goal: Hex) -> dict[Hex, int]:
        """From every hex that lanes join to the goal."""
        if goal not in self._known_steps:
            steps = self._known_steps[goal] = {goal: 0}
            for here in self._spread(goal, frozenset()):
                for there in self.adjacent(here):
                    steps.setdefault(there, steps[here] + 1)
        return self._known_steps[goal]

    def _to_a_lane(self, hex: Hex) -> int:
        if hex not in self._known_to_a_lane:
            self._known_to_a_lane[hex] = min(distance(hex, end) for end in self._joined)
        return self._known_to_a_lane[hex]

    @cached_property
    def _most_steps_in_systems(self) -> int:
        return sum(2 * system.rings for system in self.systems)

    @cached_property
    def _known_steps(self) -> dict[Hex, dict[Hex, int]]:
        return {}

    @cached_property
    def _known_to_a_lane(self) -> dict[Hex, int]:
        return {}

    @cached_property
    def _system_of(self) -> dict[Hex, System]:
        return {hex: system for system in self.systems for hex in system.hexes}

    @cached_property
    def _joined(self) -> dict[Hex, tuple[Hex, ...]]:
        """What is adjacent to each hex where that is not simply its six neighbours."""
        joined: dict[Hex, tuple[Hex, ...]] = {}
        if self.travel == "lanes":
            for hex in self._system_of:
                joined[hex] = tuple(each for each in neighbours(hex) if not self.needs_ftl(hex, each))
        for a, b in self.lanes:
            if a != b and self.exists(a) and self.exists(b):
                for here, there in ((a, b), (b, a)):
                    known = joined.get(here, neighbours(here))
                    joined[here] = known if there in known else (*known, there)
        return joined

    @cached_property
    def _names(self) -> dict[Hex, str]:
        """An outer hex goes by its number where its name, such as `Cinder.N`, is another system's own."""
        taken = {fold(system.name) for system in self.systems}
        names: dict[Hex, str] = {}
        for system in self.systems:
            names[system.hex] = system.name
            for direction in DIRECTIONS:
                hex, name = toward(system.hex, direction), f"{system.name}.{direction}"
                if hex and self._system_of.get(hex) is system and fold(name) not in taken:
                    names.setdefault(hex, name)
        return names

    @cached_property
    def _named(self) -> dict[str, Hex]:
        return {fold(name): hex for hex, name in self._names.items()}


def _to_port_of(start: Hex, goal: Hex) -> Callable[[Hex], int]:
    """How far a hex lies to the left of the line from start to goal, in a measure that is whole for every hex."""
    (start_across, start_down), (goal_across, goal_down) = axial(start), axial(goal)

    def to_port(hex: Hex) -> int:
        across, down = axial(hex)
        return (across - start_across) * (goal_down - start_down) - (down - start_down) * (goal_across - start_across)

    return to_port


def _trail(came_from: dict[Hex, Hex], hex: Hex) -> list[Hex]:
    entered = []
    while hex in came_from:
        entered.append(hex)
        hex = came_from[hex]
    return entered[::-1]
