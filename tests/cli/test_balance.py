import json

import pytest
from pypdf import PdfReader

from ftbridge import Campaign
from tests import toy
from tests.cli.terminal import Club, run

LOPSIDED = """\
name = "Fire & Fury <II>"
settings = { turn-limit = 2, politics = false }
empires = [{ name = "<Great>" }, { name = "Small" }]
systems = [{ name = "Near", hex = "0202" }, { name = "Far", hex = "2020" }]
colonies = [
  { name = "Near", at = "Near", owner = "<Great>", size = 6 },
  { name = "Far", at = "Far", owner = "Small", size = 2 },
]
"""


def balance(*words):
    return json.loads(run("balance", "--json", "--jobs", 1, *words).stdout)


@pytest.fixture
def lopsided(tmp_path):
    """The greater colony wins at the turn limit, since neither empire has a ship."""
    (tmp_path / "setup.toml").write_text(LOPSIDED)
    return tmp_path / "setup.toml"


def test_a_lopsided_setup_is_shown_to_be(lopsided):
    found = balance("--setup", lopsided, "--games", 8)
    assert [(seat["name"], seat["wins"]) for seat in found["seats"]] == [("<Great>", 8), ("Small", 0)]
    assert (found["favoured"], found["handicapped"]) == (["<Great>"], ["Small"])
    assert (found["median_length"], found["battles_a_turn"], found["led_from"]) == (2, 0, 1)


def test_the_charts_are_drawn_in_the_terminal_and_printed(lopsided, tmp_path):
    shown = run("balance", "--setup", lopsided, "--games", 8, "--jobs", 1, "-o", tmp_path / "b.pdf").stdout
    assert "Favoured by more than luck: <Great>." in shown
    assert "\u2588" * 30 in shown
    printed = PdfReader(tmp_path / "b.pdf").pages[0].extract_text()
    assert all(words in printed for words in ("Fire & Fury <II>", "<Great>", "8: 100%", "How early the leader"))


def test_a_campaigns_own_start_is_played_under_its_house_rules_and_is_left_alone(lopsided, tmp_path):
    club = Club(tmp_path / "war", "--setup", lopsided)
    club.run("rules", "set", "turn-limit", 0)
    before = Campaign.open(club.folder).export()
    found = club.show("balance", "--games", 2, "--turns", 3, "--jobs", 1)
    assert (found["unfinished"], [seat["ahead"] for seat in found["seats"]]) == (2, [2, 0])
    assert "no verdict" in club.run("balance", "--games", 1, "--turns", 1).stdout
    assert Campaign.open(club.folder).export() == before


def test_a_trial_is_the_game_that_autoplay_gives_for_its_seed(tmp_path):
    found = balance("--players", "Red,Blue", "--games", 1, "--seed", "same", "--set", "turn-limit=6")
    war = Campaign.create(tmp_path, players=["Red", "Blue"], seed="same-1", settings={"turn-limit": 6})
    war.autoplay(6)
    assert [seat["name"] for seat in found["seats"] if seat["wins"]] == war.winners
    assert round(found["battles_a_turn"] * 6) == sum(
        bool(war.settled(f"T{turn}-{number}")) for turn in range(1, 7) for number in range(1, 9)
    )


def test_several_cores_give_the_same_figures_as_one():
    games = ("--players", 2, "--rules", "sector-assault", "--games", 4, "--turns", 5)
    assert balance(*games, "--jobs", 2) == balance(*games)


def test_idle_empires_give_no_orders(toy_rules, tmp_path):
    (tmp_path / "setup.toml").write_text(toy.SETUP)
    games = ("--setup", tmp_path / "setup.toml", "--games", 2, "--turns", 2)
    assert balance(*games, "--idle", "red, blue, green")["battles_a_turn"] == 0
    assert balance(*games)["battles_a_turn"] == 6  # three duels, and a raid after each


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--players", 2, "--games", 0), "from 1 to 10,000 games"),
        (("--players", 2, "--turns", 5000), "from 1 to 1,000 turns"),
        (("--players", 10**30), "No rule set seats"),
        (("--players", "Red,Blue", "--idle", "Blew"), '"Blue"'),
        (("--players", 2, "-o", "chart.toml"), ".pdf or .html"),
    ],
)
def test_what_cannot_be_played_is_refused_before_any_game(words, cause):
    assert cause in run("balance", *words, exits=1).stderr
