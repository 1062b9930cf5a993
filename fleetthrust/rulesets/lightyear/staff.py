"""One empire's staff, carrying out its orders. The same work, done on a copy, is what checks them."""

from dataclasses import dataclass, field

from fleetthrust.core.engine.context import Context
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Route
from fleetthrust.economy.stockpiles import Stockpile
from fleetthrust.rulesets.lightyear.state import Empire, Force, System, Unit
from fleetthrust.rulesets.lightyear.war import War


@dataclass
class Staff:
    war: War
    empire: str
    ctx: Context
    trial: bool = False  # the orders are only being checked
    blockaded: set[str] = field(default_factory=set)  # systems, as they stood before anybody's orders
    warnings: list[str] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)
    gated: dict[str, int] = field(default_factory=dict)  # the endurance through each system's gate this week

    @property
    def own(self) -> Empire:
        return self.war.state.empires[self.empire]

    @property
    def money(self) -> int:
        return self.ctx.ledger.balance(self.empire)

    def tell(self, text: str) -> None:
        self.ctx.tell(text, self.empire)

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

    def can_pay(self, amount: int, what: str, problems: Problems) -> bool:
        if amount > self.money:
            problems.add(f"{what} costs {amount:,}, and {self.empire} has {self.money:,} left to spend.")
        return amount <= self.money
