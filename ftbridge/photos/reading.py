"""Decides which boxes of a straightened page are marked, and what a person must look at."""

from collections import defaultdict

import cv2
import numpy as np
from numpy.typing import NDArray

from ftbridge.photos.ink import Grey, new_ink, pixels
from ftbridge.photos.model import Doubt, PageReading
from ftbridge.sheets.pack.page_plan import MarkBox, PagePlan


def read_page(aligned: Grey, blank: Grey, plan: PagePlan, unsure: NDArray[np.bool_], battle: str = "") -> PageReading:
    reading = PageReading(battle, plan, [])
    reading.cards = {unit: cv2.imencode(".jpg", aligned[pixels(frame)])[1].tobytes() for unit, frame in plan.cards}
    units: dict[str, list[MarkBox]] = defaultdict(list)
    for box in plan.boxes:
        units[box.unit].append(box)
    for boxes in units.values():
        ink = new_ink(aligned, blank, [box.box for box in boxes], plan.words)
        for box in boxes:
            cover = ink.within(box.box, -0.2 * box.box.width).mean()
            if cover > 0.08 and not box.earlier:
                reading.marked.append(box)
            if unsure[pixels(box.box)].any() or (0.04 < cover < 0.1 and not box.earlier):
                crop = cv2.imencode(".jpg", aligned[pixels(box.box, 8)])[1].tobytes()
                reading.doubts.append(Doubt(box.unit, box.key, "It is not clear whether this box is marked.", crop))
    return reading
