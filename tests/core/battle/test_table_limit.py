from collections import Counter
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from fleetthrust.core.battle.table_limit import Piece, left_off


def side(name, *values, first=()):
    return [
        Piece(f"{name}{n}", str(value), Fraction(value), first.index(n) if n in first else None)
        for n, value in enumerate(values)
    ]


def fielded(sides, limit):
    off = left_off(sides, limit)
    return [Counter(int(piece.value) for piece in each if piece.id not in off) for each in sides]


def test_a_battle_within_the_limit_or_with_none_is_not_cut():
    sides = [side("r", 1000, 1000, 1000), side("b", 500)]
    assert left_off(sides, 3000) == left_off(sides, 0) == set()
    assert left_off(sides, 2999)


def test_every_side_fields_the_same_share_mixed_like_its_whole():
    red, blue = side("r", *[500] * 6, *[250] * 8, *[100] * 10), side("b", *[400] * 4, *[100] * 4)
    assert fielded([red, blue], 3000) == [{500: 3, 250: 4, 100: 5}, {400: 2, 100: 2}]


def test_those_named_go_first():
    red = side("r", *[500] * 6, *[100] * 30, first=[5, 4, 3, 2, 1, 0])
    assert fielded([red, side("b", 100, 100)], 3000) == [{500: 6}, {100: 1}]


def test_no_side_is_left_with_nothing():
    assert fielded([side("r", *[1000] * 30), side("b", 400, 900)], 3000) == [{1000: 3}, {400: 1}]
    assert fielded([side("r", 5000, 4000), side("b", 100)], 3000) == [{4000: 1}, {100: 1}]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(*[st.lists(st.integers(20, 300), min_size=30, max_size=60)] * 2)
def test_a_cut_keeps_within_the_limit_and_keeps_the_odds(red, blue):
    on_table = [sum(each.elements()) for each in fielded([side("r", *red), side("b", *blue)], 3000)]
    assert max(on_table) <= 3000
    assert abs(Fraction(*on_table) / Fraction(sum(red), sum(blue)) - 1) <= Fraction(1, 10)
