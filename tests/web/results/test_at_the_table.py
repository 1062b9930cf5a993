"""The result page on a small phone: what fits, what leads where, and what differs."""

import pytest
from playwright.sync_api import expect

from ftbridge import Campaign, Source
from ftbridge.links import Links
from tests.web.audit import audit
from tests.web.results.test_result_entry import SETUP, SHIPS, at_war, battle_of
from tests.web.tapping import marking
from tests.web.tapping.marking import held_by, mark_brigade, mark_ship, platoon, press, row, save, sheet

SMALL = {"width": 360, "height": 740}
GIANT = """
[[designs]]
name = "Titan"
mass = 290
hull = 90
armour = 14
thrust = 2
systems = ["6 x beam-3 F", "4 x beam-1", "2 x sml", "magazine 4", "6 x pds", "4 x firecon", "hangar", "submunition F"]
fighters = ["standard"]

[[squadrons]]
name = "Giants"
owner = "Red"
at = "0307"
ships = [{ name = "Colossus", design = "Titan" }]

[[squadrons]]
name = "Picket"
owner = "Blue"
at = "0307"
ships = [{ name = "Pike", design = "Warden" }]
"""


@pytest.fixture
def war(tmp_path):
    return at_war(tmp_path / "war")


@pytest.fixture
def visit(site):
    served = {}

    def go(page, campaign, who, battle=None):
        links = Links(campaign.folder)
        if campaign.folder not in served:
            served[campaign.folder] = site(campaign.folder)
        link = links.referee() if who == "referee" else links.player(who)
        page.goto(served[campaign.folder].url(link, f"results/{(battle or battle_of(campaign, 'naval')).id}"))

    return go


def differences(within):
    expect(within.locator(".differences")).to_be_visible()
    rows = within.locator(".differences tbody tr").all()
    return [tuple(" ".join(cell.split()) for cell in each.locator("td").all_inner_texts()) for each in rows]


def test_every_box_of_a_superdreadnought_is_on_the_screen_and_suits_a_thumb(tmp_path, visit, phone):
    war = Campaign.create(tmp_path / "giant", setup=Source("setup.toml", SETUP + GIANT))
    war.turn()
    phone.set_viewport_size(SMALL)
    visit(phone, war, "Red")
    targets = sheet(phone, "Colossus").locator("[data-box], .tiles label")
    boxes = targets.evaluate_all("all => all.map((each) => each.getBoundingClientRect().toJSON())")
    colossus = next(each for each in battle_of(war, "naval").units if each.name == "Colossus")
    assert len(boxes) == sum(track.size for track in colossus.tracks) > 90 + 14
    assert [
        box for box in boxes if min(box["width"], box["height"]) < 44 or box["left"] < 0 or box["right"] > 360
    ] == []
    audit(phone)


def test_own_side_is_first_in_three_screens_with_check_always_in_reach_and_a_jump_list(war, visit, phone):
    visit(phone, war, "Blue")
    assert phone.locator(".unit summary b").all_inner_texts() == SHIPS["Blue"] + SHIPS["Red"]
    assert phone.evaluate("document.documentElement.scrollHeight / innerHeight") < 3
    expect(phone.get_by_role("button", name="Check the result")).to_be_in_viewport()
    phone.get_by_text("Jump to…").click()
    phone.get_by_role("link", name="Gale").click()
    expect(marking.line(phone, "Gale").get_by_label("Hull lost, of 24", exact=True)).to_be_in_viewport()
    expect(phone.get_by_role("link", name="Gale")).to_be_hidden()


