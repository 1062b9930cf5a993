"""An adjustment's form as boxes on a page, and the boxes read back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fleetthrust.core.forms.base import Form
from fleetthrust.core.forms.fields import FormField, fields_of
from ftbridge.intake import Source, parse_toml
from ftbridge.intake.adjust_words import read_change


@dataclass(frozen=True)
class Box:
    key: str
    label: str
    required: bool
    options: list[str]
    hint: str
    nested: bool  # it holds forms of its own, so it is typed as in a setup file

    @property
    def name(self) -> str:
        return f"key-{self.key}"


def boxes(form: type[Form], empires: list[str]) -> list[Box]:
    return [
        Box(key, field.label, field.required, _options(field, empires), field.about or _hint(field), bool(field.form))
        for key, field in fields_of(form).items()
    ]


def change_from(form: type[Form], sent: Mapping[str, str]) -> dict[str, Any]:
    """An empty box is a key not given."""
    filled = [(box, text) for box in boxes(form, []) if (text := sent.get(box.name, "").strip())]
    change = read_change(form, [f"{box.key}={text}" for box, text in filled])
    for box, text in filled:
        if box.nested and text.startswith(("[", "{")):
            change[box.key] = parse_toml(Source(box.label, f"value = {text}")).data["value"]
    return change


def _options(field: FormField, empires: list[str]) -> list[str]:
    if field.key == "empire":
        return empires
    return [] if field.many else ["yes", "no"] if field.kind is bool else field.options


def _hint(field: FormField) -> str:
    if field.form:
        entry = "{" + ", ".join(f"{key} = …" for key in field.fields) + "}"
        return f"As in a setup file: {f'[{entry}]' if field.many else entry}"
    return "Such as M1:2, M2:1" if field.kind is dict else "Put commas between them." if field.many else ""
