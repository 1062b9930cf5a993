"""Halves of a result, and results that wait on the pages, at the command line."""

import pytest

from fleetthrust.core.battle.results import ResultForm
from ftbridge import Campaign
from ftbridge.commands.claims import BattleResult
from tests.cli.terminal import at_battle
from tests.sheets.filling import filled

GOLDS = 'battle = "T1-1"\nheld_by = "Gold"\nships = [{ name = "[bold]", hull_lost = 4 }]'


@pytest.fixture
def club(tmp_path):
    return at_battle(tmp_path / "tarn")


def lost(club):
    return {name: ship["hull_lost"] for name, ship in club.ships().items() if ship["hull_lost"]}


def test_two_filled_packs_make_one_result(club):
    club.run("print", "T1-1")
    pack, paths = (club.folder / "T1-1.pdf").read_bytes(), [club.folder / "gold.pdf", club.folder / "jade.pdf"]
    for path, boxes in zip(paths, ({"[bold]: Hull lost": "3+1"}, {"Reed: Hull lost": "2"}), strict=True):
        path.write_bytes(filled(pack, {"Held by Gold": True} | boxes))
    club.run("results", "submit", *paths)
    assert lost(club) == {"[bold]": 4, "Reed": 2}


def test_the_other_half_is_entered_at_the_terminal_and_a_clash_is_shown_before_it_is_saved(club):
    club.run("results", "submit", club.write("gold.toml", GOLDS))
    club.run("results", "enter", "T1-1", answers=["gold", "reed", "2", "", "", "", "", "yes"])
    assert lost(club) == {"[bold]": 4, "Reed": 2}
    clashing = ["gold", "reed", "5", "", "", "", ""]
    club.run("results", "enter", "T1-1", "--yes", answers=clashing, exits=1)
    asked = club.run("results", "enter", "T1-1", answers=[*clashing, "yes"]).stdout
    assert 'says "loses 2 hull' in asked.partition("Save this result?")[0]
    assert lost(club) == {"[bold]": 4, "Reed": 5}

    assert "--earlier 1" in club.run("results", "show", "T1-1").stdout
    club.run("results", "accept", "T1-1", "--earlier", 2, "--yes", exits=1)
    club.run("results", "accept", "T1-1", "--earlier", 1, "--yes")
    assert lost(club) == {"[bold]": 4, "Reed": 2}


def test_a_sent_result_is_shown_stops_the_dice_and_is_accepted(club):
    club.run("results", "accept", "T1-1", exits=1)
    result = BattleResult(Campaign.open(club.folder), "T1-1")
    result.send(
        ResultForm(battle="T1-1", held_by="Gold", ships=[{"name": "Reed", "hull_lost": 2}]), result.seen, "Gold"
    )
    for battles in (club.show("status")["battles"], club.show("battles")):
        assert [each["sent_result"] and each["sent_result"]["waits_for"] for each in battles] == [["=Jade"], None]
    assert club.show("results", "show", "T1-1")["sent_result"]["sent_by"] == "Gold"
    assert all("sent by Gold" in club.run(command).stdout for command in ("status", "battles"))
    for words in (["resolve", "T1-1"], ["resolve", "--all"], ["autoplay"]):
        assert "results accept T1-1" in club.run(*words, exits=1).stderr
        club.run(*words, "--overrule")
        club.run("undo")
    club.run("results", "accept", "T1-1")
    assert lost(club) == {"Reed": 2}
