"""One empire's view as its cards need it, and the pieces that several of them share."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from fleetthrust.core.ledger import TREASURY, Balances, Ledger
from fleetthrust.core.output.cards import Option, Pick
from fleetthrust.core.output.wording import counted
from fleetthrust.economy.stockpiles import Stockpile
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.economy.forecast import Forecast, forecast
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import papers_of
from fleetthrust.rulesets.fleet_thrust.orders.check import is_sound
from fleetthrust.rulesets.fleet_thrust.orders.context import Example
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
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

    @property
    def money(self) -> int:
        return self.balances.get(self.empire, {}).get(TREASURY, 0)

    @property
    def money_due(self) -> int | None:
        """What an order for the monthly week may spend, if that is this week."""
        return self.money if self.war.opens_a_month(self.week) else None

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

    def is_going(self, unit: Ship | Brigade) -> bool:
        """Whether it has an order to be scrapped or mothballed."""
        return any(each.unit == unit.id for each in papers_of(self.war, self.empire).disposals)

    def whose(self, colony: Colony) -> str:
        return "yours" if colony.owner == self.empire else f"held by {colony.owner}" if colony.owner else "neutral"

    def ship_options(self, ships: Iterable[Ship]) -> list[Option]:
        """Less those that are to be scrapped or mothballed, which may be gone before an order can name them."""
        kept = (each for each in ships if not self.is_going(each))
        return [Option(s.name, note=noted(s.design, damage_words(s, self.war.design_of(s)))) for s in kept]

    def enemy_option(self, squadron: Squadron) -> Option:
        note = f"{squadron.owner}, at {self.war.place(squadron.hex)}"
        return Option(f"{squadron.owner}/{squadron.name}", squadron.name, note, squadron.name)

    def to_join(self, colony: Colony) -> Pick:
        here = [each for each in self.squadrons if each.hex == colony.hex and not fleet.is_base(each, self.war.designs)]
        options = [Option(each.name, note=counted(len(each.ships), "ship")) for each in here]
        help = "If it is still here and has room. Otherwise the ship starts a squadron."
        return Pick("squadron", "Squadron to join", "one", options, required=False, rare=True, help=help)


def one_of(key: str, label: str, options: list[Option], *, usual: bool = False) -> Pick:
    """The first is chosen already if it is the `usual` choice, or the only one."""
    settled = options and (usual or len(options) == 1)
    return Pick(key, label, "one", options, default=options[0].value if settled else None)


def noted(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def titled(design: str) -> str:
    """The bundled types of brigade and fighter have lower-case names."""
    return design.capitalize() if design.islower() else design
