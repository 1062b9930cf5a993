"""Cards on the orders page: opening them, editing what they gave, and keeping one's place."""

import re

import pytest

from ftbridge import Campaign, Source
from ftbridge.links import Links
from tests.web.audit import audit
from tests.web.conftest import PHONE
from tests.web.orders.ordering import build, given, listed, move, orders_page
from tests.web.tapping import ordering
from tests.web.tapping.ordering import choose, fill_in, follow, open_card, send, settled, tap_on_map, tap_place
from tests.web.visiting import Visit, words


@pytest.fixture
def reach(tmp_path):
    return Campaign.create(tmp_path / "reach", sample="ember-reach", seed="reach")


@pytest.fixture
def page(phone, site, reach):
    return orders_page(phone, site(reach.folder), reach, "Concord")


def edit(page, words):
    follow(page, page.locator("#order-list").get_by_role("link", name=re.compile(f"^Edit .*{words}")).first)
    return page.locator("#card form.action")


def test_an_edited_order_keeps_its_place_and_what_was_not_changed(page, reach):
    build(page, name="First")
    build(page, name="Second")
    fill_in(page, edit(page, "First"), pay=30)
    assert page.locator(".order-count b").inner_text() == "2 unsent"
    send(page)
    assert [(each["name"], each.get("pay")) for each in given(reach, "Concord")["build"]] == [
        ("First", 30),
        ("Second", None),
    ]


def test_an_order_that_came_by_file_is_edited_on_the_map_and_loses_nothing(page, reach):
    order = '{unit = "concord van", to = "Ember", rounds = 3}'
    reach.submit_orders([Source("c.toml", f'empire = "Concord"\nmove = [{order}]')])
    page.reload()
    edit(page, "Concord Van: Move")
    tap_place(page, "Wick")
    assert page.locator(".order-count b").inner_text() == "1 unsent"
    send(page)
    assert given(reach, "Concord") == {"move": [{"unit": "concord van", "to": "Tallow", "rounds": 3}]}


def test_an_edit_of_an_order_that_was_sent_meanwhile_does_not_double_it(page, desktop, reach):
    build(page)
    form = edit(page, "Shrike")
    desktop.goto(page.url.partition("?")[0])
    send(desktop)
    with pytest.raises(AssertionError):
        fill_in(page, form, count=3)
    assert len(listed(page)) == 1
    assert page.locator('[name="field-count"]').input_value() == "3"


def test_an_order_keeps_the_scroll_and_the_zoom(page):
    where = "[scrollY, document.querySelector('.map-stars svg').getBoundingClientRect().width]"
    page.get_by_role("button", name="Zoom in").tap()
    open_card(page, "Concord Van")
    before = page.evaluate(where)
    assert before[0] > 0
    sheet, chart = (page.locator(each).bounding_box() for each in ("#card", ".map-frame"))
    assert sheet["y"] >= chart["y"] + chart["height"]
    tap_place(page, "Wick")
    assert page.evaluate(where) == pytest.approx(before, abs=2)


def test_a_tap_on_another_squadron_is_a_change_of_mind_and_a_card_shows_its_orders(page):
    move(page, "Concord Lift", "Wick")
    for name in ("Concord Van", "Concord Lift"):
        tap_on_map(page, name)
        settled(page)
        assert page.locator("#card-name").inner_text() == name
    assert len(listed(page)) == 1
    assert "Wick" in page.locator("#card .order-list").inner_text()


def test_a_place_that_an_action_cannot_take_is_said_and_orders_nothing(page):
    open_card(page, "1st Pathfinders")
    choose(page, "Invade")
    tap_on_map(page, "0506")
    assert "0506 will not do" in page.locator(".tap-hint").inner_text()
    assert "Nothing yet" in listed(page)[0]


def test_the_bar_takes_a_price_off_the_money(page, reach):
    def money():
        return int(page.locator(".order-money b").inner_text().replace(",", ""))

    before = money()
    build(page, count=2)
    assert before - money() == 2 * 73  # a Shrike's price


def test_orders_can_be_given_where_no_script_runs(browser, site, reach):
    with browser.new_context(java_script_enabled=False, viewport=PHONE) as context:
        page = orders_page(context.new_page(), site(reach.folder), reach, "Concord")
        for name in ("Concord Van", "Move"):
            page.get_by_role("link", name=name, exact=True).click()
        page.get_by_label("Where to").select_option("Tallow")
        for name in ("Add to orders", "Send orders"):
            with page.expect_navigation():
                page.get_by_role("button", name=name).click()
    assert given(reach, "Concord") == {"move": [{"unit": "Concord Van", "to": "Tallow"}]}


@pytest.mark.parametrize("sample", Campaign.samples())
def test_every_rule_sets_page_suits_anybody(sample, phone, site, tmp_path):
    campaign = Campaign.create(tmp_path, sample=sample, seed="audit")
    orders_page(phone, site(tmp_path), campaign, campaign.waiting[0].empire)
    ordering.draft(phone)
    audit(phone)
    if (edits := phone.locator("#order-list a[data-opens]")).count():
        follow(phone, edits.first)
        audit(phone)


def test_a_press_leads_back_only_to_ones_own_pages(reach):
    visit = Visit(reach.folder, Links(reach.folder).player("Concord"))
    answer = visit.post("orders/draft", turn="1", ask="orders", back="/elsewhere")
    assert answer.location == f"/{visit.link}/orders"


@pytest.mark.parametrize("recipe", ["", "[]", '{"order": "empire", "given": {}, "kinds": {}, "unticked": []}'])
def test_a_form_that_makes_no_order_is_refused(reach, recipe):
    answer = Visit(reach.folder, Links(reach.folder).player("Concord")).post("orders/add", turn="1", recipe=recipe)
    assert answer.status_code == 409
    assert "cannot be given now" in words(answer)


def test_a_link_to_a_hidden_force_shows_nothing_of_it(reach):
    visit = Visit(reach.folder, Links(reach.folder).player("Concord"))
    seen = {each.name for each in reach.chart("Concord").markers}
    hidden = next(each for each in reach.cards("Marches") if each.kind == "force" and each.name not in seen)
    for query in ({"card": f"force:{hidden.name}"}, {"at": hidden.place, "thing": hidden.name}):
        assert hidden.name not in words(visit.get("orders", query_string=query, headers={"X-Card-Alone": "yes"}))


def test_a_decision_in_mid_turn_opens_the_card_that_must_answer(phone, site, tmp_path):
    war = Campaign.create(tmp_path, players=["Red"], rules="sector-assault", seed="1", settings={"combat": "by-hand"})
    war.turn()
    orders_page(phone, site(tmp_path), war, "Red")
    assert "allocate" not in phone.locator("h1").inner_text().lower()
    audit(phone)
    ordering.give(phone, None, "Attack", target="Invaders CA 1", points=7)
    send(phone)
    assert "7(Invaders CA 1)o" in Campaign.open(tmp_path).turn().lines[0]
