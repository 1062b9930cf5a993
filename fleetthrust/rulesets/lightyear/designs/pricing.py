"""What a design costs, term by term, and what else follows from its ratings."""

from __future__ import annotations

from decimal import Decimal
from fractions import Fraction
from math import ceil
from typing import TYPE_CHECKING

from fleetthrust.economy.prices import percent, trimmed
from fleetthrust.rulesets.lightyear.state import Design

if TYPE_CHECKING:
    from fleetthrust.rulesets.lightyear.unit_tables import UnitTables

Term = tuple[str, str, Fraction]  # what is paid for, the sum, and what it comes to
LIFT = 5  # the size of grunts that one transport carries


def tech_needed(design: Design, tables: UnitTables) -> int:
    return max(levels(design, tables).values(), default=1)


def size_name(endurance: int, tables: UnitTables) -> str:
    """`destroyer`: all that a scout learns of a ship."""
    return tables.sizes[endurance - 1] if endurance <= len(tables.sizes) else f"size-{endurance} ship"


def size(design: Design, tech: int) -> int:
    """A grunt's, aboard transports."""
    return ceil(Fraction(design.attack * design.defence, max(1, tech)) + design.endurance)


def price(design: Design, tables: UnitTables) -> int:
    plain = ceil(raw_price(design, tables))
    return ceil(percent(plain, tables.cutting_edge_percent)) if design.cutting_edge else plain


def raw_price(design: Design, tables: UnitTables) -> Fraction:
    return trimmed(sum((amount for _, _, amount in terms(design, tables)), Fraction(0)))


def terms(design: Design, tables: UnitTables) -> list[Term]:
    rates, power = tables.prices[design.kind], tables.power
    attack, defence, endurance, movement = design.attack, design.defence, design.endurance, design.movement
    plain: list[tuple[str, Fraction, str, Fraction | int]] = [
        ("attack", rates.attack, f"{attack}^({power})", _raised(attack, power)),
        ("defence", rates.defence, f"{defence}^({power})", _raised(defence, power)),
        ("endurance", rates.endurance, f"{endurance}^2", endurance**2),
        ("range", rates.fuel, f"{design.range} x {endurance} x {movement}", design.range * endurance * movement),
        ("movement", rates.drive, f"{endurance}^2 x {movement}", endurance**2 * movement),
        ("movement", rates.march, f"{endurance} x {movement}", endurance * movement),
        ("capacity", rates.capacity, f"{design.capacity}", design.capacity),
    ]
    found = [(what, _times(rate, words), rate * amount) for what, rate, words, amount in plain if rate * amount]
    for name, rating in design.devices.items():
        if device := tables.devices[design.kind].get(name):
            words = f"{device.cost}" + f" x {rating}" * device.rated
            words += f" x {endurance}^({device.power})" * bool(device.power)
            found.append((name, words, device.cost * rating * _raised(endurance, device.power)))
    return found


def _times(rate: Fraction, words: str) -> str:
    if rate.numerator == 1:
        return words if rate == 1 else f"{words} / {rate.denominator}"
    return f"{float(rate):g} x {words}"


def _raised(number: int, power: Fraction) -> Fraction:
    # Decimal gives the same digits on every machine; a float's power need not.
    return Fraction(Decimal(number) ** (Decimal(power.numerator) / power.denominator))


def levels(design: Design, tables: UnitTables) -> dict[str, int]:
    known = tables.devices[design.kind]
    return {name: known[name].tech for name in design.devices if name in known}
