"""The exchange between Full Thrust and Dirtside II points. `rate` is DSII points to one FT point."""

import math
from fractions import Fraction


def to_ft(ds: int | Fraction, rate: int) -> Fraction:
    return Fraction(ds, rate)


def to_ds(ft: int | Fraction, rate: int) -> Fraction:
    return Fraction(ft) * rate


def cost_in_ft(ds: int | Fraction, rate: int) -> int:
    """Money charged is rounded up once, at the end: add up the DSII points first."""
    return math.ceil(to_ft(ds, rate))
