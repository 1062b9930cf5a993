from urllib.parse import parse_qs, urlsplit

import pytest

from fleetthrust.core.output.chart import Chart, Marker, Place
from ftbridge import Campaign
from ftbridge.sheets.maps.page import map_svg
from tests.web.audit import audit
from tests.web.lone_map import open_map

SAMPLES = ["broken-diadem", "ember-reach", "five-lanterns", "lantern-deep", "three-heirs", "verdant-march"]
ODD = 'Fire & "Fury" <b>'
PLANET = Chart(
    "Moss",
    "hex",
    [Place(str(n), f"Moss/{n}", 1, n) for n in (1, 2)],
    markers=[Marker("force", "2", "Rifles", "Red")],
)
CHART = Chart(
    "A map",
    "hex",
    [
        Place(f"{x},{y}", name or f"at {x},{y}", x, y, name)
        for x in range(20)
        for y in range(20)
        for name in ["Lichen" * ((x, y) == (15, 15))]
    ],
    markers=[
        Marker("world", "15,15", "Moss", "Blue", ["size 2"]),
        Marker("force", "16,17", ODD, "Red"),
        Marker("force", "14,17", "First", "Red"),
        Marker("force", "14,17", "Second", "Red"),
    ],
    owners=["Red", "Blue"],
    insets=[PLANET],
)


@pytest.fixture
def page(phone, tmp_path):
    return open_map(phone, tmp_path, CHART, "Red")


def touch(page, target):
    """Where it is drawn, as a finger would, whatever lies on top."""
    box = target.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    tap = page.evaluate("taps.pop()")
    return tap["place"], tap["tapped"], tap["things"], tap["inset"]


def word(page, text):
    return page.locator(".map-stars text").get_by_text(text, exact=True)


def width(page):
    return page.locator(".map-stars > svg").bounding_box()["width"]


def test_a_name_or_symbol_means_its_thing_and_not_the_hex_under_it(page):
    assert touch(page, word(page, "Lichen")) == ("Lichen", None, ["Moss"], False)
    assert touch(page, word(page, "size 2")) == ("Lichen", "Moss", ["Moss"], False)
    assert touch(page, word(page, ODD)) == ("at 16,17", ODD, [ODD], False)
    assert touch(page, word(page, "Second"))[:2] == ("at 14,17", "Second")
    assert touch(page, page.locator('.symbol[data-place="at 14,17"]'))[1:3] == (None, ["First", "Second"])
    assert touch(page, page.locator('.cell[data-place="at 13,15"]')) == ("at 13,15", None, [], False)


def test_planets_come_into_view_and_are_tapped(page):
    page.evaluate("touchMap.offer(['Moss/1'])")
    assert touch(page, page.locator(".cell.offered")) == ("Moss/1", None, [], True)
    assert touch(page, page.get_by_role("button", name="Rifles")) == ("Moss/2", "Rifles", ["Rifles"], True)
    assert touch(page, page.locator(".map-planet-name")) == ("Lichen", "Moss", ["Moss"], False)
    page.evaluate("touchMap.centre('First')")
    assert touch(page, word(page, "First"))[1] == "First"


def test_it_zooms_shows_the_whole_and_keeps_its_place(page):
    near = width(page)
    assert page.locator(".cell").first.bounding_box()["height"] >= 44
    page.get_by_role("button", name="Show all").tap()
    assert width(page) <= 390
    page.get_by_role("button", name="Close up").tap()
    assert width(page) == near
    fingers = page.context.new_cdp_session(page)
    for kind, gap in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)):
        points = [{"x": 195 + side * gap, "y": 300} for side in (-1, 1) if gap]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert width(page) == pytest.approx(2 * near, abs=2)
    page.evaluate("touchMap.centre('at 5,5')")
    cell = page.locator('.cell[data-place="at 5,5"]')
    before = cell.bounding_box()
    page.reload()
    assert cell.bounding_box() == pytest.approx(before, abs=2)


def test_with_a_link_a_tap_goes_there(phone, tmp_path):
    page = open_map(phone, tmp_path, CHART, "Red", link="/link/orders?ask=x")
    with page.expect_navigation():
        page.locator('.symbol[data-place="at 16,17"]').tap()
    assert parse_qs(urlsplit(page.url).query) == {"ask": ["x"], "at": ["at 16,17"], "thing": [ODD], "owner": ["Red"]}


@pytest.mark.parametrize("sample", SAMPLES)
def test_each_sample_opens_on_the_players_own_forces(phone, tmp_path, sample):
    campaign = Campaign.create(tmp_path / "war", sample=sample)
    empire = campaign.players[0]
    page = open_map(phone, campaign.folder, campaign.chart(empire), empire)
    seen = """(shapes) => shapes.some((shape) => {
        const box = shape.getBoundingClientRect();
        return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === shape;
    })"""
    assert page.locator(f'.map-stars .symbol[data-kind="force"][data-owner="{empire}"]').evaluate_all(seen)


def test_the_ground_is_dark_in_the_dark_but_never_on_paper(page):
    audit(page)
    ink = "(text) => getComputedStyle(text).fill.match(/\\d+/g).map(Number)"
    assert max(word(page, "Lichen").evaluate(ink)) < 80
    page.emulate_media(color_scheme="dark")
    assert min(word(page, "Lichen").evaluate(ink)) > 200
    assert "var(" not in map_svg(CHART)
