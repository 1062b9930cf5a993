"""A set of orders as a list of single entries, each of which can be named, worded and taken off."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from fleetthrust.core.clashing_orders import Order, clash
from fleetthrust.core.ruleset import OrdersForm
from ftbridge.order_fields import label_of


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


def entries_of(orders: Mapping[str, Any]) -> list[Entry]:
    """The same order gets the same id, in whatever set it comes."""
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


def as_orders(entries: Iterable[Entry]) -> dict[str, Any]:
    orders: dict[str, Any] = {}
    for entry in entries:
        if entry.listed:
            orders.setdefault(entry.order, []).append(entry.value)
        else:
            orders[entry.order] = entry.value
    return orders


def clashes(form: type[OrdersForm], one: Entry, other: Entry) -> bool:
    if one.order == other.order and not (one.listed and other.listed):
        return True
    return any(clash(form, first, second) for first in _singly(one) for second in _singly(other))


def left_of(form: type[OrdersForm], earlier: Entry, later: Entry) -> Entry | None:
    """An order to a list of units still stands for those that a later order of another kind leaves alone."""
    if earlier.order == later.order or not isinstance(earlier.value, list):
        return None
    rest = [name for name in earlier.value if not clashes(form, replace(earlier, value=[name]), later)]
    return Entry(f"{later.id}-{earlier.order}", earlier.order, rest, listed=False) if rest else None


def _singly(entry: Entry) -> list[Order]:
    return [Order(entry.order, each) for each in (entry.value if isinstance(entry.value, list) else [entry.value])]


def worded(entry: Entry) -> str:
    """`Move: First, to Cinder.N`."""
    if not isinstance(entry.value, dict):
        return f"{label_of(entry.order)}: {_shown(entry.value)}"
    parts = [_shown(value) if key == "unit" else f"{key} {_shown(value)}" for key, value in entry.value.items()]
    return ": ".join(filter(None, [label_of(entry.order), ", ".join(parts)]))


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " and ".join(map(_shown, value)) if isinstance(value, list) else str(value)
