"""One empire's staff, carrying out its orders. The same work, done on a copy, is what checks them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from fleetthrust.core.context import Context
from fleetthrust.core.names import fold, match
from fleetthrust.core.problems import Problems
from fleetthrust.economy.yards import Slip
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex

Named = TypeVar("Named", bound=Squadron | Ship | Brigade | Slip)


@dataclass
class Staff:
    war: War
    empire: str
    ctx: Context
    trial: bool = False  # the orders are only being checked
    warnings: list[str] = field(default_factory=list)
    workload: dict[str, int] = field(default_factory=dict)  # this week's repairs, by colony or tender
    unmade: list[str] = field(default_factory=list)  # names that a faulty order would have given

    def tell(self, text: str) -> None:
        self.ctx.tell(text, self.empire)

    @property
    def money(self) -> int:
        return self.ctx.ledger.balance(self.empire)

    @property
    def squadrons(self) -> list[Squadron]:
        return self.war.squadrons_of(self.empire)

    @property
    def ships(self) -> list[Ship]:
        return [ship for ship, _ in self.war.ships_of(self.empire)]

    @property
    def brigades(self) -> list[Brigade]:
        return self.war.brigades_of(self.empire)

    @property
    def slips(self) -> list[Slip]:
        return [slip for colony in self.war.colonies_of(self.empire) for slip in colony.slips]

    def squadron_of(self, ship: Ship) -> Squadron:
        return next(squadron for each, squadron in self.war.ships_of(self.empire) if each is ship)

    def own(self, typed: str, units: Iterable[Named], what: str, problems: Problems) -> Named | None:
        """One of these units of ours, as `Vigil` or `Red/Vigil`."""
        named: Mapping[str, Named] = {unit.name: unit for unit in units}
        if typed in named:
            return named[typed]
        if not match(typed, named):
            typed = self.without_empire(typed)
        if self.trial and not match(typed, named) and match(typed, self.unmade):
            return None  # the order that failed to make it has been reported
        ship = None if match(typed, named) else next((s for s in self.ships if match(typed, [s.name])), None)
        if ship is not None and (squadron := self.squadron_of(ship).name) in named:
            problems.add(f"{ship.name} is a ship of {squadron}, and this order is for a {what}.", squadron)
            return None
        return problems.find(typed, named, f"{what} of {self.empire}")

    def without_empire(self, typed: str) -> str:
        empire, _, name = typed.partition("/")
        return name.strip() if name.strip() and fold(empire) == fold(self.empire) else typed

    def is_free(self, name: str, hex: Hex, problems: Problems) -> bool:
        """False, with a problem, for a unit that an unsettled battle has frozen."""
        if battle := self.war.frozen().get(hex):
            problems.add(f"{name} is frozen at {self.war.place(hex)} until {battle} has a result.")
        return not battle

    def can_pay(self, amount: int, what: str, problems: Problems, advice: str = "") -> bool:
        if amount > self.money:
            problems.add(f"{what} costs {amount:,}, and {self.empire} has {self.money:,} left to spend.{advice}")
        return amount <= self.money
