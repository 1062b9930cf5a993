"""What a player does on the result page. Each is given a Playwright page that is open at a battle's result."""


def sheet(page, name):
    """`Vigil`, or `Red/Vigil` where two share the name."""
    units = page.locator("fieldset.unit")
    names = units.evaluate_all("all => all.map(({dataset}) => [dataset.name, `${dataset.empire}/${dataset.name}`])")
    (index,) = [index for index, each in enumerate(names) if name in each]
    return units.nth(index)


def tap_box(page, name, track, box=1):
    sheet(page, name).locator(f'rect[data-for$=".{track}"][data-box="{box}"]').click()


def mark_ship(page, name, hull=None, armour=None, destroyed=False, systems=(), withdrew=False):
    """`hull` and `armour` are the last box lost, earlier damage included."""
    for track, box in (("armour", armour), ("hull", hull)):
        if box:
            tap_box(page, name, track, box)
    for system in systems:
        tap_box(page, name, f"system:{system}")
    _fate(page, name, destroyed, withdrew)


def mark_brigade(page, name, points_lost=None, destroyed=False, withdrew=False):
    if points_lost is not None:
        sheet(page, name).get_by_label("Points lost in this battle").fill(str(points_lost))
    _fate(page, name, destroyed, withdrew)


def held_by(page, empire):
    page.locator("#held-by").get_by_label("Nobody" if empire == "nobody" else empire, exact=True).check()


def press(page, words):
    """Presses a button, and waits for the page that answers."""
    button = page.get_by_role("button", name=words).element_handle()
    button.click()
    page.wait_for_function("button => !button.isConnected", arg=button)


def save(page):
    """Reads the summary, then saves. A player's result then waits to be confirmed."""
    for words in ("Check the result", "Save the result"):
        press(page, words)
        assert page.locator(".problems").all_inner_texts() == []


def mark_and_send(page, holder=None, destroyed=None):
    """A whole result. Unless told otherwise, the side that comes first holds the field and destroys one enemy."""
    units = page.locator("fieldset.unit")
    found = units.evaluate_all("all => all.map(({dataset}) => [dataset.empire, dataset.name])")
    holder = holder or found[0][0]
    if destroyed is None:
        destroyed = [f"{empire}/{name}" for empire, name in found if empire != holder][:1]
    for name in destroyed:
        mark_ship(page, name, destroyed=True)
    held_by(page, holder)
    save(page)


def confirm(page):
    press(page, "Confirm this result")
    assert page.locator(".problems").all_inner_texts() == []


def _fate(page, name, destroyed, withdrew):
    if destroyed or withdrew:
        sheet(page, name).get_by_label("Destroyed" if destroyed else "Withdrew", exact=True).check()
