"""Campaigns of the toy rule set, which is in the registry only while a test asks for it."""

import pytest

from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign, Source
from ftbridge.sheets.pdf import workers
from tests import toy


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """Tests print in their own process, which has WeasyPrint loaded already and sees what they patch."""
    monkeypatch.setattr(workers, "cores", lambda: 1)


@pytest.fixture
def toy_rules(monkeypatch):
    monkeypatch.setitem(RULE_SETS, "duels", toy.REGISTERED_AS)


@pytest.fixture
def gates(toy_rules, tmp_path):
    """Turn 1, waiting for orders. Red and Blue have 600, Green 100."""
    return Campaign.create(tmp_path / "gates", setup=Source("setup.toml", toy.SETUP))


@pytest.fixture
def duelling(gates):
    """T1-1 is Red against Blue, T1-2 Green against Red."""
    gates.submit_orders([toy.orders("Red", 'challenge = "Blue"'), toy.orders("Green", 'challenge = "Red"')])
    gates.turn()
    gates.turn()
    return gates
