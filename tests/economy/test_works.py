import pytest
from pydantic import TypeAdapter

from fleetthrust.economy import works
from fleetthrust.economy.tables.works import WorksTables
from tests.support import table

TABLES = TypeAdapter(WorksTables).validate_python(table("lightyear-works"))


def test_an_upgrade_costs_the_difference_and_a_tenth_of_the_new_design():
    assert (works.upgrade(172, 253, TABLES).amount, works.upgrade(253, 172, TABLES).amount) == (107, -63)


@pytest.mark.parametrize(("paid", "of_cost", "left"), [(240, True, 210), (240, False, 216), (20, True, 0)])
def test_a_month_skipped(paid, of_cost, left):
    assert paid - works.missed_payment(300, paid, TABLES, of_cost=of_cost).amount == left


def test_an_early_launch_has_the_share_paid_and_at_least_one():
    assert (works.endurance_at_launch(7, 240, 300), works.endurance_at_launch(1, 150, 300)) == (5, 1)


def test_an_800_base_scrapped_by_rating_50_gives_200_twice():
    assert [works.dismantling(400, had, 50, TABLES).amount for had in (0, 200, 400)] == [200, 200, 0]


def test_a_colony_from_nothing_to_size_five():
    assert sum(works.colony(size, TABLES).amount for size in range(1, 6)) == 750


def test_only_capitals_are_scaled():
    names = ("sensors", "gate", "sector-capital", "imperial-capital")
    assert [works.device(name, TABLES, scale=10).amount for name in names] == [50, 50, 2000, 4000]
