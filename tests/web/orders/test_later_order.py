"""Of two orders for one unit the later stands, on the orders page and the offline form of every rule set."""

import pytest

from fleetthrust.core.ruleset import Ask
from ftbridge import Campaign
from ftbridge.drafts.entries import clashes, entries_of, left_of
from ftbridge.intake.chat.paste import Pasted
from ftbridge.sheets.to_fill_in.order_form import order_page
from tests.web.orders.ordering import given, orders_page
from tests.web.tapping.ordering import give, send

# The sample, its empire, the order, the unit, and two places.
COURSES = [
    ("ember-reach", "Concord", "move", {"unit": "Concord Van"}, "Tallow", "Lantern"),
    ("three-heirs", "Regency", "move", {"fleet": "Crown Fleet"}, "Ormby", "Kesby"),
    ("lantern-deep", "Tern League", "move", {"force": "Vanguard"}, "Halyard", "Eddy"),
    ("broken-diadem", "Dominion", "travel", {"fleet": "Dominion First Fleet"}, "Keelhaven", "Anvilgate"),
    ("verdant-march", "Concord", "move", {"unit": "First Fleet"}, "Oleander", "Alder"),
    ("five-lanterns", "Concord", "move", None, None, None),
]


@pytest.fixture(params=COURSES, ids=lambda each: each[0])
def course(request, tmp_path):
    sample, empire, order, unit, first, second = request.param
    settings = {"muster": "ready-made"} if sample == "broken-diadem" else None  # so that there is a fleet to order
    campaign = Campaign.create(tmp_path / "war", sample=sample, seed="courses", settings=settings)
    while unit is None:  # this one starts with no ships
        campaign.autoplay(1)
        asks = [each for each in campaign.waiting if each == Ask(empire)]
        for choice in campaign.choices(empire) if asks else ():
            if choice.order == order and len(choice.options["to"]) > 1:
                unit, (first, second, *_) = {"unit": choice.example["unit"]}, choice.options["to"]
    return campaign, empire, order, unit, first, second


def test_on_the_orders_page(course, desktop, site):
    campaign, empire, order, unit, first, second = course
    orders_page(desktop, site(campaign.folder), campaign, empire)
    for place in (first, second):
        give(desktop, *unit.values(), order.capitalize(), to=place)
    assert first in desktop.locator(".done li").inner_text()
    send(desktop)
    assert [each["to"] for each in given(campaign, empire)[order]] == [second]


def test_on_the_offline_form(course, desktop, tmp_path):
    campaign, empire, order, unit, first, second = course
    (tmp_path / "form.html").write_text(order_page(campaign, Ask(empire)), encoding="utf-8")
    desktop.goto((tmp_path / "form.html").as_uri())
    desktop.locator("details").evaluate_all("all => all.forEach(each => { each.open = true; })")
    form = desktop.locator(f"form[data-order={order}]")
    for place in (first, second):
        for key, value in (unit | {"to": place}).items():
            form.locator(f"[data-key={key}]").fill(value)
        form.get_by_role("button").click()
    lines = desktop.get_by_label("Lines to send").input_value()
    assert first not in lines.replace(*unit.values(), "")
    campaign.submit_orders([Pasted("chat", lines, None)])
    assert [each["to"] for each in given(campaign, empire)[order]] == [second]


@pytest.mark.parametrize(
    ("sample", "earlier", "later", "left"),
    [
        ("broken-diadem", {"lay_up": ["Wasp", "Gnat"]}, {"load": [{"unit": "Wasp", "onto": "Hive"}]}, ["Gnat"]),
        (
            "lantern-deep",
            {"embark": [{"grunts": ["First", "Second"], "force": "Train"}]},
            {"garrison": [{"grunts": ["first"]}]},
            {"grunts": ["Second"], "force": "Train"},
        ),
    ],
)
def test_an_order_to_several_units_stands_for_the_rest(tmp_path, sample, earlier, later, left):
    form = Campaign.create(tmp_path / "war", sample=sample).rule_set.order_forms["orders"]
    pair = *entries_of(earlier), *entries_of(later)
    assert clashes(form, *pair)
    assert left_of(form, *pair).value == left
