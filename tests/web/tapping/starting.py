"""Starts a campaign from an empty folder by tapping, as its referee."""

import re


def start(page, site, rules_title, players, caretaker=(), seed="tapped"):
    """`page` is open at the referee's link. Gives the people's links by name, and ends on the Links page."""
    choose(page, rules_title)
    name_players(page, players, caretaker, seed)
    if page.get_by_role("heading", name="Bring your own fleets").count():
        page.get_by_role("link", name="Next: the map").click()
    begin(page)
    return {name: link_of(page, site, name) for name in players}


def choose(page, rules_title):
    page.get_by_role("button", name=f"Play {rules_title}").click()
    page.wait_for_url("**/players")


def name_players(page, players, caretaker=(), seed=None):
    for number, name in enumerate([*players, *caretaker], 1):
        if number > 2:
            page.get_by_role("button", name="Add an empire").click()
        page.get_by_role("textbox", name=f"Empire {number}").fill(name)
        if name in caretaker:
            page.get_by_label("Caretaker plays it").nth(number - 1).check()
    if seed:
        page.get_by_text("Fix the dice").click()
        page.get_by_label("Seed").fill(seed)
    page.get_by_role("button", name="Next:").click()
    page.wait_for_url(re.compile("/(fleets|map)$"))


def begin(page):
    page.get_by_role("button", name="Begin the campaign").click()
    page.wait_for_url("**/referee/links")


def link_of(page, site, name):
    """The whole address, as the Links page shows it."""
    card = page.locator("main .card").filter(
        has=page.get_by_text(name, exact=True).or_(page.get_by_text(f"Link for {name}", exact=True))
    )
    return card.locator(f'a[href^="{site.address}"]').first.get_attribute("href")
