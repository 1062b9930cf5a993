"""The state with its settings and tables, and the questions that every rule asks of them."""

from __future__ import annotations

from dataclasses import dataclass
from math import isqrt
from typing import TYPE_CHECKING

from fleetthrust.core.forms.names import unused
from fleetthrust.economy.crews import Crew
from fleetthrust.economy.polity import Terms
from fleetthrust.rulesets.lightyear.settings import LightYearSettings
from fleetthrust.rulesets.lightyear.state import Cluster, Design, Empire, Force, System, Unit
from fleetthrust.story.names import Namer

if TYPE_CHECKING:
    from fleetthrust.rulesets.lightyear.tables import Tables


@dataclass
class War:
    state: Cluster
    settings: LightYearSettings
    tables: Tables

    def month_starts(self, turn: int) -> bool:
        return self.tables.lightyear.monthly_week(turn) == turn

    def next_month(self, turn: int) -> int:
        """The first monthly week after this one."""
        return self.tables.lightyear.monthly_week(turn + 1)

    def has_moved(self, turn: int) -> bool:
        """Whether this week's orders have been carried out. A battle raised this week shows it too."""
        return self.state.moved == turn or any(each.turn == turn for each in self.state.engagements.values())

    def standing(self) -> list[Empire]:
        """The players' empires that are still in the war."""
        return [each for each in self.state.empires.values() if each.player and not each.out]

    def rivals(self, empire: str) -> list[str]:
        return [each.name for each in self.standing() if each.name != empire]

    def terms(self, one: str, other: str) -> Terms:
        """The lesser of what each has offered."""
        if one == other:
            return "alliance"
        offers = {self.state.empires[a].offers.get(b, "war") for a, b in ((one, other), (other, one))}
        return "war" if "war" in offers else "peace" if "peace" in offers else "alliance"

    def opposed(self, one: str, other: str) -> bool:
        return self.terms(one, other) == "war"

    def friendly(self, one: str, other: str) -> bool:
        return self.terms(one, other) == "alliance"

    def distance(self, one: str, other: str) -> int:
        """A straight line, rounded up to light years."""
        a, b = self.state.systems[one], self.state.systems[other]
        square = (a.x - b.x) ** 2 + (a.y - b.y) ** 2
        return isqrt(square - 1) + 1 if square else 0

    def units_of(self, empire: str, kind: str | None = None) -> list[Unit]:
        return [each for each in self.state.units.values() if each.owner == empire and kind in (None, each.kind)]

    def units_at(self, system: str, kind: str | None = None) -> list[Unit]:
        return [each for each in self.state.units.values() if each.at == system and kind in (None, each.kind)]

    def forces_of(self, empire: str) -> list[Force]:
        return [each for each in self.state.forces.values() if each.owner == empire]

    def members(self, force: Force, kind: str | None = None) -> list[Unit]:
        return [each for each in self.state.units.values() if each.force == force.id and kind in (None, each.kind)]

    def invaded(self, empire: str, system: str) -> bool:
        """Whether an army of its enemies is on the planet."""
        return any(each.on_planet and self.opposed(each.owner, empire) for each in self.units_at(system))

    def colonies_of(self, empire: str) -> list[System]:
        return [each for each in self.state.systems.values() if each.colony and each.colony.owner == empire]

    def size_of(self, empire: str) -> int:
        return sum(each.colony.size for each in self.colonies_of(empire) if each.colony)

    def fleet_value(self, empire: str) -> int:
        return sum(each.design.cost * each.left // each.design.endurance for each in self.units_of(empire, "ship"))

    def capital_of(self, empire: str) -> Unit | None:
        """Damage does not unseat a government."""
        return next((each for each in self.units_of(empire, "base") if "imperial-capital" in each.design.devices), None)

    def outlaws_at_large(self) -> list[str]:
        """The pirates and rebels that the caretaker runs."""
        if self.settings.pirates_and_rebels != "caretaker":
            return []
        return [each.name for each in self.state.empires.values() if not (each.player or each.commanded)]

    def pace(self, force: Force) -> int:
        return min((each.movement for each in self.members(force, "ship") if each.state == "active"), default=0)

    def arrival(self, force: Force, turn: int) -> int | None:
        """The week in which its trip ends."""
        if force.trip is None:
            return None
        weeks = max(1, -(-force.trip.left // max(1, self.pace(force))))
        return turn + weeks - (not self.has_moved(turn))

    def watched(self, empire: str) -> set[str]:
        """The systems where it has a unit or a colony."""
        return {each.at for each in self.units_of(empire) if each.at} | {each.name for each in self.colonies_of(empire)}

    def namer(self, empire: str) -> Namer:
        own, seat = self.state.empires[empire], list(self.state.empires).index(empire)
        naming = self.settings.names if own.player else "numbered"
        return Namer(own.names, naming, self.tables.names, self.state.name_shuffle, seat)

    def new_id(self, empire: str) -> str:
        """Counted by empire, so that an id says nothing of what others have built."""
        self.state.numbered[empire] = self.state.numbered.get(empire, 0) + 1
        return f"{list(self.state.numbered).index(empire) + 1}.{self.state.numbered[empire]}"

    def add_force(self, owner: str, at: str | None, name: str | None = None) -> Force:
        name = name or unused("Task Force", (each.name for each in self.forces_of(owner)))
        force = Force(self.new_id(owner), name, owner, at)
        self.state.forces[force.id] = force
        return force

    def add_unit(
        self,
        owner: str,
        design: Design,
        at: str,
        name: str | None = None,
        crew: str = "green",
        force: Force | None = None,
        *,
        at_start: bool = False,
    ) -> Unit:
        """A ship joins `force`, or else the reserve of its system."""
        if not name:
            taken = [each.name for each in self.units_of(owner)]
            name = unused(design.name, taken)
            if design.kind == "ship":
                taken += [each.slip.name for each in self.state.empires[owner].projects]
                name = self.namer(owner).ship(name, [*taken, *self.state.systems], at_start=at_start)
        unit = Unit(self.new_id(owner), name, owner, design, at, self.state.empires[owner].tech, Crew(crew))
        self.state.units[unit.id] = unit
        if unit.kind == "ship":
            unit.force = (force or self.reserve(owner, at)).id
        return unit

    def reserve(self, owner: str, at: str) -> Force:
        """The task force that takes new ships in a system."""
        stem, own = f"{at[:60]} Reserve", self.forces_of(owner)
        found = next((each for each in own if each.at == at and each.name.startswith(stem)), None)
        return found or self.add_force(owner, at, unused(stem, (each.name for each in own), bare=True))

    def hand_over(self, unit: Unit, owner: str) -> None:
        """A capture or a rebellion."""
        taken = [each.name for each in self.units_of(owner)]
        unit.owner, unit.name = owner, unused(unit.name, taken, bare=True)
        unit.posture, unit.target, unit.group = "standard", None, ""
        unit.force = self.reserve(owner, unit.at).id if unit.kind == "ship" and unit.at else None

    def tidy(self) -> None:
        """After units are removed or change hands: drops empty task forces, and whatever went down with them."""
        state = self.state
        manned = {each.force for each in state.units.values() if each.kind == "ship"}
        state.forces = {id: force for id, force in state.forces.items() if id in manned}
        for unit in list(state.units.values()):
            if (unit.force and unit.force not in manned) or (unit.garrisons and unit.garrisons not in state.units):
                del state.units[unit.id]
            elif unit.target and unit.target not in state.units:
                unit.posture, unit.target = "standard", None
