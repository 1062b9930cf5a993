"""`report`, the gazette and the printed books."""

import csv
import re

import pytest
import tomli_w
from pypdf import PdfReader

from ftbridge import Campaign
from ftbridge.sheets.file_names import file_names
from ftbridge.sheets.reports.ledger_chart import BOTTOM, LEFT, RIGHT, TOP, plot
from tests import toy
from tests.cli.terminal import Club, at_battle
from tests.rulesets.fleet_thrust.playing import setup_of, squadron

ODD = "=Fire & Fury <II>"


@pytest.fixture
def club(tmp_path):
    """Week 2. Red has started to build, and Blue has moved in secret."""
    fleets = [squadron("Red", ODD, "Cinder"), squadron("Blue", "Shadow", "Tarn", "2 x Cruiser")]
    (tmp_path / "setup.toml").write_text(tomli_w.dumps(setup_of(squadrons=fleets, seed="hush-hush", fog=True)))
    club = Club(tmp_path / "club", "--setup", tmp_path / "setup.toml")
    red = 'empire = "Red"\nbuild = [{design = "Cruiser", at = "Forge", name = "Vigil", pay = 50}]'
    blue = 'empire = "Blue"\nmove = [{unit = "Shadow", to = "1510"}]'
    club.run("orders", "submit", club.write("red.toml", red), club.write("blue.toml", blue))
    club.run("turn")
    return club


def written(club, *words, name):
    club.run(*words, "-o", club.folder / name)
    if name.endswith(".pdf"):
        return " ".join(page.extract_text() for page in PdfReader(club.folder / name).pages)
    return (club.folder / name).read_text(encoding="utf-8-sig")


@pytest.mark.parametrize("name", ["red.txt", "red.html", "red.pdf"])
def test_a_report_has_its_own_empires_affairs_and_nobody_elses(club, name):
    text = written(club, "report", "red", name=name)
    assert text.index("Your orders for week 2 are due") < text.index("Vigil") < text.index("Forecast for week 5")
    assert ("=Fire &amp; Fury &lt;II&gt;" if name.endswith("html") else ODD) in text
    assert not re.search("Shadow|hush-hush|Damage|Brigades", text)


def test_the_news_starts_at_the_last_orders_unless_more_is_asked_for(club):
    assert "Red earns" not in club.run("report", "Red").stdout
    assert "Red earns" in club.run("report", "Red", "--since", 1).stdout
    club.run("turn")
    assert club.show("report", "Red")["news"][0]["title"] == "Week 2"  # a side game is offered as week 3 opens
    club.run("undo")
    assert club.show("report", "Red")["news"][0]["title"] == "Week 1"
    assert "no turn 9" in club.run("report", "Red", "--since", 9, exits=1).stderr


def test_the_budget_adds_up_to_the_treasury_in_a_later_month(club):
    for _ in range(4):
        club.run("turn")
    budget = club.show("report", "Red")["sections"][0]
    *rows, unspent = budget["table"]["rows"]
    assert budget["title"] == "Budget since week 5"
    assert sum(row[1] for row in rows) == unspent[1] == club.show("status")["empires"][0]["treasury"]


def test_a_pending_battle_needs_attention(tmp_path):
    club = at_battle(tmp_path / "club")
    empire = club.show("battles")[0]["sides"][0]["empire"]
    assert club.show("report", empire)["attention"][0].startswith("T1-1, the naval battle with")


def test_all_writes_one_for_each_player_and_a_gazette_with_no_secrets(club):
    club.run("turn")
    club.run("report", "--all", "--format", "txt")
    files = {path.name: path.read_text() for path in (club.folder / "reports").iterdir()}
    assert sorted(files) == [
        "gazette-3.txt",
        "orders-3-Blue.html",
        "orders-3-Red.html",
        "report-3-Blue.txt",
        "report-3-Red.txt",
    ]
    assert [name for name in sorted(files) if "Red sent no orders" in files[name]] == ["report-3-Red.txt"]
    assert not re.search("Shadow|Vigil|Fury", files["gazette-3.txt"])


