"""The referee's changes."""

from operator import attrgetter

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.lightyear.state import Colony
from tests.rulesets.lightyear.support import begin, sample

TERN = "Tern League"


@pytest.fixture
def runner():
    return begin({**sample(), "settings": {"politics": False}})


def adjust(runner, what, **change):
    runner.play(journal.Adjust(what, {"empire": TERN, **change}, "a test"))
    assert runner.rules.referee.faults(runner.game.state) == []


def units(runner):
    return {each.name: each for each in runner.game.state.units.values() if each.owner == TERN}


@pytest.mark.parametrize(
    ("what", "change", "where", "value"),
    [
        ("empire", {"tech": 5}, "tech", 5),
        ("morale", {"morale": -12}, "spirit.morale", -12),
        ("politics", {"modifier": 3}, "polity.modifier", 3),
        ("politics", {"economy": "Depression"}, "polity.economy", "depression"),
    ],
)
def test_an_empire_is_changed(runner, what, change, where, value):
    adjust(runner, what, **change)
    assert attrgetter(where)(runner.game.state.empires[TERN]) == value


def test_units_are_damaged_trained_added_and_removed(runner):
    adjust(runner, "unit", unit="Bulwark 1", endurance=2)
    adjust(runner, "crew", name="Bulwark 1", quality="elite")
    adjust(runner, "add-units", design="Lancer", at="Eddy", count=2, force="Outriders")
    for name in ("Ferry 1", "Mason 1"):
        adjust(runner, "unit", unit=name, endurance=0)
    own = units(runner)
    assert (own["Bulwark 1"].lost, own["Bulwark 1"].crew.quality, own["Lancer 6"].at) == (5, "elite", "Eddy")
    assert {f.name for f in runner.game.state.forces.values() if f.owner == TERN} == {"Vanguard", "Scouts", "Outriders"}


def test_a_colony_is_given_and_ended(runner):
    adjust(runner, "colony", system="Eddy", size=4)
    assert runner.game.state.systems["Eddy"].colony == Colony(TERN, 4)
    adjust(runner, "colony", system="Eddy", size=0)
    assert runner.game.state.systems["Eddy"].colony is None


def test_an_empire_has_one_legend(runner):
    first, second, *_ = runner.game.state.empires[TERN].officers
    adjust(runner, "legend", officer=first.name)
    assert (first.quality, first.legend) == ("elite", True)
    with pytest.raises(Refused, match="has had its one legend"):
        adjust(runner, "legend", officer=second.name)


@pytest.mark.parametrize(
    ("what", "change", "refusal"),
    [
        ("unit", {"unit": "Lancer 1", "endurance": 4}, "has endurance 3 when whole"),
        ("add-units", {"design": "Citadel", "at": "Eddy"}, "only one imperial capital"),
        ("politics", {}, "Say what to change"),
        ("rebels", {}, "has a player"),
    ],
)
def test_a_bad_change_is_refused_with_the_cause(runner, what, change, refusal):
    with pytest.raises(Refused, match=refusal):
        adjust(runner, what, **change)
