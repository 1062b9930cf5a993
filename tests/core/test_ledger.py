import pytest

from fleetthrust.core.ledger import OUTSIDE, Ledger, Posting, balances_of, unspent


@pytest.fixture
def ledger():
    ledger = Ledger({}, 1)
    ledger.earn("Red", 100, "income", "tolls")
    return ledger


def test_what_leaves_one_purse_enters_another(ledger):
    ledger.pay("Red", 30, "upkeep", "")
    ledger.post(Posting(1, "gift", 20, "Red", "Blue", ""))
    expected = {OUTSIDE: {"treasury": -70}, "Red": {"treasury": 50}, "Blue": {"treasury": 20}}
    assert ledger.balances == balances_of(ledger.log) == expected
    assert [posting.amount_for("Red") for posting in ledger.log] == [100, -30, -20]


def test_money_set_aside_is_still_unspent(ledger):
    ledger.post(Posting(1, "budget", 40, "Red", "Red", "", to_purse="yard"))
    assert (ledger.balance("Red"), ledger.balance("Red", "yard"), unspent(ledger.balances, "Red")) == (60, 40, 100)
    assert ledger.log[-1].amount_for("Red") == 0


@pytest.mark.parametrize(("amount", "purse"), [(101, "treasury"), (-1, "treasury"), (1, "yard")])
def test_an_overdraft_or_a_negative_payment_is_never_posted(ledger, amount, purse):
    with pytest.raises(ValueError, match="cannot post"):
        ledger.pay("Red", amount, "upkeep", "", purse)
    assert (ledger.balance("Red"), len(ledger.log)) == (100, 1)


def test_nothing_paid_leaves_no_line(ledger):
    ledger.pay("Red", 0, "upkeep", "")
    assert len(ledger.log) == 1
