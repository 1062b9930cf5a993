import pytest

from tests.cli.terminal import Club


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    return Club(tmp_path_factory.mktemp("map") / "war", "--sample", "ember-reach")


def test_by_default_it_is_a_pdf_in_the_campaigns_folder(club):
    club.run("map", "concord")
    assert (club.folder / "map-concord-1.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(("name", "start"), [("a.SVG", "<svg"), ("a.html", "<!DOCTYPE"), ("a.txt", "The Ember Reach")])
def test_the_ending_says_what_to_write(club, name, start):
    club.run("map", "-o", club.folder / name)
    text = (club.folder / name).read_text(encoding="utf-8")
    assert text.startswith(start) and "Concord Van" in text


def test_json_is_the_chart(club):
    assert {"Beacon", "Concord Van"} <= {each["name"] for each in club.show("map", "Concord")["markers"]}


def test_a_wrong_ending_or_empire_is_refused(club):
    assert ".svg or .txt" in club.run("map", "-o", club.folder / "orders.toml", exits=1).stderr
    assert "Concord" in club.run("map", "Concrod", exits=1).stderr
