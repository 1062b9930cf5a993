import pytest

from fleetthrust.core.engine.runner import Money
from fleetthrust.core.forms.base import Count, Form, Name
from fleetthrust.core.problems import Refused
from ftbridge.intake.adjust_words import read_change


class Ship(Form):
    name: Name
    hull_lost: Count | None = None
    systems_out: list[Name] | None = None
    spent: dict[Name, Count] | None = None


@pytest.mark.parametrize(
    ("form", "words", "change"),
    [
        (Money, ["Red", "-100"], {"empire": "Red", "amount": "-100"}),
        (Money, ["1,000", "Empire=Red"], {"empire": "Red", "amount": "1,000"}),
        (Money, ["=1+1", "5"], {"empire": "=1+1", "amount": "5"}),
        (Ship, ["E=mc2", "hull-lost=3"], {"name": "E=mc2", "hull_lost": "3"}),
        (Ship, ["A, B", "systems_out=W1, W2"], {"name": "A, B", "systems_out": ["W1", "W2"]}),
        (Ship, ["Vigil", "systems_out=", "spent=M1:2"], {"name": "Vigil", "systems_out": [], "spent": {"M1": "2"}}),
    ],
)
def test_words_fill_the_keys_in_order_or_by_name(form, words, change):
    assert read_change(form, words) == change


@pytest.mark.parametrize(
    ("form", "words", "why"),
    [
        (Money, ["Red", "Star", "5"], "quotes round a name"),
        (Money, ["amount=1", "amount=2"], "given twice"),
        (Ship, ["Vigil", "hul_lost=3"], 'Did you mean "hull_lost"'),
    ],
)
def test_words_that_fit_no_key_are_refused(form, words, why):
    with pytest.raises(Refused, match=why):
        read_change(form, words)
