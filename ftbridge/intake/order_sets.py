"""Comparing one set of an empire's orders with another."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from fleetthrust.core.engine.clashing_orders import Order
from fleetthrust.core.forms.names import fold
from fleetthrust.core.ruleset import OrdersForm


def orders_in(typed: Mapping[str, Any]) -> list[Order]:
    return [
        Order(key, each)
        for key, value in typed.items()
        if key not in OrdersForm.model_fields
        for each in (value if isinstance(value, list) else [value])
    ]


def same_order(form: type[OrdersForm], one: Order, other: Order) -> bool:
    """Whatever the case of their names, and whether or not they spell out a default."""
    return one.key == other.key and _meaning(form, one) == _meaning(form, other)


def dropped(form: type[OrdersForm], earlier: Mapping[str, Any], later: Mapping[str, Any]) -> list[Order]:
    left = Counter(_meaning(form, each) for each in orders_in(later))
    gone = []
    for order in orders_in(earlier):
        meaning = _meaning(form, order)
        left[meaning] -= 1
        if left[meaning] < 0:
            gone.append(order)
    return gone


def _meaning(form: type[OrdersForm], order: Order) -> str:
    for value in ([order.value], order.value):  # one entry of a list, or a key's whole value
        with suppress(ValidationError):
            filled = form.model_validate({"empire": "any", order.key: value}).model_dump(mode="json")
            return fold(f"{order.key} {filled[order.key]}")
    return fold(str(order))
