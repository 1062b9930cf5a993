"""The commands on the toy rule set, which has no map and a decision in mid-turn."""

import json
import tomllib

import pytest
from pypdf import PdfReader

from tests import toy
from tests.cli.terminal import Club, next_command, run

pytestmark = pytest.mark.usefixtures("toy_rules")


@pytest.fixture
def club(tmp_path):
    (tmp_path / "setup.toml").write_text(toy.SETUP)
    return Club(tmp_path / "the club's", "--setup", tmp_path / "setup.toml")


def treasury(club, empire):
    return next(each["treasury"] for each in club.show("status")["empires"] if each["name"] == empire)


def test_the_next_commands_lead_through_a_decision_to_a_pack_and_its_result(club):
    club.run("orders", "submit", club.write("red.toml", 'empire = "Red"\nchallenge = "Blue"'))
    done = club.run("turn")
    assert all(f"{name} sent no orders" in done.stdout for name in ("Blue", "Green"))
    for expected in ("reply", "submit", "turn", "print"):
        assert expected in next_command(done)
        done = run(*next_command(done))
    assert "Blue Champion" in PdfReader(club.folder / "T1-1.pdf").pages[2].extract_text()
    done = run(*next_command(done), answers=["red", "blue champ", 3, "", "", "y"])
    assert "loses 3 hull" in done.stdout
    assert next_command(done)[-3:] == ["results", "enter", "T1-2"]


def test_in_the_campaigns_own_folder_no_folder_is_named(club, monkeypatch):
    monkeypatch.chdir(club.folder)
    assert next_command(run("turn")) == ["orders", "template", "Red", "-o", "orders-red-2.toml"]


def test_an_empire_with_an_awkward_name_gets_a_command_that_works(tmp_path):
    club = Club(tmp_path, "--players", "-../A $B,Blue", "--rules", "duels")
    run(*next_command(club.started))
    assert tomllib.loads((tmp_path / "orders-a-b-1.toml").read_text())["empire"] == "-../A $B"


def test_a_template_never_replaces_an_edited_file_unasked(club):
    path = club.folder / "red.toml"
    for _ in range(2):
        club.run("orders", "template", "Red", "-o", path)
    path.write_text("my orders")
    assert "--force" in club.run("orders", "template", "Red", "-o", path, exits=1).stderr
    assert path.read_text() == "my orders"
    club.run("orders", "template", "Red", "-o", path, "--force")
    assert path.read_text() == club.run("orders", "template", "Red").stdout


def test_nothing_is_written_over_the_campaigns_own_file(club):
    (store,) = club.folder.iterdir()
    club.run("export", store, "--force", exits=1)
    club.run("verify")


def test_every_files_problems_come_at_once_and_nothing_changes(club):
    good, bad = club.write("a.toml", 'empire = "Red"'), club.write("b.toml", 'empire = "Blue"\nchallenge = "Gren"')
    done = club.run("orders", "submit", good, club.folder / "missing.toml", bad, exits=1)
    assert done.stdout == ""
    assert all(part in done.stderr for part in ("missing.toml: There is no such", "b.toml, line 2", '"Green"'))
    assert len(club.show("status")["waiting"]) == 3


def test_checking_changes_nothing(club):
    checked = club.show("orders", "check", club.write("a.toml", 'empire = "Red"\nchallenge = "blue"'))
    assert (checked["lines"], checked["changed"]) == (["Red challenges Blue."], False)
    assert len(club.show("history")["steps"]) == 1


def test_the_turn_can_wait_for_the_absent_or_play_for_them(club):
    assert "Red, Blue and Green" in club.run("turn", "--absent", "wait", exits=1).stderr
    club.run("turn", "--absent", "auto")
    assert club.show("status")["phase"] == "decisions"


def test_money_is_adjusted_with_a_minus_sign_and_the_step_undone(club):
    club.run("adjust", "money", "red", "-100", "--reason", "[b]Lost[/b] a bet")
    assert treasury(club, "Red") == 500 + 100 - 100
    club.run("undo")
    assert treasury(club, "Red") == 500 + 100
    assert any("(undone)" in line and "[b]Lost[/b]" in line for line in club.run("history").stdout.splitlines())


def test_adjust_lists_its_kinds_and_needs_a_reason(club):
    assert [(each["kind"], each["keys"]) for each in club.show("adjust")] == [
        ("money", ["empire", "amount"]),
        ("truce", ["battle"]),
        ("colour", ["empire", "colour"]),
    ]
    assert "minus sign" in club.run("adjust").stdout
    assert "reason" in club.run("adjust", "money", "Red", "5", exits=1).stderr


def test_house_rules_at_the_start_and_later(tmp_path):
    club = Club(tmp_path, "--players", "Red, Blue", "--rules", "duels", "--set", "income=7")
    club.run("rules", "set", "income", "20")
    club.run("turn")
    assert treasury(club, "Blue") == 7 + 20
    assert "What each empire earns" in club.run("rules").stdout
    assert "income" in club.run("rules", "set", "income", "-1", exits=1).stderr


def test_an_export_makes_the_same_campaign_again(club, tmp_path):
    club.run("autoplay", "--turns", 2)
    club.run("export", tmp_path / "all.toml")
    again = Club(tmp_path / "again", "--from", tmp_path / "all.toml")
    assert again.show("status") == club.show("status")
    assert again.show("verify") == {"ok": True, "faults": []}


def test_a_ledger_file_is_chosen_by_its_ending(club):
    club.run("ledger", "Green", "-o", club.folder / "green.csv")
    expected = "\ufeffturn,empire,kind,amount,note\r\n1,Green,income,100,tolls\r\n"
    assert (club.folder / "green.csv").read_bytes() == expected.encode()
    assert ".csv" in club.run("ledger", "-o", club.folder / "green.xlsx", exits=1).stderr


@pytest.mark.parametrize(
    "words",
    [
        "print",
        "resolve T1-1 --all",
        "turn --absent never",
        "adjust money Red 5 --reson why",
        "new elsewhere",
        "new elsewhere --players A,B --set income",
        "ledger --json --csv",
    ],
)
def test_wrong_usage_exits_2(club, words):
    assert "Usage:" in club.run(*words.split(), exits=2).stderr


@pytest.mark.parametrize("words", ["status", "turn", "ledger", "print T1-1", "results enter T1-1", "verify"])
def test_a_folder_with_no_campaign_is_refused_and_left_empty(tmp_path, words):
    assert "no campaign" in run("-C", tmp_path, *words.split(), exits=1).stderr
    assert not list(tmp_path.iterdir())


def test_convert_needs_no_campaign(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("convert", "100 FT").stdout == "100 FT x 60 = 6,000 DSII points\n"
    assert json.loads(run("convert", "6050", "DS", "--json").stdout)["result"] == 100
    small = json.loads(run("convert", "59 DS", "--json").stdout)
    assert (small["result"], small["exact"]) == (0, 59 / 60)
    assert "below zero" in run("convert", "-5", "FT", exits=1).stderr


def test_the_version_is_the_packages():
    assert run("--version").stdout.startswith("ftbridge 0.")
