"""The base of every model that people fill in, and the kinds of value that they type."""

import re
import unicodedata
from functools import cache
from typing import Annotated, Any, Final

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from fleetthrust.core.forms.names import fold_key

LONGEST_NAME = 80
LARGEST_NUMBER = 1_000_000_000
GIVEN_TWICE: Final = "given_twice"


def given_twice(key: str) -> PydanticCustomError:
    return PydanticCustomError(GIVEN_TWICE, "{key} is given twice", {"key": key})


class Form(BaseModel):
    """Keys match whatever their case, spacing, `-` or `_`. An unknown key is an error, never ignored."""

    # Building every model's validator on import would double the time of `status`.
    model_config = ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False, serialize_by_alias=True)

    @model_validator(mode="before")
    @classmethod
    def _spell_keys_our_way(cls, typed: Any) -> Any:
        if not isinstance(typed, dict):
            return typed
        spelling = keys_of(cls)
        ours: dict[Any, Any] = {}
        for key, value in typed.items():
            known = spelling.get(fold_key(str(key)), key)
            if known in ours:
                raise given_twice(str(known))
            ours[known] = value
        return ours

    def as_typed(self) -> dict[str, Any]:
        """Plain data that reads back as this form, without the keys that were never given."""
        return self.model_dump(mode="json", exclude_unset=True, exclude_none=True)


@cache
def keys_of(form: type[Form]) -> dict[str, str]:
    """A form's keys as we spell them, by their folded spelling."""
    keys = (field.alias or name for name, field in form.model_fields.items())
    return {fold_key(key): key for key in keys}


def _whole(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it must be a whole number, not true or false")
    if isinstance(value, str):
        text = value.strip()
        if re.fullmatch(r"[+-]?[1-9]\d{0,2}(,\d{3})+", text):
            return text.replace(",", "")
        if re.fullmatch(r"[+-]?\d+[.,]\d+", text):  # "1.000" is a thousand to half of Europe
            raise ValueError("it must be a whole number, written in digits alone")
    return value


def _text(value: Any) -> Any:
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) <= LARGEST_NUMBER:
        return str(value)
    if not isinstance(value, str):
        return value
    text = unicodedata.normalize("NFC", " ".join(value.split()))  # a Mac may save an accent apart from its letter
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise ValueError("it holds a control character")
    return text


def _word(value: Any) -> Any:
    return "-".join(value.lower().replace("_", " ").split()) if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Whole = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER), BeforeValidator(_whole)]
Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER), BeforeValidator(_whole)]
Positive = Annotated[int, Field(ge=1, le=LARGEST_NUMBER), BeforeValidator(_whole)]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), BeforeValidator(_text)]
Text = Annotated[str, Field(min_length=1, max_length=500), BeforeValidator(_text)]

# For a Literal of lower-case words joined by hyphens: `Annotated[Literal["normal", "raid"], AnyCase]`.
AnyCase = BeforeValidator(_word)
# For a list that people give one entry of, without the brackets.
OneOrMore = BeforeValidator(_listed)
# For a whole number with limits of its own: `Annotated[int, Field(ge=1, le=7), AsWhole]`.
AsWhole = BeforeValidator(_whole)
