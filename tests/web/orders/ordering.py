"""What a player does on the orders page. Each helper starts and ends there."""

import json

from ftbridge import Campaign
from ftbridge.links import Links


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
    """Taps the unit's hex until it is the one picked, then taps the place: a name, a hex number or a colony."""
    home = _cell(page, "units", unit)
    picked = page.locator('#map button[aria-pressed="true"]')
    for _ in json.loads(home.get_attribute("data-units")):
        _tap(page, home)
        if picked.inner_text() == unit:
            break
    assert picked.inner_text() == unit
    with page.expect_navigation():
        _tap(page, _cell(page, "names", place))
    _accepted(page)


def add_order(page, order, **fields):
    """`with_` stands for `with`. An order that is one value takes its own name: `add_order(page, "mend", mend=2)`."""
    card = page.locator(f'details[data-order="{order}"]')
    for fold in (card.locator("xpath=.."), card):
        if fold.get_attribute("open") is None:
            _tap(page, fold.locator("> summary"))
    for key, value in fields.items():
        control = card.locator(f'[name="field-{key.removesuffix("_")}"]')
        kind = control.evaluate("control => control.type")
        if kind == "checkbox":
            control.set_checked(value)
        elif kind == "select-one":
            control.select_option(("yes" if value else "no") if isinstance(value, bool) else value)
        else:
            control.fill("\n".join(value) if isinstance(value, list) else str(value))
    with page.expect_navigation():
        _tap(page, card.get_by_role("button"))
    _accepted(page)


def send(page):
    with page.expect_navigation():
        _tap(page, page.get_by_role("button", name="Send orders"))
    _accepted(page)
    assert page.locator("#sent").is_visible()


def _cell(page, listing, name):
    cells = page.locator("#map polygon.cell")
    lists = cells.evaluate_all("(cells, key) => cells.map(cell => JSON.parse(cell.dataset[key]))", listing)
    found = [index for index, names in enumerate(lists) if name in names]
    assert found, f"{name} is not on the map"
    return cells.nth(found[0])


def _tap(page, target):
    if page.evaluate("navigator.maxTouchPoints"):
        target.tap()
    else:
        target.click()


def _accepted(page):
    assert page.locator(".problems").all_inner_texts() == []
