import shutil

import pytest

from fleetthrust.core.problems import Refused
from ftbridge import Campaign
from ftbridge.store import FILE_NAME
from ftbridge.store.backups import backups


@pytest.fixture
def campaign(tmp_path):
    return Campaign.create(tmp_path, players=["Red", "Blue"], seed="backups")


def test_the_last_five_turns_are_kept(campaign):
    for _ in range(7):
        campaign.turn()
    assert [path.name.split("-")[1] for path in backups(campaign.folder)] == ["4", "5", "6", "7", "8"]


def test_a_damaged_campaign_names_the_backup_that_brings_it_back(campaign):
    campaign.autoplay(2)
    before, newest = campaign.status().data, backups(campaign.folder)[-1]
    (campaign.folder / FILE_NAME).write_bytes(b"")
    with pytest.raises(Refused, match=newest.name):
        Campaign.open(campaign.folder)
    shutil.copy(newest, campaign.folder / FILE_NAME)
    restored = Campaign.open(campaign.folder)
    assert (restored.status().data, restored.verify()) == (before, [])


def test_a_backup_that_fails_is_loud_and_loses_no_turn(campaign):
    (campaign.folder / "backups").write_text("a file in the way")
    [warning] = campaign.turn().warnings
    assert "backup could not be written" in warning
    assert Campaign.open(campaign.folder).turn_number == 2
