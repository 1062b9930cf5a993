"""The designs that a start is equipped from: those in its setup, and ours."""

from itertools import cycle
from typing import Any

from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import fold, match, unused
from fleetthrust.core.problems import Problems
from fleetthrust.ground.design import ElementForm, make_element
from fleetthrust.ground.order_of_battle import make_brigade_design, stock_forces
from fleetthrust.rulesets.fleet_thrust.setup.form import OwnedBrigadeTypeForm, OwnedDesignForm
from fleetthrust.rulesets.fleet_thrust.setup.squadrons import Recruit, role_of, worth
from fleetthrust.rulesets.fleet_thrust.tables import Tables
from fleetthrust.ships.design import Design
from fleetthrust.ships.drafting import make_design


class StartDesigns:
    """A design with a fault is left out here, and reported when the campaign starts."""

    def __init__(self, setup: dict[str, Any], tables: Tables) -> None:
        self.setup, self.tables, self.table = setup, tables, tables.fleet_thrust.start
        self.ships = {each.name: each for typed in setup.get("designs", []) if (each := self._made(typed))}
        elements, self.brigades = stock_forces(tables.ground_forces, tables.dirtside)
        for typed in (*setup.get("vehicles", []), *setup.get("teams", [])):
            if element := make_element(checked(ElementForm, typed), tables.dirtside, Problems()):
                elements[element.name] = element
        for typed in setup.get("brigade_types", []):
            form = checked(OwnedBrigadeTypeForm, typed)
            if brigade := make_brigade_design(form, elements, tables.dirtside, Problems()):
                self.brigades[brigade.name] = brigade
        self._taken = [*elements, *self.brigades, *(typed["name"] for typed in setup.get("designs", []))]
        self._ours: dict[str, tuple[dict[str, Any], Design]] = {}
        for typed in self.table.designs:
            named = typed | {"name": self._name_for(typed)}
            if design := self._made(named):
                self._ours[typed["name"]] = named, design
        roles = self.table.squadrons.values()
        self._usual = [self._ours[name][1] for role in roles for name, count in role.items() for _ in range(count)]

    def usual_warships(self) -> list[Recruit]:
        """Those of a generated start."""
        return [Recruit(design) for design in self._usual if role_of(design) == "Fleet"]

    def warships_worth(self, points: int) -> list[Recruit]:
        """Of ours, in the usual mix."""
        mix, ships = self.usual_warships(), []
        cheapest = min((worth([each]) for each in mix), default=0)
        for ship in cycle(mix):
            if points < cheapest:
                break
            if worth([ship]) <= points:
                ships.append(Recruit(ship.design))
                points -= worth([ship])
        return ships

    def troopships_for(self, lift: int) -> list[Recruit]:
        """At least one."""
        design = next((each for each in self._usual if role_of(each) == "Lift"), None)
        return [Recruit(design) for _ in range(max(1, -(-lift // design.troop_space)))] if design else []

    def add_ours(self, used: set[str] | None) -> None:
        """Puts those that are `used` into the setup, or else all."""
        for typed, design in self._ours.values():
            if design.name not in self.ships and (used is None or design.name in used):
                self.setup.setdefault("designs", []).append(typed)

    def _name_for(self, typed: dict[str, Any]) -> str:
        """A player's class keeps its name, so it is ours that gives way."""
        name: str = typed["name"]
        held = next((each for each in self.setup.get("designs", []) if fold(each["name"]) == fold(name)), None)
        if not match(name, self._taken) or (held and not held.get("owner") and self._made(held) == self._made(typed)):
            return name
        return unused(f"{name} (common)", self._taken, bare=True)

    def _made(self, typed: dict[str, Any]) -> Design | None:
        return make_design(checked(OwnedDesignForm, typed), self.tables.full_thrust, Problems(), book=True)
