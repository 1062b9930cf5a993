import json

from tests.cli.terminal import Club, run

SCOUT = '[[designs]]\nname = "Wren [bold]"\nattack = 1\ndefence = 1\nendurance = 1\nmovement = 6\nrange = 24\n'


def test_a_file_is_known_by_its_content_and_priced_with_the_working(tmp_path):
    (path := tmp_path / "units.toml").write_text(SCOUT)
    shown = run("-C", tmp_path, "designs", "check", path).stdout
    assert "The price of Wren [bold]" in shown
    assert "24 x 1 x 6 / 16" in shown
    named = run("-C", tmp_path, "designs", "check", path, "--rules", "lightyear", "--json")
    assert [each["points"] for each in json.loads(named.stdout)] == [14]


def test_a_refusal_has_the_line_and_the_figure(tmp_path):
    (path := tmp_path / "units.toml").write_text(SCOUT + 'devices = "stealth"\ntech = 3\n')
    told = " ".join(run("-C", tmp_path, "designs", "check", path, exits=1).stderr.split())
    assert "line 8: Wren [bold] has stealth, which needs tech level 7" in told


def test_importing_adds_a_design_once_and_never_replaces_one(tmp_path):
    club = Club(tmp_path / "game", "--sample", "lantern-deep")
    club.run("designs", "import", "--public", club.write("units.toml", SCOUT))
    assert "Nothing changes" in club.run("designs", "import", "--public", club.folder / "units.toml").stdout
    club.run("designs", "import", "--public", club.write("other.toml", SCOUT.replace("24", "12")), exits=1)
    assert [each["points"] for each in club.show("designs", "list") if each["name"] == "Wren [bold]"] == [14]
