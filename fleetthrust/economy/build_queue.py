"""A yard's queue: what is on the slips, what waits for room, and paying for them."""

from collections.abc import Sequence
from dataclasses import dataclass

from fleetthrust.core.ledger import Ledger
from fleetthrust.economy.stockpiles import CONSTRUCTION, Stockpile


@dataclass
class Slip:
    """One unit on order."""

    id: str
    name: str
    design: str
    cost: int
    room: int  # the yard capacity that it takes; troops take none
    paid: int = 0
    limit: int | None = None  # the most to pay in a week
    laid_down: bool = False
    ready: int | None = None  # the turn, once it is paid for
    joins: str | None = None  # where it is to go when it is ready
    this_month: int = 0  # of what is paid
    job: str | None = None  # "upgrade" or "waking", for a ship that exists already

    @property
    def owed(self) -> int:
        return self.cost - self.paid

    @property
    def due(self) -> int:
        """This week, if it is laid down."""
        return self.owed if self.limit is None else min(self.limit, self.owed)


def room_used(slips: Sequence[Slip]) -> int:
    return sum(slip.room for slip in slips if slip.laid_down)


def lay_down(slips: Sequence[Slip], capacity: int) -> None:
    """In the order given: a small hull does not jump the queue, or a large one might never start."""
    free, held_up = capacity - room_used(slips), False
    for slip in slips:
        if slip.laid_down:
            continue
        held_up = held_up or slip.room > max(free, 0)
        if not slip.room or not held_up:
            slip.laid_down = True
            free -= slip.room


def pay_for(
    slip: Slip, empire: str, place: str, ledger: Ledger, weeks: int, *, locked: bool = False, most: int | None = None
) -> int:
    """This week's payment, as far as the money goes, and no more than the `most` that its builders can spend."""
    if not slip.laid_down or slip.ready is not None:
        return 0
    stockpile = Stockpile(ledger, empire, CONSTRUCTION, locked)
    amount = min(slip.due, stockpile.available, slip.due if most is None else most)
    slip.this_month += amount
    slip.paid += amount
    note = f"{slip.name} ({slip.design}) at {place}: {slip.paid:,} of {slip.cost:,} paid"
    stockpile.pay(amount, "construction", note)
    if not slip.owed:
        slip.ready = ledger.turn + weeks
    return amount
