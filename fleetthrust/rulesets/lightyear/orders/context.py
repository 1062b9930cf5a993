"""One empire carrying out its orders: finding what they name, and paying for them."""

from dataclasses import dataclass, field

from fleetthrust.core.engine.order_context import OrderContext
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Route
from fleetthrust.economy.prices import Sum
from fleetthrust.economy.stockpiles import Stockpile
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

    def unit(self, typed: str, problems: Problems, kind: str | None = None) -> Unit | None:
        named = {each.name: each for each in self.war.units_of(self.empire, kind)}
        return problems.find(typed, named, f"{kind or 'unit'} of {self.empire}")

    def force(self, typed: str, problems: Problems) -> Force | None:
        named = {each.name: each for each in self.war.forces_of(self.empire)}
        return problems.find(typed, named, f"task force of {self.empire}")

    def system(self, typed: str, problems: Problems) -> System | None:
        return problems.find(typed, self.war.state.systems, "system")

    def stockpile(self, purse: str) -> Stockpile:
        return Stockpile(self.ctx.ledger, self.empire, purse, self.war.settings.budget_lock)

    def is_monthly(self, what: str, problems: Problems) -> bool:
        war, turn = self.war, self.ctx.turn
        if not war.month_starts(turn):
            problems.add(f"{what} is for the monthly week. This is week {turn}; the next is {war.next_month(turn)}.")
        return war.month_starts(turn)

    def note(self, heading: str, amount: int) -> None:
        """In the month's budget, for spies to find."""
        self.own.plans.budget[heading] = self.own.plans.budget.get(heading, 0) + amount

    def spend(self, price: Sum, kind: str, what: str, problems: Problems) -> bool:
        """From the treasury."""
        if affordable := self.can_pay(price.amount, what, problems):
            self.ctx.ledger.pay(self.empire, price.amount, kind, f"{what}: {price.working}")
            self.note(kind, price.amount)
        return affordable

    def draw(self, purse: str, price: Sum, kind: str, what: str, problems: Problems) -> bool:
        """From a stockpile."""
        stockpile = self.stockpile(purse)
        if price.amount > stockpile.available:
            where = (
                f'in its {purse} stockpile, which a monthly "stockpile" order fills' if stockpile.locked else "for it"
            )
            problems.add(f"{what} costs {price.amount:,}, and {self.empire} has {stockpile.available:,} {where}.")
            return False
        stockpile.pay(price.amount, kind, f"{what}: {price.working}")
        return True
