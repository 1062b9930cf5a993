from copy import deepcopy
from dataclasses import replace
from fractions import Fraction

import pytest

from fleetthrust.core.battle.model import Fate
from fleetthrust.core.dice import Dice
from fleetthrust.ships.combat import admirals_cap, fight, hit_size, parting_shots, suffer
from fleetthrust.ships.ship import apply_marks
from fleetthrust.ships.squadron import Posture, value
from fleetthrust.ships.tables import SquadronDice
from tests.ships.fleet import DESIGNS, TABLES, halved, squadron
from tests.support import Loaded, chances

FAIR = ("threshold",)
RAID = Posture.RAID


def loaded(*faces):
    return Loaded(*faces, fair=FAIR)


def battle(dice, *sides):
    return fight(list(sides), DESIGNS, TABLES, dice, "T1-1", 1000)


def left(force, result):
    after = deepcopy(force)
    after.ships = [ship for ship in after.ships if result.fates.get(ship.id, Fate()).status != "destroyed"]
    for ship in after.ships:
        apply_marks(ship, DESIGNS[ship.design], result.fates.get(ship.id, Fate()).marks)
    return value(after, DESIGNS)


def sixths(firer, target):
    found = chances(lambda dice: left(target, battle(dice, [firer], [target])), FAIR)
    return {points: chance * 6 for points, chance in found.items()}


def fire_dice(*sides):
    """How many dice each squadron rolls when all of them miss."""
    dice = loaded(*[1] * 50)
    battle(dice, *sides)
    return [sum(f"/fire/{each.id}/" in roll.purpose for roll in dice.log) for side in sides for each in side]


def test_two_full_squadrons():
    assert sixths(squadron("a"), squadron("b")) == {1000: 3, 500: 2, 0: 1}


def test_a_firer_out_of_supply():
    assert sixths(squadron("a", in_supply=False), squadron("b")) == {1000: 4, 500: 1, 0: 1}


def test_a_damaged_firer_at_a_raider():
    assert sixths(halved("a"), squadron("b", posture=RAID)) == {1000: 4, 500: 2}


def test_a_damaged_squadron_out_of_supply_cannot_engage_a_raider():
    assert fire_dice([halved("a", in_supply=False)], [squadron("b", posture=RAID)]) == [0, 0]


def test_raiders_and_unarmed_squadrons_do_not_fire():
    assert fire_dice([squadron("a", posture=RAID), squadron("c", ["Barge"])], [squadron("b", posture=RAID)]) == [0] * 3


def test_a_plus_two_admiral_adds_one_die_alone_and_two_with_three_squadrons():
    assert fire_dice([squadron("a", admiral=2)], [squadron("z")]) == [2, 1]
    assert fire_dice([squadron("a", admiral=2), squadron("b"), squadron("c")], [squadron("z")]) == [3, 1, 1, 1]


def test_admirals_share_the_cap_and_a_poor_one_takes_no_die_away():
    assert fire_dice([squadron("a", admiral=2), squadron("b", admiral=2)], [squadron("z", admiral=-1)]) == [3, 1, 1]


@pytest.mark.parametrize(("ships", "cap"), [(1, 1), (14, 1), (15, 2), (25, 3)])
def test_the_cap_counts_full_squadrons_to_the_nearest(ships, cap):
    assert admirals_cap([squadron(str(n), ["Line"]) for n in range(ships)], 1000) == cap


def test_a_scouts_two_hits_cost_21_points_rounded_up_to_a_hull_box():
    target = squadron("b")
    result = battle(loaded(6, 1), [squadron("a", ["Scout"])], [target])
    assert left(target, result) == 970
    assert result.log[0] == "a fires at b and rolls 6 against no screen: 2 hits of 10.5 points."


def test_a_hit_is_never_more_than_the_firers_present_value():
    firer, target = squadron("a"), squadron("b")
    del firer.ships[2:]
    assert left(target, battle(loaded(5, 1), [firer], [target])) == 800


def test_fire_is_simultaneous_and_changes_nothing_given():
    sides = [squadron("a")], [squadron("b")]
    result = battle(loaded(6, 6), *sides)
    assert [fate.status for fate in result.fates.values()] == ["destroyed"] * 20
    for own, enemy in (sides, sides[::-1]):
        victors = {result.fates[ship.id].destroyed_by for ship in own[0].ships}
        assert len(victors) > 1
        assert victors <= {ship.id for ship in enemy[0].ships}
    battle(loaded(6, 1), [squadron("c", ["Scout"])], sides[1])
    assert sides == ([squadron("a")], [squadron("b")])


def test_excess_passes_to_the_strongest_enemy_in_the_same_posture():
    enemies = [
        squadron("decoy", ["Line"]),
        squadron("weak", ["Line"] * 5),
        squadron("strong", ["Line"] * 8),
        squadron("raider", posture=RAID),
    ]
    result = battle(loaded(4, 1, 1, 1), [squadron("a", target="decoy")], enemies)
    assert [left(each, result) for each in enemies] == [0, 500, 400, 1000]


