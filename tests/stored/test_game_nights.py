"""A game night as each release left it: two printed packs, and a result sent from the pages. Never made again."""

import lzma
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageDraw

from ftbridge import Campaign
from tests.cli.terminal import run
from tests.sheets.filling import filled

PER_MM = 8


def unpacked(night, folder):
    for each in (Path(__file__).parent / f"game-night-{night}").iterdir():
        (folder / each.stem).write_bytes(lzma.decompress(each.read_bytes()))
    return folder


def hand_in(folder, battle, boxes):
    pack = folder / f"{battle}.pdf"
    pack.write_bytes(filled(pack.read_bytes(), boxes))
    return run("-C", folder, "results", "submit", pack).output


def scan_in(folder, battle, page, slashes, *words):
    """`slashes` are the middles of boxes on the paper, in millimetres, each with its side."""
    with pypdfium2.PdfDocument(folder / f"{battle}.pdf") as pack:
        paper = pack[page - 1].render(scale=PER_MM * 25.4 / 72).to_pil().convert("L")
    for x, y, side in slashes:
        ends = (x - 0.4 * side, y + 0.4 * side, x + 0.4 * side, y - 0.4 * side)
        ImageDraw.Draw(paper).line([each * PER_MM for each in ends], 40, 3)
    paper.save(folder / "page.png")
    run("-C", folder, "results", "submit", folder / "page.png", "--yes", *words)


def hull_lost(folder):
    squadrons = Campaign.open(folder).status().data["squadrons"]
    return {ship["name"]: ship["hull_lost"] for each in squadrons for ship in each["ships"] if ship["hull_lost"]}


@pytest.mark.parametrize(("night", "ship"), [(1, "Reed"), (2, "Vigil")])
def test_its_claim_is_confirmed(tmp_path, night, ship):
    run("-C", unpacked(night, tmp_path), "results", "accept", "T1-1")
    assert hull_lost(tmp_path) == {ship: 2}


@pytest.mark.parametrize("scenarios", ["plain", "missions"])
def test_the_first_releases_forms_are_accepted_and_merged_with_its_claim(tmp_path, scenarios):
    folder = unpacked(1, tmp_path)
    if scenarios == "missions":
        run("-C", folder, "rules", "set", "scenarios", scenarios)
    assert "mission" not in hand_in(folder, "T1-1", {"Held by Gold": True, "[bold]: Hull lost": "4"})
    assert "mission" not in hand_in(folder, "T1-2", {"Held by Gold": True, "Mere Watch: Destroyed": True})
    now = Campaign.open(folder)
    assert hull_lost(folder) == {"Reed": 2, "[bold]": 4}
    assert [each.status for each in now.settled("T1-2").outcome.fates.values()] == ["destroyed"]
    assert (now.pending, now.verify()) == ([], [])


def test_the_second_releases_forms_are_accepted_and_merged_with_its_claim(tmp_path):
    folder, won = unpacked(2, tmp_path), {"Held by Red": True, "Achieved by Red": True}
    hand_in(folder, "T1-1", won | {"Pike: Hull lost": "4"})
    hand_in(folder, "T1-2", won | {"Levy: Destroyed": True})
    now = Campaign.open(folder)
    assert hull_lost(folder) == {"Vigil": 2, "Pike": 4}
    assert [each.status for each in now.settled("T1-2").outcome.fates.values()] == ["destroyed"]
    assert (now.pending, now.verify()) == ([], [])


def test_the_second_releases_force_pages_are_read_from_a_picture(tmp_path):
    folder, won = unpacked(2, tmp_path), ("--held-by", "Red", "--achieved", "Red")
    three_hull_boxes = [(x, 76.4, 3.7) for x in (42.8, 46.5, 50.2)]
    withdrew, first_weapon, a2_destroyed = (84.6, 34.7, 3.8), (46.7, 51.9, 8.7), (88, 52, 3.8)
    scan_in(folder, "T1-1", 4, [*three_hull_boxes, withdrew, first_weapon], *won)
    scan_in(folder, "T1-2", 6, [a2_destroyed], *won)
    now = Campaign.open(folder)
    assert hull_lost(folder) == {"Vigil": 2, "Rampart": 3}
    rampart = now.settled("T1-1").outcome.fates["Blue/Rampart@0"]
    assert (rampart.status, rampart.marks) == ("withdrew", {"hull": 3, "system:W1": 1})
    assert now.settled("T1-2").outcome.fates["Blue/Levy@0"].elements == {"A2": "destroyed"}
