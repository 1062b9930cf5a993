"""A bar for slow work."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def with_bar(coming: Iterable[T], total: int, doing: str) -> Iterator[T]:
    """It shows only on a terminal, and leaves nothing behind."""
    if total < 2 or not sys.stderr.isatty():
        yield from coming
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        yield from bar.track(coming, total, description=doing)
