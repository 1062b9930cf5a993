"""Judges a straightened page by its print, which is known: where that cannot be seen, nor could a mark."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ftbridge.photos.files import Grey, Picture
from ftbridge.photos.finding import BLURRED
from ftbridge.photos.model import PIXELS_PER_MM
from ftbridge.sheets.pack.page_plan import PagePlan

Where = NDArray[np.bool_]

FAINT = 0.35  # of the page's usual print
LEAST_DETAIL = 0.0
MOST_UNSURE = 0.25  # of a page's boxes
_FINE = np.array([-1, 0, 2, 0, -1], np.float32)
_COARSE = np.repeat(np.array([-1, 2, -1], np.float32), 5)


def unsure_parts(picture: Picture, plan: PagePlan, grey: Grey, blank: Grey, unaligned: Where) -> Where:
    """Refuses a page on which too little can be made out."""
    seen, printed = (255 - _shrunk(each, 2).astype(np.float32) for each in (grey, blank))
    if _detail(seen, printed) < LEAST_DETAIL:
        raise picture.refused(BLURRED)
    faint, unaligned = (_stretched(each, grey) for each in (_faint(seen, printed), unaligned))
    middles = np.array([each.box.centre for each in plan.boxes]).reshape(-1, 2) * PIXELS_PER_MM
    across, down = middles.astype(int).T
    if (faint | unaligned)[down, across].sum() > MOST_UNSURE * len(middles):
        part = _part(middles[(faint | unaligned)[down, across]].mean(axis=0) / grey.shape[::-1])
        raise picture.refused(
            f"the {part} of the page is lost in glare, covered or creased. "
            "Smooth it flat, and take it again without flash, with nothing on it and no lamp shining back from it."
        )
    return faint | unaligned


def _detail(seen: np.ndarray, printed: np.ndarray) -> float:
    """How much of the print's fine detail is left, against its coarse detail, in the worse direction."""
    shares = []
    for shape in ((1, -1), (-1, 1)):
        kept = []
        for kernel in (_FINE, _COARSE):
            lines = cv2.filter2D(printed, -1, kernel.reshape(shape))
            kept.append(float((lines * seen).sum() / (lines * printed).sum()))
        shares.append(kept[0] / max(kept[1], 0.01))
    return min(shares)


def _faint(seen: np.ndarray, printed: np.ndarray) -> Where:
    lines = np.where((printed > 40) & (cv2.erode(printed, np.ones((3, 3))) < 128), printed, 0)
    soft = cv2.GaussianBlur(printed, (0, 0), 1)
    there, wanted = (cv2.blur(_shrunk(lines * each, 3), (5, 5)) for each in (seen, soft))
    inked = wanted > 200
    share = there / np.maximum(wanted, 1)
    return np.asarray(inked & (share < FAINT * min(np.percentile(share[inked], 60), 1)))


def _shrunk(image: np.ndarray, times: int) -> np.ndarray:
    return cv2.resize(image, None, fx=1 / times, fy=1 / times, interpolation=cv2.INTER_AREA)


def _stretched(where: Where, over: Grey) -> Where:
    return np.asarray(cv2.resize(where.astype(np.uint8) * 255, over.shape[::-1]) > 127)


def _part(place: np.ndarray) -> str:
    across, down = np.clip(place * 3, 0, 2).astype(int)
    return f"{('top', '', 'bottom')[down]} {('left', '', 'right')[across]}".strip() or "middle"
