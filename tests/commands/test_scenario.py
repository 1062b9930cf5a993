"""The referee chooses another scenario."""

import json

import pytest
import tomli_w

from fleetthrust.core.battle.results import ResultForm
from ftbridge import Campaign, Source
from ftbridge.commands.claims import BattleResult
from tests.cli.terminal import run
from tests.rulesets.fleet_thrust.missions import over_haven
from tests.toy import refusal, result


def begun(folder, **settings):
    campaign = Campaign.create(folder, setup=Source("setup.toml", tomli_w.dumps(over_haven(**settings))))
    campaign.turn()
    return campaign


@pytest.fixture
def war(tmp_path):
    return begun(tmp_path / "war")


def another(war, battle="T1-1"):
    offer = war.scenarios(battle).data
    return next(each["id"] for each in offer["fits"] if each["id"] != offer["scenario"])


def scenario(war, battle="T1-1"):
    return Campaign.open(war.folder).battle(battle).plan.scenario


def test_it_lists_chooses_and_can_be_undone(war):
    drawn, wanted = scenario(war), another(war)
    assert json.loads(run("-C", war.folder, "scenario", "t1-1", "--json").stdout)["scenario"] == drawn
    run("-C", war.folder, "scenario", "t1-1", wanted.upper())
    assert scenario(war) == wanted
    Campaign.open(war.folder).undo()
    assert scenario(war) == drawn


def test_it_refuses_what_does_not_fit_and_a_battle_that_is_over(war):
    assert "forced-landing" in refusal(war.choose_scenario, "T1-1", "forced-landing")
    assert "already has" in refusal(war.choose_scenario, "T1-1", scenario(war))
    assert "T9-9" in refusal(war.scenarios, "T9-9")
    wanted = another(war)
    war.resolve(["T1-1"])
    assert "already settled" in refusal(war.choose_scenario, "T1-1", wanted)


def test_a_plain_battle_has_none(tmp_path):
    assert "plain" in refusal(begun(tmp_path / "war", scenarios="plain").scenarios, "T1-1")


def test_it_is_refused_while_a_played_result_waits(war):
    BattleResult(war, "T1-1").send(ResultForm(battle="T1-1", held_by="Red"), BattleResult(war, "T1-1").seen, "Red")
    assert "was played" in refusal(war.choose_scenario, "T1-1", another(war))


def test_the_choice_outlasts_amending_and_export(war, tmp_path):
    war.submit_results([result("T1-1", "nobody")])
    war.turn()
    war.turn()
    wanted = another(war, "T2-1")
    war.choose_scenario("T2-1", wanted)
    war.submit_results([result("T1-1", "nobody", 'ships = [{name = "Lance 1", hull_lost = 1}]')], amend=True)
    copy = Campaign.create(tmp_path / "copy", export=Source("war.toml", war.export()))
    assert scenario(war, "T2-1") == scenario(copy, "T2-1") == wanted


def test_a_choice_for_a_battle_that_an_amendment_does_away_with_is_dropped(war):
    war.submit_results([result("T1-1", "nobody")])
    war.turn()
    war.turn()
    war.choose_scenario("T2-1", another(war, "T2-1"))
    done = war.submit_results([result("T1-1", "Blue")], amend=True)
    assert (war.pending, any("chose for T2-1" in line for line in done.lines)) == ([], True)
