"""What a form asks for, read from its model. Pages, typed words and chat lines are all built on this."""

from dataclasses import dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from fleetthrust.core.forms.base import Form


@dataclass(frozen=True)
class FormField:
    key: str
    kinds: list[Any]  # the types that its value may have, or with `many` each entry of it
    many: bool  # it holds a list
    required: bool
    default: Any
    about: str
    most: int | None  # entries in its list, or letters in its text

    @property
    def label(self) -> str:
        return label_of(self.key)

    @property
    def kind(self) -> Any:
        """Its type, such as `int` or `dict`, if it has just one."""
        return get_origin(self.kinds[0]) or self.kinds[0] if len(self.kinds) == 1 else None

    @property
    def form(self) -> type[Form] | None:
        """If what it holds is a form of its own."""
        return next((each for each in self.kinds if isinstance(each, type) and issubclass(each, Form)), None)

    @property
    def fields(self) -> "dict[str, FormField]":
        return fields_of(self.form) if self.form else {}

    @property
    def options(self) -> list[str]:
        """Every word that it can take, or none if it takes more than can be listed."""
        listed = [_words(each) for each in self.kinds]
        return [word for words in listed for word in words] if all(listed) else []


@cache
def fields_of(form: type[Form]) -> dict[str, FormField]:
    """By their keys as people type them, in the form's own order."""
    fields = {}
    for name, info in form.model_fields.items():
        key, kinds = info.alias or name, _members(info.annotation)
        entries = [entry for each in kinds if get_origin(each) is list for entry in _members(get_args(each)[0])]
        default = None if info.is_required() or info.default_factory else info.default
        most = next((each.max_length for each in info.metadata if hasattr(each, "max_length")), None)
        about = info.description or ""
        fields[key] = FormField(key, entries or kinds, bool(entries), info.is_required(), default, about, most)
    return fields


def about(form: type[Form]) -> str:
    """Its docstring, as one line."""
    return " ".join((form.__doc__ or "").split())


def label_of(key: str) -> str:
    return key.replace("_", " ").replace("-", " ").capitalize()


def _members(kind: Any) -> list[Any]:
    """Without the `None` that stands for leaving it out."""
    if get_origin(kind) is Annotated:
        return _members(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [member for each in get_args(kind) if each is not NoneType for member in _members(each)]
    return [kind]


def _words(kind: Any) -> list[str]:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return [str(each.value) for each in kind]
    return [str(each) for each in get_args(kind)] if get_origin(kind) is Literal else []
