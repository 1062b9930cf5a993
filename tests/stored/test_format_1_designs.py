"""Format 1's tables have no later systems, and its hangars came empty."""

import lzma

import pytest

from ftbridge import Campaign, Source
from ftbridge.store import FILE_NAME
from ftbridge.store.upgrades import format_1
from tests.stored.make import HERE, STORE

WARDEN = """
name = "Old Warden"
class = "Heavy Cruiser"
mass = 100
hull = 30
hull_rows = 5
armour = [8, 4]
thrust = 2
systems = ["k-gun-3 F", "hangar"]
fighters = ["heavy interceptor"]
"""


@pytest.mark.parametrize("rules", ["fleet-thrust", "conquest"])
def test_an_old_campaign_takes_a_design_with_later_systems(rules, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(lzma.decompress((HERE / "format-1" / rules / STORE).read_bytes()))
    Campaign.open(tmp_path).import_designs([Source("warden.toml", WARDEN)], book=True)
    Campaign.open(tmp_path).set_rule("full-thrust.systems.mkp.points_per_mass", "5")
    campaign = Campaign.open(tmp_path)
    made = campaign.designs()["Old Warden"]
    assert (made.points, made.fighter_points) == (100 + 45 + 16 + 16 + 20 + 20 + 20 + 27, 36)
    assert (made.size_class, made.hull_rows, made.armour_layers) == ("heavy cruiser", [6] * 5, [8, 4])
    assert campaign.verify() == []


def test_a_carrier_that_was_stored_empty_stays_empty():
    def designs():
        return {"systems": ["2 x hangar"]}, {"systems": ["hangar"], "fighters": ["fast"]}, {"systems": ["pds"]}

    setup, started, imported, typed = {"rules": "fleet-thrust"}, designs(), designs(), designs()
    entries = [{"kind": "start", "setup": {"designs": started}}]
    entries += [{"kind": "adjust", "what": "new-design", "change": each} for each in imported]
    format_1.entries(entries, setup)
    format_1.game({"state": {"blueprints": dict(zip("abc", typed, strict=True)), "empires": {}}}, setup)
    for stored in (started, imported, typed):
        assert [each.get("fighters") for each in stored] == [[], ["fast"], None]
