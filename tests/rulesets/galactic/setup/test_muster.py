import lzma

import pytest

from fleetthrust.rulesets.galactic import invariants, roster
from fleetthrust.rulesets.galactic.setup.muster import muster
from ftbridge import Campaign, Source
from ftbridge.store import FILE_NAME, Store
from tests.rulesets.galactic.support import (
    RED,
    Game,
)
from tests.stored.make import EXPORT, HERE, STORE


def treasuries(campaign):
    return [each["treasury"] for each in campaign.status().data["empires"]]


def test_a_ready_made_muster_gives_free_staff_and_a_fleet_that_can_jump():
    game = Game(muster="ready-made")
    game.leader("admiral"), game.leader("general")
    muster(game.war, "Red", game.ctx)
    free = {who: sum(e.count for e in game.war.forces.intake if e.what == who) for who in ("captain", "ace", "colonel")}
    assert free == {"captain": 4, "ace": 2, "colonel": 3}
    assert roster.cannot_jump(game.war, game.war.groups("Red", zone="orbit")[0]) is None
    assert list(invariants.faults(game.war)) == []


def test_each_team_starts_with_20000_and_only_its_free_staff(tmp_path):
    campaign = Campaign.create(tmp_path, sample="broken-diadem", seed="muster")
    assert treasuries(campaign) == [20_000, 20_000]
    assert [each["units"] for each in campaign.status().data["empires"]] == [5 + 4 + 5] * 2


@pytest.mark.parametrize("kept", [STORE, EXPORT])
def test_a_stored_campaign_keeps_its_fleets_and_its_history_and_builds_the_next_ones(kept, tmp_path):
    data = lzma.decompress((HERE / "format-1" / "galactic" / kept).read_bytes())
    if kept == STORE:
        (tmp_path / FILE_NAME).write_bytes(data)
        data = Campaign.open(tmp_path).export().encode()
    campaign = Campaign.create(tmp_path / "copy", export=Source("export.toml", data.decode()))
    assert campaign.view().state.forces.craft
    with Store.reading(campaign.folder) as store:
        assert all(store.snapshot(step) for step in store.steps())
    campaign.undo()
    for battle in campaign.pending:
        campaign.call_off(battle, "a test")
    campaign.adjust("verdict", {"team": RED}, "a test")
    while campaign.view().state.stage != "war":
        campaign.turn(absent="hold")
    assert (campaign.view().state.campaign, campaign.view().state.forces.craft) == (2, {})
    assert min(treasuries(campaign)) >= 20_000
