"""Puts work off until it is needed. Most of a command's time is imports, and most commands need few of them."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar, cast

T = TypeVar("T")


def imported(path: str) -> Any:
    """What `module:name` names."""
    module, _, name = path.partition(":")
    return getattr(import_module(module), name)


class _Imported:
    def __init__(self, path: str) -> None:
        self.path = path

    def __get__(self, instance: object, owner: type) -> Any:
        return imported(self.path)


class _StandIn:
    def __init__(self, make: Callable[[], object]) -> None:
        self._make = make

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        self.__dict__.update(vars(made := self._make()))
        return getattr(made, name)


def imported_later(path: str) -> Any:
    """A class attribute that is imported from `module:name` when it is first read."""
    return _Imported(path)


def made_later(make: Callable[[], T]) -> T:
    """Stands in for a dataclass, which is made when one of its fields is first read."""
    return cast(T, _StandIn(make))
