"""The plan that a photograph is read by, held against the printed pack."""

import re
from collections import Counter
from dataclasses import replace
from functools import partial

import pypdfium2
import pytest

from fleetthrust.core.battle.model import Track
from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.cards import force
from ftbridge.sheets.pack.forces.layout import card_rows
from ftbridge.sheets.pack.forces.plans import page_plans
from ftbridge.sheets.pack.forces.strips import Picture
from ftbridge.sheets.pack.page_marks import PAPER_SIZES, marks_of
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf import browser, browsers, weasy
from ftbridge.sheets.ssd import Box
from ftbridge.sheets.ssd.drawing import path_data
from tests.sheets.battles import carrier, ground, naval, ship
from tests.sheets.ssd.ssd_fleet import FLEET, unit

PIXELS_PER_MM = 20
NEAR = 0.2  # mm


def mixed_pack(hull_lost=3):
    """Red's seven diagrams are shrunk to save a sheet. Blue has plain cards, on two."""
    classes = ["Carrier", "Archer", *["Destroyer"] * 3, "Scout", "Scout"]
    red = [unit(f"Ship {number}", each) for number, each in enumerate(classes)]
    red[2] = unit("Indefatigable the Third", "Destroyer", hull_lost=hull_lost)
    blue = [ship("Pike", "Blue", hull_lost=4, out=["W2"]), *(carrier(f"Aerie {n}", "Blue") for n in range(4))]
    return Pack(naval(red, blue), "Test", "abc123", FLEET)


def printed_pages(pack, paper, engine):
    if engine == "browser" and not browsers.installed():
        pytest.skip("no browser")
    printed = weasy.printed if engine == "weasyprint" else partial(browser.printed, browser=browsers.installed()[0])
    pages = list(pypdfium2.PdfDocument(printed(pack_html(pack, paper))))
    return pages[next(n for n, page in enumerate(pages) if "photograph" in page.get_textpage().get_text_range()) :]


def line_offset(picture, x, y, across):
    """How far from that point the middle of the ink is, looking across or down. Infinite if there is none."""
    steps = range(-9, 10)
    left, top = int(x * PIXELS_PER_MM), int(y * PIXELS_PER_MM)
    inked = [step for step in steps if picture.getpixel((left + step * across, top + step * (not across))) < 128]
    return abs(sum(inked) / len(inked)) / PIXELS_PER_MM if inked else float("inf")


def is_square(each):
    return each.kind == "fate" or each.unit.startswith("Blue") or each.key.startswith(("hull", "fighters", "system:D"))


def tones(picture, box, grown=0):
    x, y, width, height = box
    edges = x - grown, y - grown, x + width + grown, y + height + grown
    return picture.crop([round(each * PIXELS_PER_MM) for each in edges]).getextrema()


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("engine", ["weasyprint", "browser"])
def test_every_box_and_mark_is_printed_where_the_plan_has_it(engine, paper):
    pack = mixed_pack()
    plans = page_plans(pack, paper)
    assert [(plan.empire, plan.code.page) for plan in plans] == [("Red", 1), ("Blue", 1), ("Blue", 2)]
    for plan, page in zip(plans, printed_pages(pack, paper, engine), strict=False):
        picture = page.render(scale=PIXELS_PER_MM * 25.4 / 72, grayscale=True).to_pil()
        for each in plan.boxes:
            (x, y, width, height), (across, down) = each.box, each.box.centre
            if is_square(each):
                sides = [(x, down, True), (x + width, down, True), (across, y, False), (across, y + height, False)]
                assert max(line_offset(picture, *side) for side in sides) < NEAR, each
            else:
                assert tones(picture, each.box)[0] < 128, each
            if each.kind == "fate":
                around = [Box(x - 1.2, y - 1.2, width + 2.4, 0.8), Box(x - 1.2, y + height + 0.4, width + 2.4, 0.7)]
                around += [Box(x - 2, y, 1.6, height), Box(x + width + 0.4, y, 1.6, height)]
                assert all(tones(picture, box)[0] > 200 for box in around), each
        marks = marks_of(plan.code, paper)
        assert all(tones(picture, box, -NEAR)[1] < 128 for box in marks)
        for x, y, width, height in marks:
            edges = x - NEAR, y - NEAR, x + width + NEAR, y + height + NEAR
            picture.paste(255, [round(each * PIXELS_PER_MM) for each in edges])
        width, height = PAPER_SIZES[paper]
        margins = [Box(0, 0, width - 1, 12.5), Box(0, 0, 13.5, height - 1), Box(196.5, 0, width - 197, height - 10.8)]
        assert all(tones(picture, box)[0] > 200 for box in [*margins, Box(0, height - 16.5, width - 1, 6)])
        assert "An unofficial aid" in page.get_textpage().get_text_range()


