"""Raising refusals, and gathering several into one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from fleetthrust.core.problems import Problem, Refused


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
