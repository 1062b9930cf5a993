"""The commands on a Fleet Thrust campaign."""

import csv
import re

import pytest
from pypdf import PdfReader

from ftbridge.cli.commands import results
from tests.cli.terminal import FILES, Club, at_battle, next_command, run

RESULT = FILES / "result.toml"
SAME_RESULT = ["gold", "[bold]", 4, 2, "w1", "", "reed", "d", "øre", "", "", "", "w", ""]


@pytest.fixture
def fresh(tmp_path):
    return Club(tmp_path / "club's night", "--setup", FILES / "setup.toml")


@pytest.fixture
def club(tmp_path):
    return at_battle(tmp_path / "club's night")


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def test_following_the_next_commands_plays_a_turn(fresh):
    done = fresh.started
    for expected in ("template", "submit", "template", "submit", "turn"):
        assert expected in next_command(done)
        done = run(*next_command(done))
    assert fresh.show("status")["turn"] == 2


def test_each_example_order_is_good_when_switched_on(fresh):
    header, *examples = fresh.run("orders", "template", "gold").stdout.split("\n\n")[1:]
    assert examples
    for example in examples:
        fresh.run("orders", "check", fresh.write("try.toml", f"{header}\n{re.sub(r'(?m)^# ', '', example)}"))


def test_names_stay_text(fresh):
    status = fresh.run("status").stdout
    assert "The [red]Tarn[/red] Affair" in status
    assert '"[bold]"' in fresh.run("status", "--json").stdout
    assert '"[/x]"' in fresh.run("ledger", "[/x]", exits=1).stderr


def test_a_pending_battle_holds_the_turn_and_the_ways_on_are_named(club):
    refused = club.run("turn", exits=1)
    assert refused.stdout == ""
    assert all(way in refused.stderr for way in ("results enter T1-1", "resolve T1-1", "turn --carry"))
    assert [(each["id"], each["kind"]) for each in club.show("battles")] == [("T1-1", "naval"), ("T1-2", "ground")]
    assert "Mere/1" in club.run("battles").stdout


def test_packs_go_in_the_campaign_folder(club):
    assert next_command(club.run("print", "--all"))[-3:] == ["results", "enter", "T1-1"]
    assert "Fire & Fury <II>" in text_of(club.folder / "T1-1.pdf")
    assert "1 brigade 100 6,000" in text_of(club.folder / "T1-2.pdf")
    club.run("print", "t1-1", "--side", "=jade", "--paper", "Letter")
    assert "without the enemy's sheets" in text_of(club.folder / "T1-1-Jade.pdf")


def test_a_pack_is_never_printed_over_another_kind_of_file(club):
    orders = club.write("orders.toml", "mine")
    assert ".pdf" in club.run("print", "T1-1", "-o", orders, exits=1).stderr
    assert "folder" in club.run("print", "--all", "-o", club.folder / "one.pdf", exits=1).stderr
    assert orders.read_text() == "mine"


def test_a_result_at_the_terminal_and_from_a_file_give_the_same_campaign(tmp_path):
    typed, filed = at_battle(tmp_path / "typed"), at_battle(tmp_path / "filed")
    typed.run("results", "enter", "T1-1", answers=[*SAME_RESULT, "yes"])
    filed.run("results", "submit", RESULT)
    for each in (typed, filed):
        each.run("export", each.folder / "all.toml")
    assert (typed.folder / "all.toml").read_bytes() == (filed.folder / "all.toml").read_bytes()
    assert typed.ships()["[bold]"]["hull_lost"] == 4


def test_quitting_at_the_summary_saves_nothing(club):
    before = club.show("history")
    done = club.run("results", "enter", "T1-1", answers=[*SAME_RESULT, "quit"], exits=1)
    assert "Reed (=Jade) is destroyed" in done.stdout
    assert club.show("history") == before


def test_an_untouched_result_template_is_refused_only_for_its_holder(club):
    club.run("results", "template", "T1-1", "-o", club.folder / "result.toml")
    (reason,) = club.run("results", "submit", club.folder / "result.toml", exits=1).stderr.splitlines()
    assert "held_by" in reason


