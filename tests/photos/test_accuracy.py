"""A few of the benchmark's tuning photographs, the pages that must be refused, and the benchmark's own counting."""

import shutil
from collections import Counter

import pytest

from fleetthrust.core.problems import Refused
from ftbridge import Campaign, photos
from ftbridge.photos.model import Doubt, PageReading
from tests.benchmarks.photos import tallies
from tests.photos.scoring import read_and_scored, scored
from tests.photos.simulating import photo
from tests.photos.simulating_marks import order_boxes


@pytest.fixture(scope="module")
def take(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    return lambda seed=0, **choices: photo(seed, folder, **{"pack": "starter", "file": "chat"} | choices)


def counted(taken):
    scores = [read_and_scored(each) for each in taken]
    return sum((each.counts for each in scores), Counter()), [fault for each in scores for fault in each.faults]


def test_ordinary_photographs_are_read_from_every_kind_of_file(take):
    files = {0: "full", 1: "chat", 2: "png", 5: "heic", 6: "scan", 10: "chat"}
    n, faults = counted(take(seed, file=file, pack=("starter", "capital")[seed % 2]) for seed, file in files.items())
    assert n["marked"] > 100
    assert (n["refused"], n["ships_silent"]) == (0, 0), faults
    assert n["missed"] + n["gained"] <= 0.005 * n["boxes"], faults
    assert n["ships_flagged"] <= 0.1 * n["ships"], faults


def test_poor_photographs_are_read(take):
    n, faults = counted(take(seed, file="small", pack=("starter", "capital")[seed % 2]) for seed in (3, 4, 8, 9))
    assert n["marked"] > 100
    assert (n["refused"], n["ships_silent"]) == (0, 0), faults
    assert n["missed"] + n["gained"] <= 0.02 * n["boxes"], faults


def test_elements_are_read_or_asked_about(take):
    n, faults = counted(take(seed, pack="ground") for seed in (0, 1, 2))
    assert n["elements_hit"] > 20
    assert (n["refused"], n["elements_silent"]) == (0, 0), faults
    assert n["elements_asked"] < n["elements_hit"] / 2, faults


@pytest.mark.parametrize("pack", ["starter", "capital", "ground"])
@pytest.mark.parametrize("file", ["chat", "small"])
def test_earlier_damage_and_written_orders_are_not_marks(take, pack, file):
    n, faults = counted([take(7, pack=pack, file=file, poor=file == "small")])
    assert (n["unmarked_pages"], n["gained"]) == (1, 0), faults


def refusal(campaign, taken):
    with pytest.raises(Refused) as caught:
        photos.read(campaign, taken.name, taken.data)
    assert taken.name in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize("fault", [{"blur": (0.9, 0.9)}, {"blur": (2, 2)}, {"shake": (4, 4)}])
def test_a_blurred_page_is_refused(take, fault):
    taken = take(**fault)
    why = refusal(taken.campaign, taken)
    assert "blurred" in why
    assert "again" in why


@pytest.mark.parametrize("fill", [1.2, 1.5])
def test_a_cut_off_page_is_refused(take, fill):
    taken = take(fill=(fill, fill))
    assert "whole page" in refusal(taken.campaign, taken)


def test_another_campaigns_page_is_refused(take):
    assert "another campaign" in refusal(take(pack="capital").campaign, take())


def test_a_stale_page_is_refused(take, tmp_path):
    taken = take()
    campaign = Campaign.open(shutil.copytree(taken.campaign.folder, tmp_path / "copy"))
    ship = next(each for each in campaign.battle(taken.battle).units if each.id == taken.plan.cards[0][0])
    campaign.undo()
    campaign.adjust("ship", {"name": ship.name, "hull_lost": ship.life.lost + 1}, "A hit was forgotten")
    campaign.turn()
    assert "Print the pack again" in refusal(campaign, taken)


def test_the_simulated_player_writes_orders_on_every_card(take):
    taken = take(unmarked=True)
    assert all(len(order_boxes(taken.plan, card)) >= 10 for _, card in taken.plan.cards)


def test_the_benchmark_fails_a_false_mark_unless_it_is_flagged(take):
    taken = take(unmarked=True)
    false = next(box for box in taken.plan.boxes if box.key == "hull" and not box.earlier)

    def failures(marked, doubts):
        score = scored(taken, PageReading(taken.battle, taken.plan, marked, doubts))
        return " ".join(each.words for each in tallies([(0, taken.about, score)]) if each.ok is False)

    silent, flagged = failures([false], []), failures([false], [Doubt(false.unit, "hull", "Faint.", b"")])
    assert failures([], []) == ""
    assert "without a flag: 1 of" in silent
    assert "without a flag" not in flagged
    assert "gained 1 marks" in flagged


def test_the_benchmark_counts_every_box_of_a_refused_page_as_wrong(take):
    taken = take(blur=(3, 3))
    failed = [each.words for each in tallies([(0, taken.about, read_and_scored(taken))]) if each.ok is False]
    assert "1 refused" in failed[0]
    assert "(0.00%)" in failed[1]
