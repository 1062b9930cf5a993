"""Actions read from the orders form, for a rule set that has no cards and for an order that no card gives."""

from fleetthrust.core.output.cards import Action, Option, Pick, PickKind
from ftbridge.order_fields import Order, OrderField


def plain_action(order: Order) -> Action:
    return Action(order.key, order.title, picks=[_pick(each) for each in order.fields], help=order.about)


def _pick(field: OrderField) -> Pick:
    kind: PickKind = "one" if field.options else "text"
    if field.kind == "number" or field.kind == "tick" or field.kind == "several":
        kind = field.kind
    options = [Option(each) for each in field.options]
    default = field.default if kind == "tick" else None
    return Pick(field.key, field.label, kind, options, field.required, default, rare=not field.required)
