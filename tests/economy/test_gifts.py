import pytest

from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy import gifts
from fleetthrust.economy.orders import Gift
from fleetthrust.economy.polity import Present
from tests.economy.rulers import Plain, red_in_week


@pytest.mark.parametrize(("reserves", "takers"), [(True, ["Blue"]), (False, ["Blue", "Gold"])])
def test_a_second_offer_of_600_out_of_1000(reserves, takers):
    ruler = Plain()
    ruler.reserves_gifts, ruler.plans.gifts = reserves, {"Blue": Present(600)}
    gifts.offer(ruler, red_in_week(2), [Gift(to="Gold", money=600)], Problems())
    assert list(ruler.plans.gifts) == takers


def test_an_accepted_gift_is_paid_and_told_to_those_two_alone():
    red, blue, ctx = Plain(), Plain(name="Blue"), red_in_week(2).ctx
    red.plans.gifts, blue.plans.accepts = {"Blue": Present(600)}, ["Red"]
    gifts.exchange({"Red": red, "Blue": blue, "Gold": Plain(name="Gold")}, ctx)
    assert [ctx.ledger.balance(name) for name in ("Red", "Blue")] == [400, 600]
    told = [(each.kind, each.empires, each.about) for each in ctx.events]
    assert told == [(News.GIFT, ("Red", "Blue"), {"empire": "Red", "other": "Blue"})]
