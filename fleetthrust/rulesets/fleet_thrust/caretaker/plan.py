"""Where each squadron is to go, and the mustering of enough of them for a task."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from fleetthrust.rulesets.fleet_thrust.caretaker.position import Force, Position
from fleetthrust.rulesets.fleet_thrust.caretaker.reach import NO_WAY
from fleetthrust.rulesets.fleet_thrust.state import Colony, Site
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex


@dataclass
class Muster:
    """Forces for one task."""

    forces: list[Force]
    weeks: int  # until enough of them could be there


@dataclass
class Plan:
    position: Position
    goals: dict[Force, Hex] = field(default_factory=dict)  # its own hex for one that stays
    bound: dict[Hex, list[Force]] = field(default_factory=dict)  # by their task's hex, though some may wait a while
    quarries: dict[Hex, Squadron] = field(default_factory=dict)  # to be chased, by the warships bound for its hex
    landings: dict[Force, Colony] = field(default_factory=dict)
    boarding: dict[str, Force] = field(default_factory=dict)  # by brigade id
    settling: list[Site | Colony] = field(default_factory=list)  # where builders stand ready for new work
    wants_a_builder: bool = False
    troops_wanted: int = 0  # the power that its next invasions call for
    front: Hex | None = None  # where the fleet is heading, or would if it could

    def free(self, role: str) -> list[Force]:
        return [each for each in self.position.forces if each.role == role and each not in self.goals]

    def send(self, forces: Iterable[Force], hex: Hex, week: int = 0) -> None:
        """Those that would be there before that week wait, so that none is beaten alone."""
        for force in forces:
            early = week > 1 and self.position.weeks(force, hex) < week
            self.goals[force] = force.hex if early else hex
            self.bound.setdefault(hex, []).append(force)

    def warships(self, hex: Hex, least: int, most: int, weeks: int = NO_WAY - 1) -> Muster | None:
        """With what is there or bound there already. None if `least` cannot be there within these weeks."""
        fixed = self.position.fixed[hex]
        forces = [*self.bound.get(hex, []), *self.free("warships")]
        return self._muster(forces, hex, least - fixed, most - fixed, weeks, lambda each: each.power)

    def troops(self, hex: Hex, least: int, most: int) -> Muster | None:
        laden = [each for each in self.free("transports") if each.troops]
        return self._muster(laden, hex, least, most, NO_WAY - 1, lambda each: each.troops)

    def _muster(
        self, forces: list[Force], hex: Hex, least: int, most: int, weeks: int, worth: Callable[[Force], int]
    ) -> Muster | None:
        """The nearest, until they come to `most`."""
        timed = [(self.position.weeks(each, hex, weeks), each) for each in forces]
        timed.sort(key=lambda each: (each[0], each[1] not in self.goals, -worth(each[1])))
        total, taken, ready = 0, [], 0 if least <= 0 else None
        for week, force in timed:
            if week > weeks or (ready is not None and total >= most):
                break
            total += worth(force)
            taken += [force] * (force not in self.goals)
            if ready is None and total >= least:
                ready = week
        return None if ready is None else Muster(taken, ready)
