import heapq
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from fleetthrust.core.problems import Problems
from fleetthrust.space.hexes import axial, from_axial, hex_at, neighbours, ring
from fleetthrust.space.starmap import StarMap, System


def cinder(travel="open", lanes=()):
    return StarMap([System("Aster", "0303"), System("Cinder", "0307"), System("Dray", "0310")], list(lanes), travel)


def complaint(starmap, typed):
    problems = Problems()
    assert starmap.locate(typed, problems) is None
    (problem,) = problems.found
    return problem


class Counting(StarMap):
    looked_at = 0

    def adjacent(self, hex):
        self.looked_at += 1
        assert self.looked_at < 20_000, "the search is spreading over the whole grid"
        return super().adjacent(hex)


def test_hexes_go_by_their_system_and_direction():
    names = [cinder().place(hex) for hex in ("0307", "0306", "0406", "0305")]
    assert names == ["Cinder", "Cinder.N", "Cinder.NE", "0305"]


@pytest.mark.parametrize(("typed", "hex"), [("cinder", "0307"), ("CINDER . ne", "0406"), ("305", "0305")])
def test_a_place_is_found_whatever_its_case(typed, hex):
    assert cinder().locate(typed, Problems()) == hex


def test_every_hex_is_found_by_its_own_name_even_with_dots_in_it():
    starmap = StarMap([System("St. Elmo", "0303", rings=2), System("St. Elmo.N", "0909"), System("0505", "1515")])
    hexes = [hex for system in starmap.systems for hex in system.hexes]
    assert starmap.locate("st. elmo.se", Problems()) == "0403"
    assert [starmap.locate(starmap.place(hex), Problems()) for hex in hexes] == hexes


def test_a_wrong_place_is_named_with_the_nearest_right_one():
    assert complaint(cinder(), "Cindre.NE").nearest == "Cinder.NE"
    assert complaint(cinder("lanes"), "0507").nearest in ("Cinder.NE", "Cinder.SE")
    assert "0307" in complaint(cinder(), "10427").message


def test_by_lanes_only_system_hexes_exist_and_touching_systems_are_not_joined():
    starmap = cinder("lanes", [("0304", "0306")])
    assert not starmap.exists("0305")
    assert starmap.adjacent("0306") == ("0406", "0307", "0206", "0304")
    assert starmap.route("0303", "0307", ftl=True) == ["0304", "0306", "0307"]
    assert "0309" in neighbours("0308")
    assert starmap.steps("0308", "0309") is None
    assert starmap.route("0303", "0310", ftl=True) is None


def test_a_lane_is_one_step_in_open_space_too():
    starmap = StarMap([System("Near", "0303"), System("Far", "9090")], [("0302", "9089")])
    assert starmap.steps("0305", "9090") == 5


def test_a_step_needs_ftl_unless_both_hexes_are_in_one_system():
    starmap = StarMap([System("Wide", "0505", rings=2), System("Next", "0509")])
    column = ["0505", "0506", "0507", "0508", "0509", "0510", "0511", "0512"]
    assert [starmap.step_cost(a, b, ftl=False) for a, b in pairwise(column)] == [1, 1, 2, 1, 1, 2, 2]
    assert {starmap.step_cost(a, b, ftl=True) for a, b in pairwise(column)} == {1}


def test_a_route_lists_the_hexes_entered():
    assert cinder().route("0303", "0306", ftl=True) == ["0304", "0305", "0306"]
    assert cinder().route("0303", "0303", ftl=True) == []


def test_a_route_goes_round_closed_hexes_but_may_end_in_one():
    route = cinder().route("0303", "0306", ftl=True, closed={"0305", "0306"})
    assert (len(route), route[-1], "0305" in route) == (4, "0306", False)


def test_a_hex_is_avoided_only_where_that_costs_nothing():
    assert cinder().route("0303", "0503", ftl=True, avoid={"0402"}) == ["0403", "0503"]
    assert cinder().route("0303", "0503", ftl=True, avoid={"0403"}) == ["0402", "0503"]
    assert cinder().route("0303", "0305", ftl=True, avoid={"0304"}) == ["0304", "0305"]


def test_a_route_due_east_keeps_to_its_row():
    assert StarMap().route("0105", "0905", ftl=True)[1::2] == ["0305", "0505", "0705", "0905"]


def test_no_compass_direction_is_favoured():
    def turned(hex):
        (across, down), (pivot_across, pivot_down) = axial(hex), axial("5050")
        across, down = across - pivot_across, down - pivot_down
        return from_axial(pivot_across - down, pivot_down + across + down)

    for goal in ring("5050", 6) + ring("5050", 7):
        route = StarMap().route("5050", goal, ftl=True)
        assert StarMap().route("5050", turned(goal), ftl=True) == [turned(hex) for hex in route]


@pytest.mark.parametrize("ftl", [True, False])
@pytest.mark.parametrize("walled", ["0505", "900,900"])
def test_a_wall_round_either_end_is_found_without_searching_all_of_space(walled, ftl):
    assert Counting().route("0505", "900,900", ftl=ftl, closed=set(ring(walled, 3))) is None


@pytest.mark.parametrize("ftl", [True, False])
def test_a_long_route_is_found_without_searching_all_of_space(ftl):
    assert len(Counting().route("0101", "901,01", ftl=ftl, avoid={"901,01"})) == 900


def cheapest(starmap, start, goal, ftl, closed, avoid):
    """Cost and hexes to avoid, by trying every way in order of cost."""
    waiting, done = [(0, 0, start)], set()
    while waiting and waiting[0][0] < 60:
        cost, met, here = heapq.heappop(waiting)
        if here == goal:
            return cost, met
        if here not in done:
            done.add(here)
            for there in set(starmap.adjacent(here)) - (closed - {goal}):
                heapq.heappush(waiting, (cost + starmap.step_cost(here, there, ftl), met + (there in avoid), there))
    return None


HEXES = st.builds(hex_at, st.integers(0, 7), st.integers(1, 12))


@settings(max_examples=200, deadline=None, derandomize=True)
@given(HEXES, HEXES, st.booleans(), st.sets(HEXES, max_size=30), st.sets(HEXES), st.sampled_from([0, 1, 2]))
def test_no_way_is_better_than_the_route(start, goal, ftl, closed, avoid, lanes):
    starmap = cinder(lanes=[("0302", "0311"), ("0403", "0206")][:lanes])
    route = starmap.route(start, goal, ftl=ftl, closed=closed, avoid=avoid)
    best = cheapest(starmap, start, goal, ftl, closed, avoid)
    assert (route is None) == (best is None)
    if route is not None:
        steps = list(pairwise([start, *route]))
        assert all(b in starmap.adjacent(a) for a, b in steps)
        assert not closed & set(route[:-1])
        assert (sum(starmap.step_cost(a, b, ftl) for a, b in steps), len(avoid & set(route))) == best


def test_a_map_in_use_is_stored_without_its_lookups():
    starmap, adapter = cinder("lanes", [("0304", "0306")]), TypeAdapter(StarMap)
    starmap.route("0303", "0307", ftl=True)
    assert set(adapter.dump_python(starmap)) == {"systems", "lanes", "travel", "planets"}
    assert adapter.validate_json(adapter.dump_json(starmap)) == starmap
