"""From a rule set's orders to the forms on a page, and from a filled form back to an order."""

from collections.abc import Mapping, Sequence
from typing import Any

from fleetthrust.core.forms.base import Form
from fleetthrust.core.forms.fields import fields_of
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import OrdersForm
from ftbridge.order_fields import Order, OrderField

FIELD = "field-"  # keeps an order's keys apart from the page's own
LONGEST_NUMBER = 18


def grouped(form: type[OrdersForm], orders: Sequence[Order]) -> dict[str, list[Order]]:
    """By the model that brings each into the form. Those that the rules do not suggest now come last."""
    homes = {key: model for model in form.__mro__ if issubclass(model, Form) for key in fields_of(model)}
    groups: dict[str, list[Order]] = {}
    for order in orders:
        home = homes[order.key]
        title = "Main orders" if home is form else home.__name__.removesuffix("Orders")
        groups.setdefault(title if order.choices else "Other orders", []).append(order)
    return groups


def mover(orders: Sequence[Order]) -> Order | None:
    """The order that tapping the map gives."""
    return next((each for each in orders if each.choices and {"unit", "to"} <= {f.key for f in each.fields}), None)


def filled_in(order: Order, typed: Mapping[str, str]) -> Any:
    """Whatever is wrong with it is left for the rules to say."""
    values = {field.key: _value(field, typed.get(FIELD + field.key, "").strip()) for field in order.fields}
    if order.shape != "value":
        return {key: value for key, value in values.items() if value is not None}
    if values[order.key] is None:
        raise Refused(f"Fill in {order.title} first.")
    return values[order.key]


def _value(field: OrderField, text: str) -> Any:
    if field.kind == "tick":
        return text == "yes" if text or field.required or field.default else None
    if not text:
        return None
    if field.kind == "several":
        return [line.strip() for line in text.splitlines() if line.strip()]
    return int(text) if field.kind == "number" and text.isdecimal() and len(text) <= LONGEST_NUMBER else text
