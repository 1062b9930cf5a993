"""Marking a result in a browser."""

import pytest
from playwright.sync_api import expect

from ftbridge import Campaign, Source
from ftbridge.links import Links
from tests.web.audit import audit
from tests.web.tapping.marking import (
    confirm,
    held_by,
    line,
    mark_brigade,
    mark_ship,
    platoon,
    press,
    row,
    save,
    sheet,
    tap_box,
)
from tests.web.visiting import battle_link

SETUP = """
name = "Twelve"
seed = "twelve"
rules = "fleet-thrust"
empires = [{ name = "Red", treasury = 500 }, { name = "Blue", treasury = 500 }]
systems = [{ name = "Aster", hex = "0303" }, { name = "Dray", hex = "0311" }]
colonies = [
  { name = "Haven", at = "Aster", owner = "Red", size = 6 },
  { name = "Anvil", at = "Dray", owner = "Blue", size = 4 },
]
brigades = [
  { name = "Marines", owner = "Red", type = "regular", at = "Anvil/1" },
  { name = "Levy", owner = "Blue", type = "militia", at = "Anvil/1" },
]

[[designs]]
name = "Warden"
mass = 80
hull = 24
armour = 4
thrust = 6
systems = ["beam-3 FP/F/FS", "2 x beam-2 AP/FP/F", "2 x beam-1", "2 x pds", "2 x firecon", "screen-1"]

[[designs]]
name = "Ark"
mass = 240
hull = 72
thrust = 2
systems = ["2 x hangar", "sml", "magazine 3", "firecon"]
fighters = ["standard", "standard"]
"""
SHIPS = {
    "Red": ["Fire & Fury <II>", "Vigil", "Dart", "Ember", "Flint", "Gale"],
    "Blue": ["Rampart", "Pike", "Moat", "Keep", "Tower", "Wall"],
}
RESULT = """
held_by = "Red"
ships = [
  { name = "Dart", status = "destroyed" },
  { name = "Pike", status = "destroyed" },
  { name = "Moat", status = "destroyed" },
  { name = "Fire & Fury <II>", hull_lost = 7, armour_lost = 4, systems_out = ["W1", "W2"] },
  { name = "Vigil", hull_lost = 2, armour_lost = 3 },
  { name = "Rampart", hull_lost = 20, armour_lost = 4, systems_out = ["W1", "W3"], status = "withdrew" },
  { name = "Keep", hull_lost = 13, armour_lost = 4, systems_out = ["W2"] },
]
"""


def at_war(folder):
    squadrons = ""
    for empire, names in SHIPS.items():
        for three in (names[:3], names[3:]):
            ships = ", ".join(f'{{ name = "{name}", design = "Warden" }}' for name in three)
            squadrons += f'[[squadrons]]\nname = "{three[1]} Group"\nowner = "{empire}"\nat = "0307"\n'
            squadrons += f"ships = [{ships}]\n"
    campaign = Campaign.create(folder, setup=Source("setup.toml", SETUP + squadrons))
    campaign.turn()
    return campaign


def battle_of(campaign, kind):
    return next(battle for battle in campaign.battles() if battle.kind == kind)


@pytest.fixture
def war(tmp_path):
    return at_war(tmp_path / "tapped")


@pytest.fixture
def url(war, site):
    served, links = site(war.folder), Links(war.folder)

    def address(who, kind="naval"):
        link = links.referee() if who == "referee" else links.player(who)
        return served.url(link, f"results/{battle_of(war, kind).id}")

    return address


def test_twelve_ships_take_at_most_25_taps_and_give_the_same_campaign_as_the_file(war, url, phone, desktop, tmp_path):
    phone.goto(url("Red"))
    phone.evaluate("window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)")
    assert phone.locator("fieldset.unit").count() == 12
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390
    for name in ("Dart", "Pike", "Moat"):
        mark_ship(phone, name, destroyed=True)
    mark_ship(phone, "Fire & Fury <II>", hull=7, armour=4, systems=["W1", "W2"])
    mark_ship(phone, "Vigil", hull=2, armour=3)
    mark_ship(phone, "Rampart", hull=20, armour=4, systems=["W1", "W3"], withdrew=True)
    mark_ship(phone, "Keep", hull=13, armour=4, systems=["W2"])
    held_by(phone, "Red")
    save(phone)
    assert 0 < phone.evaluate("window.taps") <= 25
    desktop.goto(url("Blue"))
    confirm(desktop)

    filed = at_war(tmp_path / "filed")
    filed.submit_results([Source("result.toml", f'battle = "{battle_of(war, "naval").id}"{RESULT}')])
    assert Campaign.open(war.folder).view() == filed.view()


def test_a_draft_survives_a_reload_a_lost_connection_and_the_way_back(url, phone):
    phone.goto(url("Red"))
    mark_ship(phone, "Vigil", hull=7, systems=["W1"])
    held_by(phone, "Red")
    phone.context.set_offline(True)
    phone.get_by_role("button", name="Check the result").click()
    expect(phone.get_by_role("alert")).to_contain_text("Your marks are kept")
    phone.context.set_offline(False)
    phone.reload()
    expect(sheet(phone, "Vigil").locator(".lost, .tiles :checked")).to_have_count(8)
    press(phone, "Check the result")
    expect(row(phone.locator("#summary"), "Vigil").locator("td")).to_have_text(["7 hull lost W1 out", "17 of 24"])
    press(phone, "Back to the sheets")
    tap_box(phone, "Vigil", "hull", 7)
    expect(sheet(phone, "Vigil").get_by_label("Hull lost, of 24", exact=True)).to_have_value("6")
    save(phone)
    assert phone.evaluate("localStorage.length") == 0


