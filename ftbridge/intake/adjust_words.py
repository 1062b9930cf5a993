"""The words typed for an adjustment, at the terminal or on a page, as the keys of its form."""

from typing import Any

from fleetthrust.core.forms.base import Form, keys_of
from fleetthrust.core.forms.fields import FormField, fields_of
from fleetthrust.core.forms.names import fold_key, nearest
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems


def read_change(form: type[Form], words: list[str]) -> dict[str, Any]:
    """`key=value` goes to its key, and the other words fill the remaining keys in order."""
    problems, keys = Problems(), keys_of(form)
    change: dict[str, str] = {}
    plain: list[str] = []
    required = [key for key, field in fields_of(form).items() if field.required]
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
    return {key: _value(text, fields_of(form)[key]) for key, text in change.items()}


def _value(text: str, field: FormField) -> Any:
    """A list is typed with commas, `W1,W2`, and counts by name with colons, `M1:2,M2:1`."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if field.kind is dict and all(":" in part for part in parts):
        return dict(part.rsplit(":", 1) for part in parts)
    return parts if field.many else text
