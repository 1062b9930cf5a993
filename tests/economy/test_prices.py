import pytest
from pydantic import TypeAdapter

from fleetthrust.core.ledger import Ledger
from fleetthrust.economy import prices
from fleetthrust.economy.tables.money import EconomyTables
from fleetthrust.economy.upkeep import Bill, pay_bills, wasted
from tests.support import table

TABLES = TypeAdapter(EconomyTables).validate_python(table("lightyear"))


def test_income_of_size_20_by_tech_level():
    assert [prices.income(20, tech, 1, TABLES).amount for tech in range(1, 8)] == [220, 245, 274, 305, 337, 371, 406]


def test_the_hex_map_multiplies_income_by_ten_before_rounding():
    assert prices.income(20, 3, 10, TABLES) == prices.Sum(2747, "20 x 100 x 1.374 (tech 3)")


@pytest.mark.parametrize(("cost", "full", "peace"), [(172, 18, 9), (406, 41, 21), (100, 10, 5), (1, 1, 1)])
def test_upkeep_is_rounded_up_then_halved_and_rounded_up(cost, full, peace):
    assert (prices.upkeep(cost, TABLES, in_full=True), prices.upkeep(cost, TABLES, in_full=False)) == (full, peace)


@pytest.mark.parametrize(("cost", "mended", "whole", "bill"), [(172, 3, 7, 37), (406, 10, 36, 57), (100, 5, 10, 25)])
def test_repair_is_half_the_cost_of_what_is_mended(cost, mended, whole, bill):
    assert prices.repair(cost, mended, whole, TABLES).amount == bill


def test_a_fee_rounds_up_and_scrap_down():
    assert prices.design_fee(172, TABLES).amount == 26
    assert [prices.scrap(cost, TABLES).amount for cost in (172, 173)] == [86, 86]


def test_bills_are_paid_whole_and_in_order_and_a_smaller_one_may_take_what_is_left():
    ledger = Ledger({"Red": {"treasury": 30}}, 1)
    bills = [Bill(unit, "Fleet", amount, unit) for unit, amount in (("a", 20), ("b", 15), ("c", 9), ("d", 2))]
    assert [bill.unit for bill in pay_bills("Red", bills, ledger)] == ["b", "d"]
    assert [(each.amount, each.note) for each in ledger.log] == [(29, "Fleet: 20 (a) + 9 (c)")]


@pytest.mark.parametrize(("left", "after"), [(9, 8), (6, 5), (5, 5), (2, 2)])
def test_an_unpaid_unit_never_wastes_below_half(left, after):
    assert wasted(left, 9, 1, TABLES) == after
