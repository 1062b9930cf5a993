"""What a player does on the result page. Each is given a Playwright page that is open at a battle's result."""


def line(page, name):
    """A unit, folded or not: `Vigil`, or `Red/Vigil` where two share the name."""
    _unfold(page.locator("#adding"))
    units = page.locator("fieldset.unit")
    names = units.evaluate_all("all => all.map(({dataset}) => [dataset.name, `${dataset.empire}/${dataset.name}`])")
    (index,) = [index for index, each in enumerate(names) if name in each]
    return units.nth(index)


def sheet(page, name):
    """The same, opened."""
    unit = line(page, name)
    _unfold(unit.locator("> details"))
    return unit


def platoon(page, brigade, letter):
    fold = sheet(page, brigade).locator(f'.platoon:has([name$=".platoon:{letter}"])')
    _unfold(fold)
    return fold


def tap_box(page, name, track, box=1):
    tick = f'[type=checkbox][name^=u][name$=".{track}"]'
    sheet(page, name).locator(f'[data-for$=".{track}"] [data-box="{box}"], {tick}').click()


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


def photograph(page, *files):
    """Sends each file's bytes, by the camera's button if there is just one, and waits until all are read."""
    with page.expect_file_chooser() as asked:
        page.locator("#camera input[capture]" if len(files) == 1 else "#camera input[multiple]").click()
    named = [{"name": f"page-{n}", "mimeType": "image/jpeg", "buffer": each} for n, each in enumerate(files, 1)]
    asked.value.set_files(named)
    page.wait_for_function("() => !sending")


def held_by(page, empire):
    _unfold(page.locator("#adding"))
    page.locator(f'#held_by [value="{empire}"]').check()


def press(page, words):
    """Presses a button, and waits for the page that answers."""
    if words == "Check the result":
        _unfold(page.locator("#adding"))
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
    found = page.locator("fieldset.unit").evaluate_all("all => all.map(({dataset}) => [dataset.empire, dataset.name])")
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


def row(within, name):
    """A unit's row in the tables of a result."""
    return within.locator("table.force tr").filter(has=within.page.get_by_role("rowheader", name=name, exact=True))


def _fate(page, name, destroyed, withdrew):
    if destroyed and (button := line(page, name).get_by_role("button", name="was destroyed")).is_visible():
        button.click()
    elif destroyed or withdrew:
        sheet(page, name).get_by_label("Destroyed" if destroyed else "Withdrew", exact=True).check()


def _unfold(fold):
    if fold.count() and fold.get_attribute("open") is None:
        fold.locator("> summary").click()
