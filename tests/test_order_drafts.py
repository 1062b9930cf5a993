"""Orders that are handed back to their owner."""

from fleetthrust.core.ruleset import Ask
from ftbridge.order_drafts import Entry, OrderList, as_orders, hand_back, handed_back, take_back
from ftbridge.store.side import Side

RED = Ask("Red")
SENT = {"empire": "Red", "turn": 1, "move": [{"unit": "First", "to": "Tarn"}]}
BUILD = {"design": "Cruiser", "at": "Forge"}


def listed(campaign):
    return OrderList(Side(campaign.folder), RED, 1, None)


def test_orders_handed_back_join_a_draft_and_leave_it_whole(gates):
    draft = listed(gates)
    draft.add(Entry("a", "build", BUILD, True))
    draft.save("a")
    for _ in range(2):
        hand_back(gates.folder, RED, 1, SENT, "A slip was undone.")
    assert as_orders(listed(gates).entries) == {"move": SENT["move"], "build": [BUILD]}
    (line,) = handed_back(gates.folder, None)
    assert "A slip was undone." in line
    assert (handed_back(gates.folder, "Red"), handed_back(gates.folder, "Blue")) == ([line], [])
    take_back(gates.folder, RED, 1, SENT)
    assert as_orders(listed(gates).entries) == {"build": [BUILD]}
    assert handed_back(gates.folder, None) == []
