"""The month's upkeep: what each unit owes, and who goes short."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil

from fleetthrust.core.ledger import Ledger
from fleetthrust.economy.prices import percent
from fleetthrust.economy.tables.money import EconomyTables


@dataclass(frozen=True)
class Bill:
    """All that the economy sees of a unit."""

    unit: str  # its id
    group: str  # one posting is made for each
    amount: int
    working: str


def pay_bills(empire: str, bills: Iterable[Bill], ledger: Ledger) -> list[Bill]:
    """Pays them in the order given, and returns those that the money did not reach."""
    left = ledger.balance(empire)
    paid: dict[str, list[Bill]] = {}
    unpaid = []
    for bill in bills:
        if bill.amount <= left:
            left -= bill.amount
            paid.setdefault(bill.group, []).append(bill)
        else:
            unpaid.append(bill)
    for group, each in paid.items():
        working = " + ".join(f"{bill.amount} ({bill.working})" for bill in each)
        ledger.pay(empire, sum(bill.amount for bill in each), "upkeep", f"{group}: {working}")
    return unpaid


def wasted(left: int, whole: int, loss: int, tables: EconomyTables) -> int:
    """What an unpaid unit has left after one more week."""
    least = ceil(percent(whole, tables.upkeep.unpaid_floor_percent))
    return max(left - loss, min(left, least))
