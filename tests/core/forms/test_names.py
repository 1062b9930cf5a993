import pytest

from fleetthrust.core.forms.names import fold, fold_key, match, nearest, unused


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("red first", "Red First"),
        ("  REDFIRST ", "Red First"),
        ("Red\xa0First", "Red First"),
        ("Hell\u2019s Gate", "Hell's Gate"),
        ("Mk\u2013II", "Mk-II"),
        ("E\u0301pe\u0301e", "\xc9p\xe9e"),
        ("STRASSE", "Stra\xdfe"),
    ],
)
def test_a_name_is_matched_whatever_its_case_spacing_or_keyboard(typed, name):
    assert match(typed, ["Blue Guard", name]) == name


def test_a_name_that_is_only_close_is_not_matched():
    assert match("Pyke", ["Pike"]) is None


def test_hyphens_count_in_names_but_not_in_keys():
    assert fold("A-1") != fold("A1")
    assert {fold_key(key) for key in ("hull_lost", "Hull-Lost", "HULL LOST")} == {"hulllost"}


@pytest.mark.parametrize(
    ("typed", "hint"),
    [("PYKE", "Pike"), ("Vgil", "Vigil"), ("Ruin", "Road to Ruin"), ("zzz", None), ("Battleship", None), ("", None)],
)
def test_only_a_name_that_is_near_is_hinted_at(typed, hint):
    assert nearest(typed, ["Vigil", "Pike", "Dart", "Road to Ruin"]) == hint
    assert nearest(typed, []) is None


@pytest.mark.parametrize(
    ("taken", "bare", "name"),
    [
        ([], False, "Lance 1"),
        (["lance1", "Lance 3"], False, "Lance 2"),
        ([], True, "Lance"),
        (["LANCE"], True, "Lance 2"),
        (["Lance", "Lance 2"], True, "Lance 3"),
    ],
)
def test_an_unused_name_takes_the_first_free_number(taken, bare, name):
    assert unused("Lance", taken, bare=bare) == name
