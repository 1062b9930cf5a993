"""The acceptance walkthrough, played through the pages alone."""

import pytest

from ftbridge import Campaign
from ftbridge.intake import read_source
from ftbridge.links import Links
from tests.support import SHARED, needs_shared
from tests.web.orders import ordering
from tests.web.tapping import marking

FILES = SHARED / "acceptance"


def by_files(folder):
    campaign = Campaign.create(folder, setup=read_source(FILES / "setup.toml"))
    campaign.submit_orders([read_source(FILES / "orders-red.toml")])
    campaign.turn()
    campaign.submit_results([read_source(FILES / name) for name in ("result-naval.toml", "result-ground.toml")])
    campaign.turn()
    campaign.turn()
    return campaign


def press(page, words):
    with page.expect_navigation():
        page.get_by_role("button", name=words).click()
    assert page.locator(".problems").all_inner_texts() == []


@needs_shared
@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_the_pages_reach_the_same_campaign_as_the_files(screen, request, site, tmp_path):
    page, folder = request.getfixturevalue(screen), tmp_path / "pages"
    folder.mkdir()
    served, links = site(folder), Links(folder)

    def visit(link, tab=None):
        page.goto(served.url(link))
        if tab:
            page.get_by_role("navigation").get_by_role("link", name=tab).click()
            page.wait_for_load_state()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "the page scrolls sideways"

    def run_the_turn():
        visit(links.referee())
        press(page, "Run week")

    def open_result(empire, battle):
        visit(links.player(empire), "Battles")
        page.locator(f'main a[href$="results/{battle}"]').first.click()
        page.wait_for_url(f"**/results/{battle}")

    visit(links.referee())
    page.get_by_label("Setup file").set_input_files(FILES / "setup.toml")
    press(page, "Start from the file")

    visit(links.player("Red"), "Orders")
    ordering.move(page, "Red First", "Cinder.N")
    ordering.move(page, "Red Lift", "Cinder")
    ordering.add_order(page, "land", unit="1st Marines", at="Forge/1")
    ordering.add_order(page, "build", design="Lance", at="Haven", count=2)
    ordering.send(page)
    run_the_turn()

    open_result("Red", "T1-1")
    assert marking.sheet(page, "Fire & Fury <II>").get_by_text("Fire & Fury <II>").first.is_visible()
    marking.mark_ship(page, "Vigil", hull=7, armour=4)
    marking.mark_ship(page, "Dart", destroyed=True)
    marking.mark_ship(page, "Rampart", hull=20, armour=5)
    marking.mark_ship(page, "Pike", destroyed=True)
    marking.held_by(page, "Red")
    marking.save(page)
    open_result("Blue", "T1-1")
    marking.confirm(page)

    open_result("Blue", "T1-2")
    marking.mark_brigade(page, "1st Marines", points_lost=1500)
    marking.mark_brigade(page, "Forge Militia", points_lost=2100)
    marking.held_by(page, "Red")
    marking.save(page)
    open_result("Red", "T1-2")
    marking.confirm(page)
    run_the_turn()
    run_the_turn()

    played, expected = Campaign.open(folder), by_files(tmp_path / "files")
    assert played.turn_number == 3
    assert played.view().state == expected.view().state
    assert played.ledger() == expected.ledger()
