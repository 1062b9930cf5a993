from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fleetthrust.core.problems import Refused
from fleetthrust.ground.exchange import cost_in_ft, to_ds, to_ft
from fleetthrust.ground.units import convert, exchange
from ftbridge.sheets.pack.table_units import Units


def test_money_is_rounded_up_once_at_the_end():
    assert [cost_in_ft(ds, 60) for ds in (0, 1, 60, 61)] == [0, 1, 1, 2]


@pytest.mark.parametrize(
    ("typed", "working"),
    [
        ("100 FT", "100 FT x 60 = 6,000 DSII points"),
        ("100ft", "100 FT x 60 = 6,000 DSII points"),
        ("1.5 Full Thrust points", "1.5 FT x 60 = 90 DSII points"),
        ("6,000 DS", "6,000 DSII / 60 = 100 FT points"),
        ("6000 dsii", "6,000 DSII / 60 = 100 FT points"),
        ("6 000 DS2 pts", "6,000 DSII / 60 = 100 FT points"),
        ("60 DS", "60 DSII / 60 = 1 FT point"),
        ("1000 DS", "1,000 DSII / 60 = about 16.67 FT points"),
        ("0 FT", "0 FT x 60 = 0 DSII points"),
        ('12"', "12 inches x 2.54 = 30.48 cm"),
        ("127 cm", "127 cm / 2.54 = 50 inches"),
        ("1 hex", "1 hex x 5 = 5 AU"),
        ("30 au", "30 AU / 5 = 6 hexes"),
        ("2 weeks", "2 weeks x 168 = 336 hours"),
        ("84 hours", "84 hours / 168 = 0.5 weeks"),
    ],
)
def test_a_conversion_shows_its_working(typed, working):
    assert convert(typed, 60).working == working


@settings(deadline=None)
@given(st.fractions(0, 10**6), st.sampled_from([1, 7, 60, 1000]))
def test_the_printed_exchange_is_exactly_the_one_in_the_books(amount, rate):
    assert exchange(amount, "FT", rate).result == to_ds(amount, rate) == amount * rate
    assert exchange(amount, "DS", rate).result == to_ft(amount, rate) == amount / rate


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1,5 FT", "not clear as a number"),
        ("1.500 FT", "two ways"),
        ("9**9**9 FT", "cannot be converted"),
        ("1e9 FT", "cannot be converted"),
        ("9999999999 FT", "too large"),
        ("9" * 5000 + " FT", "too long"),
        ("0.0000001 FT", "decimal places"),
        ("-5 FT", "below zero"),
        ("100", "what the amount is in"),
        ("100 points", "what the amount is in"),
        ("", "such as"),
        ("100 DSI", 'Did you mean "DSII"'),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_unclear_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Refused, match=cause):
        convert(typed, 60)


def test_a_wrong_amount_and_a_wrong_unit_are_both_named():
    with pytest.raises(Refused) as refusal:
        convert("1,5 furlongs", 60)
    assert len(refusal.value.problems) == 2


@settings(deadline=None, derandomize=True, max_examples=300)
@given(st.text("0123456789.,+- e*/\u0663\u00b2", max_size=12), st.sampled_from(["FT", " ds", "cm", ""]) | st.text())
def test_any_text_gives_an_answer_or_a_refusal(amount, unit):
    try:
        assert isinstance(convert(amount + unit, 60).result, Fraction)
    except Refused as refusal:
        assert refusal.problems


def test_a_pack_and_convert_agree_on_an_mu():
    assert convert("1 MU", 60).result == Fraction(254, 100)
    assert (Units.CM.one, Units.CM.length(50)) == ("2.54 cm", "127 cm")
