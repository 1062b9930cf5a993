import pytest

from fleetthrust.core.battle.model import Track
from fleetthrust.core.problems import Refused
from ftbridge.intake.results.marks import Systems, read_counts, read_systems
from tests.sheets.battles import ship

MORE = [Track("system", 1, id=id) for id in ("W10", "FTL", "X1")]
MORE += [Track("ordnance", 3, id=id) for id in ("M1", "M1ER", "W2")]
MORE += [Track("fighters", 6, id=id) for id in ("G1", "G2")]
SHIP = ship("Aerie", "Red", more=MORE)


@pytest.mark.parametrize(
    ("typed", "out", "fixed"),
    [
        ("w1, W2 d1", ["W1", "W2", "D1"], []),
        ("w 1;w10/ftl and x1.", ["W1", "W10", "FTL", "X1"], []),
        ("W1W2 w1", ["W1", "W2"], []),
        ("W1, W2 (fixed)", ["W1"], ["W2"]),
        ("None", [], []),
    ],
)
def test_systems_as_people_write_them(typed, out, fixed):
    assert read_systems(typed, SHIP) == Systems(out, fixed)


@pytest.mark.parametrize(
    ("typed", "kind", "counts"),
    [
        ("M1 2", "ordnance", {"M1": 2}),
        ("m1=2, m1 er: 1 w2", "ordnance", {"M1": 2, "M1ER": 1, "W2": 1}),
        ("M1x2 w2 x 1", "ordnance", {"M1": 2, "W2": 1}),
        ("2 x M1", "ordnance", {"M1": 2}),
        ("M1 M1", "ordnance", {"M1": 2}),
        ("G1 2 x G2", "fighters", {"G1": 1, "G2": 2}),
        ("g1-6, g2 (3)", "fighters", {"G1": 6, "G2": 3}),
        ("6, 2", "fighters", [6, 2]),
        ("8", "fighters", 8),
    ],
)
def test_counts_as_people_write_them(typed, kind, counts):
    assert read_counts(typed, SHIP, kind) == counts


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("W1-W10", "run of systems"), ("W12", '"W12"'), ("fixed W2", "after each id"), ("?", "nothing")],
)
def test_doubtful_systems_are_refused(typed, cause):
    with pytest.raises(Refused, match=cause):
        read_systems(typed, SHIP)


@pytest.mark.parametrize(
    ("typed", "cause"), [("2", "what the 2 counts"), ("M12", '"M12"'), ("M1 -1", "whole"), ("M1 1.5", "whole")]
)
def test_doubtful_counts_are_refused(typed, cause):
    with pytest.raises(Refused, match=cause):
        read_counts(typed, SHIP, "ordnance")
