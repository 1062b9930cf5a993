import pytest
from hypothesis import given
from hypothesis import strategies as st

from fleetthrust.space.hexes import coordinates, distance, hex_at, neighbours, parse_hex, ring


def test_even_columns_sit_half_a_hex_lower():
    assert neighbours("0307") == ("0306", "0406", "0407", "0308", "0207", "0206")
    assert neighbours("0406") == ("0405", "0506", "0507", "0407", "0307", "0306")


def test_the_grid_has_edges():
    assert neighbours("0000") == ("0100", "0101", "0001")
    assert neighbours("999,999") == ("999,998", "998,999", "998,998")


def test_numbers_gain_a_comma_past_99():
    assert [hex_at(3, 7), hex_at(99, 99), hex_at(104, 27), hex_at(1, 104)] == ["0307", "9999", "104,27", "01,104"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("0307", "0307"), ("303", "0303"), ("03.03", "0303"), ("3.03", "0303"), (" 3, 7 ", "0307"), ("104,27", "104,27")],
)
def test_a_hex_is_read_as_people_type_it(typed, meant):
    assert parse_hex(typed) == meant


@pytest.mark.parametrize("typed", ["", "33", "10427", "3.1", "1,104", "1.104", "1000,1", "-303", "Cinder", "3,7,1"])
def test_what_is_ambiguous_or_no_hex_is_not_read(typed):
    assert parse_hex(typed) is None


@given(st.integers(0, 999), st.integers(0, 999))
def test_every_hex_reads_back_as_itself(column, row):
    hex = hex_at(column, row)
    assert (parse_hex(hex), coordinates(hex)) == (hex, (column, row))


@pytest.mark.parametrize("centre", ["1010", "1110", "0000", "9999"])
def test_rings_and_distances_agree_with_walking(centre):
    seen, edge = {centre}, {centre}
    for radius in range(6):
        assert sorted(ring(centre, radius)) == sorted(edge)
        assert {distance(centre, hex) for hex in edge} == {radius}
        edge = {there for here in edge for there in neighbours(here)} - seen
        seen |= edge