def test_an_error_leads_to_its_field(war, visit, phone):
    visit(phone, war, "Red")
    press(phone, "Check the result")
    expect(phone.locator("#held_by .fault")).to_be_in_viewport()
    held_by(phone, "Red")
    for name, label in (("Vigil", "Hull lost, of 24"), ("Wall", "Armour lost, of 4")):
        sheet(phone, name).get_by_label(label, exact=True).fill("30")
    press(phone, "Check the result")
    expect(marking.line(phone, "Vigil").get_by_label("Hull lost, of 24", exact=True)).to_be_focused()
    phone.get_by_role("alert").get_by_role("link", name="Wall").click()
    armour = marking.line(phone, "Wall").get_by_label("Armour lost, of 4", exact=True)
    expect(armour).to_be_focused()
    expect(armour).to_be_in_viewport()
    audit(phone)


def test_a_brigade_s_errors_are_in_players_words_at_the_right_platoon(war, visit, phone):
    visit(phone, war, "Red", battle_of(war, "ground"))
    platoon(phone, "Marines", "A").get_by_role("button", name="A1").click()
    platoon(phone, "Marines", "C").get_by_label("Or its points lost").fill("99999")
    mark_brigade(phone, "Levy", points_lost=99999)
    held_by(phone, "Red")
    press(phone, "Check the result")
    assert phone.locator("[aria-invalid]").evaluate_all("all => all.map((each) => each.name)") == [
        "u1.platoon:C",
        "u2.points",
    ]
    audit(phone)
    platoon(phone, "Marines", "A").get_by_label("Or its points lost").fill("10")
    press(phone, "Check the result")
    expect(platoon(phone, "Marines", "A").get_by_label("Or its points lost")).to_be_focused()
    audit(phone)


def test_each_sees_at_once_where_the_other_s_entry_differs(war, visit, phone, desktop):
    visit(phone, war, "Red")
    visit(desktop, war, "Blue")
    mark_ship(desktop, "Pike", hull=3, systems=["W1"])
    mark_ship(desktop, "Dart", destroyed=True)
    held_by(desktop, "Blue")
    mark_ship(phone, "Pike", hull=9, systems=["W1", "P1"])
    mark_ship(phone, "Dart", destroyed=True)
    held_by(phone, "Red")
    press(phone, "Check the result")
    audit(phone)
    press(phone, "Save the result")
    reds, blues = ["Red", "9 hull lost W1 and P1 out"], ["Blue", "3 hull lost W1 out"]

    desktop.reload()
    assert differences(desktop.locator("#older")) == list(zip(blues, reds, strict=True))
    press(desktop, "Add them")
    assert differences(desktop.get_by_role("alert")) == list(zip(blues, reds, strict=True))
    audit(desktop)
    save(desktop)
    expect(desktop.locator(".differences")).to_have_count(0)

    for who in ("Red", "referee"):
        visit(phone, war, who)
        expect(phone.locator(".differences tbody tr").last).to_be_in_viewport()
        assert differences(phone.locator("#claim")) == list(zip(reds, blues, strict=True))
        assert phone.locator("#claim .differs th").all_inner_texts() == ["Pike"]
    phone.get_by_role("link", name="add your own marks").click()
    expect(phone.locator(".unit").first).to_be_in_viewport()
    phone.get_by_role("link", name="Disagree").click()
    expect(phone.get_by_label("Or say what is wrong")).to_be_focused()
    phone.get_by_label("Or say what is wrong").fill("Count again")
    press(phone, "Dispute it")
    audit(phone)
    marking.confirm(phone)
    expect(row(phone.locator("#settled"), "Pike").locator("td")).to_have_text([blues[1], "21 of 24"])
    assert battle_of(war, "naval").id not in phone.locator("main").inner_text()
    audit(phone)


def test_the_browsers_back_goes_from_the_summary_to_the_marked_sheets(phone, visit, war):
    visit(phone, war, "referee")
    holder = phone.locator("fieldset.unit").first.get_attribute("data-empire")
    held_by(phone, holder)
    for _ in range(2):
        press(phone, "Check the result")
        expect(phone.get_by_role("button", name="Save the result")).to_be_visible()
        phone.evaluate("history.back()")
        expect(phone.locator(f'#held_by [value="{holder}"]')).to_be_checked()
