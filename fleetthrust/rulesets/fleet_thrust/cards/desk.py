"""One empire's view as its cards need it, and the pieces that several of them share."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from fleetthrust.core.ledger import Balances, Ledger
from fleetthrust.core.output.cards import Option
from fleetthrust.economy.stockpiles import Stockpile
from fleetthrust.rulesets.fleet_thrust.economy.forecast import Forecast, forecast
from fleetthrust.rulesets.fleet_thrust.orders.check import is_sound
from fleetthrust.rulesets.fleet_thrust.orders.context import Example
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship, damage_words
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex


@dataclass
class Desk:
    war: War
    empire: str
    turn: int
    balances: Balances

    @property
    def week(self) -> int:
        """The one in which orders given now are carried out."""
        return self.war.state.orders_done + 1

    @property
    def monthly(self) -> str:
        """When an order that waits for the month is carried out."""
        week = self.war.monthly_week(self.week)
        return "this week" if week == self.week else f"in week {week}"

    @cached_property
    def squadrons(self) -> list[Squadron]:
        return self.war.squadrons_of(self.empire)

    @cached_property
    def enemies(self) -> list[Squadron]:
        opposed = self.war.enemies_of(self.empire)
        return [each for each in self.war.squadrons.values() if each.owner in opposed]

    @cached_property
    def frozen(self) -> set[Hex]:
        return set(self.war.frozen())

    @cached_property
    def blockaded(self) -> set[Hex]:
        return self.war.blockaded_against(self.empire)

    @cached_property
    def ahead(self) -> Forecast:
        return forecast(self.war, self.empire, self.balances.get(self.empire, {}), self.turn)

    def available(self, purse: str) -> int:
        ledger = Ledger({self.empire: dict(self.balances.get(self.empire, {}))}, self.week)
        return Stockpile(ledger, self.empire, purse, self.war.settings.budget_lock).available

    def takes(self, order: str, entry: Example) -> bool:
        """Whether the rules would take this order by itself. It copies the view, so ask it sparingly."""
        return is_sound(self.war, self.empire, order, entry, self.balances)

    def whose(self, colony: Colony) -> str:
        return "yours" if colony.owner == self.empire else f"held by {colony.owner}" if colony.owner else "neutral"

    def ship_options(self, ships: Iterable[Ship]) -> list[Option]:
        return [
            Option(each.name, note=noted(each.design, damage_words(each, self.war.design_of(each)))) for each in ships
        ]


def noted(*parts: str) -> str:
    return ", ".join(filter(None, parts))
