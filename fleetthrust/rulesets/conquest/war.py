"""The state with its rules to hand."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from fleetthrust.core.dice import Dice
from fleetthrust.core.forms.names import unused
from fleetthrust.rulesets.conquest.settings import ConquestSettings
from fleetthrust.rulesets.conquest.state import Fleet, Realm, Slip, Wing, World
from fleetthrust.scenarios.terrain.character import of_system
from fleetthrust.ships import ship as hulls
from fleetthrust.ships.design import Design
from fleetthrust.ships.ship import Ship
from fleetthrust.space.hexes import Hex
from fleetthrust.story.names import Namer

if TYPE_CHECKING:
    from fleetthrust.rulesets.conquest.tables import Tables


@dataclass
class War:
    state: Realm
    settings: ConquestSettings
    tables: Tables

    def design(self, ship: Ship) -> Design:
        return self.state.designs[ship.design]

    def worlds_of(self, empire: str) -> list[World]:
        return [world for world in self.state.worlds.values() if world.owner == empire]

    def fleets_of(self, empire: str) -> list[Fleet]:
        return [fleet for fleet in self.state.fleets.values() if fleet.owner == empire]

    def ships_of(self, empire: str) -> Iterator[tuple[Ship, Fleet]]:
        return ((ship, fleet) for fleet in self.fleets_of(empire) for ship in fleet.ships)

    def hulls_of(self, empire: str) -> list[Ship | Slip]:
        """Its ships, and those that it is still paying for."""
        slips = [slip for world in self.worlds_of(empire) for slip in world.slips]
        return [*(ship for ship, _ in self.ships_of(empire)), *slips]

    def fleets_at(self, hex: Hex) -> list[Fleet]:
        return [fleet for fleet in self.state.fleets.values() if fleet.hex == hex]

    def world_at(self, hex: Hex) -> World | None:
        return next((world for world in self.state.worlds.values() if world.hex == hex), None)

    def place(self, hex: Hex) -> str:
        world = self.world_at(hex)
        return world.name if world else hex

    def character(self, hex: Hex, dice: Dice) -> str:
        """What a battle there is fought in."""
        world = self.world_at(hex)
        return world.character or of_system(dice, world.name) if world else "clear"

    def production(self, empire: str) -> int:
        return sum(world.production for world in self.worlds_of(empire))

    def is_base(self, fleet: Fleet) -> bool:
        return any(self.design(ship).base for ship in fleet.ships)

    def value(self, ships: list[Ship]) -> int:
        return int(sum(hulls.value(ship, self.design(ship)) for ship in ships))

    def fleet_value(self, empire: str) -> int:
        return self.value([ship for ship, _ in self.ships_of(empire)])

    def marines_in(self, fleet: Fleet) -> int:
        return sum(self.state.marines.get(ship.id, 0) for ship in fleet.ships)

    def room_in(self, ship: Ship) -> int:
        """Troop space that no marines fill. Damage takes none away, since marines die only with their ship."""
        return self.design(ship).troop_space - self.state.marines.get(ship.id, 0)

    def room_aboard(self, fleet: Fleet) -> int:
        return sum(map(self.room_in, fleet.ships))

    def wings(self, ship: Ship) -> dict[str, Wing]:
        """The pilots of each fighter group, if they are counted."""
        groups = self.design(ship).groups if self.settings.fighter_quality else ()
        return {group: self.state.wings.get(f"{ship.id}/{group}", Wing()) for group in groups}

    def embark(self, fleet: Fleet, mass: int) -> int:
        """Puts marines aboard, and gives the mass that found room."""
        left = mass
        for ship in fleet.ships:
            if (taken := min(left, self.room_in(ship))) > 0:
                self.state.marines[ship.id] = self.state.marines.get(ship.id, 0) + taken
                left -= taken
        return mass - left

    def usual_yard(self, world: World) -> int:
        return next(each.yard for kind, each in self.tables.conquest.worlds.items() if kind == world.kind)

    def yard_is_barred(self, world: World, empire: str) -> bool:
        return world.yard_lost and (self.settings.yard_ban == "everyone" or empire in world.yard_destroyers)

    def namer(self, empire: str) -> Namer:
        own, seat = self.state.empires[empire], list(self.state.empires).index(empire)
        return Namer(own.names, self.settings.names, self.tables.names, self.state.name_shuffle, seat)

    def name_for(
        self,
        empire: str,
        design: Design,
        typed: str | None,
        taken: list[str],
        *,
        single: bool = False,
        at_start: bool = False,
    ) -> str:
        """Several ships with one `typed` name are numbered after it, and a base after its class."""
        name = unused(typed or design.name, taken, bare=single)
        if typed or design.base:
            return name
        return self.namer(empire).ship(name, [*taken, *self.state.worlds], at_start=at_start)

    def new_id(self, empire: str) -> str:
        """Counted by empire, so that no id tells of another's building."""
        self.state.numbered[empire] = self.state.numbered.get(empire, 0) + 1
        return f"{empire}/{self.state.numbered[empire]}"

    def new_fleet(self, empire: str, name: str, hex: Hex) -> Fleet:
        name = unused(name, (fleet.name for fleet in self.fleets_of(empire)), bare=True)
        fleet = Fleet(self.new_id(empire), name, empire, hex)
        self.state.fleets[fleet.id] = fleet
        return fleet

    def deliver(self, ship: Ship, empire: str, world: World) -> Fleet:
        """A new ship joins the world's guard, and a base its defences."""
        base = self.design(ship).base
        name = f"{world.name} {'Defences' if base else 'Guard'}"
        here = (each for each in self.fleets_of(empire) if each.hex == world.hex and self.is_base(each) == base)
        fleet = next((each for each in here if each.name.startswith(name)), None)
        fleet = fleet or self.new_fleet(empire, name, world.hex)
        fleet.ships.append(ship)
        return fleet

    def remove(self, ship: Ship, fleet: Fleet) -> None:
        """With all that it carries. A fleet ends with its last ship."""
        fleet.ships = [each for each in fleet.ships if each is not ship]
        self.state.marines.pop(ship.id, None)
        self.state.holds.pop(ship.id, None)
        for group in self.design(ship).groups:
            self.state.wings.pop(f"{ship.id}/{group}", None)
        if not fleet.ships:
            del self.state.fleets[fleet.id]