@pytest.mark.parametrize(("ships", "remains"), [(9, 0), (8, 200)])
def test_a_squadron_brought_to_a_tenth_is_destroyed(ships, remains):
    target = squadron("b")
    assert left(target, battle(loaded(6, 1), [squadron("a", ["Line"] * ships)], [target])) == remains


def test_a_remnant_that_is_missed_lives():
    remnant = squadron("b")
    del remnant.ships[1:]
    assert battle(loaded(1, 1), [squadron("a")], [remnant]).fates == {}


def test_targets_not_ordered_spread_evenly_strongest_first():
    ours = [squadron("a"), squadron("b"), squadron("c", target="x"), squadron("d", target="gone")]
    theirs = [squadron("z", ["Line"]), squadron("y", ["Line"] * 5), squadron("x")]
    log = battle(loaded(*[1] * 7), ours, theirs).log
    assert [line.split()[3] for line in log[:4]] == ["y", "z", "x", "x"]


def test_more_rounds_only_if_every_side_ordered_them():
    assert fire_dice([squadron("a", rounds=3)], [squadron("b")]) == [1, 1]
    assert fire_dice([squadron("a", rounds=3)], [squadron("b"), squadron("c", rounds=2)]) == [2, 2, 2]


def test_the_first_rounds_damage_tells_in_the_second():
    first = squadron("a", rounds=2)
    assert left(first, battle(loaded(4, 1, 1, 4), [first], [squadron("b", rounds=2)])) == 1000


def test_three_sides_all_fight_each_other():
    forces = [squadron("a", target="b"), squadron("b", target="c"), squadron("c", target="a")]
    result = battle(loaded(4, 6, 1), *([each] for each in forces))
    assert [left(each, result) for each in forces] == [1000, 500, 0]


def test_a_fate_holds_the_changed_tracks_as_they_end():
    target = squadron("b", ["Titan"], posture=RAID)
    target.ships[0].hull_lost, target.ships[0].systems_out = 10, ["D1"]
    result = battle(Loaded(5, 5, 4), [squadron("a")], [target])  # rows 1 and 2 at once fail on 4 or more
    assert result.fates == {"b0": Fate(marks={"hull": 60, "system:D2": 1, "system:FTL": 1})}


def test_the_order_of_listing_changes_nothing():
    def fates(step):
        sides = [[squadron(f"{side}{n}-", ["Line", "Scout", "Arsenal"], admiral=1) for n in range(3)] for side in "ab"]
        return battle(Dice("order", 1), *(side[::step] for side in sides[::step])).fates

    assert fates(1) == fates(-1) != {}


@pytest.mark.parametrize(("large", "small"), [([10], [1]), ([1] * 10, [1]), ([10] * 10, [10])])
def test_at_ten_to_one_the_larger_side_does_not_lose(large, small):
    ours = [squadron(f"a{n}-", ["Line"] * size, rounds=3) for n, size in enumerate(large)]
    theirs = [squadron(f"b{n}-", ["Line"] * size, rounds=3, admiral=2) for n, size in enumerate(small)]
    for seed in range(60):
        result = battle(Dice(str(seed), 1), ours, theirs)
        assert sum(left(each, result) for each in ours) > sum(left(each, result) for each in theirs)


def shots(dice, firers, withdrawers):
    return parting_shots(firers, withdrawers, DESIGNS, TABLES, dice, "withdraw", 3)


def test_a_parting_shot_is_one_die_as_at_a_raider():
    runner = squadron("b")
    found = chances(lambda dice: left(runner, shots(dice, [squadron("a", admiral=2)], [runner])), FAIR)
    assert found == {1000: Fraction(2, 3), 500: Fraction(1, 6), 0: Fraction(1, 6)}


def test_a_faster_withdrawer_gets_clean_away():
    fast, slow = squadron("fast", ["Swift"] * 10), squadron("slow", ["Line"])
    result = shots(loaded(6), [squadron("a", target="fast"), squadron("c", posture=RAID)], [fast, slow])
    assert (left(fast, result), left(slow, result)) == (1000, 0)


@pytest.mark.parametrize(("destroyed_percent", "remains"), [(10, 750), (75, 0)])
def test_a_house_rule_can_change_what_a_hit_costs_and_destroys(destroyed_percent, remains):
    tables = replace(TABLES, squadron_dice=SquadronDice(25, damaged_percent=75, destroyed_percent=destroyed_percent))
    target = squadron("b")
    result = suffer(target, hit_size(squadron("a"), DESIGNS, tables), DESIGNS, tables, Dice("test", 1), "test")
    assert left(target, result) == remains


def test_among_three_equal_sides_the_first_in_the_alphabet_draws_no_more_fire_than_the_others():
    forces = [[squadron(name)] for name in "abc"]
    logs = (battle(Dice(str(seed), 1), *forces).log for seed in range(200))
    lines = [line for log in logs for line in log if " fires at " in line]
    for (force,) in forces:
        assert 160 < sum(f"fires at {force.name} " in line for line in lines) < 240  # 200, give or take 10
