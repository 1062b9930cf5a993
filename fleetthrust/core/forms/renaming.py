"""Giving places other names throughout a setup."""

from collections.abc import Mapping
from typing import Any

from fleetthrust.core.forms.names import match


def renamed(setup: dict[str, Any], keys: Mapping[str, tuple[str, ...]], names: Mapping[str, str]) -> dict[str, Any]:
    """`keys` says which keys of each list hold a place or a list of places. A ship or empire of that name keeps it."""
    return setup | {
        heading: [
            {key: new_name(each, names) if key in held else each for key, each in entry.items()}
            for entry in setup[heading]
        ]
        for heading, held in keys.items()
        if heading in setup
    }


def new_name(typed: Any, names: Mapping[str, str]) -> Any:
    """It also takes a list, and a part of a place, as in `Alder.N` and `Alder/3`."""
    if isinstance(typed, list):
        return [new_name(each, names) for each in typed]
    for end in (len(typed), typed.rfind("."), typed.rfind("/")):
        if end > 0 and (old := match(typed[:end], names)):
            return names[old] + typed[end:]
    return typed
