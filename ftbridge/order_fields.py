"""A rule set's orders in plain terms, read from its own models, so that a new order needs no new form."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import tomli_w

from fleetthrust.core.problems import Problem
from fleetthrust.core.ruleset import Ask, Choice, OrdersForm
from ftbridge.intake import Source

Kind = Literal["text", "number", "tick", "choice", "several"]
Shape = Literal["list", "table", "value"]  # an entry of a list, a single table, or a top-level value
Schema = dict[str, Any]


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
    schema = _schema(form)
    keys = [key for key in schema["properties"] if key not in OrdersForm.model_fields]
    offered = [choice.order for choice in choices if choice.order in keys]
    return [
        _order(key, schema, [choice for choice in choices if choice.order == key])
        for key in dict.fromkeys(offered + keys if every else offered)
    ]


def as_source(ask: Ask, turn: int, orders: Mapping[str, Any]) -> Source:
    """What `Campaign.check_orders` and `submit_orders` take. It is refused in any other turn."""
    return Source("orders", tomli_w.dumps({**orders, "empire": ask.empire, "turn": turn, "ask": ask.name}))


def in_words(problem: Problem) -> str:
    """Without the file and line, which somebody who filled in a form never saw."""
    return str(Problem(problem.message, nearest=problem.nearest))


def label_of(key: str) -> str:
    return key.replace("_", " ").replace("-", " ").capitalize()


@cache
def _schema(form: type[OrdersForm]) -> Schema:
    return form.model_json_schema()


def _plain(part: Schema, whole: Schema) -> Schema:
    """With references followed, and without the `None` that stands for leaving it out."""
    if "$ref" in part:
        inner = whole["$defs"][part["$ref"].rpartition("/")[2]]
    elif "anyOf" in part:
        inner = next(each for each in part["anyOf"] if each.get("type") != "null")
    else:
        return part
    return _plain(inner, whole) | {key: value for key, value in part.items() if key not in ("$ref", "anyOf")}


def _order(key: str, whole: Schema, choices: list[Choice]) -> Order:
    outer = _plain(whole["properties"][key], whole)
    entry = _plain(outer.get("items", outer), whole)
    about = " ".join(str(outer.get("description") or entry.get("description", "")).split())
    if "properties" not in entry:
        examples = [choice.example for choice in choices]
        only = _field(key, outer, whole, True, examples, choices)
        return Order(key, label_of(key), about, "value", [only], choices, single=True)
    fields = [
        _field(
            name,
            _plain(part, whole),
            whole,
            name in entry.get("required", ()),
            [choice.example[name] for choice in choices if name in choice.example],
            choices,
        )
        for name, part in entry["properties"].items()
    ]
    shape: Shape = "list" if "items" in outer else "table"
    return Order(key, label_of(key), about, shape, fields, choices, shape == "table" or outer.get("maxItems") == 1)


def _field(
    key: str, part: Schema, whole: Schema, required: bool, examples: list[Any], choices: list[Choice]
) -> OrderField:
    kinds: dict[str, Kind] = {"integer": "number", "number": "number", "boolean": "tick", "array": "several"}
    kind = "choice" if "enum" in part else kinds.get(part.get("type", ""), "text")
    options = [str(each) for each in _plain(part.get("items", part), whole).get("enum", ())]
    if not options and kind != "tick":
        offered = [each for choice in choices for each in choice.options.get(key, ())]
        options = list(dict.fromkeys([*offered, *_words(examples)]))
    return OrderField(key, label_of(key), kind, required, options, next(iter(examples), None), part.get("default"))


def _words(examples: Iterable[Any]) -> list[str]:
    flat = (each for example in examples for each in (example if isinstance(example, list) else [example]))
    return [each for each in flat if isinstance(each, str)]
