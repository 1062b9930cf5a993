"""Other names for a setup's systems and planets."""

import re
from collections.abc import Mapping
from typing import Any

from fleetthrust.core.forms.renaming import new_name, renamed

NAMED = ("systems", "colonies", "sites")
_PLACES = dict.fromkeys(NAMED, ("name", "at")) | {"squadrons": ("at",), "brigades": ("at",)}


def rename(setup: dict[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """A colony's Militia and a war that are called after a place follow it."""
    setup = renamed(setup, _PLACES, names)
    for brigade in setup.get("brigades", []):
        if called := re.fullmatch(r"(.+)( Militia \d+)", brigade["name"]):
            brigade["name"] = new_name(called[1], names)[:60] + called[2]
    if called := re.fullmatch(r"(The War for )(.+)", setup.get("name", "")):
        setup["name"] = called[1] + new_name(called[2], names)[:60]
    return setup | ({"lanes": new_name(setup["lanes"], names)} if "lanes" in setup else {})
