"""LightYear's sums, each with its working. Costs round up, all else down, once, at the end."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache
from math import ceil, floor, prod

from fleetthrust.economy.tables.money import EconomyTables, IncomeTable

Factor = tuple[str, int]  # what multiplies income, and its percentage


@dataclass(frozen=True)
class Sum:
    amount: int
    working: str


def percent(amount: int | Fraction, rate: int) -> Fraction:
    return Fraction(amount * rate, 100)


def trimmed(amount: Fraction) -> Fraction:
    """To nine decimals, so that a root which ought to be whole does not round the wrong way."""
    return round(amount, 9)


@cache
def tech_factor(tech: int, table: IncomeTable) -> Fraction:
    # Decimal gives the same digits on every machine; a float's power need not.
    power = Decimal(tech) ** (Decimal(table.tech_power.numerator) / table.tech_power.denominator)
    return 1 + percent(Fraction(power), table.tech_percent)


def output(size: int, tech: int, scale: int, tables: EconomyTables, factors: Sequence[Factor] = ()) -> Fraction:
    """A month's, from colonies of this total size, before rounding."""
    plain = size * tables.income.per_size * scale * tech_factor(tech, tables.income)
    return plain * prod(Fraction(rate, 100) for _, rate in factors)


def income(size: int, tech: int, scale: int, tables: EconomyTables, factors: Sequence[Factor] = ()) -> Sum:
    working = f"{size} x {tables.income.per_size * scale} x {float(tech_factor(tech, tables.income)):.3f} (tech {tech})"
    working += "".join(f" x {rate / 100:g} ({name})" for name, rate in factors)
    return Sum(floor(trimmed(output(size, tech, scale, tables, factors))), working)


def upkeep(cost: int, tables: EconomyTables, *, in_full: bool) -> int:
    full = ceil(percent(cost, tables.upkeep.percent))
    return full if in_full else ceil(percent(full, tables.upkeep.peace_percent))


def repair(cost: int | Fraction, mended: int, whole: int, tables: EconomyTables) -> Sum:
    rate = tables.building.repair_percent
    amount = ceil(percent(Fraction(cost * mended, whole), rate))
    return Sum(amount, f"{float(cost):,g} x {mended:,}/{whole:,} x {rate}%")


def design_fee(cost: int, tables: EconomyTables) -> Sum:
    rate = tables.building.design_fee_percent
    return Sum(ceil(percent(cost, rate)), f"{rate}% of {cost:,}")


def scrap(cost: int, tables: EconomyTables) -> Sum:
    rate = tables.building.scrap_percent
    return Sum(floor(percent(cost, rate)), f"{rate}% of {cost:,}")
