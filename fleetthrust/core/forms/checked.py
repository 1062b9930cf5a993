"""Plain data made into a form or dataclass, or refused in words."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from fleetthrust.core.forms.errors import explain
from fleetthrust.core.problems import Refused

T = TypeVar("T")


# Reads and writes a dataclass as JSON. Cached, since building one is the slow part.
adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def checked(kind: type[T], data: Any) -> T:
    try:
        value: T = adapter(kind).validate_python(data)
    except ValidationError as error:
        raise Refused(explain(error, kind)) from None
    return value
