import csv
import io

import pytest

from tests.cli.terminal import Club


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    club = Club(tmp_path_factory.mktemp("war"), "--players", "Red,Blue", "--seed", "since")
    club.run("autoplay", "--turns", 5)
    return club


@pytest.mark.parametrize("since", [2, 5, 6])
def test_one_line_stands_for_all_that_came_before(club, since):
    whole, part = club.show("ledger"), club.show("ledger", "--since", since)
    assert part[2:] == [line for line in whole if line["turn"] >= since]
    assert {(line["empire"], line["kind"], line["turn"], line["amount"]) for line in part[:2]} == {
        (name, "brought forward", since, sum(e["amount"] for e in whole if e["empire"] == name and e["turn"] < since))
        for name in ("Red", "Blue")
    }


def test_since_the_first_turn_is_the_whole_ledger(club):
    assert club.show("ledger", "--since", 1) == club.show("ledger")


def test_every_form_gives_the_same_part_and_no_other_empires_balance(club):
    money = sum(line["amount"] for line in club.show("ledger", "Red"))
    asked = ("ledger", "red", "--since", 5)
    for ending in ("csv", "html"):
        club.run(*asked, "-o", club.folder / f"part.{ending}")
    for text in (club.run(*asked, "--csv").stdout, (club.folder / "part.csv").read_text("utf-8-sig")):
        rows = list(csv.DictReader(io.StringIO(text)))
        assert (rows[0]["kind"], sum(int(row["amount"]) for row in rows)) == ("brought forward", money)
        assert {(row["empire"], int(row["turn"]) >= 5) for row in rows} == {("Red", True)}
    for text in (club.run(*asked).stdout, (club.folder / "part.html").read_text("utf-8")):
        assert f"Unspent: {money:,}." in text
        assert text.count("brought") == 1
        assert "Blue" not in text


@pytest.mark.parametrize("since", [0, -1, 7])
def test_a_turn_that_has_not_been_is_refused(club, since):
    refusal = club.run("ledger", "--since", since, "-o", club.folder / "none.pdf", exits=1).stderr
    assert f"no turn {since}" in refusal
    assert "turn 6" in refusal
    assert not list(club.folder.glob("none.*"))
