from hypothesis import given, settings
from hypothesis import strategies as st

from fleetthrust.core.ledger import Ledger
from fleetthrust.economy.build_queue import Slip, lay_down, pay_for, room_used


def slip(id, cost, limit=None, room=None):
    return Slip(id, id, "Lance", cost, cost if room is None else room, limit=limit)


def test_a_small_hull_does_not_jump_the_queue_but_troops_need_no_room():
    slips = [slip("a", 600), slip("b", 600), slip("c", 100), slip("troops", 100, room=0)]
    lay_down(slips, 1000)
    assert [each.id for each in slips if each.laid_down] == ["a", "troops"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 500), st.none() | st.integers(50, 600), st.booleans()), max_size=7))
def test_every_order_is_paid_for_and_launched_within_the_yards_room(orders):
    slips = [slip(str(n), cost, limit, cost * is_ship) for n, (cost, limit, is_ship) in enumerate(orders)]
    balances, week = {"Red": {"treasury": 10_000}}, 1
    while slips:
        slips = [each for each in slips if each.ready != week]
        lay_down(slips, 500)
        assert room_used(slips) <= 500
        for each in slips:
            pay_for(each, "Red", "Forge", Ledger(balances, week), 2)
        week += 1
    assert balances["Red"]["treasury"] == 10_000 - sum(cost for cost, _, _ in orders)
