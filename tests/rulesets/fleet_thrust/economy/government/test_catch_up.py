"""At tech level 3, each size of colony earns 137.37 a month."""

import pytest

from tests.rulesets.fleet_thrust.playing import colony, play


def incomes(blue_size, **keys):
    colonies = [colony("Red", "Forge", "Cinder", 6), colony("Blue", "Haven", "Tarn", blue_size)]
    game = play(colonies=[*colonies, colony(None, "Waste", "Marl", 30, garrison=1)], **keys)
    return [each.amount for empire in ("Red", "Blue") for each in game.postings(empire, "income")]


@pytest.mark.parametrize(("blue_size", "earned"), [(6, [824, 824]), (8, [1153, 1098]), (20, [2472, 2747])])
def test_whoever_trails_earns_more_for_each_size_up_to_triple(blue_size, earned):
    assert incomes(blue_size, catch_up=20) == earned


@pytest.mark.parametrize(
    "keys", [{}, {"catch_up": 20, "peace": [["Red", "Blue"]]}, {"catch_up": 20, "alliances": [["Red", "Blue"]]}]
)
def test_it_takes_the_setting_and_an_enemy(keys):
    assert incomes(8, **keys) == [824, 1098]
