"""The words after `adjust KIND`, as the keys of that kind's form."""

import inspect
from collections.abc import Mapping
from typing import Any, get_args, get_origin

from fleetthrust.core.forms.base import Form, keys_of
from fleetthrust.core.forms.names import fold_key, nearest
from fleetthrust.core.output.sections import Description, Section, Table
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems


def read_change(form: type[Form], words: list[str]) -> dict[str, Any]:
    """`key=value` goes to its key, and the other words fill the remaining keys in order."""
    problems, keys = Problems(), keys_of(form)
    change: dict[str, str] = {}
    plain: list[str] = []
    required = [key for key, field in _fields(form).items() if field.is_required()]
    for word in words:
        typed, equals, value = word.partition("=")
        key = keys.get(fold_key(typed)) if equals else None
        if key in change:
            problems.add(f"{key} is given twice.")
        elif key:
            change[key] = value
        elif equals and typed and len(plain) >= len(set(required) - set(change)):  # a name may hold "=" too
            problems.add(f'There is no key called "{typed}".', nearest(typed, keys.values()))
        else:
            plain.append(word)
    free = [key for key in keys.values() if key not in change]
    if spare := plain[len(free) :]:
        problems.add(
            f'There is no key left for "{" ".join(spare)}": the keys are {listed(keys.values())}. '
            "Put quotes round a name that has spaces."
        )
    problems.refuse()
    change |= dict(zip(free, plain, strict=False))
    return {key: _value(text, _fields(form)[key].annotation) for key, text in change.items()}


def describe_kinds(forms: Mapping[str, type[Form]]) -> Description:
    kinds = [
        {
            "kind": kind,
            "about": " ".join(inspect.cleandoc(form.__doc__ or "").split()),
            "keys": list(_fields(form)),
            "required": [key for key, field in _fields(form).items() if field.is_required()],
        }
        for kind, form in forms.items()
    ]
    rows: list[list[str | int]] = [
        [
            str(each["kind"]),
            " ".join(key.upper() if key in each["required"] else f"[{key}=]" for key in each["keys"]),
            str(each["about"]),
        ]
        for each in kinds
    ]
    how = 'Give the values in order, or as key=value: ftbridge adjust money Red -100 --reason "Lost a bet"'
    return Description([Section("What a referee can adjust", [how], Table(["Kind", "Keys", "Does"], rows))], kinds)


def _fields(form: type[Form]) -> dict[str, Any]:
    return {field.alias or name: field for name, field in form.model_fields.items()}


def _value(text: str, annotation: Any) -> Any:
    """A list is typed with commas, `W1,W2`, and counts by name with colons, `M1:2,M2:1`."""
    shapes = _shapes(annotation)
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if dict in shapes and all(":" in part for part in parts):
        return dict(part.rsplit(":", 1) for part in parts)
    return parts if list in shapes else text


def _shapes(annotation: Any) -> set[Any]:
    origin = get_origin(annotation)
    return {origin} if origin in (list, dict) else {shape for each in get_args(annotation) for shape in _shapes(each)}
