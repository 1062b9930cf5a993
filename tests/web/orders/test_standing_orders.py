"""The orders that take several weeks mean the same by chat line, on the orders page and on the offline form."""

import pytest
import tomli_w

from ftbridge import Campaign, Source
from tests.cli.terminal import Club
from tests.rulesets.fleet_thrust.playing import brigade, setup_of, squadron
from tests.web.orders.ordering import given, orders_page
from tests.web.tapping.ordering import give, send
from tests.web.test_order_form import add

ORDERS = {
    "embark": {"unit": "Foot", "aboard": "Lift", "land": "Haven/1"},
    "repair": {"unit": "Lance", "at": "home"},
    "reload": {"unit": "Ark", "at": "Forge"},
}
STORED = {key: [order] for key, order in ORDERS.items()}


@pytest.fixture
def club(tmp_path):
    fleets = [squadron("Red", "Lift", "Cinder", "Trooper"), squadron("Red", "Lance", "0509")]
    setup = setup_of(squadrons=[*fleets, squadron("Red", "Ark", "0508")], brigades=[brigade("Red", "Foot", "Forge/1")])
    (tmp_path / "setup.toml").write_text(tomli_w.dumps(setup))
    return Club(tmp_path / "club", "--setup", tmp_path / "setup.toml")


def pasted(club, *lines):
    campaign = Campaign.open(club.folder)
    campaign.submit_orders([Source("chat", "\n".join(lines))])
    return given(campaign, "Red")


@pytest.mark.parametrize(
    "to_the_yards",
    [("Lance go home and repair", "reload Ark at Forge"), ("repair Lance at home", "Ark go to Forge and reload")],
)
def test_by_chat(club, to_the_yards):
    assert pasted(club, "Orders for Red", "embark Foot aboard Lift and land at Haven/1", *to_the_yards) == STORED


def test_embark_and_land_stand_together_and_a_hold_replaces_both(club):
    lines = ["Orders for Red", "embark Foot aboard Lift", "Lift to Tarn", "land Foot at Haven/1"]
    assert set(pasted(club, *lines)) == {"embark", "move", "land"}
    assert set(pasted(club, *lines, "hold Foot")) == {"move", "hold"}


def test_on_the_orders_page(club, phone, site):
    campaign = Campaign.open(club.folder)
    campaign.adjust("ship", {"name": "Lance 1", "hull_lost": 3}, "A card offers repairs only where there is damage.")
    orders_page(phone, site(club.folder), campaign, "Red")
    give(phone, "Foot", "Invade", land="Haven/1")
    give(phone, "Lance", "Repair at a yard", at="Forge")
    assert "land at Haven/1: 6 weeks" in phone.locator(".effects").inner_text()  # a week to embark, and 10 hexes at 2
    send(phone)
    assert given(campaign, "Red") == {"embark": STORED["embark"], "repair": [{"unit": "Lance", "at": "Forge"}]}


def test_on_the_offline_form(club, phone):
    club.run("report", "--all", "--format", "txt")
    phone.goto((club.folder / "reports" / "orders-1-Red.html").as_uri())
    phone.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    for key, order in ORDERS.items():
        add(phone, key, **order)
    assert pasted(club, phone.get_by_label("Lines to send").input_value()) == STORED
