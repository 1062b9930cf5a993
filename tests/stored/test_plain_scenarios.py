"""A Fleet Thrust campaign that was stored before missions plays on without them."""

import lzma

import pytest

from ftbridge import Campaign, Source
from ftbridge.store import FILE_NAME
from tests.playing import play_to_a_battle
from tests.stored.make import EXPORT, HERE, STORE

OLD = HERE / "format-1" / "fleet-thrust"


def from_its_file(folder):
    (folder / FILE_NAME).write_bytes(lzma.decompress((OLD / STORE).read_bytes()))
    return Campaign.open(folder)


def from_its_export(folder):
    text = lzma.decompress((OLD / EXPORT).read_bytes()).decode()
    return Campaign.create(folder, export=Source("export.toml", text))


@pytest.mark.parametrize("opened", [from_its_file, from_its_export])
def test_its_battles_stay_plain_until_the_referee_asks_for_missions(opened, tmp_path):
    campaign = opened(tmp_path)
    campaign.autoplay(1)
    assert play_to_a_battle(campaign)
    assert {(each.plan, each.kind == "side") for each in campaign.battles()} == {(None, False)}
    campaign.set_rule("scenarios", "missions")
    plans = []
    while not any(plans) and campaign.winners is None:
        campaign.resolve(all=True)
        play_to_a_battle(campaign)
        plans = [each.plan for each in campaign.battles()]
    assert any(plans)


def test_an_old_export_starts_plain(tmp_path):
    settings = from_its_export(tmp_path).starting_setup()["settings"]
    assert (settings["scenarios"], settings["side-games"]) == ("plain", False)
