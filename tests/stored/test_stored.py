"""Campaigns that earlier versions stored. If one fails, mend the code: these files are never made again."""

import json
import lzma
import os
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign, Source
from ftbridge.commands.change import load, snapshot_of
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.store import FILE_NAME, FORMAT, Store
from tests.cli.terminal import run
from tests.stored.make import EXPORT, HERE, SHOWN, STORE, main, shown

KEPT_IN = Path(os.environ.get("FTBRIDGE_STORED", HERE))
STORED = sorted(KEPT_IN.glob("format-*/*/"))
each_stored = pytest.mark.parametrize("stored", STORED, ids=[f"{each.parent.name}/{each.name}" for each in STORED])
# Figures that were shown wrongly at the time.
CORRECTED = {
    "format-1/fleet-thrust": [  # a side's points left out its three fighter groups, of 18, 18 and 36 points
        "shown.status.battles[0].sides[1].ft_points was 1050, and is 1122",
        "shown.status.battles[0].sides[1].ds_points was 63000, and is 67320",
    ],
}


def lost(recorded, now, at="shown"):
    """Whatever is gone or changed. New keys are allowed."""
    if isinstance(recorded, dict) and isinstance(now, dict):
        gone = [f"{at}.{key} is gone" for key in recorded if key not in now]
        return gone + [each for key in recorded if key in now for each in lost(recorded[key], now[key], f"{at}.{key}")]
    if isinstance(recorded, list) and isinstance(now, list) and len(recorded) == len(now):
        return [each for n, pair in enumerate(zip(recorded, now, strict=True)) for each in lost(*pair, f"{at}[{n}]")]
    return [] if recorded == now else [f"{at} was {recorded!r}, and is {now!r}"]


def check_whole(campaign, stored):
    differences = lost(json.loads((stored / SHOWN).read_text("utf-8")), shown(campaign))
    assert differences == CORRECTED.get(f"{stored.parent.name}/{stored.name}", [])
    assert campaign.verify() == []


def check_plays_on(campaign):
    turn = campaign.turn_number
    campaign.autoplay(1)
    assert campaign.turn_number > turn or campaign.winners is not None
    assert campaign.verify() == []


def test_every_rule_set_is_stored_in_this_format():
    assert {each.name for each in STORED if each.parent.name == f"format-{FORMAT}"} == set(RULE_SETS)


@each_stored
def test_a_stored_campaign_opens_whole_and_plays_on(stored, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(lzma.decompress((stored / STORE).read_bytes()))
    campaign = Campaign.open(tmp_path)
    check_whole(campaign, stored)
    for battle in campaign.pending:
        assert battle in pack_html(campaign.pack(battle))
    for empire in campaign.players:
        run("-C", tmp_path, "report", empire, "-o", report := tmp_path / "report.html")
        assert campaign.clock in report.read_text("utf-8")
    assert campaign.rolls() + campaign.events()
    check_whole(Campaign.create(tmp_path / "copy", export=Source("export.toml", campaign.export())), stored)

    before = campaign.status().data
    check_plays_on(campaign)
    campaign.undo()
    assert campaign.status().data == before
    campaign.undo()
    assert campaign.verify() == []


@each_stored
def test_a_stored_export_opens_whole_and_plays_on(stored, tmp_path):
    text = lzma.decompress((stored / EXPORT).read_bytes()).decode()
    campaign = Campaign.create(tmp_path, export=Source("export.toml", text))
    check_whole(campaign, stored)
    check_plays_on(campaign)


def as_stored(path):
    """Each step's game, straight from the file."""
    with closing(sqlite3.connect(path)) as database:
        rows = database.execute("SELECT snapshot FROM steps ORDER BY number").fetchall()
    return [json.loads(zlib.decompress(data)) for (data,) in rows]


@each_stored
def test_every_value_of_a_stored_state_survives_opening_and_saving(stored, tmp_path):
    (path := tmp_path / FILE_NAME).write_bytes(lzma.decompress((stored / STORE).read_bytes()))
    before, campaign = as_stored(path), Campaign.open(tmp_path)
    with Store.reading(tmp_path) as store:
        assert lost(before, [json.loads(snapshot_of(load(store, step))) for step in store.steps()]) == []
    for amount in (1, -1):
        campaign.adjust("money", {"empire": campaign.players[0], "amount": amount}, "there and back")
    assert lost(before[-1], as_stored(path)[-1]) == []


def test_a_change_or_a_loss_is_noticed_but_a_new_key_is_not():
    recorded = {"a": [{"b": 1, "c": 2}], "d": [1]}
    assert lost(recorded, {"a": [{"b": 1, "c": 2, "new": 3}], "d": [1]}) == []
    assert lost(recorded, {"a": [{"b": 5}], "d": []}) == [
        "shown.a[0].c is gone",
        "shown.a[0].b was 1, and is 5",
        "shown.d was [1], and is []",
    ]


def test_stored_campaigns_are_never_made_again(tmp_path):
    for rules in RULE_SETS:
        (tmp_path / rules).mkdir()
    with pytest.raises(SystemExit, match="never made again"):
        main([str(tmp_path)])
    assert not list(tmp_path.glob("*/*"))
