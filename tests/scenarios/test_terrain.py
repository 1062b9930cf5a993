from itertools import combinations, pairwise
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fleetthrust.core.battle.plan import Terrain, Zone
from fleetthrust.core.dice import Dice
from fleetthrust.scenarios.terrain.character import CHARACTERS, IN_SPACE, ON_THE_GROUND, of_ground, of_system
from fleetthrust.scenarios.terrain.layout import lay_out

ENDS = [Zone("set-up", 0, 0, 8, 48), Zone("set-up", 64, 0, 8, 48)]
CROSSED_BY_ALL = {"road", "bridge", "ford", "town", "building", "hill", "fields", "scrub"}


def table(character, seed, zones=ENDS, size=(72, 48), fixed=()):
    return lay_out(character, Dice(str(seed), 1), "T1-1", *size, zones, fixed)


def steps(path):
    return [(x + (u - x) * n / 100, y + (v - y) * n / 100) for (x, y), (u, v) in pairwise(path) for n in range(101)]


def boxes(piece):
    middles = steps(piece.path) or [(piece.x, piece.y)]
    across, down = piece.width / 2, piece.height / 2
    return [(x - across, y - down, x + across, y + down) for x, y in middles]


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


@st.composite
def tables(draw):
    length, width = draw(st.integers(24, 96)), draw(st.integers(24, 72))
    zones = []
    for use in draw(st.lists(st.sampled_from(["set-up", "entry", "exit", "objective"]), max_size=5)):
        x, y = draw(st.integers(0, length - 1)), draw(st.integers(0, width - 1))
        across, down = draw(st.integers(1, length - x)), draw(st.integers(1, width - y))
        edges = [(0, y, 0, down), (length, y, 0, down), (x, 0, across, 0), (x, width, across, 0)]
        zones.append(Zone(use, *(draw(st.sampled_from(edges)) if use in ("entry", "exit") else (x, y, across, down))))
    return (length, width), zones


@settings(max_examples=200, deadline=None)
@given(st.sampled_from(list(CHARACTERS)), st.integers(), tables())
def test_terrain_is_on_the_table_on_whole_inches_and_in_nobodys_way(character, seed, laid):
    (length, width), zones = laid
    pieces = table(character, seed, zones, (length, width))
    for piece in pieces:
        for x, y in piece.path or [boxes(piece)[0][:2], boxes(piece)[0][2:]]:
            assert x in range(length + 1)
            assert y in range(width + 1)
        for zone in zones if piece.kind not in CROSSED_BY_ALL else ():
            run_in = 5 * (zone.use in ("entry", "exit"))
            across, down = run_in * (not zone.width), run_in * (not zone.height)
            clear = zone.x - across, zone.y - down, zone.x + zone.width + across, zone.y + zone.height + down
            assert not any(overlap(box, clear) for box in boxes(piece))
    areas = [boxes(each)[0] for each in pieces if not each.path and each.kind not in ("bridge", "ford")]
    assert not any(overlap(a, b) for a, b in combinations(areas, 2))


@pytest.mark.parametrize("character", ON_THE_GROUND)
def test_a_road_joins_the_sides_and_is_bridged_and_each_half_has_its_share_of_cover(character):
    for seed in range(10):
        pieces = table(character, seed)
        [main] = [each for each in pieces if each.kind == "road" and (each.path[0][0], each.path[-1][0]) == (0, 72)]
        for river in (each for each in pieces if each.kind == "river"):
            assert (river.path[0][1], river.path[-1][1]) == (0, 48)
            [bridge] = [(each.x, each.y) for each in pieces if each.kind == "bridge"]
            assert all(min(dist(bridge, step) for step in steps(way.path)) < 2 for way in (main, river))
        cover = [each.x for each in pieces if each.kind in ("hill", "town", "light-woods", "dense-woods")]
        left, right = sum(x < 36 for x in cover), sum(x > 36 for x in cover)
        assert min(left, right) >= 1
        assert abs(left - right) <= 3


def test_a_scenarios_own_piece_is_kept_and_given_room():
    planet = Terrain("planet", 36, 24, 12, 12, "Forge")
    pieces = table("rocks", 1, fixed=[planet])
    assert planet in pieces
    assert [each for each in pieces if overlap(boxes(each)[0], (28, 16, 44, 32))] == [planet]


def test_the_same_dice_lay_the_same_table():
    assert table("forest", 1) == table("forest", 1) != table("forest", 2)


def test_a_place_keeps_its_character_from_turn_to_turn_but_not_from_seed_to_seed():
    def drawn(seed, turn):
        dice = Dice(seed, turn)
        return [of_system(dice, f"Star {n}") for n in range(99)], [of_ground(dice, "Forge", n) for n in range(99)]

    assert drawn("a", 1) == drawn("a", 9) != drawn("b", 1)
    assert list(map(set, drawn("a", 1))) == [set(IN_SPACE), set(ON_THE_GROUND)]
