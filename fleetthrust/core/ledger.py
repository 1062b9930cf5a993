"""Money, as whole numbers in a double-entry ledger."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

OUTSIDE = ""  # the rest of the galaxy: where income comes from and upkeep goes
TREASURY = "treasury"

# Stored, and shown in the ledger, so none is ever renamed. A month runs from one "income" to the next, and the printed
# books plot "upkeep" against it.
PostingKind = Literal[
    "opening", "start", "closing", "income", "windfall", "upkeep", "raiding", "policy", "gift", "research", "espionage",
    "stockpile", "construction", "building", "design fee", "design-fee",
    "colony", "upgrade", "repair", "resupply", "materials", "marines", "hiring", "mothballs",
    "scrap", "refund", "loss", "bank limit", "adjustment", "salvage", "plunder",
]  # fmt: skip
Balances = dict[str, dict[str, int]]  # by empire, then by purse


@dataclass(frozen=True, slots=True)
class Posting:
    """`amount` leaves one purse and enters another, so all the balances always add up to nothing."""

    turn: int
    kind: PostingKind
    amount: int
    payer: str
    payee: str
    note: str  # the working
    from_purse: str = TREASURY
    to_purse: str = TREASURY

    def amount_for(self, empire: str) -> int:
        return self.amount * ((self.payee == empire) - (self.payer == empire))


def enter(balances: Balances, posting: Posting) -> None:
    for empire, purse, sign in ((posting.payer, posting.from_purse, -1), (posting.payee, posting.to_purse, 1)):
        purses = balances.setdefault(empire, {})
        purses[purse] = purses.get(purse, 0) + sign * posting.amount


def balances_of(postings: Iterable[Posting]) -> Balances:
    balances: Balances = {}
    for posting in postings:
        enter(balances, posting)
    return balances


def unspent(balances: Balances, empire: str) -> int:
    return sum(balances.get(empire, {}).values())


class Ledger:
    """Writes one turn's postings, keeping the running balances that they add up to."""

    def __init__(self, balances: Balances, turn: int, log: list[Posting] | None = None) -> None:
        self.balances = balances
        self.turn = turn
        self.log = [] if log is None else log

    def balance(self, empire: str, purse: str = TREASURY) -> int:
        return self.balances.get(empire, {}).get(purse, 0)

    def earn(self, empire: str, amount: int, kind: PostingKind, note: str) -> None:
        self.post(Posting(self.turn, kind, amount, OUTSIDE, empire, note))

    def pay(self, empire: str, amount: int, kind: PostingKind, note: str, purse: str = TREASURY) -> None:
        self.post(Posting(self.turn, kind, amount, empire, OUTSIDE, note, purse))

    def post(self, posting: Posting) -> None:
        """The rules check what can be afforded first, so an overdraft here is a bug in them."""
        overdrawn = posting.payer != OUTSIDE and posting.amount > self.balance(posting.payer, posting.from_purse)
        if posting.amount < 0 or overdrawn:
            raise ValueError(f"cannot post {posting}")
        if posting.amount:
            enter(self.balances, posting)
            self.log.append(posting)
