"""Evens out the light on a straightened page, and leaves what was drawn on it."""

import cv2
import numpy as np

from ftbridge.photos.files import Grey
from ftbridge.photos.model import PIXELS_PER_MM
from ftbridge.sheets.pack.page_plan import PagePlan

SCALE = 2  # pixels to the millimetre
STROKE, BLOCK = 5, 26  # mm across the widest stroke, and the widest block of filled boxes
OVERRUN = 2  # mm that filling may stray outside a box
DEEPEST_SHADOW = 0.3


def evened(page: Grey, blank: Grey, plan: PagePlan) -> Grey:
    """The page with white paper.

    A broad dark patch is a shadow if it runs on over bare paper, and is ink if it keeps to the boxes.
    """
    small = cv2.resize(page, _size(page), interpolation=cv2.INTER_AREA)
    near, far = (cv2.morphologyEx(small, cv2.MORPH_CLOSE, square(mm)) for mm in (STROKE, BLOCK))
    light = np.where(cv2.dilate(may_be_solid(blank, plan), square(2 * OVERRUN)), far, near)
    for _ in range(BLOCK * SCALE):
        light = cv2.max(cv2.erode(light, square(1)), near)
    light = cv2.blur(cv2.max(light, cv2.convertScaleAbs(far, alpha=DEEPEST_SHADOW, beta=1)), (3, 3))
    # The brightest pixels are brighter than the paper, by the camera's noise.
    paper = float(np.median(cv2.divide(small, light, scale=200)[::4, ::4])) / 200
    even = cv2.divide(page, cv2.resize(light, page.shape[::-1]), scale=255 / max(paper, 0.8))
    return np.asarray(even)


def may_be_solid(blank: Grey, plan: PagePlan) -> Grey:
    """At `SCALE`: the boxes, and what is printed solid."""
    small = cv2.resize(blank, _size(blank), interpolation=cv2.INTER_AREA)
    solid = np.asarray(cv2.erode((small < 200).astype(np.uint8), square(2)), np.uint8)
    for x, y, width, height in (each.box for each in plan.boxes):
        solid[round(y * SCALE) : round((y + height) * SCALE), round(x * SCALE) : round((x + width) * SCALE)] = 1
    return solid


def _size(page: Grey) -> tuple[int, int]:
    return page.shape[1] * SCALE // PIXELS_PER_MM, page.shape[0] * SCALE // PIXELS_PER_MM


def square(mm: float) -> Grey:
    return np.ones((int(mm * SCALE) | 1,) * 2, np.uint8)
