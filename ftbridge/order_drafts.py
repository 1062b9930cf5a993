"""The orders that a player is putting together, and those that have been handed back to them.

Only the changes are kept, over whatever has been handed in. So orders that arrive by another route meanwhile are
neither lost nor doubled.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from fleetthrust.core.ruleset import Ask, OrdersForm
from ftbridge.store.side import Side


@dataclass(frozen=True)
class Entry:
    id: str
    order: str
    value: Any
    listed: bool  # an entry of a list of orders, rather than the key's whole value
    sent: bool = False

    @property
    def mark(self) -> str:
        return digest([self.order, self.value])


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def as_orders(entries: Iterable[Entry]) -> dict[str, Any]:
    orders: dict[str, Any] = {}
    for entry in entries:
        if entry.listed:
            orders.setdefault(entry.order, []).append(entry.value)
        else:
            orders[entry.order] = entry.value
    return orders


class OrderList:
    def __init__(self, side: Side, ask: Ask, turn: int, handed_in: Mapping[str, Any] | None) -> None:
        self._side, self._key = side, _key(ask, turn)
        self._about = {"empire": ask.empire, "turn": turn, "ask": ask.name}
        self.handed_in = handed_in is not None
        self._sent = entries_of(handed_in or {})
        kept = side.get(self._key) or {}
        self.returned: list[dict[str, Any]] = kept.get("returned", [])
        self._added = [Entry(**each) for each in kept.get("added", ())]
        self._removed: list[str] = kept.get("removed", [])
        self.presses: list[str] = kept.get("presses", [])  # of buttons, so that none counts twice
        self.overtaken = bool(self._added or self._removed) and kept["base"] != [each.id for each in self._sent]
        if self.overtaken:
            for arrival in (each for each in self._sent if each.id not in kept["base"]):
                if twin := next((each for each in self._added if each.mark == arrival.mark), None):
                    self._added.remove(twin)

    @property
    def entries(self) -> list[Entry]:
        whole = {each.order for each in self._added if not each.listed}
        back = {each.id: replace(each, sent=False) for one in self.returned for each in entries_of(one["orders"])}
        under = (back | {each.id: each for each in self._sent}).values()
        return [each for each in under if each.id not in self._removed and each.order not in whole] + self._added

    @property
    def withdrawn(self) -> list[Entry]:
        return [each for each in self._sent if each.id in self._removed]

    @property
    def unsent(self) -> bool:
        return bool(self._added or self.withdrawn or self.returned)

    def add(self, entry: Entry) -> None:
        if twin := next((each for each in self.withdrawn if each.mark == entry.mark), None):
            self._removed.remove(twin.id)
        else:
            self._added.append(entry)

    def remove(self, entry: Entry) -> None:
        if entry in self._added:
            self._added.remove(entry)
        else:
            self._removed.append(entry.id)

    def clear(self) -> None:
        self._added, self._removed, self.returned = [], [], []

    def save(self, press: str) -> None:
        changes = {"added": [asdict(each) for each in self._added], "removed": self._removed, "returned": self.returned}
        base = [each.id for each in self._sent]
        self._side.put(self._key, self._about | changes | {"base": base, "presses": [*self.presses[-200:], press]})


def hand_back(folder: Path, ask: Ask, turn: int, orders: Mapping[str, Any], why: str) -> None:
    """Returns orders that were sent to their owner's list. `why` is a whole sentence."""
    with Side(folder).changing() as side:
        kept = side.get(_key(ask, turn)) or {"turn": turn, "ask": ask.name, "added": [], "removed": [], "base": []}
        returned = [*_others(kept, orders), {"orders": as_orders(entries_of(orders)), "why": why}]
        side.put(_key(ask, turn), kept | {"empire": ask.empire, "returned": returned})


def take_back(folder: Path, ask: Ask, turn: int, orders: Mapping[str, Any]) -> None:
    """The reverse of `hand_back`, for orders that are in force again."""
    if Side(folder).get(_key(ask, turn)):
        with Side(folder).changing() as side:
            kept = side.get(_key(ask, turn))
            side.put(_key(ask, turn), kept | {"returned": _others(kept, orders)})


def handed_back(folder: Path, empire: str | None) -> list[str]:
    """A line for each set that waits for this empire, or for any."""
    return [
        f"{kept['empire']}'s orders for turn {kept['turn']} were handed back, and are not in force. {each['why']}"
        for _, kept in Side(folder).items("orders/" if empire is None else _prefix(empire))
        for each in kept.get("returned", ())
    ]


def _others(kept: Mapping[str, Any], orders: Mapping[str, Any]) -> list[dict[str, Any]]:
    return [each for each in kept.get("returned", ()) if each["orders"] != as_orders(entries_of(orders))]


def _key(ask: Ask, turn: int) -> str:
    return f"{_prefix(ask.empire)}{turn}/{ask.name}"


def left_unsent(side: Side, empire: str, turn: int, ask: Ask | None) -> list[Entry]:
    """What was on a list when its moment passed, in this turn or the one before."""
    return [
        Entry(**each)
        for kept in _past(side, empire, turn, ask).values()
        if kept["turn"] >= turn - 1
        for each in kept["added"]
    ]


def forget_unsent(side: Side, empire: str, turn: int, ask: Ask | None, ids: Iterable[str]) -> None:
    gone = set(ids)
    for key, kept in _past(side, empire, turn, ask).items():
        side.put(key, kept | {"added": [each for each in kept["added"] if each["id"] not in gone]})


def _past(side: Side, empire: str, turn: int, ask: Ask | None) -> dict[str, Any]:
    lists = dict(side.items(_prefix(empire)))
    return {key: kept for key, kept in lists.items() if kept["turn"] < turn or (kept["turn"] == turn and not ask)}


def _prefix(empire: str) -> str:
    return f"orders/{digest(empire)}/"


def entries_of(orders: Mapping[str, Any]) -> list[Entry]:
    entries, seen = [], Counter[str]()
    for key, given in orders.items():
        if key in OrdersForm.model_fields:
            continue
        listed = isinstance(given, list) and all(isinstance(each, dict) for each in given)
        for value in given if listed else [given]:
            entry = Entry("", key, value, listed, sent=True)
            seen[entry.mark] += 1
            entries.append(replace(entry, id=f"{entry.mark}-{seen[entry.mark]}"))
    return entries
