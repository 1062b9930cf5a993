"""What is read from a straightened page: each way of marking, and each thing that must be asked about."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from ftbridge.photos.blank import blank
from ftbridge.photos.marks.ink import around, pixels
from ftbridge.photos.marks.reading import read_page
from ftbridge.photos.model import PIXELS_PER_MM
from ftbridge.sheets.pack.page_plan import MarkBox
from ftbridge.sheets.ssd.drawing import Box
from tests.photos.simulating_packs import printed_pack

PEN, PENCIL = 0.2, 0.55  # the light that a stroke lets through
STYLES = {
    "slash": [[(0.1, 0.9), (0.9, 0.1)]],
    "cross": [[(0.1, 0.9), (0.9, 0.1)], [(0.1, 0.1), (0.9, 0.9)]],
    "tick": [[(0.2, 0.5), (0.4, 0.8), (0.95, 0)]],
    "overrun": [[(-0.2, 1.2), (1.2, -0.2)]],
    "scribble": [[(0.1, 0.1), (0.3, 0.9), (0.5, 0.1), (0.7, 0.9), (0.9, 0.1)]],
    "filled": [[(step / 20, step % 2) for step in range(21)]],
}


class Page:
    """A page of a real pack, drawn on and then softened as a photograph is."""

    def __init__(self, pack, plan):
        self.plan, self.blank = plan, blank(plan)
        self.grey = cv2.resize(pack.page(plan), self.blank.shape[::-1], interpolation=cv2.INTER_AREA)
        self.unsure = np.zeros(self.blank.shape, bool)
        harmed = {box.unit for box in plan.boxes if box.earlier}
        self.ship = max(
            (unit for unit, _ in plan.cards if unit not in harmed), key=lambda unit: len(self.boxes("hull", unit))
        )

    def boxes(self, key, unit=None):
        return [box for box in self.plan.boxes if box.unit == (unit or self.ship) and box.key.startswith(key)]

    def draw(self, box, strokes, light=PEN):
        ink = np.zeros_like(self.grey)
        lines = [np.int32((box[:2] + np.array(each) * box[2:]) * PIXELS_PER_MM) for each in strokes]
        cv2.polylines(ink, lines, False, 255, 2, cv2.LINE_AA)
        self.grey = np.uint8(self.grey * (1 - (1 - light) * (ink / 255)))

    def mark(self, boxes, style="slash", light=PEN):
        for box in boxes:
            self.draw(box.box, STYLES[style], light)
        return set(boxes)

    def read(self):
        noise = np.random.default_rng(0).normal(0, 3, self.grey.shape)
        soft = (cv2.GaussianBlur(self.grey, (0, 0), 1) + noise).clip(0, 255).astype(np.uint8)
        return read_page(soft, self.blank, self.plan, self.unsure)


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return printed_pack("starter", "tuning", tmp_path_factory.mktemp("packs"))


@pytest.fixture
def page(pack):
    return Page(pack, pack.plans[0])


def doubted(reading):
    return {(each.unit, each.key) for each in reading.doubts}


@pytest.mark.parametrize("light", [PEN, PENCIL])
@pytest.mark.parametrize("style", STYLES)
def test_each_way_of_marking_is_read_with_no_doubt(page, style, light):
    boxes = page.boxes("hull")[:7] + page.boxes("system:W1") + page.boxes("system:D1") + page.boxes("withdrew")
    marked = page.mark(boxes, style, light)
    reading = page.read()
    assert (set(reading.marked), reading.doubts) == (marked, [])


def test_a_line_marks_the_boxes_that_it_goes_through(page):
    boxes = page.boxes("hull")[:3]
    page.draw(around([each.box for each in boxes]), [[(0, 0.6), (1.05, 0.4)]], PENCIL)
    reading = page.read()
    assert (reading.marked, reading.doubts) == (boxes, [])


def test_a_mark_is_seen_on_a_black_symbol(page):
    marked = page.mark(page.boxes("system:F1") + page.boxes("system:P1"), light=PENCIL)
    assert set(page.read().marked) == marked


def test_a_skipped_hull_box_is_named_beside_a_picture(page):
    hull = page.boxes("hull")
    marked = page.mark([*hull[:2], hull[3]])
    reading = page.read()
    (doubt,) = reading.doubts
    assert (set(reading.marked), doubt.unit, doubt.key) == (marked, page.ship, "hull")
    assert "box 4" in doubt.why
    assert "box 3" in doubt.why
    crop = cv2.imdecode(np.frombuffer(doubt.crop, np.uint8), cv2.IMREAD_COLOR)
    assert np.ptp(crop, axis=2).max() > 100  # the coloured frame


@pytest.mark.parametrize(("faint", "is_asked"), [(1, False), (3, True)])
def test_the_order_settles_a_faint_mark_unless_it_is_the_last(page, faint, is_asked):
    hull = page.boxes("hull")[:4]
    for box in hull:
        page.mark([box], light=0.82 if box.number == faint else PEN)
    reading = page.read()
    assert set(reading.marked) >= set(hull[:3])
    assert doubted(reading) == ({(page.ship, "hull")} if is_asked else set())


@pytest.mark.parametrize(
    ("key", "strokes"),
    [
        ("hull", [[(0.45, 0.5), (0.55, 0.5)]]),
        ("system:W1", [[(0.5 + 0.58 * np.cos(turn), 0.5 + 0.58 * np.sin(turn)) for turn in np.linspace(0, 6.3, 20)]]),
        ("system:W1", [[(0, 0), (0.15, 0.15)], [(0, 0.15), (0.15, 0)]]),
    ],
    ids=["dot", "ring", "small cross"],
)
def test_an_odd_mark_is_asked_about(page, key, strokes):
    page.draw(page.boxes(key)[0].box, strokes)
    assert (page.ship, key) in doubted(page.read())


def test_a_mark_on_a_system_that_was_out_may_be_a_repair(pack):
    plan, out = next((plan, box) for plan in pack.plans for box in plan.boxes if box.earlier and "system" in box.key)
    page = Page(pack, plan)
    page.mark([out], "scribble")
    reading = page.read()
    assert (reading.marked, doubted(reading)) == ([], {(out.unit, out.key)})
    assert "repaired" in reading.doubts[0].why


@pytest.mark.parametrize("shade", [30, 150, 255], ids=["die", "finger", "slip of paper"])
def test_covered_boxes_are_asked_about_and_not_counted(page, shade):
    page.grey[pixels(page.boxes("hull")[0].box, 5)] = shade
    reading = page.read()
    assert not [box for box in reading.marked if box.key == "hull"]
    assert any(each.key == "hull" and "hides" in each.why for each in reading.doubts)


def test_a_box_that_could_not_be_lined_up_is_asked_about(page):
    page.unsure[pixels(page.boxes("system:W1")[0].box)] = True
    assert doubted(page.read()) == {(page.ship, "system:W1")}


@pytest.mark.parametrize("light", [PEN, PENCIL])
@pytest.mark.parametrize("style", ["slash", "cross", "scribble"])
def test_a_card_that_is_struck_out_may_be_destroyed(page, style, light):
    for _, card in page.plan.cards:
        page.draw(card, STYLES[style], light)
    reading = page.read()
    asked = {each.unit for each in reading.doubts if each.key == "destroyed" and "struck out" in each.why}
    ticked = {box.unit for box in reading.marked if box.key == "destroyed"}
    assert asked | ticked == {unit for unit, _ in page.plan.cards}


def test_a_struck_out_card_is_not_asked_about_if_destroyed_is_marked(page):
    page.draw(dict(page.plan.cards)[page.ship], STYLES["cross"])
    marked = page.mark(page.boxes("destroyed"))
    reading = page.read()
    assert marked <= set(reading.marked)
    assert (page.ship, "destroyed") not in doubted(reading)


def test_a_note_beside_the_hull_is_asked_about(page):
    down, across = pixels(page.boxes("hull")[-1].box._replace(x=page.boxes("hull")[0].box.x))
    cv2.putText(page.grey, "+3", (across.start - 40, down.start), cv2.FONT_HERSHEY_SIMPLEX, 0.8, 50, 2)
    assert any(each.key == "hull" and "writing" in each.why for each in page.read().doubts)


@pytest.mark.parametrize("strokes", [[], STYLES["slash"], STYLES["cross"], [[(-0.02, 0.5), (1.02, 0.5)]]])
def test_a_name_in_a_systems_box_is_no_mark_and_does_not_hide_one(page, strokes):
    card = dict(page.plan.cards)[page.ship]
    frame = Box(card.x + 12, card.y + 18, 20, 5.4)
    for grey in (page.grey, page.blank):
        grey[pixels(frame, 3)] = 255
        grey[pixels(frame, 0.1)] = 40
        grey[pixels(frame, -0.1)] = 255
    down, across = pixels(frame)
    cv2.putText(page.grey, "Wave gun Mk 2", (across.start + 9, down.stop - 11), cv2.FONT_HERSHEY_SIMPLEX, 0.42, 0)
    named = MarkBox(page.ship, "track", "system:X1", 0, frame)
    words = [*page.plan.words, Box(frame.x + 1.2, frame.y + 1.2, 17.6, 2.9)]
    page.plan = replace(page.plan, boxes=[named, *page.boxes("hull")], words=words)
    page.draw(frame, strokes)
    reading = page.read()
    assert (named in reading.marked or (page.ship, named.key) in doubted(reading)) == bool(strokes)
