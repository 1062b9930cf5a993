"""Conversions with their working: FT and DSII points, table inches and cm, hexes and AU, weeks and hours."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal

from fleetthrust.core.forms.base import LARGEST_NUMBER
from fleetthrust.core.forms.names import fold_key, nearest
from fleetthrust.core.problems import Problem, Refused

CM_PER_MU = 2.54  # an MU is an inch
MOST_DECIMALS = 6
LONGEST_TEXT = 60


@dataclass(frozen=True)
class _Measure:
    becomes: str
    in_pint: str
    one: str  # as an answer is written
    many: str
    spellings: tuple[str, ...]


_MEASURES = {
    "FT": _Measure("DS", "ft_point", "FT point", "FT points", ("FT", "Full Thrust", "FTFB")),
    "DS": _Measure("FT", "ds_point", "DSII point", "DSII points", ("DS", "DSII", "DS2", "Dirtside", "Dirtside II")),
    "inches": _Measure("cm", "inch", "inch", "inches", ("inches", "inch", "in", "MU", '"')),
    "cm": _Measure("inches", "cm", "cm", "cm", ("cm", "centimetres", "centimetre", "centimeters", "centimeter")),
    "hexes": _Measure("AU", "hex", "hex", "hexes", ("hexes", "hex")),
    "AU": _Measure("hexes", "au", "AU", "AU", ("AU",)),
    "weeks": _Measure("hours", "week", "week", "weeks", ("weeks", "week")),
    "hours": _Measure("weeks", "hour", "hour", "hours", ("hours", "hour", "hrs", "h")),
}
_SPELLINGS = {spelling: unit for unit, measure in _MEASURES.items() for spelling in measure.spellings}
_BEFORE_THE_SUM = {"FT": "FT", "DS": "DSII"}  # "points" is said once, with the answer
_EXAMPLE = 'Give an amount and its unit, such as "100 FT" or "6,000 DS".'


@dataclass(frozen=True)
class Conversion:
    amount: Fraction
    unit: str  # "FT", "DS", "inches", "cm", "hexes", "AU", "weeks" or "hours"
    result: Fraction
    result_unit: str
    working: str  # "100 FT x 60 = 6,000 DSII points"


def convert(typed: str, ds_per_ft: int) -> Conversion:
    """What someone typed, such as `100 FT`, in the other unit of its pair."""
    # pint never sees the text: it reads `1,5 FT` as 15, and hangs on `9**9**9`.
    text = " ".join(typed.split())
    if len(text) > LONGEST_TEXT:
        raise Refused(f"That is too long to be one amount. {_EXAMPLE}")
    parts = re.fullmatch(r"([+-]?[0-9.,][0-9., ]*)(\D*2?\D*)", text)
    if not parts:
        raise Refused(f'"{text}" cannot be converted. {_EXAMPLE}')
    amount, unit = _amount(parts[1].strip()), _unit(parts[2].strip())
    if isinstance(amount, Problem) or isinstance(unit, Problem):
        raise Refused(each for each in (amount, unit) if isinstance(each, Problem))
    return _conversion(amount, unit, ds_per_ft)


def exchange(amount: Fraction | int, unit: Literal["FT", "DS"], ds_per_ft: int) -> Conversion:
    """Points of one game in those of the other."""
    return _conversion(Fraction(amount), unit, ds_per_ft)


def figure(number: Fraction, decimals: int = 2) -> str:
    """`6,000` or `2.5`; halves are rounded up, and a rounded figure says so: `about 16.67`."""
    scaled = abs(number) * 10**decimals
    whole, part = divmod(math.floor(scaled + Fraction(1, 2)), 10**decimals)
    digits = f"{whole:,}.{part:0{decimals}}".rstrip("0").rstrip(".")
    return f"{'' if scaled.denominator == 1 else 'about '}{'-' if number < 0 else ''}{digits}"


def _amount(text: str) -> Fraction | Problem:
    digits = text.removeprefix("+")
    if digits.startswith("-"):
        return Problem(f"The amount {text} is below zero. Leave out the minus sign.")
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):  # a thousand to half of Europe
        plain = digits.replace(".", "")
        return Problem(f'"{text}" could be read in two ways. Write {plain} for the thousands, or else {digits}0.')
    if not re.fullmatch(r"([1-9]\d{0,2}((,\d{3})+|( \d{3})+)|\d+)(\.\d+)?|\.\d+", digits):
        return Problem(f'"{text}" is not clear as a number. Write 1.5 for one and a half, and 1500 or 1,500 for more.')
    if len(digits.partition(".")[2]) > MOST_DECIMALS:
        return Problem(f"The amount {text} has more than {MOST_DECIMALS} decimal places.")
    amount = Fraction(digits.replace(",", "").replace(" ", ""))
    if amount > LARGEST_NUMBER:
        return Problem(f"The amount {text} is too large: the most is {LARGEST_NUMBER:,}.")
    return amount


def _unit(text: str) -> str | Problem:
    word = re.sub(r"(points?|pts?)\.?$", "", fold_key(text))
    if not word:
        return Problem(f"It does not say what the amount is in. {_EXAMPLE}")
    for spelling, unit in _SPELLINGS.items():
        if fold_key(spelling) == word:
            return unit
    known = "FT and DS points, inches and cm, hexes and AU, weeks and hours"
    return Problem(f'There is no unit called "{text}": it converts {known}.', (), nearest(word, _SPELLINGS), text)


def _conversion(amount: Fraction, unit: str, ds_per_ft: int) -> Conversion:
    given = _MEASURES[unit]
    wanted = _MEASURES[given.becomes]
    quantity = _registry(ds_per_ft).Quantity
    result, rate = (Fraction(quantity(each, given.in_pint).m_as(wanted.in_pint)) for each in (amount, Fraction(1)))
    step = f"/ {figure(1 / rate)}" if rate < 1 or unit == "DS" else f"x {figure(rate)}"
    # A typed amount is shown in full, and a fleet's value, which may recur, to two places.
    shown = figure(amount, MOST_DECIMALS if (amount * 10**MOST_DECIMALS).denominator == 1 else 2)
    before = _BEFORE_THE_SUM.get(unit, given.one if amount == 1 else given.many)
    answer = f"{figure(result)} {wanted.one if result == 1 else wanted.many}"
    return Conversion(amount, unit, result, given.becomes, f"{shown} {before} {step} = {answer}")


@lru_cache(maxsize=16)
def _registry(ds_per_ft: int) -> Any:
    import pint  # here, since importing it takes longer than most commands do

    registry: Any = pint.UnitRegistry(None, non_int_type=Fraction)
    for definition in (
        "ds_point = [points]",
        f"ft_point = {ds_per_ft:d} * ds_point",
        "cm = [table]",
        f"inch = {CM_PER_MU} * cm",
        "au = [space]",
        "hex = 5 * au",
        "hour = [time]",
        "week = 168 * hour",
    ):
        registry.define(definition)
    return registry