def test_amending_previews_unless_it_is_accepted(club, monkeypatch):
    club.run("results", "submit", RESULT)
    other = club.write("other.toml", RESULT.read_text(encoding="utf-8").replace("hull_lost = 4", "hull_lost = 6"))
    assert "--amend" in club.run("results", "submit", other, exits=1).stderr
    preview = club.run("results", "submit", other, "--amend", exits=1, answers=["yes"])
    assert "loses 6 hull" in preview.stdout
    assert "--yes" in preview.stderr
    assert club.ships()["[bold]"]["hull_lost"] == 4

    club.run("results", "submit", other, "--amend", "--yes")
    assert club.ships()["[bold]"]["hull_lost"] == 6

    monkeypatch.setattr(results, "at_terminal", lambda: True)
    club.run("results", "submit", RESULT, "--amend", answers=["no"], exits=1)
    assert club.ships()["[bold]"]["hull_lost"] == 6
    club.run("results", "submit", RESULT, "--amend", answers=["yes"])
    assert club.ships()["[bold]"]["hull_lost"] == 4


def test_amending_at_the_terminal(club):
    club.run("results", "submit", RESULT)
    assert "--amend" in club.run("results", "enter", "T1-1", exits=1).stdout
    club.run("results", "enter", "T1-1", "--amend", answers=["nobody", ""], exits=1)
    assert "Reed" not in club.ships()
    club.run("results", "enter", "T1-1", "--amend", "--yes", answers=["nobody", ""])
    assert "Reed" in club.ships()


def test_dice_settle_battles_and_their_rolls_can_be_read(club):
    before = len(club.show("history", "--rolls")["rolls"])
    assert next_command(club.run("resolve", "--all"))[-1] == "turn"
    turn = club.show("history", "--turn", 1, "--rolls")
    assert len(turn["rolls"]) > before
    assert any(event["text"].startswith("T1-1:") for event in turn["events"])
    assert turn["rolls"][-1]["purpose"] in club.run("history", "--rolls").stdout


def test_the_ledger_in_each_of_its_forms(fresh):
    treasuries = {each["name"]: each["treasury"] for each in fresh.show("status")["empires"]}
    assert sum(line["amount"] for line in fresh.show("ledger", "gold")) == treasuries["Gold"]
    rows = list(csv.DictReader(fresh.run("ledger", "=jade", "--csv").stdout.splitlines()))
    assert {row["empire"] for row in rows} == {"'=Jade"}
    assert sum(int(row["amount"]) for row in rows) == treasuries["=Jade"]
    fresh.run("ledger", "-o", fresh.folder / "books.pdf")
    assert f"Unspent: {treasuries['Gold']:,}" in text_of(fresh.folder / "books.pdf")


def test_yards_and_designs(club):
    yards = club.run("yards", "gold").stdout
    assert "Hearth" in yards
    assert "Sluice" not in yards
    assert {(each["name"], each["mass"]) for each in club.show("designs", "list")} == {("Heron", 30), ("Barge", 100)}
    assert "beam-2" in club.run("designs", "show", "heron").stdout


def test_a_ship_is_adjusted_by_key(fresh):
    fresh.run("adjust", "ship", "Reed", "hull_lost=3", "--reason", "Hit a rock")
    assert fresh.ships()["Reed"]["hull_lost"] == 3


def test_convert_uses_the_campaigns_rate(tmp_path):
    club = Club(tmp_path, "--setup", FILES / "setup.toml", "--set", "ds-per-ft=50")
    assert club.show("convert", "100 FT")["result"] == 5000
    club.run("rules", "set", "ds-per-ft", 40)
    assert club.show("convert", "100 FT")["result"] == 4000
    club.run("rules", "load", club.write("house.toml", "[settings]\nds-per-ft = 30"))
    assert club.show("convert", "100 FT")["result"] == 3000


def test_the_demo_leaves_its_papers_and_a_second_one_leaves_the_first_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run(*next_command(run("demo")))
    first = {path.name: path.read_bytes() for path in (tmp_path / "demo").rglob("*.*")}
    assert {"ledger.pdf", "ledger.csv", "yards.pdf"} <= set(first)
    packs = " ".join(text_of(path) for path in (tmp_path / "demo").glob("T*.pdf"))
    assert "T2-1: The Battle of " in packs
    assert "T2-2: The Battle for " in packs
    run("-C", "demo", "verify")

    assert "demo-2" in run("demo").stdout
    assert {path.name: path.read_bytes() for path in (tmp_path / "demo").rglob("*.*")} == first


def test_battles_books_the_tables(club):
    battles = club.show("battles", "--tables", 2, "--hours", 6)
    assert sorted(each["advice"] for each in battles) == ["carry", "play"], "the same two players are in both"
    (played,) = (each for each in battles if each["table"] == 1)
    assert sorted(seat["players"] for seat in played["seats"]) == [["=Jade"], ["Gold"]]
    shown = club.run("battles", "--tables", 2, "--hours", 6).stdout
    assert all(words in shown for words in (f"Table 1, {played['id']}:", f"print {played['id']}", "turn --carry"))
