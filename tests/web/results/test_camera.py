"""From simulated photographs of a printed pack to a confirmed result."""

import numpy as np
import pytest
from playwright.sync_api import expect

from ftbridge import Campaign, Source
from ftbridge.links import Links
from ftbridge.sheets.pack.forces.plans import page_plans
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf import printed
from ftbridge.web.app import create_app
from ftbridge.web.guards import LARGEST_UPLOAD
from tests.photos import simulating_camera as camera
from tests.photos.simulating_marks import Player
from tests.photos.simulating_packs import PrintedPack
from tests.web.audit import audit
from tests.web.results.test_photographs import Poster
from tests.web.results.test_result_entry import at_war, battle_of
from tests.web.tapping.marking import confirm, held_by, line, photograph, save, tap_box
from tests.web.visiting import battle_link, words

RESULT = """
held_by = "Red"
ships = [
  { name = "Dart", status = "destroyed" },
  { name = "Vigil", hull_lost = 4, armour_lost = 3, systems_out = ["W1"] },
  { name = "Rampart", hull_lost = 9, status = "withdrew" },
]
"""


def picture(war, kind, empire, marks, long_side=2000):
    """`marks` has the numbers of the marked boxes, by a unit's name and a key."""
    battle, dice = battle_of(war, kind), np.random.default_rng(1)
    pack, pdf = war.pack(battle.id), war.folder.with_suffix(f".{kind}.pdf")
    if not pdf.exists():
        pdf.write_bytes(printed(pack_html(pack, Paper.A4)).data)
    plans, names = page_plans(pack, Paper.A4), {unit.id: unit.name for unit in battle.units}
    plan = next(each for each in plans if each.empire == empire)
    blank = PrintedPack(war, battle.id, plans, pdf).page(plan)
    player = Player(dice, blank.shape, False)
    for box in plan.boxes:  # one at a time, or it may draw a line through those between
        if box.number in marks.get((names[box.unit], box.key), ()):
            player.mark([box])
    return camera.photographed(camera.on_paper(player.on(blank), dice, False), dice, camera.ORDINARY, long_side)


@pytest.fixture
def war(tmp_path):
    return at_war(tmp_path / "war")


def answer_the_rest(page):
    """As a player who finds that the reader's best guess was right."""
    for doubt in page.locator(".doubt:not(.answered)").element_handles():
        value = doubt.evaluate("doubt => valueOf(doubt.dataset.for)")
        (doubt.query_selector(f'button[value="{value}"]') or doubt.query_selector("input")).click()


def test_each_photographs_their_half_and_it_is_the_same_campaign_as_from_a_file(war, site, phone, desktop, tmp_path):
    served, links, battle = site(war.folder), Links(war.folder), battle_of(war, "naval").id
    marks = {("Vigil", "hull"): [0, 1, 5], ("Vigil", "armour"): range(3), ("Vigil", "system:W1"): [0]}
    large = camera.as_file(picture(war, "naval", "Red", marks | {("Dart", "destroyed"): [0]}, camera.FULL_SIZE), "png")
    assert len(large) > LARGEST_UPLOAD
    phone.goto(served.url(battle_link(war.folder, battle)))
    assert phone.get_by_label("Photograph a marked page").get_attribute("capture") == "environment"
    photograph(phone, large)
    expect(phone.locator("#pages-read")).to_contain_text("Red's page 1")
    expect(phone.locator("#pages-missing")).to_contain_text("Blue's page 1")
    phone.reload()
    crop = line(phone, "Vigil").locator('.doubt[data-for$=".hull"] img').first
    expect(crop).to_be_visible()
    assert crop.evaluate("crop => crop.decode().then(() => crop.naturalWidth)") > 50
    audit(phone)
    tap_box(phone, "Vigil", "hull", 4)
    answer_the_rest(phone)
    held_by(phone, "Red")
    save(phone)

    desktop.goto(served.url(links.player("Blue"), f"results/{battle}"))
    blues = picture(war, "naval", "Blue", {("Rampart", "hull"): range(9), ("Rampart", "withdrew"): [0]})
    photograph(desktop, camera.as_file(blues, "heic"))
    audit(desktop)
    answer_the_rest(desktop)
    save(desktop)
    phone.goto(served.url(links.player("Red"), f"results/{battle}"))
    confirm(phone)

    filed = at_war(tmp_path / "filed")
    filed.submit_results([Source("result.toml", f'battle = "{battle}"{RESULT}')])
    assert Campaign.open(war.folder).view() == filed.view()


def test_a_page_of_another_battle_is_refused_and_tells_nothing_of_it(war):
    other = battle_of(war, "ground").id
    data = camera.as_file(picture(war, "ground", "Red", {}), "jpg")
    table = Poster(war, battle_link(war.folder, battle_of(war, "naval").id), create_app(war.folder))
    answer = table.upload(data)
    assert answer.status_code == 409
    assert "another battle" in words(answer)
    assert [each for each in (other, "Marines", "<img", str(war.folder)) if each in words(answer)] == []
