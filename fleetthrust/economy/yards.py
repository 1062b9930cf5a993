"""A yard's queue: what is on the slips, what waits for room, and when each will be ready."""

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


def finish_dates(slips: Sequence[Slip], capacity: int, turn: int, weeks: int) -> dict[str, int | None]:
    """When each will be ready if the money is there from `turn` on. None for one that never will, as ordered."""
    dates: dict[str, int | None] = {}
    holding: list[tuple[int | None, int]] = []  # when each hull leaves its slip, and the room that it frees
    next_start: int | None = turn
    for slip in sorted(slips, key=lambda slip: not slip.laid_down):
        start: int | None = turn
        if slip.room and not slip.laid_down:
            start = next_start = _first_room(holding, capacity - slip.room, next_start)
        if slip.ready is not None:
            dates[slip.id] = max(slip.ready, turn)
        elif start is None or (slip.owed and not slip.due):
            dates[slip.id] = None
        else:
            dates[slip.id] = start + max(0, -(-slip.owed // max(1, slip.due)) - 1) + weeks
        holding.append((dates[slip.id], slip.room))
    return dates


def _first_room(holding: list[tuple[int | None, int]], most_used: int, earliest: int | None) -> int | None:
    if earliest is None:
        return None
    for week in sorted({earliest, *(leaves for leaves, _ in holding if leaves and leaves > earliest)}):
        if sum(room for leaves, room in holding if leaves is None or leaves > week) <= most_used:
            return week
    return None
