"""The referee's turn, step by step."""

import io
import re
import threading
import zipfile

import pytest
from playwright.sync_api import expect

from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign
from ftbridge.links import Links
from ftbridge.sheets.pdf import Printed, workers
from tests import toy
from tests.web.audit import audit
from tests.web.tapping import running
from tests.web.visiting import Visit, words


def current(referee):
    return re.search(r'href="#(\w+)-step" aria-current', referee.get().text)[1]


def fighting(folder):
    war = Campaign.create(folder, sample="ember-reach", seed="steps")
    while not any(len(war.scenario_titles(each)) > 1 for each in war.holding_the_turn):
        war.resolve(all=True)
        war.turn(absent="auto")
    return war


def test_the_steps_follow_the_turn(gates):
    referee = Visit(gates.folder)
    seen = [current(referee)]
    gates.submit_orders([toy.orders("Red", 'challenge = "Blue"'), toy.orders("Blue"), toy.orders("Green")])
    for press in ("turn", "turn", "resolve"):
        seen.append(current(referee))
        referee.act(press, all="yes")
    assert [*seen, current(referee)] == ["orders", "run", "orders", "print", "run"]


def test_refusals_give_battles_their_names_and_the_turn_its_word(duelling):
    referee = Visit(duelling.folder)
    assert "No result yet for the Battle of Blue's gate and the Battle of Red's gate" in words(referee.act("turn"))
    referee.act("call-off", battle="T1-1", reason="Flu")
    assert "The Battle of Blue's gate is called off: Flu. Day 1 waits" in words(referee.get())


def test_printing_counts_its_pieces_and_holds_up_neither_pages_nor_changes(duelling, site, phone, monkeypatch):
    may_go_on = threading.Semaphore(2)
    monkeypatch.setattr(workers, "printed", lambda html: may_go_on.acquire(timeout=60) and Printed(html.encode()))
    phone.goto(site(duelling.folder).url(Links(duelling.folder).referee()))
    phone.get_by_role("button", name="Print everything").click()
    expect(phone.locator("#progress")).to_contain_text("3 of 6: the briefing for Blue", timeout=30_000)
    audit(phone)
    running.settle_by_dice(phone, "Blue's gate")
    may_go_on.release(4)
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download all 6").click()
    names = zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes())).namelist()
    assert {"T1-1.html", "T1-2.html"} < set(names)
    assert running.current_step(phone) == "Print"  # the dice have raised a landing, which has no pack yet
    may_go_on.release(6)
    running.print_everything(phone)
    assert running.current_step(phone) == "Results"


def test_a_download_shows_that_it_is_being_made(duelling, site, phone):
    phone.goto(site(duelling.folder).url(Links(duelling.folder).referee()))
    held = []
    phone.route("**/pack", lambda route: held.append(route))
    phone.get_by_role("link", name="Pack for the Battle of Blue's gate").click()
    expect(phone.get_by_role("progressbar", name="Making the pack")).to_be_visible()
    with phone.expect_download(timeout=90_000) as download:
        held[0].continue_()
    assert download.value.suggested_filename.startswith("T1-1.")
    expect(phone.get_by_role("progressbar")).to_have_count(0)


def test_the_referee_chooses_another_scenario(tmp_path, site, phone):
    war = fighting(tmp_path)
    battle = next(each for each in war.battles() if len(war.scenario_titles(each.id)) > 1)
    wanted, title = next(each for each in war.scenario_titles(battle.id).items() if each[0] != battle.plan.scenario)
    phone.goto(site(tmp_path).url(Links(tmp_path).referee()))
    audit(phone)
    phone.locator(f'[data-battle="{battle.id}"]').get_by_role("link", name="Scenario").click()
    phone.get_by_label(title, exact=True).check()
    audit(phone)
    phone.get_by_role("button", name="Change the scenario").click()
    phone.locator(".done").wait_for()
    assert Campaign.open(tmp_path).battle(battle.id).plan.scenario == wanted


def test_a_link_is_copied(gates, site, desktop):
    served, links = site(gates.folder), Links(gates.folder)
    desktop.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desktop.goto(served.url(links.referee()))
    desktop.get_by_role("link", name="Hand out").click()
    desktop.get_by_role("button", name="Copy the link for Blue").click()
    assert desktop.evaluate("navigator.clipboard.readText()") == served.url(links.player("Blue"))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_page_passes_the_audit_some_turns_in(rules, tmp_path, site, phone):
    Campaign.create(tmp_path, players=["Red", "Blue"], rules=rules, seed="steps").autoplay(4)
    phone.goto(site(tmp_path).url(Links(tmp_path).referee()))
    running.run_turn(phone, caretaker=True)
    audit(phone)
    for tab in ("Books", "Battles", "Links", "History", "Players"):
        running.go_to(phone, tab)
        audit(phone)
