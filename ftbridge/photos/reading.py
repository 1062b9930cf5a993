"""Decides which boxes of a straightened page are marked, and what a person must look at."""

from collections import defaultdict

import cv2

from ftbridge.photos.ink import Grey, around, looks, pixels
from ftbridge.photos.model import Doubt, PageReading
from ftbridge.sheets.pack.page_plan import MarkBox, PagePlan


def read_page(aligned: Grey, blank: Grey, plan: PagePlan, battle: str = "") -> PageReading:
    reading = PageReading(battle, plan, [])
    units: dict[str, list[MarkBox]] = defaultdict(list)
    for box in plan.boxes:
        units[box.unit].append(box)
    for boxes in units.values():
        for box, look in zip(boxes, looks(aligned, blank, [box.box for box in boxes], plan.words), strict=True):
            if look.cover > 0.08 and not box.earlier:
                reading.marked.append(box)
            if look.missing > 0.25 or (0.04 < look.cover < 0.1 and not box.earlier):
                crop = cv2.imencode(".jpg", aligned[pixels(around([box.box]), 8)])[1].tobytes()
                reading.doubts.append(Doubt(box.unit, box.key, "It is not clear whether this box is marked.", crop))
    return reading
