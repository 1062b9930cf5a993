"""The orders that a player is putting together, and those that have been handed back to them.

Only the changes are kept, over whatever has been handed in. So orders that arrive by another route meanwhile are
neither lost nor doubled.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import ORDERS, Ask, OrdersForm
from ftbridge.drafts.edits import Aside, Edits, HandedBack
from ftbridge.drafts.entries import Entry, as_orders, clashes, entries_of, worded
from ftbridge.store import Store
from ftbridge.store.side import Side

PRESSES_KEPT = 200


class OrderList:
    """What was sent, then what was handed back, then what was added. Of two that clash, the later stands."""

    def __init__(
        self, side: Side, form: type[OrdersForm], ask: Ask, turn: int, handed_in: Mapping[str, Any] | None
    ) -> None:
        self._side, self._form = side, form
        self.edits = Edits.of(side, ask, turn)
        self.handed_in = handed_in is not None
        self._sent = entries_of(handed_in or {})
        sent_changed = self.edits.base != [each.id for each in self._sent]
        self.overtaken = self.edits.overtaken or (sent_changed and bool(self.edits.added or self.withdrawn))
        self._drop_twins([each for each in self._sent if each.id not in self.edits.base])

    @property
    def entries(self) -> list[Entry]:
        entries = [each for each in self._sent if each.id not in self.edits.removed]
        for later in self._given_back + self.edits.added:
            entries = [each for each in entries if not clashes(self._form, each, later)] + [later]
        return entries

    @property
    def withdrawn(self) -> list[Entry]:
        """Sent, and off the list."""
        entries = self.entries
        return [each for each in self._sent if each not in entries]

    @property
    def outranked(self) -> list[Entry]:
        """Not sent, and kept off the list by a later order."""
        entries = self.entries
        return [each for each in self._given_back + self.edits.added if each not in entries]

    @property
    def dropped_since(self) -> list[Entry]:
        """In force, though the later orders that were handed back had left them out."""
        latest = [{each.id for each in entries_of(one.orders)} for one in self.edits.returned[:1]]
        return [each for ids in latest for each in self._sent if each.id not in ids]

    @property
    def lapsed(self) -> list[Entry]:
        """Removals, never sent, of orders that have since been run."""
        known = self._sent + [each for one in self.edits.returned for each in entries_of(one.orders)]
        return [each for each in self.edits.withdrawn if each.id not in {one.id for one in known}]

    @property
    def unsent(self) -> bool:
        return bool(self.edits.added or self.edits.returned or self.withdrawn)

    def add(self, entry: Entry, at: int | None = None) -> None:
        if twin := next((e for e in self._sent if e.id in self.edits.removed and e.mark == entry.mark), None):
            self.edits.removed.remove(twin.id)
        else:
            self.edits.added.insert(len(self.edits.added) if at is None else at, entry)

    def mark_sent(self) -> None:
        edits, lapsed, self._sent = self.edits, self.lapsed, entries_of(as_orders(self.entries))
        edits.added, edits.removed, edits.returned, edits.withdrawn = [], [], [], lapsed

    def take_in(self, orders: Mapping[str, Any]) -> list[Entry]:
        """Other orders have been sent. Returns those handed back that they leave out, which are set aside."""
        edits, lapsed, before = self.edits, self.lapsed, {each.id for each in self._sent}
        self._sent = entries_of(orders)
        arrivals = [each for each in self._sent if each.id not in before]
        self._drop_twins(arrivals)
        for entry in list(edits.added):
            if later := next((each for each in arrivals if clashes(self._form, entry, each)), None):
                edits.remove(entry)
                edits.aside.append(Aside(entry, f"A later order came from elsewhere. {worded(later)}."))
        left_out = self._given_back
        edits.aside += [Aside(each, "It was handed back, and the orders sent since lack it.") for each in left_out]
        edits.returned, edits.withdrawn = [], lapsed
        edits.removed = [each.id for each in self._sent if each.id in edits.removed and each not in arrivals]
        edits.overtaken = self.unsent
        self._save()
        return left_out

    def save(self, press: str) -> None:
        self.edits.presses = [*self.edits.presses[-PRESSES_KEPT:], press]
        self.edits.overtaken = False
        self._save()

    def _save(self) -> None:
        sent = [each.id for each in self._sent]
        self.edits.withdrawn = [each for each in self.edits.withdrawn if each.id not in sent] + self.withdrawn
        self.edits.base = sent
        self.edits.save(self._side)

    @property
    def _given_back(self) -> list[Entry]:
        sent = {each.id for each in self._sent}
        return [each for each in self.edits.given_back if each.id not in sent]

    def _drop_twins(self, arrivals: list[Entry]) -> None:
        for arrival in arrivals:
            if twin := next((each for each in self.edits.added if each.mark == arrival.mark), None):
                self.edits.added.remove(twin)


def hand_back(folder: Path, ask: Ask, turn: int, orders: Mapping[str, Any], why: str) -> None:
    """Returns orders that were sent to their owner's list. `why` is a whole sentence."""
    with Side(folder).changing() as side:
        edits = Edits.of(side, ask, turn)
        edits.returned = [*_others(edits, orders), HandedBack(as_orders(entries_of(orders)), why)]
        edits.save(side)


def take_back(folder: Path, ask: Ask, turn: int, orders: Mapping[str, Any]) -> None:
    """The reverse of `hand_back`, for orders that are in force again."""
    if Edits.of(Side(folder), ask, turn).returned:
        with Side(folder).changing() as side:
            edits = Edits.of(side, ask, turn)
            edits.returned = _others(edits, orders)
            edits.save(side)


def handed_back(folder: Path, empire: str | None) -> list[str]:
    """A line for each set that waits for this empire, or for any. One whose turn has passed waits no longer."""
    try:
        waiting = [each for each in Edits.every(Side(folder), empire) if each.returned]
    except Refused as refusal:  # a campaign can be read without its drafts
        return [each.message for each in refusal.problems]
    if not waiting:
        return []
    with Store.reading(folder) as store:
        turn = store.last().turn
    return [
        f"{edits.empire}'s orders for turn {edits.turn}{'' if edits.ask == ORDERS else f' ({edits.ask})'} "
        f"were handed back as a draft, to send again{'' if edits.turn == turn else ' in that turn'}. {each.why}"
        for edits in waiting
        if edits.turn >= turn
        for each in edits.returned
    ]


def orders_arrived(folder: Path, runner: Runner, before: Mapping[Ask, Mapping[str, Any]]) -> list[str]:
    """Brings lists up to date with orders just stored, by whatever route. Returns warnings for the sender."""
    warnings, turn = [], runner.game.turn
    try:
        for ask, orders in ((each.ask, each.orders) for each in runner.game.answers):
            whose = runner.rules.order_forms[ask.name], ask, turn, before.get(ask)
            if orders != before.get(ask) and OrderList(Side(folder), *whose).unsent:
                with Side(folder).changing() as side:
                    left_out = OrderList(side, *whose).take_in(orders)
                warnings += [f"Handed back to {ask.empire}, and not sent again: {worded(each)}." for each in left_out]
    except Refused as refusal:  # the orders are in, whatever has become of the drafts
        warnings += [each.message for each in refusal.problems]
    return warnings


def _others(edits: Edits, orders: Mapping[str, Any]) -> list[HandedBack]:
    return [each for each in edits.returned if each.orders != as_orders(entries_of(orders))]
