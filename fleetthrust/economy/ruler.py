"""What politics, gifts, research and spies ask of a rule set, and how they spend."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, ClassVar, Protocol, TypeVar

from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.order_context import OrderContext
from fleetthrust.core.ledger import PostingKind
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy import prices
from fleetthrust.economy.polity import POLICY_NAMES, Polity, PolitySettings, Present, Programme
from fleetthrust.economy.prices import Factor, Sum
from fleetthrust.economy.tables.money import EconomyTables
from fleetthrust.economy.tables.polity import PolityTables

Command = OrderContext[Any]
Stored = TypeVar("Stored", bound=Programme)


class Empire(Protocol):
    name: str
    tech: int
    player: bool  # pirates and rebels have no economy
    offers: dict[str, Any]  # of treaties


class Plans(Protocol[Stored]):
    programme: Stored | None  # for the monthly week
    funded: Stored | None  # paid for, and rolled when all orders are in
    gifts: dict[str, Present]  # by whom they are for
    offered: dict[str, Present]  # by whom they are from
    accepts: list[str]  # this week


class Morale(Protocol):
    morale: int


class Ruler(ABC):
    """One empire, as the shared procedures see it. It stores nothing: a rule set points it at its own state.

    Where games differ in a rule, the difference is one of these flags, or a method that one of them overrides.
    """

    income_scale: int = 1
    orders_wait: ClassVar[bool]  # an order for the monthly week may be given early; otherwise it is refused
    reserves_gifts: ClassVar[bool]  # gifts still on offer from earlier weeks count against a new one
    war_again_ends_treaty: ClassVar[bool]  # even when it is declared on the empire that is the enemy already

    war: Any
    empire: Empire
    polity: Polity
    plans: Plans[Any]
    spirit: Morale
    settings: PolitySettings
    tables: PolityTables
    economy: EconomyTables

    @abstractmethod
    def size(self) -> int:
        """Of all its colonies."""

    @abstractmethod
    def rivals(self) -> list[str]:
        """The other players that it can deal with."""

    @abstractmethod
    def rebels(self) -> list[str]:
        """Those who hold a colony."""

    @abstractmethod
    def opposed(self, other: str) -> bool: ...

    def bond(self, other: str) -> str | None:
        """Why a declaration of war could not end their treaty."""
        return None

    def programme(self, dice: int, team: list[str], repeat: bool) -> Programme:
        """As this game stores it."""
        return Programme(dice, team)

    def reach(self, level: int, last_week: int) -> None:
        """Ships launched up to `last_week` were built at the old tech level."""
        self.empire.tech = level

    def pay(self, price: Sum, kind: PostingKind, what: str, ctx: Context) -> None:
        ctx.ledger.pay(self.name, price.amount, kind, price.working)

    @property
    def name(self) -> str:
        return self.empire.name

    def income(self, polity: Polity) -> Sum:
        rates = factors(polity, self.tables)
        return prices.income(self.size(), self.empire.tech, self.income_scale, self.economy, rates)

    def output(self, polity: Polity, size: int) -> Fraction:
        """From colonies of this size, before rounding."""
        return prices.output(size, self.empire.tech, self.income_scale, self.economy, factors(polity, self.tables))

    def may_govern(self, problems: Problems) -> bool:
        if not self.empire.player:
            problems.add(f"{self.name} has no economy, so it cannot give this order.")
        return self.empire.player

    def is_due(self, turn: int) -> bool:
        return self.economy.monthly_week(turn) == turn

    def in_season(self, turn: int, what: str, problems: Problems) -> bool:
        """As `is_due`, for an order that cannot wait."""
        if not self.is_due(turn):
            week = self.economy.monthly_week(turn)
            problems.add(f"{what} is for the monthly week. This is week {turn}; the next is {week}.")
        return self.is_due(turn)

    def spend(self, command: Command, price: Sum, kind: PostingKind, what: str, problems: Problems | None) -> bool:
        """From the treasury."""
        short = Problems()
        if command.can_pay(price.amount, what, short):
            self.pay(price, kind, what, command.ctx)
        else:
            self.lapse(command, short.found[0].message, problems)
        return not short

    def lapse(self, command: Command, why: str, problems: Problems | None) -> None:
        """An order from an earlier week has no `problems`: it must not get this week's refused."""
        if problems is not None:
            problems.add(why)
        elif command.trial and self.orders_wait:
            command.warnings.append(f"An earlier order will not be carried out. {why}")
        else:
            command.tell(f"An earlier order of {self.name} could not be carried out. {why}", News.LAPSE)


Rulers = Mapping[str, Ruler]  # by empire


def factors(polity: Polity, tables: PolityTables) -> list[Factor]:
    """What multiplies this month's income."""
    rates = tables.politics
    if polity.economy == "exhausted":
        return [("exhaustion", rates.exhausted_percent)]
    slumps = {"recession": rates.recession_percent, "depression": rates.depression_percent}
    found = [
        (POLICY_NAMES[polity.in_force], tables.policies.of(polity.in_force).income_percent),
        (polity.economy, slumps.get(polity.economy, 100)),
        ("surge", rates.surge_percent if polity.surge else 100),
    ]
    return [(name, rate) for name, rate in found if rate != 100]