def test_earlier_hull_damage_cannot_be_tapped_away(duelling, site, phone):
    hurt = 'battle = "T1-1"\nheld_by = "nobody"\nships = [{ name = "Red Champion", hull_lost = 4 }]'
    duelling.submit_results([Source("result.toml", hurt)])
    phone.goto(site(duelling.folder).url(battle_link(duelling.folder, "T1-2")))
    mark_ship(phone, "Red Champion", hull=2)
    expect(sheet(phone, "Red Champion").get_by_label("Hull lost, of 10", exact=True)).to_have_value("4")
    expect(sheet(phone, "Red Champion").locator(".earlier")).to_have_count(4)


def test_platoons_are_marked_by_element_or_whole_and_a_brigade_by_points(war, url, phone):
    battle = battle_of(war, "ground")
    marines, levy = (next(unit for unit in battle.units if unit.name == name) for name in ("Marines", "Levy"))
    first, second = marines.platoons[:2]
    phone.goto(url("referee", "ground"))
    platoon(phone, "Marines", first.id).get_by_role("button", name=first.elements[0].id).dblclick()
    platoon(phone, "Marines", second.id).get_by_label("Whole platoon destroyed").check()
    audit(phone)
    mark_brigade(phone, "Levy", points_lost=900)
    held_by(phone, "Red")
    save(phone)
    fates = Campaign.open(war.folder).settled(battle.id).outcome.fates
    whole = {each.id: "destroyed" for each in second.elements}
    assert fates[marines.id].elements == {first.elements[0].id: "knocked-out"} | whole
    assert fates[levy.id].marks == {"points": 900}
    press(phone, "Check the result")
    expect(phone.locator("#summary")).to_contain_text("already has this result")


def test_it_works_by_keyboard_with_no_script(war, url, browser):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(url("referee"))
        page.locator("#held_by").get_by_label("Red").press("Space")
        hull = sheet(page, "Vigil").get_by_label("Hull lost, of 24", exact=True)
        hull.press("ArrowUp")
        hull.press("Enter")
        page.get_by_role("button", name="Save the result").press("Enter")
        expect(row(page.locator("#settled"), "Vigil").locator("td")).to_have_text(["1 hull lost", "23 of 24"])


def test_a_wide_carrier_loses_fighters_salvoes_and_its_admiral_and_takes_a_prize(tmp_path, site, phone):
    squadrons = """
[[squadrons]]
name = "Flag"
owner = "Red"
at = "0307"
admiral = 1
ships = [{ name = "Nest", design = "Ark" }]

[[squadrons]]
name = "Picket"
owner = "Blue"
at = "0307"
ships = [{ name = "Pike", design = "Warden" }]
"""
    war = Campaign.create(tmp_path / "war", setup=Source("setup.toml", SETUP + squadrons))
    war.turn()
    battle = battle_of(war, "naval")
    nest, pike = (next(unit for unit in battle.units if unit.name == name) for name in ("Nest", "Pike"))
    group, magazine = nest.tracks_of("fighters")[1].key, nest.tracks_of("ordnance")[0].key
    phone.goto(site(war.folder).url(Links(war.folder).referee(), f"results/{battle.id}"))
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390
    marks = {"hull": 18, group: 4, magazine: 2, "leader": 1}
    for track, box in marks.items():
        tap_box(phone, "Nest", track, box)
    sheet(phone, "Pike").get_by_label("Captured").check()
    held_by(phone, "Red")
    save(phone)
    fates = Campaign.open(war.folder).settled(battle.id).outcome.fates
    assert (fates[nest.id].marks, fates[pike.id].captured_by) == (marks, "Red")


def test_either_player_may_give_the_credit_for_a_ship_that_is_lost(war, url, phone, desktop):
    def credit(page, name):
        return line(page, name).get_by_label("Who gets the credit?")

    battle = battle_of(war, "naval").id
    phone.goto(url("Red"))
    expect(credit(phone, "Pike")).to_be_hidden()
    for name in ("Pike", "Moat"):
        mark_ship(phone, name, destroyed=True)
        credit(phone, name).select_option(label="Fire & Fury <II>")
    sheet(phone, "Moat").get_by_label("In action").check()
    mark_ship(phone, "Dart", hull=24)
    expect(credit(phone, "Dart").locator("option")).to_have_text(["Nobody in particular", *SHIPS["Blue"]])
    held_by(phone, "Red")
    phone.reload()
    save(phone)

    desktop.goto(url("Blue"))
    credit(desktop, "Dart").select_option(label="Keep")
    save(desktop)
    phone.goto(url("Red"))
    confirm(phone)
    settled = Campaign.open(war.folder).settled(battle)
    names = {unit.id: unit.name for unit in settled.battle.units}
    kills = {names[id]: names[fate.destroyed_by] for id, fate in settled.outcome.fates.items()}
    assert kills == {"Pike": "Fire & Fury <II>", "Dart": "Keep"}
