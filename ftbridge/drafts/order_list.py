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
from ftbridge.drafts.changes import Aside, Changes, Returned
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
        self.changes = Changes.of(side, ask, turn)
        self.handed_in = handed_in is not None
        self._sent = entries_of(handed_in or {})
        sent_changed = self.changes.base != [each.id for each in self._sent]
        self.overtaken = self.changes.overtaken or (sent_changed and bool(self.changes.added or self.withdrawn))
        self._drop_twins([each for each in self._sent if each.id not in self.changes.base])

    @property
    def entries(self) -> list[Entry]:
        entries = [each for each in self._sent if each.id not in self.changes.removed]
        for later in self._given_back + self.changes.added:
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
        return [each for each in self._given_back + self.changes.added if each not in entries]

    @property
    def dropped_since(self) -> list[Entry]:
        """In force, though the later orders that were handed back had left them out."""
        latest = [{each.id for each in entries_of(one.orders)} for one in self.changes.returned[:1]]
        return [each for ids in latest for each in self._sent if each.id not in ids]

    @property
    def lapsed(self) -> list[Entry]:
        """Removals, never sent, of orders that have since been run."""
        known = self._sent + [each for one in self.changes.returned for each in entries_of(one.orders)]
        return [each for each in self.changes.withdrawn if each.id not in {one.id for one in known}]

    @property
    def unsent(self) -> bool:
        return bool(self.changes.added or self.changes.returned or self.withdrawn)

    def add(self, entry: Entry) -> None:
        if twin := next((e for e in self._sent if e.id in self.changes.removed and e.mark == entry.mark), None):
            self.changes.removed.remove(twin.id)
        else:
            self.changes.added.append(entry)

    def remove(self, entry: Entry) -> None:
        self.changes.remove(entry)

    def mark_sent(self) -> None:
        changes, lapsed, self._sent = self.changes, self.lapsed, entries_of(as_orders(self.entries))
        changes.added, changes.removed, changes.returned, changes.withdrawn = [], [], [], lapsed

    def take_in(self, orders: Mapping[str, Any]) -> list[Entry]:
        """Other orders have been sent. Returns those handed back that they leave out, which are set aside."""
        changes, lapsed, before = self.changes, self.lapsed, {each.id for each in self._sent}
        self._sent = entries_of(orders)
        arrivals = [each for each in self._sent if each.id not in before]
        self._drop_twins(arrivals)
        for entry in list(changes.added):
            if later := next((each for each in arrivals if clashes(self._form, entry, each)), None):
                changes.remove(entry)
                changes.aside.append(Aside(entry, f"A later order came from elsewhere. {worded(later)}."))
        left_out = self._given_back
        changes.aside += [Aside(each, "It was handed back, and the orders sent since lack it.") for each in left_out]
        changes.returned, changes.withdrawn = [], lapsed
        changes.removed = [each.id for each in self._sent if each.id in changes.removed and each not in arrivals]
        changes.overtaken = self.unsent
        self._save()
        return left_out

    def save(self, press: str) -> None:
        self.changes.presses = [*self.changes.presses[-PRESSES_KEPT:], press]
        self.changes.overtaken = False
        self._save()

    def _save(self) -> None:
        sent = [each.id for each in self._sent]
        self.changes.withdrawn = [each for each in self.changes.withdrawn if each.id not in sent] + self.withdrawn
        self.changes.base = sent
        self.changes.save(self._side)

    @property
    def _given_back(self) -> list[Entry]:
        sent = {each.id for each in self._sent}
        return [each for each in self.changes.given_back if each.id not in sent]

    def _drop_twins(self, arrivals: list[Entry]) -> None:
        for arrival in arrivals:
            if twin := next((each for each in self.changes.added if each.mark == arrival.mark), None):
                self.changes.added.remove(twin)


def hand_back(folder: Path, ask: Ask, turn: int, orders: Mapping[str, Any], why: str) -> None:
    """Returns orders that were sent to their owner's list. `why` is a whole sentence."""
    with Side(folder).changing() as side:
        changes = Changes.of(side, ask, turn)
        changes.returned = [*_others(changes, orders), Returned(as_orders(entries_of(orders)), why)]
        changes.save(side)


def take_back(folder: Path, ask: Ask, turn: int, orders: Mapping[str, Any]) -> None:
    """The reverse of `hand_back`, for orders that are in force again."""
    if Changes.of(Side(folder), ask, turn).returned:
        with Side(folder).changing() as side:
            changes = Changes.of(side, ask, turn)
            changes.returned = _others(changes, orders)
            changes.save(side)


def handed_back(folder: Path, empire: str | None) -> list[str]:
    """A line for each set that waits for this empire, or for any. One whose turn has passed waits no longer."""
    try:
        waiting = [each for each in Changes.every(Side(folder), empire) if each.returned]
    except Refused as refusal:  # a campaign can be read without its drafts
        return [each.message for each in refusal.problems]
    if not waiting:
        return []
    with Store.reading(folder) as store:
        turn = store.last().turn
    return [
        f"{changes.empire}'s orders for turn {changes.turn}{'' if changes.ask == ORDERS else f' ({changes.ask})'} "
        f"were handed back as a draft, to send again{'' if changes.turn == turn else ' in that turn'}. {each.why}"
        for changes in waiting
        if changes.turn >= turn
        for each in changes.returned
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


def _others(changes: Changes, orders: Mapping[str, Any]) -> list[Returned]:
    return [each for each in changes.returned if each.orders != as_orders(entries_of(orders))]