def test_all_the_ink_on_a_page_is_in_the_plans_lines_or_among_its_words():
    pack = mixed_pack()
    for plan, page in zip(page_plans(pack, Paper.A4), printed_pages(pack, Paper.A4, "weasyprint"), strict=False):
        picture = page.render(scale=5 * 25.4 / 72, grayscale=True).to_pil()
        known = [*plan.words, *marks_of(plan.code, Paper.A4)]
        for pen, data in (pair for shape in plan.drawing.shapes for pair in path_data([shape]).items()):
            numbers = [int(each) / 100 for each in re.findall(r"-?\d+", data)]
            xs, ys = numbers[::2], numbers[1::2]
            x, y, width, height = box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
            is_frame = pen == "line" and min(width, height) > 20  # which must not excuse all that is inside it
            edges = [
                Box(x, y, width, 0),
                Box(x, y, 0, height),
                Box(x + width, y, 0, height),
                Box(x, y + height, width, 0),
            ]
            known += edges if is_frame else [box]
        for x, y, width, height in known:
            picture.paste(255, [round(each * 5) for each in (x - 0.6, y - 0.6, x + width + 0.6, y + height + 0.6)])
        assert picture.point(lambda tone: tone < 128).getbbox() is None


@pytest.mark.parametrize("battle", [mixed_pack().battle, ground()], ids=["ships", "brigades"])
def test_the_plans_have_every_box_of_every_track_and_each_units_fates(battle):
    boxes = [each for plan in page_plans(Pack(battle, "Test", "", FLEET), Paper.A4) for each in plan.boxes]
    wanted = []
    for each in battle.units:
        fates = ["destroyed", "withdrew", *["captured"] * (each.kind == "ship")]
        wanted += [(each.id, "fate", fate, 0, False) for fate in fates]
        tracks = [track for track in each.tracks if track.kind != "points"]
        wanted += [(each.id, "track", track.key, n, n < track.lost) for track in tracks for n in range(track.size)]
    assert Counter((each.unit, each.kind, each.key, each.number, each.earlier) for each in boxes) == Counter(wanted)


def test_earlier_damage_is_in_the_plans_drawing():
    for plan in page_plans(mixed_pack(), Paper.A4):
        crosses = [(shape.x, shape.y) for shape in plan.drawing.shapes if shape.pen == "cross"]
        earlier = [each.box.centre for each in plan.boxes if each.earlier]
        assert earlier
        assert crosses == [pytest.approx(each) for each in earlier]


def test_the_grid_for_orders_is_among_the_words_and_no_box_is():
    (plan,) = page_plans(mixed_pack(), Paper.A4, "Red")
    corners = [shape for shape in plan.drawing.shapes if shape.path == "M-4 0L-4 -3.2L0 -3.2"]  # for the speed

    def is_written_on(x, y):
        return any(box.x < x < box.x + box.width and box.y < y < box.y + box.height for box in plan.words)

    assert len(corners) == 2 * 12 + 5 * 10
    assert all(is_written_on(each.x - 1, each.y - 1) for each in corners)
    assert not any(is_written_on(*each.box.centre) for each in plan.boxes)


def test_a_diagram_is_drawn_for_a_ship_whose_fighters_keep_a_tally():
    pack = mixed_pack()
    before = page_plans(pack, Paper.A4, "Red")[0].boxes
    next(pack.battle.units).tracks.append(Track("tally", 99, id="G1"))
    assert page_plans(pack, Paper.A4, "Red")[0].boxes == before


def force_pages_in(html):
    return re.findall(r'<section class="cards page">.*?</section>', html, re.DOTALL)


def test_a_copy_for_one_side_or_in_centimetres_has_the_same_pages():
    pack = mixed_pack()
    assert force_pages_in(pack_html(pack, side="Blue", units=Units.CM)) == force_pages_in(pack_html(pack))[1:] != []
    assert page_plans(pack, Paper.A4, "Blue") == page_plans(pack, Paper.A4)[1:]


def test_the_link_changes_nothing_on_a_force_page():
    pack = mixed_pack()
    linked = pack_html(replace(pack, link="http://192.168.1.4:8000/r/secret"))
    assert "secret" in linked
    assert force_pages_in(linked) == force_pages_in(pack_html(pack)) != []


def test_the_code_tells_another_campaign_battle_damage_or_layout():
    pack, moved = mixed_pack(), mixed_pack()
    next(moved.battle.units).notes.append("It has a long story. " * 30)
    others = [replace(pack, mark="def456"), replace(pack, battle=replace(pack.battle, id="T1-2")), mixed_pack(4), moved]
    code, *codes = (vars(page_plans(each, Paper.A4, "Red")[0].code) for each in [pack, *others])
    changed = [[part for part in code if code[part] != each[part]] for each in codes]
    assert changed == [["campaign"], ["battle"], ["layout"], ["layout"]]


def test_a_roster_has_no_fate_boxes_and_no_margins():
    rows = card_rows(force(mixed_pack().battle, "Red", FLEET), Paper.A4)
    keys = {
        key
        for row in rows
        for card in row.cards
        for mark in card.marks
        if isinstance(mark, Picture)
        for key in mark.diagram.lost
    }
    assert "hull" in keys
    assert not any(key.startswith("fate") for key in keys)
    assert all(row.svg.startswith('<svg width="182.00mm"') for row in rows)


def test_a_change_of_layout_makes_the_pages_that_users_have_printed_stale():
    """If you mean to move a box, put the new numbers here, and say in the changelog to print packs again."""
    codes = [plan.code for paper in Paper for plan in page_plans(mixed_pack(), paper)]
    assert [code.layout for code in codes] == [31055, 24176, 9059, 42226, 24176, 9059]
