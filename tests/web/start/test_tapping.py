"""The start in a browser, as a new referee and a new player meet it."""

import pytest

from ftbridge import Campaign
from ftbridge.links import Links
from tests.support import ROOT
from tests.web.audit import audit
from tests.web.conftest import PHONE, watched
from tests.web.tapping import starting

FLEETS = ROOT / "samples" / "fleets"


@pytest.mark.parametrize("title", ["Fleet Thrust", "Sector Assault"])
def test_a_campaign_starts_by_tapping_and_each_link_opens_its_game(site, phone, tmp_path, title):
    served = site(tmp_path)
    phone.goto(served.url(Links(tmp_path).referee()))
    links = starting.start(phone, served, title, ["Red"], caretaker=["Blue"])
    campaign = Campaign.open(tmp_path)
    assert (campaign.title, campaign.people, campaign.caretaken) == (title, ["Red"], ["Blue"])
    assert links == {"Red": served.url(Links(tmp_path).player("Red"))}


def test_a_player_musters_from_their_link_and_the_referee_begins_and_starts_over(site, browser, phone, tmp_path):
    phone.goto(site(tmp_path).url(Links(tmp_path).referee()))
    audit(phone)
    phone.get_by_role("link", name="Open an export").click()
    audit(phone)
    phone.get_by_role("link", name="Back").click()
    starting.choose(phone, "Fleet Thrust")
    audit(phone)
    starting.name_players(phone, ["Red", "Blue", "Green"])
    phone.get_by_text("Show the link for Red").click()
    audit(phone)
    with watched(browser, PHONE) as red:
        red.goto(phone.locator("details[open] a").get_attribute("href"))
        red.get_by_label("Fleet file").set_input_files(FLEETS / "hawks.toml")
        red.get_by_role("heading", name="Your fleet is in").wait_for()
        red.get_by_label("Army file").set_input_files(FLEETS / "hussars.toml")
        red.get_by_text("2 brigades").wait_for()
        audit(red)
        phone.get_by_role("link", name="Next: the map").click()
        phone.get_by_role("button", name="Draw another map").click()
        phone.get_by_role("button", name="The one before").wait_for()
        phone.get_by_text("Rename places").click()
        phone.locator("#place-0").fill("Terra")
        with phone.expect_navigation():
            phone.keyboard.press("Enter")
        audit(phone)
        starting.begin(phone)
        red.get_by_role("link", name="Look again").click()
        red.get_by_role("link", name="Shipyard").first.wait_for()
    setup = Campaign.open(tmp_path).starting_setup()
    assert (setup["colonies"][0]["name"], setup["colonies"][0]["owner"]) == ("Terra", "Red")
    phone.get_by_text("More", exact=True).click()
    phone.get_by_role("link", name="Start over").click()
    audit(phone)
    phone.get_by_role("button", name="Put it aside").click()
    audit(phone)
    phone.get_by_role("button", name="Get it back").click()
    phone.get_by_role("status").wait_for()
    assert Campaign.open(tmp_path).starting_setup() == setup


def test_what_is_typed_survives_a_reload_and_a_step_back(site, desktop, tmp_path):
    desktop.goto(site(tmp_path).url(Links(tmp_path).referee()))
    starting.choose(desktop, "Fleet Thrust")
    with desktop.expect_response(lambda answer: answer.status == 204):
        desktop.get_by_role("textbox", name="Empire 1").fill("Half a na")
    desktop.reload()
    desktop.get_by_label("Campaign name").fill("Our War")
    desktop.get_by_role("button", name="Back").click()
    starting.choose(desktop, "LightYear")
    assert desktop.get_by_role("textbox", name="Empire 1").input_value() == "Half a na"
    assert desktop.get_by_label("Campaign name").input_value() == "Our War"
