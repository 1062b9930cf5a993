import pytest

pytest.importorskip("cv2")

import cv2
import numpy as np

from ftbridge.photos.blank import blank
from ftbridge.photos.marks.elements import state_of
from ftbridge.photos.marks.ink import new_ink
from ftbridge.photos.model import PIXELS_PER_MM
from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.forces.plans import page_plans
from ftbridge.sheets.paper import Paper
from tests.sheets.battles import landing


# A stroke's points are in boxes: 0 to 4 along the row, and 0 to 1 down it.
def cross(left, right):
    return [[(left + 0.1, 0.1), (right - 0.1, 0.9)], [(right - 0.1, 0.1), (left + 0.1, 0.9)]]


def ring(box):
    return [[(box + 0.5 + 0.48 * np.cos(turn), 0.5 + 0.48 * np.sin(turn)) for turn in np.linspace(0, 6.3, 24)]]


MARKS = {
    "a cross on D": (cross(0, 1), "damaged"),
    "a cross on I": (cross(1, 2), "immobilised"),
    "a cross on K": (cross(2, 3), "knocked_out"),
    "a cross on X": (cross(3, 4), "destroyed"),
    "D, and later K": (cross(0, 1) + cross(2, 3), "knocked_out"),
    "D and I together": (cross(0, 1) + cross(1, 2), "immobilised"),
    "D, and later a wide ring round X": (cross(0, 1) + ring(3), "destroyed"),
    "a cross that strays a little": (cross(2, 3.3), "knocked_out"),
    "a sloping line from D to K": ([[(0, 0.35), (2.9, 0.7)]], "knocked_out"),
    "a line through the row": ([[(-0.1, 0.5), (4.1, 0.6)]], "destroyed"),
    "a cross over the row": (cross(0, 4), "destroyed"),
    "a line that ends part of the way into X": ([[(0, 0.6), (3.38, 0.6)]], None),
    "a cross over the middle of the row": (cross(1, 3), None),
    "a scribble that stops short of X": ([[(0, 0.2), (2.9, 0.2), (0, 0.8), (2.9, 0.8)]], None),
    "a large D written over the row": ([[(1.4, 0.1), (1.4, 0.9), (2.6, 0.7), (2.6, 0.3), (1.4, 0.1)]], None),
    "a stroke between two boxes": ([[(1.95, 0.1), (2.05, 0.9)]], None),
    "the end of a neighbour's mark": ([[(3.7, 0.3), (4.4, 0.6)]], None),
    "nothing": ([], None),
}


@pytest.fixture(scope="module")
def page():
    (plan,) = page_plans(Pack(landing(), "Test"), Paper.A4, "Red")
    return plan, blank(plan)


@pytest.mark.parametrize(("strokes", "state"), MARKS.values(), ids=MARKS)
def test_a_state_is_told_only_where_the_marks_leave_no_doubt(page, strokes, state):
    plan, unmarked = page
    boxes = [each for each in plan.boxes if each.key == "B2"]
    x, y, width, height = boxes[0].box
    marked = unmarked.copy()
    for stroke in strokes:
        points = (np.array(stroke) * (width, height) + (x, y)) * PIXELS_PER_MM - 0.5
        cv2.polylines(marked, [points.round().astype(np.int32)], False, 60, 2)
    assert state_of(new_ink(marked, unmarked, [each.box for each in plan.boxes], plan.words), boxes) == state
