"""What a player's pages say."""

import html
import re

import pytest
from playwright.sync_api import expect

from fleetthrust.core.battle.results import ResultForm
from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign, Source
from ftbridge.commands.claims import BattleResult
from ftbridge.links import Links
from tests.playing import play_to_a_battle, sample_of
from tests.rulesets.fleet_thrust.test_side_games import after_a_quiet_week
from tests.toy import orders, result
from tests.web.audit import audit
from tests.web.visiting import Visit

PAGES = ("home", "fleet", "yards", "battles", "briefing", "ledger")


def page_of(campaign, empire, path):
    answer = Visit(campaign.folder, Links(campaign.folder).player(empire)).get(path)
    assert answer.status_code == 200
    return answer.text


def read(campaign, empire, path):
    """As it is shown, without its tags."""
    return html.unescape(" ".join(re.sub(r"<[^>]+>", " ", page_of(campaign, empire, path)).split()))


@pytest.fixture
def war(tmp_path):
    return Campaign.create(tmp_path / "war", players=["Red", "Blue"], seed="pages")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_page_fits_a_phone_in_the_middle_of_a_war(rules, tmp_path, site, phone):
    campaign = sample_of(rules, tmp_path, "pages")
    assert play_to_a_battle(campaign)
    empire = next(each for each in campaign.battles()[0].empires if each in campaign.people)
    server = site(tmp_path)
    for path in PAGES:
        phone.goto(server.url(Links(tmp_path).player(empire), path))
        phone.evaluate("document.querySelectorAll('main details:not(.map-key)').forEach((each) => each.open = true)")
        audit(phone)
        assert not re.search(r"\b[TS]\d+-\d+\b", phone.locator("main").evaluate(WITHOUT_THE_MAP)), path


WITHOUT_THE_MAP = "main => { main.querySelector('#map')?.remove(); return main.innerText; }"


def test_home_tells_a_newcomer_the_aim_the_week_and_what_to_do(war):
    home = read(war, "Red", "home")
    assert "Week 1 of 24" in home
    assert "To win, " in home
    assert "Next Give your orders" in home
    assert f"{sum(each.amount for each in war.ledger('Red')):,} Money" in home


def test_home_says_what_will_be_spent_even_with_no_orders(war, tmp_path):
    realm = sample_of("conquest", tmp_path / "realm", "pages")
    empire = realm.players[0]
    home = read(realm, empire, "home")
    realm.turn(absent="hold")
    spent = -sum(each.amount for each in realm.ledger(empire) if each.turn == 1 and each.amount < 0)
    assert f"will take {spent:,} of your money" in home
    assert "of your money" not in read(war, "Red", "home")


def test_a_long_working_is_folded_under_its_sum(war, site, phone):
    phone.goto(site(war.folder).url(Links(war.folder).player("Red"), "ledger"))
    upkeep = phone.locator(".postings > li", has_text="Upkeep")
    expect(upkeep.locator("small").first).to_be_hidden()
    upkeep.get_by_text("with its working").tap()
    expect(upkeep.locator("small").first).to_contain_text("% of")
    expect(upkeep.locator("small").first).to_be_visible()


def test_the_next_step_follows_the_turn(gates):
    gates.submit_orders([orders("Red", 'challenge = "Blue"')])
    assert "Your orders are in" in read(gates, "Red", "home")
    gates.turn()
    assert "Next Make a decision" in read(gates, "Blue", "home")
    gates.turn()
    assert "Next Fight the Battle of" in read(gates, "Blue", "home")
    assert "Nothing is waiting for you" in read(gates, "Green", "home")


def test_a_settled_battle_is_won_for_one_side_and_lost_for_the_other(duelling):
    duelling.submit_results([result("T1-1", "Red")])
    assert re.search(r"Fought The Battle of [\w' ]+ Won", read(duelling, "Red", "battles"))
    assert re.search(r"Fought The Battle of [\w' ]+ Lost", read(duelling, "Blue", "battles"))
    assert "Fought" not in read(duelling, "Green", "battles")


def test_home_tells_of_the_wars_end(tmp_path):
    campaign = Campaign.create(tmp_path, players=["Red", "Blue"], seed="end", settings={"turn-limit": 6})
    campaign.autoplay(6)
    [victor] = campaign.winners
    [beaten] = {"Red", "Blue"} - {victor}
    assert "Victory is yours" in read(campaign, victor, "home")
    assert f"Victory to {victor}" in read(campaign, beaten, "home")
    assert all(page_of(campaign, beaten, path) for path in PAGES)


def test_the_fleet_has_each_unit_once_however_many_pages_it_takes(war, monkeypatch):
    monkeypatch.setattr("ftbridge.web.player.fleet.PER_PAGE", 4)
    fleet = war.fleet("Red")
    names = [each.unit.name for each in fleet.ships + fleet.brigades]
    pages = [page_of(war, "Red", f"fleet?page={1 + start // 4}") for start in range(0, len(names), 4)]
    assert sorted(headings("".join(pages))) == sorted(names)
    assert "".join(pages).count("The sheet of") == len(fleet.ships)
    assert "<h3>" in page_of(war, "Red", "fleet?page=999")


