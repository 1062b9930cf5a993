"""Every reader of a short text or a special file gives a value or a refusal, whatever it is given."""

import random
import tomllib

import pytest
import tomli_w

from fleetthrust.core.battle.model import Element, Platoon, Track, Unit
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets import RULE_SETS
from fleetthrust.space.planet_list import read_planet_list
from ftbridge import Campaign, Source
from ftbridge.commands import referee
from ftbridge.intake.adjust_words import read_change
from ftbridge.intake.results.casualties import read_casualties, read_platoon
from ftbridge.intake.results.filled_form import filled_form
from ftbridge.intake.results.marks import read_counts, read_number, read_systems
from tests.cli.terminal import at_battle
from tests.intake.spoiling import DEPTH, ODD, mangled, spoilt
from tests.intake.test_spoilt_files import drafting, goes_on, trying
from tests.playing import sample_of
from tests.support import ROOT

TRACKS = [Track("hull", 9), Track("system", 1, id="W1"), Track("system", 1, id="W2"), Track("fighters", 6, id="G1")]
SHIP = Unit("1", "ship", "Dart", "Red", "", "Lance", 10, TRACKS)
PLATOON = Platoon("A", "First", "regular", 2, [Element(f"A{n}", "Tank", 100) for n in (1, 2, 3)])
READERS = {
    "1,500": read_number,
    "W1, W2 fixed": lambda text: read_systems(text, SHIP),
    "G1 = 3": lambda text: read_counts(text, SHIP, "fighters"),
    "A1-A3": lambda text: read_casualties(text, PLATOON),
    "2 destroyed, A3 damaged": lambda text: read_platoon(text, PLATOON),
    "1. Big (V.7) -- Geological\n2. Rocks* (II.^) -- Commercial": lambda text: read_planet_list(text, Problems()),
}


@pytest.mark.parametrize("good", READERS)
def test_short_texts(good):
    for text in mangled(good, good, 300):
        with trying(text):
            READERS[good](text)


def test_ground_designs(tmp_path):
    campaign = Campaign.create(tmp_path, sample="ember-reach", seed="reach")
    good = tomllib.loads((ROOT / "tests" / "ground" / "files" / "hussars.toml").read_text("utf-8"))
    assert campaign.check_designs([Source("ours.toml", tomli_w.dumps(good))]).data
    for data in spoilt(good, 1, 40):
        with trying(data):
            campaign.check_designs([Source("ours.toml", tomli_w.dumps(data))])


def test_filled_packs(tmp_path):
    club, dice = at_battle(tmp_path), random.Random(1)
    club.run("print", "T1-1", "-o", tmp_path / "pack.pdf")
    good = (tmp_path / "pack.pdf").read_bytes()
    for _ in range(20 * DEPTH):
        at = dice.randrange(len(good))
        with trying(at):
            filled_form(
                "pack.pdf",
                good[:at] + dice.randbytes(dice.randrange(4)) + good[at + dice.choice((2, 500, len(good))) :],
            )


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_referees_words(rules, tmp_path):
    campaign, dice = sample_of(rules, tmp_path, "words"), random.Random(2)
    view = campaign.view(campaign.players[0])
    names = [
        *campaign.empires,
        *campaign.rule_set.orders.unit_names(view)[:9],
        *campaign.rule_set.orders.other_names(view)[:9],
    ]
    for kind, form in campaign.adjustment_forms.items():
        for _ in range(DEPTH):
            words = [str(dice.choice(dice.choice((names, names, ODD[:9], ODD)))) for _ in range(dice.randint(1, 4))]
            with drafting(campaign, (kind, words)) as draft:
                referee.adjust(draft, kind, read_change(form, words), "a test")
                goes_on(draft.runner)
