from collections import Counter

import pytest

from fleetthrust.core.dice import Dice, Roll

# printf 'cinder\0%s\0politics/Red' 3 | sha256sum
DIGEST = 0x8F1E6FBAE4FF241780EC2CB5C7BD6141C5A40E966821933C026C95A1C78FD383


def chi_squared(counts, kinds):
    expected = sum(counts.values()) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize("sides", [6, 10, 1_000_000])
def test_a_roll_is_the_sha256_of_seed_turn_and_purpose(sides):
    assert Dice("cinder", 3).roll("politics/Red", sides) == DIGEST % sides + 1


def test_other_rolls_do_not_change_a_roll():
    busy = Dice("cinder", 3)
    busy.rolls("fire/Vigil", 20)
    assert busy.rolls("fire/Dart", 20) == Dice("cinder", 3).rolls("fire/Dart", 20)


def test_one_more_die_leaves_the_others_as_they_fell():
    assert Dice("cinder", 3).rolls("fire", 21)[:20] == Dice("cinder", 3).rolls("fire", 20)


def test_seed_turn_and_purpose_each_count_and_do_not_run_together():
    asked = [("a", 1, "x"), ("b", 1, "x"), ("a", 2, "x"), ("a", 1, "y"), ("a1", 1, "x"), ("a", 11, "x"), ("a", 1, "1x")]
    assert len({Dice(seed, turn).roll(purpose, 10**12) for seed, turn, purpose in asked}) == len(asked)


def test_every_roll_is_logged_in_the_list_given():
    log = []
    first, second = Dice("cinder", 3, log).rolls("fire", 2, sides=8)
    assert log == [Roll(3, "fire/1", 8, first), Roll(3, "fire/2", 8, second)]


def test_dice_set_aside_fall_differently_and_stay_out_of_the_log():
    dice = Dice("cinder", 3)
    odds, caretaker = dice.aside("odds").roll("fire", 10**12), dice.aside("caretaker").roll("fire", 10**12)
    assert dice.log == []
    assert len({odds, caretaker, dice.roll("fire", 10**12)}) == 3


def test_a_draw_keeps_its_order_when_an_id_is_added():
    ids = [f"ship-{number}" for number in range(20)]
    before = Dice("cinder", 3).draw("targets", ids)
    after = Dice("cinder", 3).draw("targets", ["newcomer", *reversed(ids)])
    assert sorted(before) == sorted(ids)
    assert [each for each in after if each != "newcomer"] == before


# The limits are chi-squared's at one chance in a thousand, for 5 and for 35 degrees of freedom.
def test_each_face_is_as_likely():
    faces = Counter(Dice("cinder", 1).rolls("fire", 6000))
    assert set(faces) == {1, 2, 3, 4, 5, 6}
    assert chi_squared(faces, 6) < 20.52


def test_one_purpose_says_nothing_about_another():
    dice = Dice("cinder", 1)
    assert chi_squared(Counter(zip(dice.rolls("Red", 3600), dice.rolls("Blue", 3600), strict=True)), 36) < 66.62


def test_each_order_of_a_draw_is_as_likely():
    assert chi_squared(Counter(tuple(Dice("cinder", turn).draw("seats", "abc")) for turn in range(1200)), 6) < 20.52
