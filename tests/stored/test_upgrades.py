"""A version that renames a stored field, with an upgrade and without."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass, field

import pytest

from fleetthrust.core.ruleset import part
from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign, Source
from ftbridge.history import export
from ftbridge.store import FILE_NAME, FORMAT, Store, database, upgrades
from tests import toy
from tests.toy import figures, hurt, refusal, result


@dataclass
class RenamedRealm:
    rival: str | None
    boxes_lost: int = 0
    guard_lost: int = 0
    out: bool = False

    hull_lost = property(lambda self: self.boxes_lost, lambda self, lost: setattr(self, "boxes_lost", lost))


@dataclass
class RenamedState:
    realms: dict[str, RenamedRealm]
    fights: dict[str, toy.Fight] = field(default_factory=dict)


class RenamedSetup(toy.DuelsSetup):
    def start(self, setup, ctx):
        return RenamedState({name: RenamedRealm(None) for name in super().start(setup, ctx).realms})


class RenamedDuels(toy.Duels):
    state_type = RenamedState
    setup = part(RenamedSetup)


def rename(game, setup):
    assert setup["rules"] == "duels"
    for realm in game["state"]["realms"].values():
        realm["boxes_lost"] = realm.pop("hull_lost")


@pytest.fixture
def renamed(duelling, monkeypatch):
    """The folder and the export that the earlier version left. Blue has lost 3 hull boxes."""
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 3))])
    duelling.set_rule("income", "70")
    text = Source("export.toml", duelling.export())
    monkeypatch.setitem(RULE_SETS, "duels", "tests.stored.test_upgrades:RenamedDuels")
    return duelling.folder, text


@pytest.fixture
def upgraded(renamed, monkeypatch):
    monkeypatch.setitem(upgrades.UPGRADES, FORMAT, {"game": rename})
    for module in (upgrades, database, export):
        monkeypatch.setattr(module, "FORMAT", FORMAT + 1)
    monkeypatch.setattr(database, "_SCHEMA", database._SCHEMA.replace(f"version = {FORMAT}", f"version = {FORMAT + 1}"))
    return renamed


def version(path):
    with closing(sqlite3.connect(path)) as opened:
        return opened.execute("PRAGMA user_version").fetchone()[0]


def test_an_unknown_key_is_refused_by_name_and_not_called_damage(renamed, tmp_path):
    folder, text = renamed
    for complaint in (
        refusal(lambda: Campaign.open(folder).status()),
        refusal(Campaign.open(folder).verify),
        refusal(Campaign.create, tmp_path / "copy", export=text),
    ):
        assert "state.realms.Red.hull_lost" in complaint
        assert "another version" in complaint
        assert "damaged" not in complaint


def test_looking_at_an_old_campaign_leaves_its_file_alone(upgraded):
    before = (upgraded[0] / FILE_NAME).read_bytes()
    campaign = Campaign.open(upgraded[0])
    assert (figures(campaign, "hull_lost")["Blue"], campaign.verify()) == (3, [])
    assert (campaign.folder / FILE_NAME).read_bytes() == before


def test_its_first_change_keeps_a_copy_and_its_past_can_be_amended_and_undone(upgraded):
    campaign = Campaign.open(upgraded[0])
    before = campaign.step
    campaign.submit_results([result("T1-1", "Red", hurt("Blue", 4))], amend=True)
    [kept] = campaign.folder.glob("backups/format-*")
    assert (version(kept), version(campaign.folder / FILE_NAME)) == (FORMAT, FORMAT + 1)
    with Store.reading(kept.parent, kept.name) as store:
        assert (store.last().number, store.flaws()) == (before, [])
    lost = []
    for _ in range(3):
        lost.append(figures(campaign, "hull_lost")["Blue"])
        campaign.undo()
    assert (lost, figures(campaign, "hull_lost")["Blue"], campaign.verify()) == ([4, 3, 3], 0, [])


def test_a_first_change_that_fails_leaves_the_old_format(upgraded, monkeypatch):
    campaign = Campaign.open(upgraded[0])
    with monkeypatch.context() as patch:
        patch.setattr(database, "packed", lambda record: open(campaign.folder))  # noqa: PTH123, SIM115
        assert "could not be saved" in refusal(campaign.set_rule, "income", "5")
    assert (version(campaign.folder / FILE_NAME), figures(campaign, "hull_lost")["Blue"]) == (FORMAT, 3)


def test_an_old_export_and_the_export_of_an_old_campaign_are_upgraded(upgraded, tmp_path):
    folder, text = upgraded
    for name, source in (("old", text), ("new", Source("new.toml", Campaign.open(folder).export()))):
        copy = Campaign.create(tmp_path / name, export=source)
        copy.undo()
        assert (figures(copy, "hull_lost")["Blue"], copy.verify()) == (3, [])
