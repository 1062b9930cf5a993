"""Ticking missions in a browser."""

from playwright.sync_api import expect

from ftbridge import Campaign
from ftbridge.links import Links
from tests.web.results.test_result_entry import at_war, battle_of
from tests.web.tapping.marking import confirm, held_by, mark_ship, press, save


def test_a_forgotten_mission_shows_and_a_ticked_one_lasts_through_both_halves(tmp_path, site, phone, desktop):
    war = at_war(tmp_path / "war")
    battle, served, links = battle_of(war, "naval"), site(war.folder), Links(war.folder)
    aims = {each.empires[0]: each.aim for each in battle.plan.missions}

    def box(page, empire):
        return page.locator("#achieved").get_by_label(f"{empire}: {aims[empire]}")

    phone.goto(served.url(links.player("Red"), f"results/{battle.id}"))
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390
    mark_ship(phone, "Vigil", hull=2)
    held_by(phone, "Red")
    press(phone, "Check the result")
    expect(phone.locator("#summary .warnings")).to_contain_text(aims["Red"])
    press(phone, "Back to the sheets")
    box(phone, "Red").check()
    phone.reload()
    expect(box(phone, "Red")).to_be_checked()

    desktop.goto(served.url(links.player("Blue"), f"results/{battle.id}"))
    save(phone)
    mark_ship(desktop, "Pike", hull=3)
    held_by(desktop, "Red")
    save(desktop)
    expect(box(desktop, "Red")).to_be_checked()
    expect(box(desktop, "Blue")).not_to_be_checked()
    phone.reload()
    confirm(phone)
    outcome = Campaign.open(war.folder).settled(battle.id).outcome
    assert (outcome.achieved, len(outcome.fates)) == (["Red"], 2)
