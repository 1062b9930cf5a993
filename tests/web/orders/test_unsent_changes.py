"""No change made on the orders page goes without its owner being told."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from fleetthrust.core.output.cards import Action, Pick
from fleetthrust.core.ruleset import Ask
from ftbridge import Campaign, Source
from ftbridge.drafts.order_list import hand_back
from ftbridge.drafts.unsent import order_list
from ftbridge.links import Links
from ftbridge.web.app import create_app
from ftbridge.web.guards import token_for
from ftbridge.web.orders.filling import recipe_of
from tests import toy
from tests.web.orders.ordering import build, challenge, given, move, orders_page, press
from tests.web.tapping.ordering import answer, choose, fill_in, open_card, send

FLEET = "Concord Home Fleet"


@pytest.fixture
def reach(tmp_path):
    return Campaign.create(tmp_path / "reach", sample="ember-reach", seed="reach")


def missed(page):
    page.goto(page.url.rpartition("/orders")[0] + "/orders")
    return page.locator("#missed li").all_inner_texts()


def home(page):
    page.get_by_role("link", name="Home", exact=True).click()
    words = page.locator("main").inner_text()
    page.go_back()
    return words


def test_an_unsent_removal_is_told_of_until_it_is_forgotten(phone, site, reach):
    orders_page(phone, site(reach.folder), reach, "Concord")
    move(phone, FLEET, "Tallow")
    send(phone)
    press(phone, f"Remove {FLEET}: Move")
    for _ in range(3):
        reach.turn()
        (line,) = missed(phone)
        assert "removal" in line
        assert "Tallow" in line
    assert "1 of your changes" in home(phone)
    press(phone, "Forget")
    assert missed(phone) == []


def test_an_unsent_order_outlasts_many_turns_and_a_change_of_player(phone, site, reach):
    server = site(reach.folder)
    build(orders_page(phone, server, reach, "Concord"))
    reach.leave("Concord")
    reach.autoplay(3)
    reach.join("Concord")
    (line,) = missed(orders_page(phone, server, reach, "Concord"))
    assert "Shrike" in line


def test_a_list_for_a_turn_that_is_undone_is_shown_and_comes_back(phone, site, reach):
    reach.turn()
    move(orders_page(phone, site(reach.folder), reach, "Concord"), FLEET, "Tallow")
    reach.undo()
    (line,) = missed(phone)
    assert "turn 2" in line
    reach.turn()
    assert missed(phone) == []
    assert "Tallow" in phone.locator("#order-list").inner_text()


def test_an_unsent_order_is_shown_during_a_decision_in_mid_turn(phone, site, gates):
    challenge(orders_page(phone, site(gates.folder), gates, "Blue"), "Blue", "Green")
    gates.submit_orders([toy.orders("Red", 'challenge = "Blue"')])
    gates.turn()
    (line,) = missed(phone)
    assert "Green" in line


def test_an_order_typed_for_a_form_that_has_gone_is_kept(phone, site, gates):
    orders_page(phone, site(gates.folder), gates, "Red")
    open_card(phone, "Red")
    choose(phone, "Challenge")
    gates.submit_orders([toy.orders("Red", 'challenge = "Blue"')])
    gates.turn()
    with pytest.raises(AssertionError):
        fill_in(phone, phone.locator("form.action"), challenge="Green")
    phone.reload()
    (line,) = missed(phone)
    assert "Challenge: Green" in line
    assert phone.locator("#typed").is_hidden()
    press(phone, "Forget")
    assert missed(phone) == []


def test_a_later_order_from_elsewhere_wins_and_the_draft_can_be_had_back(phone, site, reach):
    move(orders_page(phone, site(reach.folder), reach, "Concord"), FLEET, "Tallow")
    reach.submit_orders([Source("c.toml", f'empire = "Concord"\nmove = [{{unit = "{FLEET}", to = "Hearth"}}]')])
    (line,) = missed(phone)
    assert "Tallow" in line
    assert phone.locator("#sent").is_visible()
    press(phone, "Add again")
    send(phone)
    assert given(reach, "Concord") == {"move": [{"unit": FLEET, "to": "Tallow"}]}
    assert missed(phone) == []


def test_text_in_one_form_outlasts_a_press_in_another(phone, site, reach):
    orders_page(phone, site(reach.folder), reach, "Concord")
    open_card(phone, "yard:Beacon")
    choose(phone, "Build Shrike")
    answer(phone, phone.locator("form.action"), "name", "Second Thoughts")
    move(phone, FLEET, "Tallow")
    send(phone)
    assert "Second Thoughts" in phone.locator("#typed").inner_text()
    build(phone)
    assert "Second Thoughts" in phone.locator("#order-list").inner_text()
    assert phone.locator("#typed").is_hidden()
    open_card(phone, "yard:Beacon")
    choose(phone, "Build Shrike")
    assert phone.locator('[name="field-name"]').input_value() == ""


def test_orders_handed_back_are_on_the_list_though_one_no_longer_fits(phone, site, reach):
    orders = {"move": [{"unit": FLEET, "to": "Tallow"}], "train": [{"unit": "Lost Fleet"}]}
    hand_back(reach.folder, Ask("Concord"), 1, orders, "A slip was undone.")
    orders_page(phone, site(reach.folder), reach, "Concord")
    assert "A slip was undone." in home(phone)
    assert "A slip was undone." in phone.locator(".handed-back").inner_text()
    assert "Lost Fleet" in phone.locator("#order-list .problems").inner_text()
    press(phone, "Remove Lost Fleet")
    send(phone)
    assert given(reach, "Concord") == {"move": orders["move"]}
    assert phone.locator(".handed-back, #missed").count() == 0


def test_presses_at_one_moment_all_count(reach):
    app, link = create_app(reach.folder), Links(reach.folder).player("Concord")
    page = {"form_token": token_for(link), "turn": "1", "ask": "orders"}
    action = Action("build", "Build", {"design": "Shrike", "at": "Beacon"}, [Pick("name", "Name", "text")])

    def add(name):
        fields = {"recipe": recipe_of(action), "field-name": name}
        return app.test_client().post(f"/{link}/orders/add", data=page | fields).status_code

    with ThreadPoolExecutor(3) as phones:
        assert set(phones.map(add, "ABC")) == {303}
    assert sorted(each.value["name"] for each in order_list(reach, Ask("Concord")).entries) == list("ABC")
