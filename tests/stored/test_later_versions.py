"""A version that needs a figure, a setting and a state field that the campaign was stored without."""

from dataclasses import dataclass, field

import pytest
from pydantic import Field

from fleetthrust.core.ruleset import part
from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign, Source
from ftbridge.bundled_files import read_tables
from ftbridge.commands import change
from tests import toy
from tests.toy import figures, hurt, result


@dataclass
class Tolls:
    gate: int


@dataclass
class LaterGround(toy.GroundTables):
    bridge_toll: int = field(kw_only=True)


@dataclass
class LaterTables:
    dirtside: LaterGround
    tolls: Tolls


@dataclass
class LaterState(toy.DuelState):
    comets: list[str] = field(default_factory=list)


class LaterSettings(toy.DuelSettings):
    comets: bool = Field(False, description="Whether there are any.")


class LaterSetup(toy.DuelsSetup):
    def start(self, setup, ctx):
        return LaterState(**vars(super().start(setup, ctx)))


class LaterDuels(toy.Duels):
    tables_type, state_type, settings_form = LaterTables, LaterState, LaterSettings
    setup = part(LaterSetup)


@pytest.fixture
def old(duelling, monkeypatch):
    """The campaign as the later version opens it, and the earlier one's export."""
    duelling.submit_results([result("T1-1", "Red")])
    duelling.set_rule("dirtside.brigades.regular.points", "6100")
    export, bundled = duelling.export(), read_tables(["dirtside"]) | {"tolls": {"gate": 3}}
    bundled["dirtside"]["bridge_toll"] = 5
    bundled["dirtside"]["brigades"]["marine"] = bundled["dirtside"]["brigades"]["elite"]
    monkeypatch.setitem(RULE_SETS, "duels", "tests.stored.test_later_versions:LaterDuels")
    monkeypatch.setattr(change, "read_tables", lambda names: bundled)
    return Campaign.open(duelling.folder), export


def test_it_gets_the_figures_that_it_lacks_and_keeps_its_own(old):
    tables = old[0].rule_set.tables
    assert (tables.tolls.gate, tables.dirtside.bridge_toll, tables.dirtside.brigades["regular"].points) == (3, 5, 6100)
    assert "marine" not in tables.dirtside.brigades


def test_the_new_rules_can_be_changed_and_its_past_amended(old):
    campaign, _ = old
    assert campaign.set_rule("tolls.gate", "4").summary == "House rule: tolls.gate changes from 3 to 4."
    assert campaign.set_rule("comets", "true").changed
    campaign.submit_results([result("T1-1", "Red", hurt("Blue", 2))], amend=True)
    assert (figures(campaign, "hull_lost")["Blue"], campaign.verify()) == (2, [])


def test_its_old_export_can_still_be_undone_to_the_start(old, tmp_path):
    copy = Campaign.create(tmp_path / "copy", export=Source("export.toml", old[1]))
    for _ in range(5):
        copy.undo()
    assert "nothing to undo" in toy.refusal(copy.undo)
    assert copy.verify() == []
