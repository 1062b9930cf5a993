"""What is typed or tapped on the pages is never lost, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from ftbridge import Campaign, Source
from ftbridge.links import Links
from tests import toy
from tests.web.results.test_result_entry import SETUP, at_war, battle_of
from tests.web.tapping.marking import confirm, held_by, mark_brigade, mark_ship, press, row, save, sheet
from tests.web.visiting import battle_link

FIRST = "the Battle of Blue's gate"
GREEN = '{ name = "Green", treasury = 500 }, '


@pytest.fixture
def visit(site):
    served = {}

    def go(page, campaign, who, path="results/T1-1"):
        links = Links(campaign.folder)
        link = (
            links.referee()
            if who == "referee"
            else battle_link(campaign.folder, "T1-1")
            if who == "link"
            else links.player(who)
        )
        if campaign.folder not in served:
            served[campaign.folder] = site(campaign.folder)
        page.goto(served[campaign.folder].url(link, path))

    return go


def hulls(campaign):
    return toy.figures(Campaign.open(campaign.folder), "hull_lost")


def hull_box(page, empire):
    return sheet(page, f"{empire} Champion").get_by_label("Hull lost, of 10", exact=True)


def mark(page, **lost):
    for empire, boxes in lost.items():
        hull_box(page, empire).fill(str(boxes))
    held_by(page, "Red")


def click(page, words):
    with page.expect_navigation():
        page.get_by_role("button", name=words).click()


def test_two_players_mark_their_halves_at_once(duelling, visit, phone, desktop):
    visit(phone, duelling, "Red")
    visit(desktop, duelling, "Blue")
    mark(phone, Red=2)
    mark(desktop, Blue=3)
    save(phone)
    save(desktop)
    phone.reload()
    confirm(phone)
    assert hulls(duelling) == {"Red": 2, "Blue": 3, "Green": 0}


def test_a_slip_in_the_second_half_does_not_make_it_erase_the_first(duelling, visit, phone, desktop):
    visit(phone, duelling, "Red")
    visit(desktop, duelling, "Blue")
    mark(phone, Red=2)
    save(phone)
    mark(desktop, Blue=30)
    press(desktop, "Check the result")
    mark(desktop, Blue=3)
    save(desktop)
    expect(row(desktop.locator("#claim"), "Red Champion")).to_contain_text("2 hull lost")
    assert desktop.evaluate("localStorage.length") == 0


def test_a_clash_is_shown_and_what_it_replaces_can_be_put_back(duelling, visit, phone, desktop):
    visit(phone, duelling, "Red")
    visit(desktop, duelling, "Blue")
    mark(phone, Red=2, Blue=6)
    mark(desktop, Blue=3)
    save(phone)
    press(desktop, "Check the result")
    for account in ("6 hull lost", "3 hull lost"):
        expect(desktop.get_by_role("alert")).to_contain_text(account)
    save(desktop)
    expect(row(desktop.locator("#claim"), "Red Champion")).to_contain_text("2 hull lost")
    visit(phone, duelling, "referee")
    phone.get_by_text("Sent by Red: kept").click()
    press(phone, "Put it on the sheets")
    save(phone)
    assert hulls(duelling) == {"Red": 2, "Blue": 6, "Green": 0}


@pytest.mark.parametrize("who", ["referee", "Blue"])
def test_an_old_draft_leaves_a_newer_result_alone_until_it_is_added(duelling, visit, phone, who):
    visit(phone, duelling, who)
    mark(phone, Blue=3)
    duelling.submit_results([toy.result("T1-1", "Red", toy.hurt("Red", 2))])
    phone.reload()
    assert [hull_box(phone, each).input_value() for each in ("Red", "Blue")] == ["2", "0"]
    press(phone, "Add them")
    assert [hull_box(phone, each).input_value() for each in ("Red", "Blue")] == ["2", "3"]
    save(phone)
    assert phone.evaluate("localStorage.length") == 0
    if who == "Blue":
        visit(phone, duelling, "Red")
        confirm(phone)
    assert hulls(duelling) == {"Red": 2, "Blue": 3, "Green": 0}


def test_the_dice_button_waits_for_a_played_result_unless_told(duelling, visit, phone, desktop):
    visit(desktop, duelling, "referee", "referee")
    visit(phone, duelling, "Red")
    mark(phone, Blue=3)
    save(phone)
    for button in (f"Settle by dice {FIRST}", "Settle all by dice"):
        click(desktop, button)
        assert Campaign.open(duelling.folder).step == duelling.step
    desktop.get_by_label("Let dice overrule that result").check()
    click(desktop, f"Settle by dice {FIRST}")
    assert Campaign.open(duelling.folder).settled("T1-1").by_dice
    phone.reload()
    expect(row(phone.locator(".earlier-result"), "Blue Champion")).to_contain_text("3 hull lost")


def test_the_deadline_and_the_solo_button_wait_for_a_played_result(duelling, visit, phone):
    visit(phone, duelling, "Red")
    mark(phone, Blue=3)
    save(phone)
    duelling.turn(carry=True)
    visit(phone, duelling, "referee", "referee")
    click(phone, "Run day")
    expect(phone.get_by_label(f"let dice overrule the result sent for {FIRST}")).to_be_visible()
    duelling.leave("Blue")
    duelling.leave("Green")
    visit(phone, duelling, "Red", "home")
    click(phone, "Run it")
    assert "T1-1" in Campaign.open(duelling.folder).pending
    visit(phone, duelling, "Red")
    confirm(phone)
    assert hulls(duelling)["Blue"] == 3


def test_a_third_player_cannot_confirm_over_a_dispute_nor_correct_round_it(tmp_path, visit, phone):
    setup = SETUP.replace("empires = [", f"empires = [{GREEN}").replace(
        "colonies = [", 'colonies = [{ name = "Moss", at = "Fen", owner = "Green", size = 1 },'
    )
    setup = setup.replace("systems = [{", 'systems = [{ name = "Fen", hex = "0907" }, {')
    for empire in ("Red", "Blue", "Green"):
        setup += f'[[squadrons]]\nname = "{empire} Group"\nowner = "{empire}"\nat = "0307"\n'
        setup += f'ships = [{{ name = "{empire} One", design = "Warden" }}]\n'
    war = Campaign.create(tmp_path / "three", setup=Source("setup.toml", setup))
    war.turn()
    battle = battle_of(war, "naval").id

    def as_player(who):
        visit(phone, war, who, f"results/{battle}")
        return phone

    held_by(as_player("Red"), "Red")
    save(phone)
    as_player("Blue").get_by_label("Or say what is wrong").fill("I held it")
    press(phone, "Dispute it")
    confirm(as_player("Green"))
    expect(phone.locator("#claim")).to_contain_text("disputed by Blue")
    mark_ship(phone, "Green One", hull=1)
    save(phone)
    confirm(as_player("Red"))
    assert battle in Campaign.open(war.folder).pending
    confirm(as_player("Blue"))
    assert battle not in Campaign.open(war.folder).pending


def test_a_solo_result_by_the_pack_s_code_counts_at_once(duelling, visit, phone):
    duelling.leave("Blue")
    duelling.leave("Green")
    visit(phone, duelling, "link")
    mark(phone, Blue=3)
    save(phone)
    assert hulls(duelling)["Blue"] == 3


def test_a_sum_of_points_is_added_up_and_a_sum_in_a_number_box_is_not_taken_for_nothing(duelling, visit, phone):
    visit(phone, duelling, "referee")
    held_by(phone, "Red")
    hull_box(phone, "Blue").clear()
    hull_box(phone, "Blue").press_sequentially("2+1")
    press(phone, "Check the result")
    expect(phone.get_by_role("alert")).to_contain_text("Blue Champion's hull")
    mark(phone, Blue=3)
    save(phone)
    visit(phone, duelling, "referee", "results/T1-3")
    sheet(phone, "Blue Guard").get_by_label("Points lost in this battle").press_sequentially("300+200")
    mark_brigade(phone, "Red Guard", points_lost="1,200")
    held_by(phone, "Red")
    save(phone)
    realms = Campaign.open(duelling.folder).view().state.realms
    assert (realms["Blue"].guard_lost, realms["Red"].guard_lost) == (500, 1200)


def test_a_cut_battle_s_page_gives_the_losses_off_the_table_too(tmp_path, visit, phone):
    war = at_war(tmp_path / "cut")
    war.undo()
    war.set_rule("naval-table-limit", "600")
    war.turn()
    battle = battle_of(war, "naval")
    blues = [unit for unit in battle.units if unit.empire == "Blue"]
    sunk = ", ".join(f'{{ name = "{unit.name}", status = "destroyed" }}' for unit in blues if not unit.off_table)
    war.submit_results([toy.result(battle.id, "Red", f"ships = [{sunk}]")])
    whole = {ship["name"] for each in war.status().data["squadrons"] for ship in each["ships"] if not ship["hull_lost"]}
    hit = [unit.name for unit in blues if unit.off_table and unit.name not in whole]
    assert hit
    visit(phone, war, "Blue", f"results/{battle.id}")
    for name in hit:
        expect(row(phone.locator("#settled"), name)).to_contain_text(re.compile("lost|Destroyed"))


def test_running_the_turn_takes_the_orders_in_the_paste_box_or_does_not_run(gates, visit, desktop):
    visit(desktop, gates, "referee", "referee")
    box, wrong = desktop.get_by_label("Pasted orders"), toy.orders("Red", 'challenge = "Blu"').text
    box.fill(wrong)
    click(desktop, "Run day")
    expect(box).to_have_value(wrong)
    assert Campaign.open(gates.folder).step == gates.step
    box.fill(toy.orders("Red", 'challenge = "Blue"').text)
    click(desktop, "Run day")
    assert [(ask.empire, ask.name) for ask in Campaign.open(gates.folder).waiting] == [("Blue", "reply")]
    expect(box).to_have_value("")


def test_the_paste_box_outlasts_the_dice_button(duelling, visit, desktop):
    duelling.turn(carry=True)
    visit(desktop, duelling, "referee", "referee")
    desktop.get_by_label("Pasted orders").fill("Red: mend 2")
    click(desktop, f"Settle by dice {FIRST}")
    expect(desktop.get_by_label("Pasted orders")).to_have_value("Red: mend 2")


def test_a_second_tap_on_the_solo_button_tells_of_the_turn_that_ran(gates, visit, phone):
    gates.leave("Red")
    gates.leave("Green")
    visit(phone, gates, "Blue", "home")
    # The first tap, whose answer the browser drops for the second's.
    phone.evaluate("form => fetch(form.action, { method: 'POST', body: new FormData(form) })", solo_form(phone))
    after_one = Campaign.open(gates.folder).step
    click(phone, "Run it")
    expect(phone.locator(".done")).to_be_visible()
    assert gates.step < after_one == Campaign.open(gates.folder).step


def solo_form(page):
    return page.locator("form[action$='solo/turn']").element_handle()
