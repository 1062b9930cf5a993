"""A player's pages, used as a player would."""

import pytest

from ftbridge import Campaign, Source
from ftbridge.links import Links
from ftbridge.web.app import create_app
from tests import toy
from tests.web.orders.ordering import build, challenge, given, listed, move, orders_page, press
from tests.web.tapping.ordering import fill_in, give, send


@pytest.fixture
def reach(tmp_path):
    return Campaign.create(tmp_path / "reach", sample="ember-reach", seed="reach", settings={"supply-range": 3})


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_two_taps_move_a_squadron_and_a_form_builds(request, screen, site, reach):
    page = orders_page(request.getfixturevalue(screen), site(reach.folder), reach, "Concord")
    move(page, "Concord Home Fleet", "Hearth")
    assert "ends out of supply" in page.locator(".route-words").inner_text()
    move(page, "Concord Home Fleet", "Tallow")
    assert page.locator(".route-words").inner_text() == "Concord Home Fleet to Tallow: ends in supply"
    assert page.locator(".routes polyline").count() == 1
    build(page, name="Fire & Fury <II>")
    assert "Fire & Fury <II>" in page.locator("#order-list .order-list").inner_text()
    assert "Forecast" in page.locator(".effects").inner_text()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert given(reach, "Concord") is None
    send(page)
    assert given(reach, "Concord") == {
        "move": [{"unit": "Concord Home Fleet", "to": "Tallow"}],
        "build": [{"design": "Shrike", "at": "Beacon", "name": "Fire & Fury <II>"}],
    }


def test_a_faulty_order_is_refused_with_what_was_typed_kept(phone, site, reach):
    orders_page(phone, site(reach.folder), reach, "Concord")
    with pytest.raises(AssertionError):
        give(phone, "Concord Van", "Rename a ship", unit="Candour", name="Courtesy")
    said = phone.locator("#card .problems").inner_text()
    assert "Courtesy" in said
    assert "line" not in said
    assert phone.evaluate("[...new FormData(document.querySelector('form.action'))]")[-2:] == [
        ["field-unit", "Candour"],
        ["field-name", "Courtesy"],
    ]
    assert "Nothing yet" in listed(phone)[0]
    fill_in(phone, phone.locator("form.action"), name="Tact")
    assert "Tact" in listed(phone)[0]


def test_two_phones_and_a_file_lose_nothing(phone, desktop, site, reach):
    server = site(reach.folder)
    for page in (phone, desktop):
        orders_page(page, server, reach, "Concord")
    move(phone, "Concord Home Fleet", "Tallow")
    build(desktop)
    assert "Nothing was sent" in press(phone, "Send orders")
    typed = 'empire = "Concord"\nbuild = [{design = "Shrike", at = "Beacon"}]\ntrain = [{unit = "Concord Lift"}]'
    reach.submit_orders([Source("concord.toml", typed)])
    assert "handed in from elsewhere" in press(phone, "Send orders")
    send(phone)
    assert {key: len(each) for key, each in given(reach, "Concord").items()} == {"move": 1, "build": 1, "train": 1}
    press(phone, "Remove Concord Lift")
    send(phone)
    assert set(given(reach, "Concord")) == {"move", "build"}


def test_a_double_tap_adds_once(phone, site, reach):
    orders_page(phone, site(reach.folder), reach, "Concord")
    with phone.expect_request(lambda request: request.method == "POST") as first:
        build(phone)
    headers = {key: first.value.headers[key] for key in ("content-type", "origin")}
    assert "not done twice" in phone.request.post(first.value.url, data=first.value.post_data, headers=headers).text()
    phone.reload()
    assert phone.locator(".order-list li").count() == 1


def test_a_list_that_misses_its_turn_can_be_added_again(phone, site, gates):
    orders_page(phone, site(gates.folder), gates, "Red")
    challenge(phone, "Red", "Blue")
    gates.turn()
    assert "that page was for another turn" in press(phone, "Send orders")
    assert given(gates, "Red") is None
    press(phone, "Add again Challenge: Blue")
    send(phone)
    assert given(gates, "Red") == {"challenge": "Blue"}


def test_a_decision_in_mid_turn_with_no_map(phone, site, gates):
    gates.submit_orders([toy.orders("Red", 'challenge = "Blue"')])
    gates.turn()
    server = site(gates.folder)
    assert "no orders to give now" in orders_page(phone, server, gates, "Red").locator("main").inner_text()
    orders_page(phone, server, gates, "Blue")
    give(phone, "Blue", "Fight", fight=False)
    assert phone.locator(".effects").inner_text() == "Blue pays."
    send(phone)
    assert given(gates, "Blue") == {"fight": False}


@pytest.mark.parametrize("path", ["home", "briefing", "ledger", "yards", "battles", "orders"])
def test_each_page_is_the_players_own(path, reach, duelling):
    for campaign, empire in ((reach, "Concord"), (duelling, "Blue")):
        client = create_app(campaign.folder).test_client()
        answer = client.get(f"/{Links(campaign.folder).player(empire)}/{path}")
        assert answer.status_code == 200
        assert f"{empire}, " in answer.text
        assert "T1-2" not in answer.text


def test_a_player_gets_the_packs_of_their_own_battles_only(duelling):
    client, link = create_app(duelling.folder).test_client(), Links(duelling.folder).player("Blue")
    assert "attachment" in client.get(f"/{link}/battles/T1-1/pack").headers["Content-Disposition"]
    assert client.get(f"/{link}/battles/T1-2/pack").status_code == 404


def test_the_yards_page_lists_no_other_empire(reach):
    page = create_app(reach.folder).test_client().get(f"/{Links(reach.folder).player('Concord')}/yards").text
    assert "Beacon" in page
    assert "Marches" not in page


def test_the_referee_gives_orders_for_a_player(desktop, site, gates):
    desktop.goto(site(gates.folder).url(Links(gates.folder).referee(), "orders?empire=Green"))
    challenge(desktop, "Green", "Red")
    send(desktop)
    assert given(gates, "Green") == {"challenge": "Red"}


def test_the_shipyard_lists_the_builds_that_are_ordered_and_sending_names_the_week(phone, site, reach):
    orders_page(phone, site(reach.folder), reach, "Concord")
    move(phone, "Concord Home Fleet", "Tallow")
    build(phone)
    phone.goto(phone.url.split("/orders")[0] + "/yards")
    (line,) = phone.locator("#ordered li").all_text_contents()
    assert "Shrike" in line
    assert "Not sent" in line
    assert "for week 1" in press(phone, "Send orders")
    assert phone.locator("#ordered .pill").all_text_contents() == ["Sent"]


def test_the_whole_map_stays_whole_in_a_window_of_another_size(desktop, site, reach):
    orders_page(desktop, site(reach.folder), reach, "Concord")
    desktop.get_by_role("button", name="Show all").click()
    address = desktop.url
    desktop.goto(address.replace("/orders", "/ledger"))
    desktop.set_viewport_size({"width": 360, "height": 740})
    desktop.goto(address)
    assert desktop.locator(".map-stars").evaluate("map => map.scrollWidth <= map.clientWidth + 1")
