"""The sums for missed payments, early launches, upgrades, colonies, yards, devices and dismantling."""

from fractions import Fraction
from math import ceil, floor

from fleetthrust.economy.prices import Sum, percent
from fleetthrust.economy.tables.works import WorksTables


def minimum_payment(cost: int, tables: WorksTables) -> int:
    return ceil(percent(cost, tables.minimum_payment_percent))


def missed_payment(cost: int, paid: int, tables: WorksTables, *, of_cost: bool) -> Sum:
    """What comes off the sum paid for a ship that was not given its minimum in a month."""
    rate, whole = tables.missed_payment_percent, cost if of_cost else paid
    return Sum(min(paid, ceil(percent(whole, rate))), f"{rate}% of {'its cost of' if of_cost else 'the'} {whole:,}")


def least_to_launch(cost: int, tables: WorksTables) -> int:
    return ceil(percent(cost, tables.early_launch_percent))


def endurance_at_launch(endurance: int, paid: int, cost: int) -> int:
    return max(1, endurance * paid // cost)


def finishing(cost: int, missing: int, endurance: int) -> Sum:
    """What was never built costs its full share."""
    return Sum(ceil(Fraction(cost * missing, endurance)), f"{cost:,} x {missing}/{endurance} never built")


def upgrade(old: int, new: int, tables: WorksTables) -> Sum:
    """Below nothing, it is a refund."""
    rate = tables.upgrade_percent
    return Sum(ceil(new - old + percent(new, rate)), f"{new:,} - {old:,} + {rate}% of {new:,}")


def colony(size: int, tables: WorksTables, scale: int = 1) -> Sum:
    """To found one, at size 1, or to grow one to this size from the size below."""
    each = tables.colony_per_size * scale
    return Sum(each * size, f"{each:,} x size {size}")


def capacity(rating: int, tables: WorksTables) -> Sum:
    return Sum(ceil(Fraction(rating, tables.capacity_per_point)), f"{rating:,} capacity / {tables.capacity_per_point}")


def device(name: str, tables: WorksTables, rating: int = 1, scale: int = 1) -> Sum:
    """Only capitals are scaled."""
    each = getattr(tables.devices, name.replace("-", "_")).cost * (scale if name.endswith("capital") else 1)
    return Sum(each * rating, f"{rating:,} x {each:,}")


def tech_needed(name: str, tables: WorksTables) -> int:
    return int(getattr(tables.devices, name.replace("-", "_")).tech)


def dismantling(worth: int, recovered: int, rating: int, tables: WorksTables) -> Sum:
    """A month's return from a base whose scrap value is `worth`."""
    rate = tables.dismantling_rate
    return Sum(
        max(0, min(worth - recovered, rating * rate)), f"builders' rating {rating:,} x {rate}, up to {worth:,} in all"
    )


def endurance_dismantled(endurance: int, worth: int, recovered: int) -> int:
    return floor(Fraction(endurance * recovered, worth))
