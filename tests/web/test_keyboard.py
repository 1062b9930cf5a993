from fleetthrust.core.ruleset import Ask
from ftbridge import Campaign
from ftbridge.links import Links


def tab_to(page, selector):
    for _ in range(400):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_orders_can_be_given_by_keyboard_alone(desktop, site, tmp_path):
    Campaign.create(tmp_path, sample="ember-reach", seed="keys")
    desktop.goto(site(tmp_path).url(Links(tmp_path).player("Concord"), "orders"))
    card = 'details[data-order="rename"]'
    for fold in (f"details:has(> {card})", card):
        if desktop.locator(fold).get_attribute("open") is None:
            tab_to(desktop, f"{fold} > summary")
            desktop.keyboard.press("Enter")
    for key, text in (("unit", "Candour"), ("name", "Fire & Fury <II>")):
        tab_to(desktop, f'{card} [name="field-{key}"]')
        desktop.keyboard.type(text)
    with desktop.expect_navigation():
        desktop.keyboard.press("Enter")
    tab_to(desktop, 'form[action*="send"] button')
    with desktop.expect_navigation():
        desktop.keyboard.press("Enter")
    assert Campaign.open(tmp_path).handed_in(Ask("Concord"))["rename"] == [
        {"unit": "Candour", "name": "Fire & Fury <II>"}
    ]
