"""Limits on what a file may ask for, whatever its rule set. All are far above real use."""

from collections.abc import Iterator
from typing import Any

from fleetthrust.core.forms.base import Form
from fleetthrust.core.forms.errors import shown
from fleetthrust.core.forms.names import fold_key
from fleetthrust.core.problems import Problems

MOST_OF = {"empire": 50, "system": 2000, "design": 1000, "brigade": 3000}  # a setup's lists, in the singular
MOST_UNITS = 10_000
MOST_ORDERS = 2000
LARGEST_FIGURE = 10_000
MOST_TIMES_THE_DEFAULT = 100


def check_setup(setup: Form, problems: Problems) -> None:
    """Before anything is made, since a few short lines can ask for millions of ships."""
    for key, entries in vars(setup).items():
        if isinstance(entries, list) and len(entries) > (most := MOST_OF.get(key.removesuffix("s"), len(entries))):
            problems.at(key).add(f'"{key}" is a list of {len(entries):,}, and the limit is {most:,}.')
    if (total := sum(_counts(setup))) > MOST_UNITS:
        problems.add(f"The counts in this setup come to {total:,} units, and the limit is {MOST_UNITS:,}.")


def check_orders(typed: dict[str, Any], problems: Problems) -> None:
    if (total := sum(len(each) for each in typed.values() if isinstance(each, list))) > MOST_ORDERS:
        problems.add(f"There are {total:,} orders here, and the limit is {MOST_ORDERS:,} for one empire.")


def check_figures(typed: Any, default: Any, problems: Problems) -> None:
    """A house rule's numbers against the bundled tables, so that none makes a turn endless."""
    if isinstance(typed, dict):
        known = {fold_key(key): each for key, each in default.items()} if isinstance(default, dict) else {}
        for key, each in typed.items():
            check_figures(each, known.get(fold_key(key), default), problems.at(key))
    elif isinstance(typed, list):
        for index, each in enumerate(typed):
            check_figures(each, default, problems.at(index))
    elif (size := _size(typed)) > LARGEST_FIGURE:
        most = max(LARGEST_FIGURE, MOST_TIMES_THE_DEFAULT * int(max(_sizes(default), default=0)))
        if size > most:
            problems.add(f"{shown(typed)} is too large for this figure: the limit is {most:,}.")


def _counts(value: Any) -> Iterator[int]:
    if isinstance(value, Form):
        if isinstance(count := getattr(value, "count", None), int):
            yield count
        value = list(vars(value).values())
    if isinstance(value, list):
        for each in value:
            yield from _counts(each)


def _sizes(value: Any) -> Iterator[float]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _sizes(each)
    else:
        yield _size(value)


def _size(value: Any) -> float:
    """Forms take a number in quotes too."""
    try:
        return abs(value if isinstance(value, int | float) else float(str(value).replace(",", "")))
    except ValueError:
        return 0
