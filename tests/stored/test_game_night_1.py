"""A game night as the first release left it: two printed packs, and a result sent from the pages. Never made again."""

import lzma
from pathlib import Path

import pytest

from ftbridge import Campaign
from tests.cli.terminal import run
from tests.sheets.filling import filled


@pytest.fixture
def folder(tmp_path):
    for each in (Path(__file__).parent / "game-night-1").iterdir():
        (tmp_path / each.stem).write_bytes(lzma.decompress(each.read_bytes()))
    return tmp_path


def hand_in(folder, battle, boxes):
    pack = folder / f"{battle}.pdf"
    pack.write_bytes(filled(pack.read_bytes(), boxes))
    assert "mission" not in run("-C", folder, "results", "submit", pack).output


def hull_lost(folder):
    squadrons = Campaign.open(folder).status().data["squadrons"]
    return {ship["name"]: ship["hull_lost"] for each in squadrons for ship in each["ships"] if ship["hull_lost"]}


def test_its_claim_is_confirmed(folder):
    run("-C", folder, "results", "accept", "T1-1")
    assert hull_lost(folder) == {"Reed": 2}


@pytest.mark.parametrize("scenarios", ["plain", "missions"])
def test_its_forms_are_accepted_and_merged_with_its_claim(folder, scenarios):
    if scenarios == "missions":
        run("-C", folder, "rules", "set", "scenarios", scenarios)
    hand_in(folder, "T1-1", {"Held by Gold": True, "[bold]: Hull lost": "4"})
    hand_in(folder, "T1-2", {"Held by Gold": True, "Mere Watch: Destroyed": True})
    now = Campaign.open(folder)
    assert hull_lost(folder) == {"Reed": 2, "[bold]": 4}
    assert [each.status for each in now.settled("T1-2").outcome.fates.values()] == ["destroyed"]
    assert (now.pending, now.verify()) == ([], [])
