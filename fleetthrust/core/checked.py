"""Plain data made into a form or dataclass, or refused in words."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from fleetthrust.core.problems import Refused
from fleetthrust.core.validation import explain

T = TypeVar("T")


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    """Reads and writes a dataclass as JSON. Cached, since building one is the slow part."""
    return TypeAdapter(kind)


def checked(kind: type[T], data: Any) -> T:
    hashable: Any = kind  # mypy does not know that a class is
    try:
        value: T = adapter(hashable).validate_python(data)
    except ValidationError as error:
        raise Refused(explain(error, kind)) from None
    return value
