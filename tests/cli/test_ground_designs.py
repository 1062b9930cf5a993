import json

import pytest

from tests.cli.terminal import Club, run
from tests.intake.designs.samples import FILES
from tests.support import ROOT

HUSSARS = ROOT / "tests" / "ground" / "files" / "hussars.toml"
TEXT = HUSSARS.read_text(encoding="utf-8")


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path / "war", "--players", "Red,Blue", "--seed", "designs", "--set", "fog=false")


def check(folder, text, *words, exits=0):
    (folder / "ours.toml").write_text(text, encoding="utf-8")
    done = run("-C", folder, "designs", "check", folder / "ours.toml", "--json", *words, exits=exits)
    return done.stderr.splitlines() if exits else {each["name"]: each["points"] for each in json.loads(done.stdout)}


def test_check_needs_no_campaign_and_takes_ships_in_the_same_file(tmp_path):
    heron = (FILES / "heron.toml").read_text(encoding="utf-8").replace("[[designs]]", "")
    brigade = 24 * 172 + 3 * 68 + 6 * 60 + 225 + 367
    expected = {"Heron": 100, "Whippet tank": 172, "Tank hunters": 60, "Hussars": brigade}
    assert check(tmp_path, f"[[designs]]\n{heron}\n{TEXT}") == expected


def test_one_bare_design(tmp_path):
    assert check(tmp_path, 'name = "Scouts"\ntype = "line"\nsystems = "observer"') == {"Scouts": 70}


def test_each_fault_has_its_line_and_nearest_name_and_none_follows_from_another(tmp_path):
    text = TEXT.replace("armour", "armor").replace("HKP", "HPK").replace("Drover", "Driver")
    lines = [line for line in check(tmp_path, text, exits=1) if "ours.toml" in line]
    expected = [("line 4:", '"armour"?'), ("line 7:", '"HKP"?'), ("line 26:", '"Drover carrier"?')]
    assert len(lines) == len(expected)
    assert all(place in line and line.endswith(hint) for line, (place, hint) in zip(lines, expected, strict=True))


def test_a_misspelt_list_is_not_passed_over(tmp_path):
    assert any('"teams"?' in line for line in check(tmp_path, TEXT.replace("[[teams]]", "[[taems]]"), exits=1))


def test_only_passes_over_an_unfinished_design_and_a_brigade_brings_its_elements(tmp_path):
    text = f'{TEXT}\n[[vehicles]]\nname = "Draft"\nsize = 2'
    assert list(check(tmp_path, text, "--only", "hussars")) == ["Whippet tank", "Tank hunters", "Hussars"]


def test_an_import_is_one_step_and_a_second_changes_nothing(club):
    before = club.show("designs", "list", "--ground")
    club.run("designs", "import", HUSSARS)
    assert club.show("designs", "show", "hussars")["lift"] == 16  # (29 x 24 + 6 x 16) / 50, rounded up
    assert "Nothing changes" in club.run("designs", "import", HUSSARS).stdout
    club.run("undo")
    assert club.show("designs", "list", "--ground") == before


def test_a_later_file_may_use_what_was_imported_but_not_redefine_it(club):
    club.run("designs", "import", HUSSARS, "--only", "Whippet tank", "--only", "Tank hunters")
    assert list(check(club.folder, TEXT[TEXT.index("[[brigade_types]]") :])) == ["Hussars"]
    changed = club.write("changed.toml", TEXT.replace("armour = 3", "armour = 2"))
    assert "already taken" in club.run("designs", "import", changed, exits=1).stderr
    club.run("designs", "import", changed, "--only", "Whippet tank", "--name", "Whippet II")
    assert club.show("designs", "show", "whippet ii")["points"] == 165


def test_a_corrected_table_prices_files_and_the_campaigns_designs(club):
    club.run("rules", "set", "dirtside.teams.line.points", "18")
    assert check(club.folder, TEXT)["Tank hunters"] == 58
    assert club.show("designs", "show", "Line rifles")["points"] == 18


def test_json_lists_ships_unless_asked_for_ground_designs(club):
    assert all(each.keys() >= {"mass", "hull", "thrust"} for each in club.show("designs", "list"))
    assert {each["kind"] for each in club.show("designs", "list", "--ground")} == {"vehicle", "team", "brigade"}
    assert "Lurcher medium tank" in club.run("designs", "list").stdout


@pytest.mark.parametrize(("name", "words"), [("regular", "4 x Lurcher medium tank"), ("Skua fighter", "MDC/2")])
def test_show_at_the_terminal_and_as_a_page(club, name, words):
    assert words in club.run("designs", "show", name).stdout
    club.run("designs", "show", name, "-o", club.folder / "sheet.html")
    assert words in (club.folder / "sheet.html").read_text(encoding="utf-8")


def test_a_ships_sheet_follows_the_campaigns_tables(club):
    club.run("designs", "import", FILES / "heron.toml")
    club.run("rules", "set", "full-thrust.hull.points_per_mass", "17")
    club.run("designs", "show", "Heron", "-o", club.folder / "sheet.html")
    assert ">510<" in (club.folder / "sheet.html").read_text(encoding="utf-8")  # mass 30
