"""The referee's part in a turn, by tapping alone. `page` is open on any of the referee's pages."""

import re


def go_to(page, tab):
    """By the tab's words, such as Links or History."""
    if (message := page.get_by_role("button", name="Close this message")).is_visible():
        message.click()
    tabs = page.get_by_role("navigation", name="Pages")
    if not tabs.get_by_role("link", name=tab, exact=True).is_visible():
        tabs.get_by_text("More").click()
    _tap(page, tabs.get_by_role("link", name=tab, exact=True))


def current_step(page):
    """Orders, Run, Print or Results, as things stand. None once the campaign is over."""
    go_to(page, "Campaign")
    step = page.locator(".steps [aria-current]")
    return step.inner_text().split()[-1] if step.count() else None


def awaited(page):
    go_to(page, "Campaign")
    return page.locator(".roll-call li", has_text="Waiting for").locator(".named").all_inner_texts()


def battles(page):
    """The names of those that wait, without the side games."""
    go_to(page, "Campaign")
    return page.locator(".battle", has_text="Settle by dice").get_by_role("heading").all_inner_texts()


def run_turn(page, *, caretaker=False, carry=False):
    """What the page says was done. With `caretaker`, it plays for those who have sent nothing."""
    go_to(page, "Campaign")
    if caretaker and (choice := page.get_by_label("The caretaker plays for them")).count():
        choice.check()
    if carry:
        page.get_by_label(re.compile("Carry the .* over")).check()
    return _press(page, page.get_by_role("button", name=re.compile(r"^Run (the rest of )?\w+ \d+$")))


def settle_by_dice(page, battle=None):
    """The one of that name, or else all of them."""
    go_to(page, "Campaign")
    every = page.get_by_role("button", name="Settle all by dice")
    one = _battle(page, battle).get_by_role("button", name="Settle by dice")
    return _press(page, every if battle is None and every.count() else one)


def open_result(page, battle=None):
    """Of the battle of that name, or else of the first."""
    go_to(page, "Campaign")
    _tap(page, _battle(page, battle).get_by_role("link", name=re.compile("(Enter|Read) the result")))


def print_everything(page):
    """The download."""
    go_to(page, "Campaign")
    _tap(page, page.get_by_role("button", name="Print everything"))
    with page.expect_download(timeout=300_000) as download:
        page.get_by_role("link", name=re.compile("Download all")).click(timeout=300_000)
    return download.value


def _battle(page, name):
    return page.locator(".battle", has_text=name).first


def _tap(page, control):
    with page.expect_navigation():
        control.click()


def _press(page, button):
    _tap(page, button)
    assert page.get_by_role("alert").all_inner_texts() == []
    return page.locator(".done").text_content()