def test_file_names_are_safe_and_distinct():
    names = file_names(["A/B", "a b", "A-B-2", "../..", "???", "gazette", "\U00020000" * 200], 3, "pdf")
    assert len({name.casefold() for name in names}) == 8
    assert all(re.fullmatch(r"[\w-]+\.pdf", name) and len(name.encode()) < 256 for name in names)


def test_wrong_words_are_refused(club):
    club.run("report", exits=2)
    club.run("report", "Red", "--all", exits=2)
    assert "Red" in club.run("report", "Rde", exits=1).stderr
    assert ".txt" in club.run("report", "Red", "-o", club.folder / "red.toml", exits=1).stderr
    assert "must be a folder" in club.run("report", "--all", "-o", club.folder / "all.pdf", exits=1).stderr


@pytest.mark.usefixtures("toy_rules")
def test_a_rule_set_with_no_map_and_no_report_of_its_own_still_has_one(tmp_path):
    (tmp_path / "setup.toml").write_text(toy.SETUP)
    club = Club(tmp_path / "duels", "--setup", tmp_path / "setup.toml")
    club.run("orders", "submit", club.write("red.toml", 'empire = "Red"\nchallenge = "Blue"'))
    club.run("turn")
    assert "A decision is due from you: reply." in written(club, "report", "Blue", name="blue.html")
    assert len(club.show("report", "--all")["reports"]) == 3
    assert "Unspent" in written(club, "ledger", name="ledger.html")


@pytest.mark.parametrize("command", ["ledger", "yards"])
def test_one_empires_print_has_its_chart_and_nothing_of_anothers(club, command):
    page = written(club, command, "Red", name="books.html")
    assert "Fleet value, now 250" in page
    assert not re.search("Blue|Shadow|Haven", page)


def test_fleet_value_is_read_as_it_stood_each_month(club):
    for _ in range(7):
        club.run("turn")
    (trend,) = Campaign.open(club.folder).trends("Red")
    assert trend.figures == {"Fleet value": {1: 250, 5: 250, 9: 500}}
    assert trend.money["Income"] == {
        line["turn"]: line["amount"] for line in club.show("ledger", "Red") if line["kind"] == "income"
    }


def test_a_chart_runs_from_nothing_to_a_round_number():
    drawn = plot({"Income": {1: 0, 9: 2000}}, 9)
    assert [value for _, value in drawn.levels] == [0, 500, 1000, 1500, 2000]
    assert drawn.lines[0].points == [(LEFT, BOTTOM), (RIGHT, TOP)]


def test_a_name_like_a_formula_stays_text_in_the_csv(club):
    rows = csv.DictReader(written(club, "ledger", "Red", name="red.csv").splitlines())
    (upkeep,) = (row for row in rows if row["kind"] == "upkeep")
    assert upkeep["note"].startswith(f"'{ODD}")
    assert int(upkeep["amount"]) < 0


def test_a_briefing_gives_quiet_militia_one_row_a_colony_and_no_inset(tmp_path):
    war = Campaign.create(tmp_path, players=["Red", "Blue"], seed="militia")
    capital = next(
        each["name"] for each in war.status().data["colonies"] if (each["owner"], each["size"]) == ("Red", 6)
    )
    war.adjust("brigade", {"name": f"{capital} Militia 2", "points": 1500}, "Deserters")
    report = war.report("Red")
    rows = next(each for each in report.sections if each.title == "Brigades").table.rows
    assert [(row[0], row[2]) for row in rows if capital in row[0]] == [
        (f"{capital} Militia 1, 3, 4, 5, 6", f"{capital}/1, 3, 4, 5, 6"),
        (f"{capital} Militia 2", f"{capital}/2"),
    ]
    assert report.chart.insets == []
