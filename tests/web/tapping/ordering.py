"""Gives orders by tapping, and typing only names. Each returns the number of taps that it took."""


def tap_on_map(page, name):
    """A thing's symbol, or else the middle of a place, whatever is drawn there."""
    page.evaluate("name => touchMap.centre(name)", name)
    thing = page.locator(f'#map [data-thing="{name}"]:visible')
    (thing.last if thing.count() else page.locator(f'#map .cell[data-place="{name}"]')).click(force=True)


def tap(page, target):
    if page.evaluate("navigator.maxTouchPoints"):
        target.tap()
    else:
        target.click()
    return 1


def open_card(page, card):
    """From the lists on the orders page, going there first if need be. `card` is a name, or KIND:NAME."""
    taps = 0
    if not page.locator("#orders").count():
        with page.expect_navigation():
            taps += tap(page, page.locator("header.site nav a[href*='/orders']"))
    links = page.locator("a[data-card]")
    keys = links.evaluate_all("links => links.map(link => link.dataset.card)")
    found = [index for index, key in enumerate(keys) if card in (key, key.partition(":")[2])]
    assert found, f"{card} is not among {keys}"
    if page.locator("#card").count():
        taps += tap(page, page.get_by_role("link", name="Close the card"))
    return taps + follow(page, links.nth(found[0]))


def follow(page, link):
    """Taps a link that opens a card or an action."""
    taps = _unfold(page, link) + tap(page, link)
    settled(page)
    return taps


def settled(page):
    page.locator("#card-slot:not([aria-busy]) #card").wait_for()


def actions(page):
    """The labels of the open card's."""
    return page.locator("#card a[data-action]").evaluate_all("links => links.map(link => link.dataset.action)")


def choose(page, action):
    assert action in actions(page), f"{action} is not among {actions(page)}"
    return follow(page, page.locator("#card a[data-action]").nth(actions(page).index(action)))


def give(page, card, action, **picks):
    """Picks go by their keys, with `with_` for `with`. `card` may be None for the one that is open."""
    taps = (open_card(page, card) if card else 0) + choose(page, action)
    return taps + fill_in(page, page.locator("#card form.action"), **picks)


def fill_in(page, form, **picks):
    """Answers an action's form, on any page, and adds the order."""
    taps = sum(answer(page, form, key.removesuffix("_"), value) for key, value in picks.items())
    with page.expect_navigation():
        taps += tap(page, form.locator("button.add"))
    accepted(page)
    return taps


def answer(page, form, key, value):
    pick = form.locator(f'[data-pick="{key}"]')
    assert pick.count(), f"There is no pick for {key}"
    kind, taps, boxes = pick.get_attribute("data-kind"), _unfold(page, pick), pick.locator("input:not([type=hidden])")
    if pick.locator("select").count():
        pick.locator("select").select_option(value)
        return taps + 2
    if kind in ("one", "several", "tick"):
        wanted = (["yes"] if value else []) if kind == "tick" else value if isinstance(value, list) else [value]
        offered = [each.get_attribute("value") for each in boxes.all()]
        assert set(wanted) <= set(offered), f"{wanted} is not among {offered}"
        for box, name in zip(boxes.all(), offered, strict=True):
            if box.is_checked() != (name in wanted) and (kind != "one" or name in wanted):
                taps += tap(page, box)
        return taps
    if kind == "number":
        return taps + _step_to(page, pick.locator(".stepper"), value)
    if kind == "tally":
        names = [each.get_attribute("value") for each in pick.locator("input[type=hidden]").all()]
        return taps + sum(_step_to(page, pick.locator(".stepper").nth(names.index(n)), value[n]) for n in value)
    if kind == "numbers":
        for index, number in enumerate(value):
            boxes.nth(index).fill(str(number))
        return taps + len(value)
    pick.locator("input, textarea").fill("\n".join(value) if isinstance(value, list) else value)
    return taps + 1


def tap_place(page, place):
    """Gives the open card's action, where a place is all that it needs."""
    with page.expect_navigation():
        tap_on_map(page, place)
    accepted(page)
    return 1


def draft(page):
    if page.locator("#card").count():
        tap(page, page.get_by_role("link", name="Close the card"))
    with page.expect_navigation():
        return tap(page, page.get_by_role("button", name="Draft them for me"))


def send(page):
    """From the bar of any page."""
    with page.expect_navigation():
        tap(page, page.get_by_role("button", name="Send orders"))
    accepted(page)
    assert page.locator(".done").inner_text().strip().startswith("Sent")
    return 1


def accepted(page):
    assert page.locator(".problems").all_inner_texts() == []


def _unfold(page, target):
    folds = target.locator("xpath=ancestor::details[not(@open)]/summary")
    return tap(page, folds.first) if folds.count() else 0


def _step_to(page, stepper, number):
    """A figure that is far off is typed."""
    box = stepper.locator("input")
    gap = number - int(box.input_value() or 0)
    if abs(gap) > 5 or not box.input_value():
        box.fill(str(number))
        return 1
    return sum(tap(page, stepper.locator("button").nth(int(gap > 0))) for _ in range(abs(gap)))
