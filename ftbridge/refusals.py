"""Raising refusals, and gathering several into one."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from fleetthrust.core.problems import Problem, Problems, Refused


@contextmanager
def gathering(problems: list[Problem]) -> Iterator[None]:
    """A refusal ends the block and adds to the list, so that every problem is heard at once."""
    try:
        yield
    except Refused as refusal:
        problems += refusal.problems


@contextmanager
def in_file(name: str) -> Iterator[None]:
    """Gives a refusal the name of the file that met it."""
    try:
        yield
    except Refused as refusal:
        raise Refused(replace(each, file=name) for each in refusal.problems) from None


def named(typed: str, names: Iterable[str], what: str) -> str:
    """The name that was meant, or `Refused`."""
    problems = Problems()
    if (name := problems.name(typed, names, what)) is None:
        raise Refused(problems.found)
    return name
