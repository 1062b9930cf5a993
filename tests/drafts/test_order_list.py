"""Orders that are handed back to their owner, and changes that were never sent."""

import tomllib

import pytest
import tomli_w

from fleetthrust.core.ruleset import Ask
from ftbridge import Campaign
from ftbridge.drafts.entries import Entry, as_orders, digest
from ftbridge.drafts.order_list import hand_back, handed_back, take_back
from ftbridge.drafts.unsent import left_unsent, order_list
from ftbridge.order_fields import as_source
from ftbridge.store.side import Side
from tests.cli.terminal import Club

CONCORD, WHY = Ask("Concord"), "A slip was undone."
MOVE, OTHER_MOVE = ({"unit": "Concord Home Fleet", "to": place} for place in ("Tallow", "Hearth"))
BUILD = {"design": "Shrike", "at": "Beacon"}


@pytest.fixture
def reach(tmp_path):
    return Campaign.create(tmp_path / "reach", sample="ember-reach", seed="reach")


def add(campaign, order, value):
    draft = order_list(campaign, CONCORD)
    draft.add(Entry(digest(value), order, value, True))
    draft.save("press")


def submit(campaign, **orders):
    return campaign.submit_orders([as_source(CONCORD, campaign.turn_number, orders)])


def listed(campaign):
    return as_orders(order_list(campaign, CONCORD).entries)


def unsent(campaign):
    return [each.entry.value for each in left_unsent(campaign, "Concord")]


def test_orders_handed_back_join_a_draft_and_leave_it_whole(reach):
    add(reach, "build", BUILD)
    for _ in range(2):
        hand_back(reach.folder, CONCORD, 1, {"empire": "Concord", "move": [MOVE]}, WHY)
    assert listed(reach) == {"move": [MOVE], "build": [BUILD]}
    (line,) = handed_back(reach.folder, None)
    assert WHY in line
    assert (handed_back(reach.folder, "Concord"), handed_back(reach.folder, "Marches")) == ([line], [])
    take_back(reach.folder, CONCORD, 1, {"move": [MOVE]})
    assert listed(reach) == {"build": [BUILD]}
    assert handed_back(reach.folder, None) == []


def test_of_two_sets_undone_in_turn_the_one_sent_last_stands(reach):
    hand_back(reach.folder, CONCORD, 1, {"move": [MOVE]}, WHY)
    hand_back(reach.folder, CONCORD, 1, {"move": [OTHER_MOVE], "build": [BUILD]}, WHY)
    assert listed(reach) == {"move": [MOVE], "build": [BUILD]}
    assert [each.value for each in order_list(reach, CONCORD).outranked] == [OTHER_MOVE]


def test_orders_handed_back_for_a_later_turn_wait_for_it(reach):
    hand_back(reach.folder, CONCORD, 2, {"move": [MOVE]}, WHY)
    assert (listed(reach), unsent(reach), len(handed_back(reach.folder, None))) == ({}, [MOVE], 1)
    reach.turn()
    assert (listed(reach), unsent(reach), len(handed_back(reach.folder, None))) == ({"move": [MOVE]}, [], 1)
    reach.turn()
    assert (listed(reach), unsent(reach), len(handed_back(reach.folder, None))) == ({}, [MOVE], 0)


def test_what_later_orders_leave_out_is_named_and_kept(reach):
    hand_back(reach.folder, CONCORD, 1, {"move": [MOVE], "build": [BUILD]}, WHY)
    assert [each for each in submit(reach, move=[MOVE]).warnings if "Shrike" in each]
    assert (listed(reach), unsent(reach), handed_back(reach.folder, None)) == ({"move": [MOVE]}, [BUILD], [])


def test_a_draft_sent_by_another_route_is_not_called_unsent(reach):
    add(reach, "move", MOVE)
    submit(reach, move=[MOVE])
    reach.turn()
    assert unsent(reach) == []


def test_a_list_stored_with_only_the_ids_of_its_removals_still_tells_of_them(reach):
    added = [{"id": "a", "order": "build", "value": BUILD, "listed": True, "sent": False}]
    stored = {"turn": 1, "ask": "orders", "added": added, "removed": ["f-1"], "base": ["f-1"], "presses": ["a"]}
    Side(reach.folder).put(f"orders/{digest('Concord')}/1/orders", stored)
    assert listed(reach) == {"build": [BUILD]}
    reach.turn()
    assert [each.removal for each in left_unsent(reach, "Concord")] == [False, True]


def test_orders_are_taken_though_the_file_of_drafts_is_damaged(reach):
    Side(reach.folder).path.write_text("not a database " * 20)
    assert [each for each in submit(reach, move=[MOVE]).warnings if "damaged" in each]
    assert reach.handed_in(CONCORD)["move"] == [MOVE]


def test_the_template_gives_back_what_was_handed_back(tmp_path):
    club = Club(tmp_path / "club", "--sample", "ember-reach")
    misfit = {"unit": "Lost Fleet"}
    hand_back(club.folder, CONCORD, 1, {"move": [MOVE], "train": [misfit], "seat": "Beacon"}, WHY)
    given = club.run("orders", "template", "Concord")
    assert WHY in given.stderr
    orders = tomllib.loads(given.stdout)
    assert orders == {"empire": "Concord", "turn": 1, "seat": "Beacon", "move": [MOVE], "train": [misfit]}
    club.run("orders", "submit", "-", answers=[tomli_w.dumps({"empire": "Concord", "move": [MOVE]})])
    assert handed_back(club.folder, None) == []
    again = club.run("orders", "template", "Concord").stdout
    assert '# unit = "Lost Fleet"' in again
    assert tomllib.loads(again) == {"empire": "Concord", "turn": 1}
