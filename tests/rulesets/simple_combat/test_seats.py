"""All that a player uses still works after an empire has gone and another has come."""

import pytest

from ftbridge import Campaign
from tests.rulesets.galactic.support import assert_all_works


@pytest.mark.parametrize(("sample", "leaver"), [("five-lanterns", "Margravate"), ("verdant-march", "Iron Host")])
def test_a_newcomer_takes_the_place_of_a_disbanded_empire(tmp_path, sample, leaver):
    campaign = Campaign.create(tmp_path / "war", sample=sample, seed="seats")
    campaign.autoplay(8)
    campaign.leave(leaver, disband=True)
    assert_all_works(campaign, tmp_path / "after leaving")
    campaign.join("Fire & Fury <II>", new=True)
    campaign.autoplay(2)
    assert (leaver in campaign.empires, "Fire & Fury <II>" in campaign.players) == (False, True)
    assert_all_works(campaign, tmp_path / "after joining")


@pytest.mark.parametrize("sample", ["five-lanterns", "verdant-march"])
def test_a_player_is_never_kept_waiting_by_the_caretaker_s_volleys(tmp_path, sample):
    campaign = Campaign.create(tmp_path, sample=sample, seed="solo", settings={"combat": "by-hand"})
    player, *others = campaign.players
    for other in others:
        campaign.leave(other)
    for _ in range(12):
        assert [ask.empire for ask in campaign.waiting] == [player]
        campaign.turn(absent="auto")
    assert campaign.verify() == []
