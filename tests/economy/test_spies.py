import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.economy import spies
from tests.economy.rulers import Plain
from tests.support import table

TABLE = spies.EspionageTable(**table("lightyear-intelligence")["espionage"])


def test_three_dice_of_18_12_and_10():
    assert spies.cost(3, TABLE).amount == 75
    chance = spies.chance(18 + 12 + 10, TABLE, sabotage=False)
    verdicts = [spies.verdict(chance, roll, TABLE) for roll in range(1, 101)]
    assert verdicts == ["noticed"] * 5 + ["success"] * 35 + ["unseen"] * 15 + ["noticed"] * 45


@pytest.mark.parametrize(("total", "chance"), [(40, 30), (80, 70), (90, 75), (4, 0)])
def test_sabotage_takes_off_ten_before_the_cap(total, chance):
    assert spies.chance(total, TABLE, sabotage=True) == chance


@pytest.mark.parametrize(("roll", "full", "left", "loss"), [(6, 20, 20, 6), (6, 7, 7, 3), (6, 20, 3, 2), (6, 1, 1, 0)])
def test_sabotage_takes_at_most_half_and_never_destroys(roll, full, left, loss):
    assert spies.sabotage_loss(roll, full, left, TABLE) == loss


def test_a_six_and_an_empty_result_are_rolled_again():
    found = {spies.secret_found({"design": [], "budget": {}}, Dice("seed", turn), "spy") for turn in range(60)}
    assert found == {(1, "tech"), (4, "strength"), (5, "diplomacy")}


def test_only_a_device_above_our_level_and_within_theirs_can_be_stolen():
    levels, stolen = {"gate": 1, "sensors": 5, "stealth": 7}, []
    for turn in (1, 2):
        spies.steal_tech(Plain(tech=3), Plain(name="Blue", tech=5), levels, stolen, Dice("seed", turn), "spy")
    assert stolen == ["sensors"]
