from collections import Counter
from functools import cache
from itertools import combinations, permutations

import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.core.problems import Refused
from fleetthrust.space.fair_start import fair_layout
from fleetthrust.space.hexes import coordinates, distance, neighbours
from fleetthrust.space.starmap import StarMap, System

SEEDS = 25
every_count = pytest.mark.parametrize("players", range(2, 9))


@cache
def layouts(players):
    return [fair_layout(players, Dice(f"seed {seed}", 0)) for seed in range(SEEDS)]


def systems(layout):
    return (
        layout.prizes
        + layout.borders
        + [hex for seat in layout.seats for hex in (seat.capital, seat.colony, *seat.sites)]
    )


def starmap(layout, travel):
    lanes = layout.lanes if travel == "lanes" else []
    return StarMap([System(f"Star {hex}", hex) for hex in systems(layout)], lanes, travel)


def to_rivals(layout, seat, hex, steps=distance):
    return sorted(steps(hex, other.capital) for other in layout.seats if other is not seat)


def spread(numbers):
    numbers = list(numbers)
    return max(numbers) - min(numbers)


@every_count
def test_systems_are_separate_and_fit_a_four_figure_map(players):
    for layout in layouts(players):
        hexes = [hex for inner in systems(layout) for hex in (inner, *neighbours(inner))]
        assert len(set(hexes)) == 7 * (5 * players + players // 2)
        assert all(1 <= number <= 99 for hex in hexes for number in coordinates(hex))


@every_count
def test_neighbours_pair_off_with_three_if_one_is_left_over(players):
    for layout in layouts(players):
        sharing = Counter(seat.prize for seat in layout.seats)
        assert sorted(sharing.values()) == [2] * (players // 2 - 1) + [2 + players % 2]
        for seat in layout.seats:
            nearest, *others = sorted(layout.prizes, key=lambda prize: distance(prize, seat.capital))
            assert nearest == layout.prizes[seat.prize]
            assert all(distance(prize, seat.capital) > distance(nearest, seat.capital) for prize in others)


@every_count
@pytest.mark.parametrize("travel", ["open", "lanes"])
def test_capitals_are_8_apart_and_alike_in_their_distances(players, travel):
    for layout in layouts(players):
        steps = starmap(layout, travel).steps
        rivals = [to_rivals(layout, seat, seat.capital, steps) for seat in layout.seats]
        prizes = [min(steps(seat.capital, prize) for prize in layout.prizes) for seat in layout.seats]
        assert min(each[0] for each in rivals) >= 8
        assert max(prizes) <= 10
        assert max(spread(each[0] for each in rivals), spread(prizes)) <= 1
        assert max(each[-1] for each in rivals) <= 24 * 2  # all can meet within the game


@every_count
def test_colonies_and_sites_are_as_near_home_and_as_safe_for_all(players):
    for layout in layouts(players):
        seats = layout.seats
        assert spread(distance(seat.capital, seat.colony) for seat in seats) == 0
        assert len({tuple(sorted(distance(seat.capital, site) for site in seat.sites)) for seat in seats}) == 1
        assert spread(to_rivals(layout, seat, seat.colony)[0] for seat in seats) <= 1
        assert spread(distance(seat.colony, layout.prizes[seat.prize]) for seat in seats) <= 1
        assert spread(min(to_rivals(layout, seat, site)[0] for site in seat.sites) for seat in seats) <= 1
        for seat in seats:
            own = (seat.colony, *seat.sites)
            assert all(distance(hex, seat.capital) < to_rivals(layout, seat, hex)[0] for hex in own)


@every_count
@pytest.mark.parametrize("travel", ["open", "lanes"])
def test_each_squadron_has_its_own_two_steps_to_the_prize(players, travel):
    for layout in layouts(players):
        chart, on_the_way = starmap(layout, travel), []
        for seat in layout.seats:
            start = seat.forward if travel == "open" else seat.lane_forward
            between, end = chart.route(start, layout.prizes[seat.prize], ftl=True)
            assert end == layout.prizes[seat.prize]
            assert chart.system_at(start) == (None if travel == "open" else chart.system_at(seat.colony))
            on_the_way += [start, between]
        assert len(set(on_the_way)) == 2 * players


@every_count
def test_lanes_join_outer_hexes_and_reach_every_system_alike(players):
    for layout in layouts(players):
        chart = starmap(layout, "lanes")
        ends = [end for lane in layout.lanes for end in lane]
        assert all(distance(end, chart.system_at(end).hex) == 1 for end in ends)
        assert all(chart.steps(hex, layout.prizes[0]) is not None for hex in systems(layout))
        for seat in layout.seats:
            assert [chart.steps(hex, seat.capital) for hex in (seat.colony, *seat.sites)] == [3, 3, 3]
        assert len({tuple(to_rivals(layout, seat, seat.capital, chart.steps)[:2]) for seat in layout.seats}) == 1


@every_count
@pytest.mark.parametrize("travel", ["open", "lanes"])
def test_every_seat_has_a_border_on_each_side_as_near_as_any_other_seats(players, travel):
    for layout in layouts(players):
        steps, borders = starmap(layout, travel).steps, layout.borders
        ways = [[steps(seat.capital, borders[n + side]) for side in (-1, 0)] for n, seat in enumerate(layout.seats)]
        assert len(set(borders)) == players
        assert max(map(max, ways)) <= 7
        assert max(spread(map(min, ways)), spread(map(max, ways))) <= 1


def cube(hex):
    column, row = coordinates(hex)
    down = row - (column + 1) // 2
    return column, down, -column - down


def seen_from(layout, seat, axes, sign):
    """The whole map about one capital. The grid's twelve symmetries reorder the three axes and may negate them all."""

    def at(hex):
        return tuple(sign * (cube(hex)[axis] - cube(seat.capital)[axis]) for axis in axes)

    def holdings(each):
        named = (each.capital, each.colony, each.forward, each.lane_forward, layout.prizes[each.prize])
        return tuple(map(at, named)), frozenset(map(at, each.sites))

    lanes = {frozenset(map(at, lane)) for lane in layout.lanes}
    return {holdings(each) for each in layout.seats}, lanes, set(map(at, layout.borders))


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_a_symmetry_of_the_grid_takes_any_seat_to_any_other(players):
    for layout in layouts(players)[:10]:
        for one, other in combinations(layout.seats, 2):
            views = (seen_from(layout, other, axes, sign) for axes in permutations(range(3)) for sign in (1, -1))
            assert seen_from(layout, one, (0, 1, 2), 1) in views


@every_count
def test_the_dice_vary_the_map_and_the_same_dice_repeat_it(players):
    assert len({tuple(systems(layout)) for layout in layouts(players)}) > SEEDS * 3 // 4
    assert fair_layout(players, Dice("seed 0", 0)) == layouts(players)[0]


@pytest.mark.parametrize("players", [0, 1, 9])
def test_other_numbers_of_players_are_refused(players):
    with pytest.raises(Refused, match=f"2 to 8 players, not {players}"):
        fair_layout(players, Dice("seed", 0))


@pytest.mark.parametrize("players", [5, 7])
def test_any_player_may_be_one_of_the_three_who_share_a_prize(players):
    shares = set()
    for seed in range(20):
        prizes = [seat.prize for seat in fair_layout(players, Dice(str(seed), 0)).seats]
        shares |= {(seat, prizes.count(prize)) for seat, prize in enumerate(prizes)}
    assert shares == {(seat, sharing) for seat in range(players) for sharing in (2, 3)}
