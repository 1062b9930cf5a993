"""One empire carrying out its orders: finding what they name, and paying for them."""

from dataclasses import dataclass, field

from fleetthrust.core.engine.order_context import OrderContext
from fleetthrust.core.ledger import PostingKind
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Route
from fleetthrust.economy.prices import Sum
from fleetthrust.economy.stockpiles import Stockpile
from fleetthrust.rulesets.lightyear.economy.ruler import LightYearRuler
from fleetthrust.rulesets.lightyear.state import Empire, Force, System, Unit
from fleetthrust.rulesets.lightyear.war import War


@dataclass
class Command(OrderContext[War]):
    blockaded: set[str] = field(default_factory=set)  # systems, as they stood before anybody's orders
    routes: list[Route] = field(default_factory=list)
    gated: dict[str, int] = field(default_factory=dict)  # the endurance through each system's gate this week

    @property
    def own(self) -> Empire:
        return self.war.state.empires[self.empire]

    @property
    def ruler(self) -> LightYearRuler:
        return LightYearRuler(self.war, self.own)

    def unit(self, typed: str, problems: Problems, kind: str | None = None) -> Unit | None:
        return problems.pick(typed, self.war.units_of(self.empire, kind), f"{kind or 'unit'} of {self.empire}")

    def force(self, typed: str, problems: Problems) -> Force | None:
        return problems.pick(typed, self.war.forces_of(self.empire), f"task force of {self.empire}")

    def system(self, typed: str, problems: Problems) -> System | None:
        return problems.find(typed, self.war.state.systems, "system")

    def stockpile(self, purse: str) -> Stockpile:
        return Stockpile(self.ctx.ledger, self.empire, purse, self.war.settings.budget_lock)

    def is_monthly(self, what: str, problems: Problems) -> bool:
        return self.ruler.in_season(self.ctx.turn, what, problems)

    def draw(self, purse: str, price: Sum, kind: PostingKind, what: str, problems: Problems) -> bool:
        """From a stockpile."""
        stockpile = self.stockpile(purse)
        if price.amount > stockpile.available:
            where = (
                f"in its {purse} stockpile, which can be filled in the first week of a month"
                if stockpile.locked
                else "for it"
            )
            problems.add(f"{what} costs {price.amount:,}, and {self.empire} has {stockpile.available:,} {where}.")
            return False
        stockpile.pay(price.amount, kind, f"{what}: {price.working}")
        return True
