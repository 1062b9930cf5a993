"""What a report opens with, and how it sorts the news."""

import lzma

import pytest
import tomli_w

from fleetthrust.core.output.concerns import Concern, Matter, ranked
from fleetthrust.core.output.events import News
from fleetthrust.rulesets import RULE_SETS
from fleetthrust.story.story import Story
from ftbridge import Campaign
from ftbridge.queries.reports import briefing
from ftbridge.queries.trends import Trend
from ftbridge.sheets.reports.ledger_chart import plots
from ftbridge.sheets.reports.report_page import report_html
from ftbridge.sheets.reports.report_text import report_text
from ftbridge.store import FILE_NAME
from tests.cli.terminal import Club
from tests.rulesets.fleet_thrust.playing import play, setup_of, squadron
from tests.stored.make import HERE, STORE


def report_of(game, empire="Red"):
    chart = game.runner.chart(game.runner.view(empire))
    return briefing(game.runner, empire, game.runner.record.events, [], Story([], public=False), chart)


def assert_nothing_is_dropped(report):
    parts = [*report.stories, *report.dice]
    lines = "\n".join(line for part in parts for line in part.lines)
    rows = [dict(zip(p.table.columns, row, strict=True)) for p in parts if p.table for row in p.table.rows]
    for told in (line for turn in report.news for line in turn.lines):
        assert told in lines or any(row["Unit"] in told and row["Fate"] in told for row in rows), told


def test_three_battles_do_not_hide_an_invasion():
    battles = [Concern(Matter.AWAITED, id) for id in "abc"]
    concerns = ranked([Concern(Matter.ORDERS, "orders"), *battles, Concern(Matter.INVASION, "invasion")])
    assert [each.text for each in concerns] == ["a", "invasion", "orders", "b", "c"]


@pytest.mark.parametrize(("at", "threats"), [("0511", [Matter.THREAT]), ("0512", [])])
def test_a_recession_and_an_enemy_one_hex_away_come_before_the_weeks_orders(at, threats):
    game = play(squadrons=[squadron("Red", "Lance", "0510"), squadron("Blue", "Wall", at)], supply_range=20)
    game.state.empires["Red"].government.economy = "recession"
    report = report_of(game)
    assert [each.matter for each in report.foremost] == [*threats, Matter.SLUMP, Matter.ORDERS]
    assert all(each.advice for each in report.foremost)
    for page in (report_text(report), report_html(report)):
        assert page.index("in recession") < page.index("are due") < page.index("Lance 1")


def test_a_report_does_not_change_with_a_hidden_fleet_or_a_rivals_recession():
    def seen(at, economy):
        game = play(fog=True, squadrons=[squadron("Red", "Lance", "Cinder"), squadron("Blue", "Wall", at)])
        game.state.empires["Blue"].government.economy = economy
        return report_of(game).data

    assert seen("Tarn", "normal") == seen("1510", "depression")


def test_a_battle_has_its_name_its_losses_in_a_table_and_its_dice_apart(tmp_path):
    fleets = [squadron("Red", "Lance", "0510", "4 x Cruiser"), squadron("Blue", "Wall", "0510", "Scout")]
    (tmp_path / "setup.toml").write_text(tomli_w.dumps(setup_of(squadrons=fleets)))
    club = Club(tmp_path / "club", "--setup", tmp_path / "setup.toml")
    club.run("turn")
    club.run("resolve", "T1-1")
    campaign = Campaign.open(club.folder)
    report, events = campaign.report("Red"), campaign.events(viewer="Red")
    (battle,) = (each for each in report.stories if "(T1-1)" in each.title)
    assert battle.title.startswith("The Battle of")
    (fought,) = campaign.story().battles
    harmed = [unit for side in fought.sides for unit in side.units if unit.hurt] + [each.unit for each in fought.losses]
    assert {tuple(row[:3]) for row in battle.table.rows} == {(each.empire, each.name, each.design) for each in harmed}
    assert [line for each in report.dice for line in each.lines] == [e.text for e in events if e.kind is News.DICE]
    assert not any("fires at" in line for each in report.stories for line in each.lines)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_event_is_told_and_every_ship_is_named(rules, tmp_path):
    campaign = Campaign.create(tmp_path, players=["Red", "Blue"], rules=rules, seed="news")
    campaign.autoplay(6)
    report = campaign.report("Red", 1)
    assert_nothing_is_dropped(report)
    titles = " ".join(each.title for each in report.stories)
    own = [each for each in campaign.story("Red").battles if "Red" in each.empires]
    assert [each.id for each in own if f"{each.title} ({each.id})" not in titles] == []
    tables = str([each.table for each in report.sections])
    assert [each.unit.name for each in campaign.fleet("Red").ships if each.unit.name not in tables] == []


@pytest.mark.parametrize("rules", ["fleet-thrust", "galactic", "fifty-points"])
def test_a_stored_campaigns_untyped_news_is_grouped_too(rules, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(lzma.decompress((HERE / "format-1" / rules / STORE).read_bytes()))
    campaign = Campaign.open(tmp_path)
    battle = next(each for each in campaign.story().battles if each.losses)
    report = campaign.report(battle.empires[0], 1)
    assert_nothing_is_dropped(report)
    (told,) = (each for each in report.stories if f"({battle.id})" in each.title)
    assert {each.unit.name for each in battle.losses} <= {row[1] for row in told.table.rows}
    assert report.dice
    assert not any(" fires " in line for line in told.lines)


def test_one_reading_makes_no_chart():
    trend = Trend("Red", {"Income": {1: 900, 5: 950}}, {"Fleet value": {1: 250}})
    assert [line.label for each in plots(trend) for line in each.lines] == ["Income"]
