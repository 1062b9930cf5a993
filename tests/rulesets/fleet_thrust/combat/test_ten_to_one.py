import pytest

from tests.benchmarks.ten_to_one import ten_to_one


@pytest.mark.parametrize(
    "make_up",
    [
        "ten lone frigates against one",
        "one battlecruiser against a scout",
        "three brigades against Militia",
        "a Regular brigade against the remnant of one",
    ],
)
def test_the_larger_side_survives(make_up):
    assert ten_to_one(25, [make_up]) == (25, 25)
