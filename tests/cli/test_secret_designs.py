"""Under fog, `designs import` publishes nothing unasked."""

import pytest

from ftbridge.campaign import Campaign
from tests.cli.terminal import Club
from tests.intake.designs.samples import FILES
from tests.support import ROOT

HERON = FILES / "heron.toml"
HUSSARS = ROOT / "tests" / "ground" / "files" / "hussars.toml"
WREN = '[[designs]]\nname = "Heron"\nattack = 1\ndefence = 1\nendurance = 1\nmovement = 6\nrange = 24\n'


def start(tmp_path, rules, *words):
    club = Club(tmp_path / "war", "--players", "Red,Blue", "--rules", rules, "--seed", "x", *words)
    return club, club.write("own.toml", WREN) if rules == "lightyear" else HERON


def who_knows(club):
    campaign = Campaign.open(club.folder)
    return [each for each in ("Red", "Blue") if "Heron" in campaign.rule_set.designs.held(campaign.view(each))]


@pytest.mark.parametrize("flag", ["--public", "--book"])
@pytest.mark.parametrize("rules", ["fleet-thrust", "conquest", "lightyear"])
def test_the_referee_must_say_who_is_to_know(tmp_path, rules, flag):
    club, file = start(tmp_path, rules)
    refusal = club.run("designs", "import", file, exits=1).stderr
    assert "--public" in refusal
    assert ("--for" in refusal) == (rules != "conquest")
    assert who_knows(club) == []
    club.run("designs", "import", file, flag)
    assert who_knows(club) == ["Red", "Blue"]


@pytest.mark.parametrize("more", [[], ["--book"]])
@pytest.mark.parametrize("rules", ["fleet-thrust", "lightyear"])
def test_a_secret_reaches_no_other_empire(tmp_path, rules, more):
    club, file = start(tmp_path, rules)
    if rules == "lightyear":  # in Fleet Thrust a class can be one empire's own and yet known to all
        club.run("designs", "import", file, "--for", "red", "--public", exits=1)
    club.run("designs", "import", file, "--for", "red", *more)
    assert "Nothing changes" in club.run("designs", "import", file, "--for", "red", *more).stdout
    assert who_knows(club) == ["Red"]
    assert "Heron" not in club.run("report", "Blue").stdout + club.run("report", "--gazette").stdout
    club.run("designs", "import", file, "--public")
    assert "Heron" in club.run("report", "Blue").stdout


def test_an_open_game_needs_no_flag(tmp_path):
    club, file = start(tmp_path, "fleet-thrust", "--set", "fog=false")
    club.run("designs", "import", file)
    assert who_knows(club) == ["Red", "Blue"]


def test_a_design_that_names_its_empire_needs_no_flag_and_goes_to_no_other(tmp_path):
    club, file = start(tmp_path, "lightyear")
    file.write_text(WREN + 'empire = "Blue"\n')
    club.run("designs", "import", file, "--for", "Red", exits=1)
    club.run("designs", "import", file)
    assert who_knows(club) == ["Blue"]


def test_what_cannot_be_secret_is_refused_and_not_published(tmp_path):
    club, _ = start(tmp_path, "fleet-thrust")
    before = club.show("designs", "list", "--ground")
    for words in ([], ["--for", "Red"]):
        assert "--public" in club.run("designs", "import", HUSSARS, *words, exits=1).stderr
    assert club.show("designs", "list", "--ground") == before
