"""What holds for every rule set in the registry."""

import re

import pytest

from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign
from ftbridge.intake import Source
from ftbridge.links import Links
from ftbridge.sheets.gazette.page import gazette_html
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.reports.report_page import report_html
from ftbridge.web.app import create_app
from tests.cli.terminal import Club
from tests.support import ROOT, SAMPLES


def test_every_rule_set_has_a_sample_and_a_page():
    assert set(SAMPLES.values()) == set(RULE_SETS)
    assert all((ROOT / "docs" / "rules" / name / "README.md").is_file() for name in RULE_SETS)


@pytest.mark.parametrize("folder", ["fleetthrust/core", "ftbridge/cli", "ftbridge/store", "ftbridge/web"])
def test_no_rule_set_is_named_outside_its_own_folder(folder):
    names = re.compile("|".join(name.replace("-", "[-_ ]") for name in RULE_SETS), re.IGNORECASE)
    # An upgrade mends what one rule set stored, and a conquest is also a kind of news.
    allowed = [*ROOT.glob("ftbridge/store/upgrades/*.py"), ROOT / "fleetthrust/core/output/events.py"]
    paths = [path for path in (ROOT / folder).rglob("*.py") if path not in allowed]
    assert [str(path.relative_to(ROOT)) for path in paths if names.search(path.read_text())] == []


@pytest.mark.parametrize("folder", ["cli", "web", "sheets"])
def test_the_front_ends_ask_the_campaign_and_not_its_rule_set(folder):
    paths = (ROOT / "ftbridge" / folder).rglob("*.py")
    assert [path.name for path in paths if ".rule_set" in path.read_text()] == []


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_sample_plays_prints_serves_and_survives_an_export(sample, tmp_path):
    campaign = Campaign.create(tmp_path / "war", sample=sample, seed="every rule set")
    campaign.autoplay(3)
    for _ in range(6):
        if campaign.pending or campaign.winners is not None:
            break
        campaign.turn(absent="auto")
    for battle in campaign.pending:
        assert battle in pack_html(campaign.pack(battle))
        assert sum(campaign.odds(battle, 4).data["held_by"].values()) == 1
    assert campaign.view().state == Campaign.open(campaign.folder).view().state, "odds changed the state"
    assert campaign.verify() == []

    assert campaign.clock in gazette_html(campaign.gazette())
    for report in map(campaign.report, campaign.players):
        assert campaign.clock in report_html(report)

    client = create_app(campaign.folder).test_client()
    links = Links(campaign.folder)
    pages = [f"{links.player(campaign.players[0])}/{page}" for page in ("home", "orders", "briefing", "yards")]
    pages += [f"{links.referee()}/{page}" for page in ("referee", *(f"results/{id}" for id in campaign.pending))]
    assert [client.get(f"/{page}").status_code for page in pages] == [200] * len(pages)

    copy = Campaign.create(tmp_path / "copy", export=Source("export", campaign.export()))
    assert copy.status().data == campaign.status().data


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_disbanded_empires_books_stay_open_and_come_to_nothing(sample, tmp_path):
    club = Club(tmp_path, "--sample", sample, "--seed", "every rule set")
    campaign = Campaign.open(tmp_path)
    while campaign.stage != "orders":
        campaign.turn(absent="auto")
    leaver = campaign.players[-1]
    campaign.adjust("money", {"empire": leaver, "amount": 77}, "A parting gift")
    campaign.leave(leaver, disband=True)
    lines = club.show("ledger", leaver.upper())
    assert (sum(line["amount"] for line in lines), lines[-1]["kind"]) == (0, "closing")
    assert "A parting gift" in club.run("ledger").stdout
    club.run("ledger", leaver, "-o", tmp_path / "ledger.html")
    assert campaign.verify() == []
    assert "disbanded" in club.run("join", leaver, "--new", exits=1).stderr or campaign.winners is not None


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_caretaker_copes_with_more_money_than_an_order_can_name(sample, tmp_path):
    campaign = Campaign.create(tmp_path, sample=sample, seed="every rule set")
    for _ in range(3):
        campaign.adjust("money", {"empire": campaign.players[0], "amount": 1_000_000_000}, "A slip of the finger")
    campaign.autoplay(5)
    assert campaign.verify() == []
