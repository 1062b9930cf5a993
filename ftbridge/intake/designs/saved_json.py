"""JSON, from either of the two tools that save it."""

import json
from collections.abc import Iterator
from typing import Any

from fleetthrust.core.problems import Problem, Refused
from ftbridge.intake.designs import fleet_manager, ship_builder
from ftbridge.intake.designs.sketch import Sketch
from ftbridge.intake.source import Source

_DEEPEST = 6


def read(source: Source) -> list[Sketch]:
    data = _parsed(source.text)
    if fleet_manager.saved(data):
        return fleet_manager.sketches(data)
    return [ship_builder.sketch_of(ship) for ship in _ships(data, _DEEPEST)]


def _parsed(text: str, where: str = "This file") -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        message = f"{where} is not sound JSON from column {error.colno} on. It may be cut short, or have a stray comma."
        raise Refused([Problem(message, line=error.lineno)]) from None
    except (ValueError, RecursionError):
        raise Refused(f"{where} holds a number too long, or lists too deep, for any ship.") from None


def _ships(data: Any, depth: int) -> Iterator[dict[str, Any]]:
    """The Ship Builder's: a ship, a fleet, a list of fleets, or a browser's storage."""
    if not depth:
        return
    if isinstance(data, str) and data.lstrip().startswith(("{", "[")):
        yield from _ships(_parsed(data, "A ship stored in this file"), depth - 1)
    elif isinstance(data, list):
        for each in data:
            yield from _ships(each, depth - 1)
    elif isinstance(data, dict):
        if "ships" in data:
            yield from _ships(data["ships"], depth - 1)
        elif "json" in data:  # a browser keeps each ship under a name, which the ship itself may lack
            for ship in _ships(data["json"], depth - 1):
                yield ship | {"name": ship.get("name") or data.get("name")}
        elif data.keys() & {"mass", "hull", "systems", "weapons"}:
            yield data
