"""An adjustment's form as boxes on a page, and the boxes read back."""

import inspect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Any, Literal, get_args, get_origin

from fleetthrust.core.forms.base import Form
from ftbridge.cli.adjust_words import read_change
from ftbridge.intake import Source, parse_toml


@dataclass(frozen=True)
class Box:
    key: str
    required: bool
    options: list[str]
    hint: str
    nested: bool  # it holds forms of its own, so it is typed as in a setup file

    @property
    def name(self) -> str:
        return f"key-{self.key}"

    @property
    def label(self) -> str:
        return self.key.replace("_", " ").replace("-", " ").capitalize()


def about(form: type[Form]) -> str:
    return " ".join(inspect.cleandoc(form.__doc__ or "").split())


def boxes(form: type[Form], empires: list[str]) -> list[Box]:
    found = []
    for name, field in form.model_fields.items():
        key, parts = field.alias or name, list(_parts(field.annotation))
        inner = next((each for each in parts if isinstance(each, type) and issubclass(each, Form)), None)
        if inner:
            entry = "{" + ", ".join(f"{each.alias or key} = …" for key, each in inner.model_fields.items()) + "}"
            hint = f"As in a setup file: {f'[{entry}]' if list in parts else entry}"
        else:
            hint = "Such as M1:2, M2:1" if dict in parts else "Put commas between them." if list in parts else ""
        options = empires if key == "empire" else _options(parts)
        found.append(Box(key, field.is_required(), options, field.description or hint, inner is not None))
    return found


def change_from(form: type[Form], sent: Mapping[str, str]) -> dict[str, Any]:
    """An empty box is a key not given."""
    filled = [(box, text) for box in boxes(form, []) if (text := sent.get(box.name, "").strip())]
    change = read_change(form, [f"{box.key}={text}" for box, text in filled])
    for box, text in filled:
        if box.nested and text.startswith(("[", "{")):
            change[box.key] = parse_toml(Source(box.label, f"value = {text}")).data["value"]
    return change


def _parts(annotation: Any) -> Iterator[Any]:
    origin, inside = get_origin(annotation), get_args(annotation)
    if origin is None or origin is Literal:
        yield annotation
        return
    if origin in (list, dict):
        yield origin
    for each in inside[:1] if origin is Annotated else inside:
        yield from _parts(each)


def _options(parts: list[Any]) -> list[str]:
    """Every value that it can take, or none if it takes more than can be listed."""
    options: list[str] = []
    for part in parts:
        if part is bool:
            options += ["yes", "no"]
        elif get_origin(part) is Literal:
            options += map(str, get_args(part))
        elif isinstance(part, type) and issubclass(part, Enum):
            options += (str(each.value) for each in part)
        elif part is not type(None):
            return []
    return options
