from fractions import Fraction

import pytest

from fleetthrust.core.beam_dice import beam_hits, roll_leader
from tests.support import Loaded, chances


@pytest.mark.parametrize(("screens", "scores"), [(0, "000112"), (1, "000012"), (2, "000011"), (3, "000000")])
def test_each_step_of_screen_lowers_the_score(screens, scores):
    assert "".join(str(beam_hits(face, screens)) for face in range(1, 7)) == scores


def test_leaders_roll_0_0_0_1_1_2():
    ratings = chances(lambda dice: roll_leader(dice, "general", rerolls=False))
    assert ratings == {0: Fraction(1, 2), 1: Fraction(1, 3), 2: Fraction(1, 6)}


@pytest.mark.parametrize(
    ("faces", "rating"), [((1, 5), -1), ((1, 1), 0), ((1, 6, 4), -3), ((4,), 1), ((6, 1), 2), ((6, 6, 5), 5)]
)
def test_with_rerolls_a_6_adds_and_a_1_takes_away(faces, rating):
    dice = Loaded(*faces)
    assert (roll_leader(dice, "general", rerolls=True), dice.faces) == (rating, [])
