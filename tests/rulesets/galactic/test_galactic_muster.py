"""How a team comes by its first forces, in a new campaign and in a stored one."""

import lzma

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.orders.form import TeamOrders
from ftbridge import Campaign, Source
from ftbridge.store import FILE_NAME, Store
from ftbridge.store.upgrades import format_1
from tests.rulesets.galactic.galactic_series import BLUE, RED, begin, sample, war_of
from tests.stored.make import EXPORT, HERE, STORE


def treasuries(campaign):
    return [each["treasury"] for each in campaign.status().data["empires"]]


def test_each_team_starts_with_20000_and_only_its_free_staff(tmp_path):
    campaign = Campaign.create(tmp_path, sample="broken-diadem", seed="muster")
    assert treasuries(campaign) == [20_000, 20_000]
    assert [each["units"] for each in campaign.status().data["empires"]] == [5 + 4 + 5] * 2


@pytest.mark.parametrize("centres", [None, ["market"]])
def test_the_caretakers_draft_musters_a_fleet_with_captains_and_troops(centres):
    setup = sample(muster="built")
    if centres:
        setup["centres"] = [{"planet": name, "centres": centres} for name in ("Aurelmark", "Anvilgate")]
    runner = begin(setup)
    war = war_of(runner)
    assert {"build", "hire"} <= set(runner.caretaker_orders(Ask(RED)).orders)
    while war.state.hour <= 168:
        play_turn(runner, [BLUE])
    ships = [ship for fleet in war.fleets(RED) for ship in roster.ships_of(war, fleet)]
    assert {"governor", "infantry", "captain"} <= {who for ship in ships for who in roster.aboard(ship)}
    assert runner.game.balances[BLUE]["treasury"] == 20_000


def warnings(runner, **orders):
    return " ".join(runner.review(Ask(RED), checked(TeamOrders, {"empire": RED, **orders})).warnings)


def test_what_the_limits_will_take_is_warned_of():
    runner = begin(sample(muster="built") | {"centres": [{"planet": "Aurelmark", "centres": ["academy"]}]})
    war_of(runner).state.teams[BLUE].targets[1] = "Wildacre"
    assert "loses 1,200 GC" in warnings(runner)
    assert warnings(runner, hire=[{"who": "infantry", "at": "Aurelmark", "count": 440 - 14}]) == ""
    assert "441 units" in warnings(runner, hire=[{"who": "infantry", "at": "Aurelmark", "count": 441 - 14}])


def test_the_income_and_the_hour_shown_come_true():
    runner = begin(sample(muster="built"))
    runner.play(journal.Orders({"empire": RED, "build": [{"design": "Gannet Battlecruiser", "at": "Aurelmark"}]}))
    runner.play(journal.Turn(options={"hours": 1}))
    shown = runner.rules.reports.briefing(runner.view(RED), RED).figures
    runner.play(journal.Turn())
    assert runner.game.balances[RED]["treasury"] == shown["treasury"] + shown["income"]
    assert not runner.game.state.forces.craft
    runner.play(journal.Turn())
    assert (runner.game.state.hour, len(runner.game.state.forces.craft)) == (shown["works"][0]["due"], 1) == (336, 1)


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


def test_a_stored_house_rule_on_rounds_becomes_the_setting():
    stored = {"settings": {}, "tables": {"galactic-units": {"most_rounds": 12}}}
    format_1.rulebook(stored, {"rules": "galactic"})
    assert stored == {"settings": {"round-limit": 12}, "tables": {"galactic-units": {}}}
