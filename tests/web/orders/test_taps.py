"""The commonest orders take few taps from Home, with Send counted."""

import pytest

from ftbridge import Campaign
from ftbridge.links import Links
from tests.web.orders.ordering import given
from tests.web.tapping.ordering import fill_in, send, settled, tap, tap_on_map, tap_place


@pytest.fixture(params=["phone", "desktop"])
def home(request, site, tmp_path):
    reach = Campaign.create(tmp_path, sample="ember-reach", seed="reach")
    page = request.getfixturevalue(request.param)
    page.goto(site(tmp_path).url(Links(tmp_path).player("Concord"), "home"))
    return page, reach


def go(page, name):
    with page.expect_navigation():
        return tap(page, page.get_by_role("link", name=name, exact=True))


def test_a_squadron_moves_in_four(home):
    page, reach = home
    with page.expect_navigation():
        tap_on_map(page, "Concord Van")
    settled(page)
    assert 1 + tap_place(page, "Wick") + send(page) <= 4
    assert given(reach, "Concord") == {"move": [{"unit": "Concord Van", "to": "Tallow"}]}


def test_two_ships_are_built_in_six(home):
    page, reach = home
    taps = go(page, "Shipyard") + fill_in(page, page.locator('form[data-title="Beacon: Build Shrike"]'), count=2)
    assert taps + send(page) <= 6
    assert page.url.endswith("/yards")
    assert given(reach, "Concord") == {"build": [{"design": "Shrike", "at": "Beacon", "count": 2}]}


def test_a_colony_is_invaded_in_eight(home):
    page, reach = home
    assert go(page, "1st Pathfinders") + tap_place(page, "Brand") + send(page) <= 8
    (order,) = given(reach, "Concord")["embark"]
    assert (order["unit"], order["aboard"]) == ("1st Pathfinders", "Concord Lift")
    assert order["land"].startswith("Brand")
