"""An adjustment's form as boxes on a page, and the boxes read back."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal

from werkzeug.datastructures import MultiDict

from fleetthrust.core.forms.base import Form
from fleetthrust.core.forms.fields import FormField, fields_of
from fleetthrust.core.output.cards import Option
from fleetthrust.core.output.pickers import Picker, Pickers
from fleetthrust.core.problems import Problem

BoxKind = Literal["one", "several", "repeated", "suggested", "tick", "number", "text", "lines", "numbers", "group"]
ROWS = 12  # offered for a list of entries, such as a brigade's platoons
_MAY_BE_NEW = ("squadron", "force", "colour")  # their pickers only suggest
_YES_OR_NO = {"": [Option("yes", "Yes"), Option("no", "No")]}
_LABELS = {
    "at": "Where",
    "ftl": "FTL drive",
    "advanced_ftl": "Advanced FTL drive",
    "as_stated": "Keep its stated points",
    "book": "A book design, with no design fee",
    "replace": "Correct the design of this name",
    "draw": "Word for brigades that share their command markers",
    "count": "How many",
    "rename": "New name",
    "repaired": "Mend all its damage",
    "remove": "Remove it",
    "systems_out": "Every system that is to be out",
    "tech": "Tech level",
    "parties": "Boarding parties",
    "stopped": "Convoys stopped",
}


@dataclass(frozen=True)
class Box:
    key: str
    name: str  # in the page's form
    label: str
    kind: BoxKind
    required: bool
    picker: Picker
    hint: str
    default: str
    rows: list[list["Box"]]  # of a group

    def option(self, value: str) -> Option | None:
        return next((each for options in self.picker.values() for each in options if each.value == value), None)


def boxes(form: type[Form], pickers: Pickers | None = None, prefix: str = "key") -> list[Box]:
    return [_box(field, pickers or {}, f"{prefix}-{key}") for key, field in fields_of(form).items()]


def change_from(form: type[Form], sent: MultiDict[str, str]) -> dict[str, Any]:
    """An empty box is a key not given."""
    return _read(boxes(form), fields_of(form), sent)


def in_labels(problem: Problem, form: type[Form]) -> Problem:
    """A fault may name a key, such as `hull_lost`, which the page knows by its label."""
    labels = {key: _label(field).lower() for key, field in fields_of(form).items() if "_" in key}
    labels |= {f'"{key}"': f'"{_label(field)}"' for key, field in fields_of(form).items()}
    return replace(problem, message=re.sub(r'"\w+"|\w+', lambda word: labels.get(word[0], word[0]), problem.message))


def _box(field: FormField, pickers: Pickers, name: str) -> Box:
    words = [Option(each, "Without" if each == "none" else each.capitalize()) for each in field.options]
    picker = pickers.get(field.key, _YES_OR_NO if field.kind is bool else {"": words} if words else None)
    kind: BoxKind
    if field.form:
        kind = "group"
    elif field.default is False:
        kind = "tick"
    elif picker is not None:
        # A platoon may have one kind of element many times over.
        kind = "repeated" if field.key == "elements" else "several" if field.many else "one"
        kind = "suggested" if field.key in _MAY_BE_NEW else kind
    elif set(field.kinds) == {int}:
        kind = "numbers" if field.many else "number"
    else:
        kind = "lines" if field.many else "text"
    prefixes = [f"{name}-{row}" for row in range(ROWS if field.many else 1)]
    rows = [boxes(field.form, pickers, each) for each in prefixes] if field.form else []
    default = "yes" if field.default is True else field.default or ""
    return Box(field.key, name, _label(field), kind, field.required, picker or {}, field.about, str(default), rows)


def _label(field: FormField) -> str:
    return _LABELS.get(field.key, field.label)


def _read(shown: list[Box], fields: dict[str, FormField], sent: MultiDict[str, str]) -> dict[str, Any]:
    change: dict[str, Any] = {}
    for box in shown:
        field = fields[box.key]
        values: list[Any] = [line.strip() for text in sent.getlist(box.name) for line in text.splitlines()]
        if box.kind == "numbers":
            values = [each for line in values for each in line.replace(",", " ").split()]
        elif box.kind == "group":
            values = [_read(row, field.fields, sent) for row in box.rows]
        if given := [each for each in values if each]:
            change[box.key] = given if field.many else given[0]
    return change
