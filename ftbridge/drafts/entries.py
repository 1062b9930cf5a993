"""A set of orders as a list of single entries, each of which can be named, worded and taken off."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from fleetthrust.core.engine.clashing_orders import DecidesForEach, Order, clash, marks_of
from fleetthrust.core.forms.fields import label_of
from fleetthrust.core.output.wording import listed
from fleetthrust.core.ruleset import OrdersForm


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
        many = isinstance(given, list) and all(isinstance(each, dict) for each in given)
        for value in given if many else [given]:
            entry = Entry("", key, value, many, sent=True)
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
    return any(
        clash(form, Order(one.order, first), Order(other.order, second))
        for first in _by_unit(form, one)
        for second in _by_unit(form, other)
    )


def left_of(form: type[OrdersForm], earlier: Entry, later: Entry) -> Entry | None:
    """An order to a list of units still stands for those that a later order leaves alone."""
    rest = [each for each in _by_unit(form, earlier) if not clashes(form, replace(earlier, value=each), later)]
    if key := _units_key(form, earlier):
        value = earlier.value | {key: [name for each in rest for name in each[key]]}
    elif isinstance(earlier.value, list):
        value = rest
    else:
        return None
    return Entry(f"{later.id}-{earlier.mark}", earlier.order, value, earlier.listed) if rest else None


def _by_unit(form: type[OrdersForm], entry: Entry) -> list[Any]:
    """Its value, split so that each part is for one unit."""
    if key := _units_key(form, entry):
        return [entry.value | {key: [name]} for name in entry.value[key]]
    return entry.value if isinstance(entry.value, list) else [entry.value]


def _units_key(form: type[OrdersForm], entry: Entry) -> str | None:
    keys = (each.units for each in marks_of(form).get(entry.order, ()) if isinstance(each, DecidesForEach))
    return next((key for key in keys if entry.listed and isinstance(entry.value.get(key), list)), None)


def worded(entry: Entry) -> str:
    """`Move: First, to Cinder.N`."""
    if not isinstance(entry.value, dict):
        return f"{label_of(entry.order)}: {shown(entry.value)}"
    parts = [
        shown(value) if key == "unit" else f"{label_of(key).lower()} {shown(value)}"
        for key, value in entry.value.items()
    ]
    return ": ".join(filter(None, [label_of(entry.order), ", ".join(parts)]))


def shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return listed(name if count == 1 else f"{name} x {count}" for name, count in value.items())
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return shown(Counter(value))
    return " and ".join(map(shown, value)) if isinstance(value, list) else str(value)
