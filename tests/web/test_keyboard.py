from fleetthrust.core.ruleset import Ask
from ftbridge import Campaign
from ftbridge.links import Links
from tests.web.tapping.ordering import settled


def tab_to(page, selector):
    for _ in range(400):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def enter(page, selector):
    tab_to(page, selector)
    page.keyboard.press("Enter")
    settled(page)


def test_orders_can_be_given_by_keyboard_alone(desktop, site, tmp_path):
    Campaign.create(tmp_path, sample="ember-reach", seed="keys")
    desktop.goto(site(tmp_path).url(Links(tmp_path).player("Concord"), "orders"))
    enter(desktop, '[data-card="force:Concord Van"]')
    enter(desktop, 'details:has([data-action="Rename"]) > summary')
    enter(desktop, '[data-action="Rename"]')
    tab_to(desktop, '[name="field-name"]')
    desktop.keyboard.type("Fire & Fury <II>")
    with desktop.expect_navigation():
        desktop.keyboard.press("Enter")
    enter(desktop, '[data-card="force:Concord Lift"]')
    desktop.keyboard.press("Escape")
    assert desktop.evaluate("document.activeElement.dataset.card") == "force:Concord Lift"
    enter(desktop, '[data-card="force:Concord Lift"]')
    enter(desktop, '[data-action="Move"]')
    tab_to(desktop, '[name="field-to"]')
    desktop.keyboard.type("Wick")
    tab_to(desktop, "button.add")
    with desktop.expect_navigation():
        desktop.keyboard.press("Enter")
    tab_to(desktop, 'form[action*="send"] button')
    with desktop.expect_navigation():
        desktop.keyboard.press("Enter")
    sent = Campaign.open(tmp_path).handed_in(Ask("Concord"))
    assert sent["rename"] == [{"unit": "Concord Van", "name": "Fire & Fury <II>"}]
    assert sent["move"] == [{"unit": "Concord Lift", "to": "Tallow"}]
