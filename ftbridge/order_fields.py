"""A rule set's orders in plain terms, read from its own models, so that a new order needs no new form."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import tomli_w

from fleetthrust.core.forms.fields import FormField, about, fields_of
from fleetthrust.core.problems import Problem
from fleetthrust.core.ruleset import Ask, Choice, OrdersForm
from ftbridge.intake import Source

Kind = Literal["text", "number", "tick", "choice", "several"]
Shape = Literal["list", "table", "value"]  # an entry of a list, a single table, or a top-level value


@dataclass(frozen=True)
class OrderField:
    key: str
    label: str
    kind: Kind
    required: bool
    options: list[str]  # all that a `choice` may be; for the other kinds, only suggestions
    example: Any = None
    default: Any = None


@dataclass(frozen=True)
class Order:
    key: str
    title: str
    about: str  # its model's docstring
    shape: Shape
    fields: list[OrderField]  # a `value` has one, with the order's own key
    choices: list[Choice]  # what the rules say of it now; none if they do not suggest it
    single: bool  # a second takes the place of the first


def orders_of(form: type[OrdersForm], choices: Sequence[Choice], *, every: bool = False) -> list[Order]:
    """Those that the choices offer, as they list them. `every` adds the rest of the form's after them."""
    fields = fields_of(form)
    keys = [key for key in fields if key not in fields_of(OrdersForm)]
    offered = [choice.order for choice in choices if choice.order in keys]
    return [
        _order(fields[key], [choice for choice in choices if choice.order == key])
        for key in dict.fromkeys(offered + keys if every else offered)
    ]


def as_source(ask: Ask, turn: int, orders: Mapping[str, Any]) -> Source:
    """What `Campaign.check_orders` and `submit_orders` take. It is refused in any other turn."""
    return Source("orders", tomli_w.dumps({**orders, "empire": ask.empire, "turn": turn, "ask": ask.name}))


def problem_words(problem: Problem) -> str:
    """Without the file and line, which somebody who filled in a form never saw."""
    return str(Problem(problem.message, nearest=problem.nearest))


def _order(order: FormField, choices: list[Choice]) -> Order:
    if order.form is None:
        only = _field(order, True, [choice.example for choice in choices], choices)
        return Order(order.key, order.label, order.about, "value", [only], choices, single=True)
    fields = [
        _field(field, field.required, [choice.example[key] for choice in choices if key in choice.example], choices)
        for key, field in order.fields.items()
    ]
    shape: Shape = "list" if order.many else "table"
    single = not order.many or order.most == 1
    return Order(order.key, order.label, order.about or about(order.form), shape, fields, choices, single)


def _field(field: FormField, required: bool, examples: list[Any], choices: list[Choice]) -> OrderField:
    kinds: dict[type, Kind] = {int: "number", float: "number", bool: "tick"}
    kind = "several" if field.many else "choice" if field.options else kinds.get(field.kind, "text")
    options = field.options
    if not options and kind != "tick":
        offered = [each for choice in choices for each in choice.options.get(field.key, ())]
        options = list(dict.fromkeys([*offered, *_words(examples)]))
    return OrderField(field.key, field.label, kind, required, options, next(iter(examples), None), field.default)


def _words(examples: Iterable[Any]) -> list[str]:
    flat = (each for example in examples for each in (example if isinstance(example, list) else [example]))
    return [each for each in flat if isinstance(each, str)]
