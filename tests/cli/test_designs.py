import json

import pytest

from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign
from ftbridge.intake import Source
from tests.cli.terminal import Club, run
from tests.intake.designs.samples import FILES, HERON, built
from tests.support import ROOT, SHARED, needs_shared


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path / "war", "--players", "Red,Blue", "--seed", "designs", "--set", "fog=false")


def names(club):
    return [design["name"] for design in json.loads(club.run("designs", "list", "--json").stdout)]


def saved(tmp_path, text):
    (tmp_path / "ship").write_text(text, encoding="utf-8")
    return tmp_path / "ship"


def test_check_needs_no_campaign(tmp_path):
    [entry] = json.loads(run("-C", tmp_path, "designs", "check", FILES / "heron.xml", "--json").stdout)
    expected = {"name": "Heron", "mass": 30, "points": 100, "hull": 9, "thrust": 6, "ship": "Grey Lady", "notes": []}
    assert entry.items() >= expected.items()


def test_a_polish_roster_keeps_its_letters_and_shows_them(tmp_path):
    done = run("-C", tmp_path, "designs", "check", ROOT / "tests/cli/files/roster-cp1250.csv", "--json")
    assert [each["name"] for each in json.loads(done.stdout)] == ["Błyskawica Żbik"]
    assert "Błyskawica" in done.stderr


@pytest.mark.parametrize(("encoding", "shown"), [("cp1252", True), ("utf-8", False), ("utf-16", False)])
def test_new_shows_the_names_whose_letters_it_had_to_guess(tmp_path, encoding, shown):
    setup = (ROOT / "tests/cli/files/setup.toml").read_text(encoding="utf-8")
    (tmp_path / "setup.toml").write_text(setup, encoding=encoding)
    club = Club(tmp_path / "war", "--setup", tmp_path / "setup.toml")
    assert "Øre" in club.ships()
    assert ("Øre" in club.started.stderr) == shown


def test_check_uses_the_campaigns_tables(club):
    club.run("rules", "set", "full-thrust.fittings.firecon.points", "10")
    assert json.loads(club.run("designs", "check", FILES / "heron.xml", "--json").stdout)[0]["points"] == 106


def test_each_empire_may_import_the_same_ship_as_its_own_secret(club, tmp_path):
    club.run("rules", "set", "fog", "true")
    for empire in ("red", "blue"):
        club.run("designs", "import", FILES / "heron.csv", "--only", "Heron", "--for", empire)
    campaign = Campaign.open(tmp_path / "war")
    herons = [[name for name in campaign.view(each).state.designs if "Heron" in name] for each in ("Red", "Blue")]
    assert herons == [["Heron"], ["Heron (2)"]]


def test_an_import_is_one_step_and_a_second_changes_nothing(club):
    before = names(club)
    club.run("designs", "import", *sorted(FILES.iterdir()))
    assert names(club) == [*before, "Heron", "Roost", "Egret"]
    assert "Nothing changes" in club.run("designs", "import", FILES / "heron.csv").stdout
    club.run("undo")
    assert names(club) == before


def test_a_different_design_of_the_same_name_is_renamed_once(club, tmp_path):
    club.run("designs", "import", FILES / "heron.toml")
    other = saved(tmp_path, built(mass=40))
    assert "A different design is called Heron" in club.run("designs", "import", other).stdout
    assert "as Heron (Destroyer)" in club.run("designs", "import", other).stdout
    assert names(club)[-2:] == ["Heron", "Heron (Destroyer)"]
    assert "already taken" in club.run("designs", "import", other, "--name", "heron", exits=1).stderr


def test_only_name_and_book(club):
    roster = FILES / "heron.csv"
    assert "--only" in club.run("designs", "import", roster, "--name", "Nest", exits=1).stderr
    assert '"Roost"' in club.run("designs", "import", roster, "--only", "Rost", exits=1).stderr
    club.run("designs", "import", roster, "--only", "roost", "--name", "Nest", "--book")
    club.run("designs", "import", roster, "--only", "Egret")
    campaign = Campaign.open(club.folder)
    designs = campaign.rule_set.designs.held(campaign.view())
    assert (designs["Nest"].book, designs["Egret"].book) == (True, False)


def test_a_foreign_design_survives_a_house_rule_and_an_export(club, tmp_path):
    club.run("designs", "import", saved(tmp_path, built(points=130, add={"weapons": [{"name": "railGun"}]})))
    club.run("rules", "set", "full-thrust.fittings.firecon.points", "10")
    club.run("export", tmp_path / "all.toml")
    assert "SECRET" not in (tmp_path / "all.toml").read_text(encoding="utf-8")
    copy = Club(tmp_path / "copy", "--from", tmp_path / "all.toml")
    assert json.loads(copy.run("designs", "show", "Heron", "--json").stdout)["points"] == 130


def test_show_writes_the_sheet(club, tmp_path):
    club.run("designs", "import", FILES / "heron.txt", "--name", "Fire & Fury <II>")
    club.run("designs", "show", "fire & fury <ii>", "-o", tmp_path / "sheet.html", "--paper", "letter")
    assert "Fire &amp; Fury &lt;II&gt;" in (tmp_path / "sheet.html").read_text(encoding="utf-8")


def test_a_rule_set_without_designs_says_so(gates):
    with pytest.raises(Refused, match="no Full Thrust designs"):
        gates.import_designs([Source("heron", HERON["toml"])])


@needs_shared
def test_all_the_presets_import_once(club):
    before = len(names(club))
    presets = SHARED / "data/ship-builder/preset-fleets.json"
    club.run("designs", "import", presets)
    assert len(names(club)) == before + 91
    assert "Nothing changes" in club.run("designs", "import", presets).stdout
    club.run("verify")
