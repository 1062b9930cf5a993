"""The zone with its rules to hand: the questions that every rule asks, and the small changes that they share."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Unpack

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.ledger import Balances
from fleetthrust.core.output.events import About, News
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.simple_combat.combat.dice import SimpleCombat
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.settings import FiftyPointsSettings
from fleetthrust.rulesets.simple_combat.fifty_points.state import Fleet, Settlement, System, Yard
from fleetthrust.rulesets.simple_combat.fifty_points.tables import FiftyPointsTable
from fleetthrust.rulesets.simple_combat.state import Ship

ENTRY = "entry"


@dataclass
class War:
    state: Settlement
    settings: FiftyPointsSettings
    table: FiftyPointsTable
    combat: SimpleCombat

    @cached_property
    def system_at(self) -> dict[str, System]:
        return {system.square: system for system in self.state.systems}

    @property
    def squares(self) -> tuple[str, ...]:
        return grid.squares(self.state.width, self.state.height)

    def place(self, square: str) -> str:
        return self.system_at[square].name if square in self.system_at else square

    def places(self, power: str) -> dict[str, str]:
        """The squares that have a name in this power's orders."""
        named = {ENTRY: self.state.powers[power].entry, **{yard.name: yard.square for yard in self.yards(power)}}
        return named | {system.name: system.square for system in self.state.systems}

    def fleets(self, power: str, square: str | None = None) -> list[Fleet]:
        return [each for each in self.state.fleets if each.owner == power and square in (None, each.square)]

    def yards(self, power: str) -> list[Yard]:
        return [each for each in self.state.yards if each.owner == power]

    def yard_at(self, square: str) -> Yard | None:
        return next((each for each in self.state.yards if each.square == square), None)

    def ships(self, power: str, square: str | None = None) -> list[Ship]:
        return [ship for fleet in self.fleets(power, square) for ship in fleet.ships]

    def installations(self, power: str, square: str) -> list[Ship]:
        system, yard = self.system_at.get(square), self.yard_at(square)
        satellites = system.installations if system and system.owner == power else []
        return satellites + ([yard.station] if yard and yard.owner == power else [])

    def colonies(self, power: str) -> list[System]:
        return [each for each in self.state.systems if each.owner == power]

    def teams_left(self, system: System) -> int:
        return max(0, self.table.planets.teams - system.teams_lost)

    def defences(self, system: System) -> list[Ship]:
        """All that must be beaten before the planet can be touched."""
        if system.owner is None:
            return system.guards + system.installations
        return self.ships(system.owner, system.square) + self.installations(system.owner, system.square)

    def new_id(self) -> str:
        self.state.numbered += 1
        return str(self.state.numbered)

    def commission(self, power: str, kind: str) -> Ship:
        """A new ship, under the next of the power's own names if it has any left."""
        names, taken = self.state.powers[power].ship_names, [ship.name for ship in self.ships(power)]
        number = self.new_id()
        name = unused(names.pop(0) if names else f"{kind} {number}", taken, bare=True)
        return self.combat.new_ship(number, name, power, kind)

    def unnamed(self, owner: str, kind: str) -> Ship:
        number = self.new_id()
        return self.combat.new_ship(number, f"{kind} {number}", owner, kind)

    def form_fleet(self, power: str, square: str, ships: list[Ship], name: str | None = None) -> Fleet:
        name = name or unused("Fleet", (each.name for each in self.fleets(power)))
        self.state.fleets.append(fleet := Fleet(self.new_id(), name, power, square, ships))
        return fleet

    def remove(self, ids: set[str]) -> None:
        """Takes ships out of the game, with their cargo and any fleet that is left empty."""
        state = self.state
        for fleet in state.fleets:
            fleet.ships = [ship for ship in fleet.ships if ship.id not in ids]
        for system in state.systems:
            system.guards = [ship for ship in system.guards if ship.id not in ids]
            system.installations = [ship for ship in system.installations if ship.id not in ids]
        state.fleets = [fleet for fleet in state.fleets if fleet.ships]
        for ship_id in ids:
            state.cargo.pop(ship_id, None)
            state.runs.pop(ship_id, None)

    @staticmethod
    def chance(ctx: Context, purpose: str, in_six: int) -> bool:
        return ctx.dice.roll(purpose) <= in_six

    def tell_of(self, ctx: Context, fleet: Fleet, text: str, kind: News, **about: Unpack[About]) -> None:
        """News of a fleet where it stands, for its owner alone."""
        about["empire"], about["force"], about["place"] = fleet.owner, fleet.name, self.place(fleet.square)
        ctx.tell(text, fleet.owner, kind, **about)

    def units(self, balances: Balances, yard: Yard) -> int:
        return balances.get(yard.owner, {}).get(yard.name, 0)


def tally(ships: list[Ship]) -> str:
    return listed(f"{number} {kind}" for kind, number in Counter(ship.kind for ship in ships).items())
