"""Territories, and the starting purchase."""

from collections import Counter
from itertools import combinations

import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.conquest.setup.generate import generate
from fleetthrust.rulesets.conquest.setup.part import purchase
from fleetthrust.space.hexes import distance
from ftbridge import Campaign
from tests.rulesets.conquest.budgeting import TABLES, Books, sheet


def generated(players):
    return generate([f"Player {number}" for number in range(players)], TABLES, Dice("map", 0))


def test_the_sheets_purchase_is_4952_and_the_rest_is_lost_or_banked():
    assert purchase(Books().war, "Red") == {"ships and bases": 4060, "fighters": 366, "yards": 526, "marines": 0}
    assert (Books().posted("opening"), Books(starting_points="banked").posted("opening")) == ([], [48])


def test_a_purchase_over_5000_is_refused_unless_a_carrier_comes_empty():
    setup = sheet()
    setup["fleets"][0]["marines"] = 10
    with pytest.raises(Refused, match="5,002 points' worth, which is 2 over the 5,000"):
        Books(setup)
    setup["fleets"][0]["ships"][0]["empty"] = True
    assert purchase(Books(setup).war, "Red")["fighters"] == 366 - 6 * 18


def test_a_base_pays_for_base_systems_but_the_platform_stays_at_214():
    designs = Books().war.state.designs
    parts = 60 + 2 * 22 + 2 * 8 + 3 * (9 + 6 + 4 + 6) + 2 * 4
    assert (designs["Barbican"].points, designs["Weapon Platform"].points) == (parts + 3 * 2, 214)


def test_every_fault_of_a_setup_is_named_at_once():
    setup = sheet()
    setup["worlds"][1]["hex"], setup["worlds"][2]["hex"], setup["worlds"][3]["hex"] = "0404", "0904", "north"
    setup["worlds"][4]["kind"], setup["worlds"][5]["kind"], setup["worlds"][-1]["hex"] = "core", "core", "0410"
    setup["fleets"][0]["ships"].append({"design": "Weapon Platform"})
    with pytest.raises(Refused) as refusal:
        Books(setup)
    for words in ("already in 0404", "5 hexes from", "not a hex", "may have 3", "overlap", "only book", "mixes bases"):
        assert words in str(refusal.value)


def test_territories_must_touch():
    setup = sheet()
    setup["worlds"][-1]["hex"] = "0412"
    with pytest.raises(Refused, match="No fleet could get from Red to Blue"):
        Books(setup)


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_generated_territories_are_alike_and_touch(players):
    war = Books(generated(players)).war
    state, ringed = war.state, players > 3
    assert len(state.hexes) == 37 * (players + ringed)
    assert [war.production(each) for each in state.empires] == [2000] * players
    neutral = Counter(world.kind for world in state.worlds.values() if world.owner is None)
    assert neutral == ({"colony": 3, "outpost": 3} if ringed else {})
    homes = [world.hex for world in state.worlds.values() if world.kind == "homeworld"]
    pairs = [(home, *generated(players)["neutral_territories"]) for home in homes] if ringed else combinations(homes, 2)
    assert {distance(*pair) for pair in pairs} == {7}


def test_the_neutral_territory_may_be_blank():
    assert len(Books(generated(4), neutral_worlds="none").worlds) == 4 * 16


@pytest.mark.parametrize("players", [1, 9])
def test_other_numbers_need_a_setup_file(players):
    with pytest.raises(Refused, match=f"2 to 8 players, not {players}"):
        generated(players)


def test_the_sample_opens_with_a_turns_income(tmp_path):
    campaign = Campaign.create(tmp_path / "sample", sample="three-heirs")
    assert [each["treasury"] for each in campaign.status().data["empires"]] == [2000] * 3
