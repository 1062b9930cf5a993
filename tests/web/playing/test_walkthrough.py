"""The acceptance walkthrough, played by tapping. It starts from a setup file, and has a battle on the ground."""

from ftbridge import Campaign
from ftbridge.intake import read_source
from tests.support import SHARED, needs_shared
from tests.web.playing.club import REFEREE
from tests.web.tapping import marking, ordering

FILES = SHARED / "acceptance"


def by_files(folder):
    campaign = Campaign.create(folder, setup=read_source(FILES / "setup.toml"))
    campaign.submit_orders([read_source(FILES / "orders-red.toml")])
    campaign.turn()
    campaign.submit_results([read_source(FILES / name) for name in ("result-naval.toml", "result-ground.toml")])
    campaign.turn()
    campaign.turn()
    return campaign


@needs_shared
def test_the_pages_reach_the_same_campaign_as_the_files(club, tmp_path_factory):
    page = club.sit(REFEREE)
    club.follow(page.get_by_role("link", name="Open an export or a setup file"))
    page.get_by_label("Export or setup file").set_input_files(FILES / "setup.toml")
    club.follow(page.get_by_role("button", name="Open", exact=True))
    club.follow(page.get_by_role("button", name="Next:"))
    club.begin()

    club.move("Red", "Red First", "Cinder.N")
    club.move("Red", "Red Lift", "Cinder")
    ordering.open_card(page, "1st Marines")
    ordering.choose(page, "Land later")
    ordering.tap_place(page, "Forge/1")
    club.build("Red", "Lance", count=2)
    club.send()
    club.run()

    def open_result(empire, battle):
        club.follow(club.sit(empire, "Battles").locator(f'main a[href$="results/{battle}"]'))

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
    club.look("ground result sheet")
    marking.held_by(page, "Red")
    marking.save(page)
    open_result("Red", "T1-2")
    club.look("ground result to confirm")
    marking.confirm(page)
    club.run()
    club.run()

    played, expected = club.campaign, by_files(tmp_path_factory.mktemp("files"))
    assert played.turn_number == 3
    assert played.view().state == expected.view().state
    assert played.ledger() == expected.ledger()
