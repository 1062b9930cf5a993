"""From an action's filled form to an order, and from an order back to a filled form."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from pydantic import ValidationError
from werkzeug.datastructures import MultiDict

from fleetthrust.core.forms.checked import adapter
from fleetthrust.core.forms.fields import FormField, fields_of
from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.cards import Action, Option, Pick, PickKind
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import OrdersForm
from ftbridge.drafts.entries import Entry

FIELD = "field-"  # keeps an order's keys apart from the page's own
LONGEST_NUMBER = 18
MOST_TALLIED = 500
NOT_NOW = "That order cannot be given now."


@dataclass(frozen=True)
class Recipe:
    """A form says what it makes, so that it can be read even after its card has gone with the turn."""

    order: str
    given: dict[str, Any]
    kinds: dict[str, PickKind]
    unticked: list[str]  # the ticks that say "no" when they are left empty


def recipe_of(action: Action) -> str:
    kinds = {each.key: each.kind for each in action.picks}
    unticked = [each.key for each in action.picks if each.kind == "tick" and (each.required or each.default)]
    return json.dumps(asdict(Recipe(action.order, action.given, kinds, unticked)))


def picked(posted: MultiDict[str, str]) -> dict[str, Any]:
    """By key, with None for a pick that was left alone. Whatever is wrong is left for the rules to say."""
    recipe = _recipe(posted)
    values = {key: _value(kind, FIELD + key, posted) for key, kind in recipe.kinds.items()}
    return values | {key: False for key in recipe.unticked if not values.get(key)}


def filled_in(form: type[OrdersForm], posted: MultiDict[str, str], id: str) -> Entry:
    recipe = _recipe(posted)
    order = order_field(form, recipe.order)
    fields = order.fields or {order.key: order}
    chosen = {key: _shaped(fields.get(key), value) for key, value in picked(posted).items() if value is not None}
    values = recipe.given | chosen
    if order.form:
        # Without what goes without saying, it is known again if it also comes by chat.
        values = {key: value for key, value in values.items() if key not in fields or value != fields[key].default}
        return Entry(id, order.key, values, order.many)
    if order.key not in values:
        raise Refused("Nothing was chosen, so nothing was added.")
    return Entry(id, order.key, _shaped(order, values[order.key]), False)


def order_field(form: type[OrdersForm], key: str) -> FormField:
    if key not in fields_of(form) or key in fields_of(OrdersForm):
        raise Refused(NOT_NOW)
    return fields_of(form)[key]


def values_of(entry: Entry) -> dict[str, Any]:
    """By the keys that an action's picks have."""
    return entry.value if isinstance(entry.value, dict) else {entry.order: entry.value}


def with_values(action: Action, values: Mapping[str, Any]) -> Action:
    """The action with its picks answered. What it has no pick for is carried along, so an edit drops nothing."""
    picks = [_answered(each, values.get(each.key)) for each in action.picks]
    rest = {key: value for key, value in values.items() if key not in {each.key for each in picks}}
    return replace(action, given=action.given | rest, picks=picks)


def as_list(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | dict) else [value]


def option_for(pick: Pick, value: Any) -> Option | None:
    return next((each for each in pick.options if fold(str(each.value)) == fold(str(value))), None)


def _answered(pick: Pick, value: Any) -> Pick:
    if value is None:
        return pick if pick.required else replace(pick, default=None)
    rare = pick.rare and value == (pick.default or False)  # an answer is not left folded away
    if pick.kind in ("number", "numbers", "tick", "text", "lines"):
        return replace(pick, default=as_list(value) if pick.kind == "numbers" else value, rare=rare)
    found = {each: option_for(pick, each) or Option(str(each)) for each in as_list(value)}
    options = pick.options + [each for each in found.values() if each not in pick.options]
    default: Any = [each.value for each in found.values()]
    if pick.kind == "tally":
        counts = value if isinstance(value, dict) else {each: as_list(value).count(each) for each in found}
        default = {found[each].value: count for each, count in counts.items()}
    elif pick.kind != "several":
        default = next(iter(default), None)
    return replace(pick, options=options, default=default, rare=rare)


def _recipe(posted: MultiDict[str, str]) -> Recipe:
    try:
        recipe: Recipe = adapter(Recipe).validate_json(posted.get("recipe", ""))
    except ValidationError:
        raise Refused(NOT_NOW) from None
    return recipe


def _value(kind: PickKind, name: str, posted: MultiDict[str, str]) -> Any:
    texts = [each.strip() for each in posted.getlist(name)]
    if not any(texts):
        return None
    match kind:
        case "tick":
            return True
        case "several":
            return texts
        case "lines":
            return [line.strip() for line in texts[0].splitlines() if line.strip()]
        case "number":
            return _number(texts[0])
        case "numbers":  # a gap is a nought, or those after it would come a place too soon
            last = max(index for index, each in enumerate(texts) if each)
            return [_number(each or "0") for each in texts[: last + 1]]
        case "tally":
            counts = zip(posted.getlist(f"of-{name}"), map(_number, texts), strict=False)
            return {option: count for option, count in counts if count} or None
    return texts[0]


def _number(text: str) -> int | str:
    return int(text) if text.removeprefix("-").isdecimal() and len(text) <= LONGEST_NUMBER else text


def _shaped(field: FormField | None, value: Any) -> Any:
    """A key that holds a list takes a tally as each name so many times."""
    if field is None or not field.many:
        return value
    if not isinstance(value, dict):
        return as_list(value)
    if not all(isinstance(count, int) and 0 < count <= MOST_TALLIED for count in value.values()):
        raise Refused(f"Give each a whole number from 0 to {MOST_TALLIED}.")
    return [name for name, count in value.items() for _ in range(count)]