def test_a_sheet_shows_damage_and_record(tmp_path):
    campaign = sample_of("fleet-thrust", tmp_path, "news")
    assert play_to_a_battle(campaign)
    battle = campaign.battles()[0]
    ship = next(each for each in battle.units if each.life.size > 5 and not each.life.lost)
    campaign.submit_results([result(battle.id, ship.empire, f'[[ships]]\nname = "{ship.name}"\nhull_lost = 2')])
    sheet = read(campaign, ship.empire, "fleet").partition(f" {ship.name} {ship.design}")[2].partition(" points ")[2]
    assert re.match(rf"[^.]*Hull {ship.life.size - 2} of {ship.life.size} .{{0,40}}1 battle, damaged once", sheet)


def test_a_ship_that_is_ordered_is_on_the_slips_with_its_week(war):
    yard = next(each for each in war.cards("Red") if each.owner == "Red" and _builds(war, each))
    build = min(_builds(war, yard), key=lambda each: each.price)
    order = f'empire = "Red"\nbuild = [{{design = "{build.design}", at = "{yard.name}", name = "Slowcoach", pay = 10}}]'
    war.submit_orders([Source("orders.toml", order)])
    war.turn()
    slips = read(war, "Red", "yards").partition("Slowcoach")[2]
    assert re.match(rf"[^.]*Ready week \d+ Paid 10 of {build.price}", slips)
    assert "Slowcoach" not in read(war, "Blue", "yards")


def _builds(war, card):
    return [each.build for each in war.actions(war.ask("Red"), card) if each.build]


def test_the_ledger_gives_the_working_in_players_words(war):
    before = sum(each.amount for each in war.ledger("Red"))
    war.adjust("money", {"empire": "Red", "amount": -7}, "A <b>fine</b>")
    ledger = read(war, "Red", "ledger")
    assert f" out, {before - 7:,} left" in ledger
    assert re.search("By the referee \u22127 [^.]*A <b>fine</b>", ledger)


def test_a_side_game_is_offered_as_one_and_holds_nobody_up(tmp_path):
    campaign = after_a_quiet_week(tmp_path / "war")
    empire = campaign.side_games()[0].empires[0]
    assert re.search("Next Give your orders .* Play a side game, if you like", read(campaign, empire, "home"))
    assert "harms none of your ships" in read(campaign, empire, "battles")


def test_two_ships_are_built_in_four_taps_from_home(war, site, phone):
    phone.goto(site(war.folder).url(Links(war.folder).player("Red"), "home"))
    phone.get_by_role("link", name="Shipyard").tap()
    offer = phone.locator(".offer").nth(1)
    design = offer.locator("h3").inner_text()
    offer.get_by_label("More: How many").tap()
    offer.get_by_role("button", name="Add to orders").tap()
    expect(phone.locator("#order-bar")).to_contain_text("1 unsent")
    expect(offer).to_be_in_viewport()
    phone.get_by_role("button", name="Send orders").tap()
    expect(phone.locator("#sent")).to_be_visible()
    [built] = Campaign.open(war.folder).handed_in(war.ask("Red"))["build"]
    assert (built["design"], built["count"]) == (design, 2)


def test_a_colony_offers_its_troops_beside_its_yards_ships(war):
    assert {"Elite", "Sabre"} <= set(headings(page_of(war, "Red", "yards")))


def headings(page):
    return re.findall(r"<h3>(.*?)</h3>", page)


def test_a_side_game_that_is_won_counts_for_nothing_in_the_standings(tmp_path):
    campaign = after_a_quiet_week(tmp_path / "war")
    game = campaign.side_games()[0]
    campaign.submit_results([result(game.id, game.empires[0])])
    assert [(each.won, each.lost) for each in campaign.standings().rows] == [(0, 0), (0, 0)]
    assert campaign.story().records == {}
    assert "Battle of" not in read(campaign, game.empires[0], "battles")


def test_a_result_that_is_sent_is_the_other_players_next_step(duelling):
    sent = BattleResult(duelling, "T1-1")
    sent.send(ResultForm(battle="T1-1", held_by="Red"), sent.seen, "Red")
    assert "Next Confirm the result of the Battle of" in read(duelling, "Blue", "home")
    assert "It waits for Blue or the referee" in read(duelling, "Red", "home")


def test_the_referee_reads_a_players_pages_in_large_text(war, site, phone):
    phone.goto(site(war.folder).url(Links(war.folder).referee(), "home?empire=Blue"))
    for label in ("Fleet", "Shipyard", "Battles", "Briefing", "Ledger", "Home"):
        phone.get_by_role("navigation", name="Pages of Blue").get_by_role("link", name=label).tap()
        expect(phone).to_have_title(f"{label}: Blue, week 1")
        phone.evaluate("document.documentElement.style.fontSize = '150%'")
        assert phone.evaluate("document.documentElement.scrollWidth") <= phone.viewport_size["width"], label
