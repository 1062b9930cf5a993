"""Telling designs apart, and naming two that a file calls the same."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from fleetthrust.core.forms.base import LONGEST_NAME
from fleetthrust.core.forms.names import fold
from fleetthrust.ships.design import Design
from ftbridge.intake.designs.appraisal import Appraised


def build_of(design: Design) -> str:
    """The same for two designs that differ only in name, fee, or the order in which their parts are listed."""
    systems = sorted((system.kind, system.label, sorted(system.arcs)) for system in design.systems)
    return repr((replace(design, name="", book=False, systems=[], fighters=sorted(design.fighters)), systems))


def names_for(ship: Appraised, wanted: set[str]) -> Iterator[str]:
    """`A1`, `A1 (Corvette)`, `A1 (2)`..., passing over those that other designs in the file have."""
    name = ship.design.name
    yield name
    for tag in (ship.type[:30].strip() if number == 1 else str(number) for number in count(1)):
        other = f"{name[: LONGEST_NAME - len(tag) - 3].rstrip()} ({tag})"
        if tag and fold(tag) != fold(name) and fold(other) not in wanted:
            yield other
