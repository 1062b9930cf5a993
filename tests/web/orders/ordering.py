"""What the tests of the orders page share."""

from ftbridge import Campaign
from ftbridge.links import Links
from tests.web.tapping.ordering import give, open_card, tap_place


def orders_page(page, server, campaign, empire):
    page.goto(server.url(Links(campaign.folder).player(empire), "orders"))
    return page


def given(campaign, empire):
    now = Campaign.open(campaign.folder)
    orders = now.handed_in(now.ask(empire))
    return orders and {key: value for key, value in orders.items() if key not in ("empire", "turn", "ask")}


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()
    return page.locator("body").inner_text()


def move(page, unit, place):
    open_card(page, unit)
    tap_place(page, place)


def build(page, **picks):
    give(page, "yard:Beacon", "Build Shrike", **picks)


def challenge(page, own, rival):
    """The toy rule set has no cards, so its orders are all its empire's."""
    give(page, own, "Challenge", challenge=rival)


def listed(page):
    return [" ".join(each.split()) for each in page.locator("#order-list .order-list li").all_inner_texts()]
