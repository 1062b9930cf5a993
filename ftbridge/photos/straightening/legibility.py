"""Judges a straightened page by its print, which is known: where that cannot be seen, nor could a mark."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ftbridge.photos.files import Grey, Picture
from ftbridge.photos.model import PIXELS_PER_MM
from ftbridge.photos.straightening.finding import BLURRED
from ftbridge.photos.straightening.lighting import SCALE as COARSE_SCALE
from ftbridge.photos.straightening.lighting import may_be_solid, square
from ftbridge.photos.straightening.matching import Levels
from ftbridge.sheets.pack.page_plan import PagePlan

Where = NDArray[np.bool_]

FAINT = 0.35  # of the page's usual print
LEAST_DETAIL = 0.33  # what a blur of half a millimetre leaves
MOST_UNSURE = 0.15  # of a page's boxes
THING, THING_BEYOND = 5, 12  # the least width of something that lies on the page, and its square mm off the boxes
_FINE = np.array([-1, 0, 2, 0, -1], np.float32)
_COARSE = np.repeat(np.array([-1, 2, -1], np.float32), 5)


def unsure_parts(picture: Picture, plan: PagePlan, grey: Grey, blank: Grey, unaligned: Where) -> Where:
    """Refuses a page on which too little can be made out."""
    seen, printed = (255 - _shrunk(each, 2).astype(np.float32) for each in (grey, blank))
    if _detail(seen, printed) < LEAST_DETAIL:
        raise picture.refused(BLURRED)
    unsure = np.zeros(grey.shape, bool)
    for part in (unaligned, _faint(seen, printed), _covered(grey, blank, plan)):
        if part.any():
            unsure |= cv2.resize(part.astype(np.uint8) * 255, grey.shape[::-1]) > 127
    middles = (np.array([each.box.centre for each in plan.boxes]).reshape(-1, 2) * PIXELS_PER_MM).astype(int)
    lost = middles[unsure[middles[:, 1], middles[:, 0]]]
    if len(lost) > max(MOST_UNSURE * len(middles), 10):
        across, down = (3 * lost.mean(axis=0) / grey.shape[::-1]).astype(int)
        where = f"{('top', '', 'bottom')[down]} {('left', '', 'right')[across]}".strip() or "middle"
        raise picture.refused(
            f"the {where} of the page is lost in glare, covered or creased. "
            "Smooth it flat, and take it again without flash, with nothing on it and no lamp shining back from it."
        )
    return unsure


def _detail(seen: Levels, printed: Levels) -> float:
    """How much of the print's fine detail is left, against its coarse detail, in the worse direction."""

    def kept(kernel: Levels) -> float:
        lines = cv2.filter2D(printed, -1, kernel)
        return float((lines * seen).sum() / (lines * printed).sum())

    return min(kept(_FINE.reshape(way)) / max(kept(_COARSE.reshape(way)), 0.01) for way in ((1, -1), (-1, 1)))


def _faint(seen: Levels, printed: Levels) -> Where:
    """Where printed lines are missing."""
    lines = np.where((printed > 40) & (cv2.erode(printed, np.ones((3, 3))) < 128), printed, 0)
    soft = cv2.GaussianBlur(printed, (0, 0), 1)
    there, wanted = (cv2.blur(_shrunk(lines * each, 3), (5, 5)) for each in (seen, soft))
    inked = wanted > 400  # more than a lone hairline, which a small JPEG may lose
    share = there / np.maximum(wanted, 1)
    return np.asarray(inked & (share < FAINT * min(np.percentile(share[inked], 60), 1)))


def _covered(grey: Grey, blank: Grey, plan: PagePlan) -> Where:
    """Where something dark lies, such as a die. Unlike a block of filled boxes, it spreads over bare paper too."""
    dark = (_shrunk(grey, PIXELS_PER_MM // COARSE_SCALE) < 215).astype(np.uint8)
    count, things = cv2.connectedComponents(cv2.morphologyEx(dark, cv2.MORPH_OPEN, square(THING)))
    bare = cv2.dilate(may_be_solid(blank, plan), square(2)) == 0
    is_thing = np.bincount(things[bare], minlength=count) > THING_BEYOND * COARSE_SCALE**2
    is_thing[0] = False
    return np.asarray(cv2.dilate(is_thing[np.asarray(things, np.int32)].astype(np.uint8), square(3)) > 0)


def _shrunk(image: np.ndarray, times: int) -> np.ndarray:
    return cv2.resize(image, (image.shape[1] // times, image.shape[0] // times), interpolation=cv2.INTER_AREA)
