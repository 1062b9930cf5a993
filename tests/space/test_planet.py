import pytest

from fleetthrust.space.planet import land_hexes, next_planet_hex, planet_neighbours


def test_the_centre_touches_all_and_the_rest_run_clockwise():
    assert planet_neighbours(1, 7, []) == [2, 3, 4, 5, 6, 7]
    assert [planet_neighbours(number, 7, []) for number in (2, 4, 7)] == [[1, 3, 7], [1, 3, 5], [1, 2, 6]]


def test_a_small_planet_lacks_the_higher_hexes():
    assert (planet_neighbours(2, 4, []), planet_neighbours(4, 4, []), planet_neighbours(1, 1, [])) == (
        [1, 3],
        [1, 3],
        [],
    )


def test_ocean_cannot_be_entered():
    assert land_hexes(5, [1, 4]) == [2, 3, 5]
    assert planet_neighbours(3, 5, [1, 4]) == [2]


@pytest.mark.parametrize(
    ("start", "goal", "ocean", "step"),
    [
        (2, 3, [], 3),
        (2, 5, [], 1),
        (2, 6, [1], 7),
        (2, 4, [1, 3], 7),
        (2, 5, [1, 3, 7], None),
        (2, 3, [3], None),
        (2, 8, [], None),
        (2, 2, [], None),
    ],
)
def test_a_march_takes_the_shortest_way_by_land(start, goal, ocean, step):
    assert next_planet_hex(start, goal, 7, ocean) == step
