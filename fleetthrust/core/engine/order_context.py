"""One empire carrying out its orders. The same work, done on a copy of its view, is what checks them."""

from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar, Unpack

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, About, News, Weight
from fleetthrust.core.problems import Problems

War = TypeVar("War")


@dataclass
class OrderContext(Generic[War]):
    """A rule set adds its own ways of finding what an order names."""

    currency: ClassVar[str] = ""  # after a price, such as " GC"
    in_the_open: ClassVar[bool] = False  # everybody hears what is done

    war: War
    empire: str
    ctx: Context
    trial: bool = False  # the orders are only being checked
    warnings: list[str] = field(default_factory=list)

    def tell(self, text: str, kind: News = News.ORDER, weight: Weight | None = None, **about: Unpack[About]) -> None:
        about.setdefault("empire", self.empire)
        self.ctx.tell(text, EVERYBODY if self.in_the_open else self.empire, kind, weight, **about)

    def tell_lapsed(self, lapsed: Problems) -> None:
        """Orders were sound when they were handed in, but a battle or a referee may have changed things since."""
        for problem in lapsed.found:
            text = f"An order of {self.empire} could not be carried out. {problem.message}"
            self.ctx.tell(text, self.empire, News.LAPSE, empire=self.empire)

    @property
    def money(self) -> int:
        return self.ctx.ledger.balance(self.empire)

    def can_pay(self, amount: int, what: str, problems: Problems, advice: str = "") -> bool:
        if amount > self.money:
            has = f"{self.empire} has {self.money:,} left to spend"
            problems.add(f"{what} costs {amount:,}{self.currency}, and {has}.{advice}")
        return amount <= self.money
