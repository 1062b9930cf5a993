"""Measures how far the print on a roughly straightened page lies from its place, a patch at a time."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ftbridge.photos.files import Grey
from ftbridge.photos.straightening.bending import Bend
from ftbridge.photos.straightening.margins import Numbers, Places
from ftbridge.sheets.ssd.drawing import Box

Levels = NDArray[np.float32]

SCALE = 3  # pixels to the millimetre
MARGIN = 30  # mm of white round a page, so that no patch runs off it
LEAST_MATCH = 0.3
RIVAL = 0.8  # a second match that is this good, against the best, makes it a guess
FURTHEST = 7.0  # mm
TALLEST_WORDS = 6  # mm; anything taller is a space to write in


def lines_of(page: Grey) -> Levels:
    """Its thin lines, whatever the light. A filled box has none, and a black pen counts no more than print."""
    paper = cv2.morphologyEx(page, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
    around = cv2.dilate(paper, np.ones((9, 9), np.uint8))
    lines = cv2.divide(paper - page, cv2.max(around, 20), dtype=cv2.CV_32F)
    lines = cv2.GaussianBlur(cv2.min(lines, 0.35), (0, 0), 0.7)
    return np.pad(np.asarray(lines, np.float32), MARGIN * SCALE)


def add_words(printed: Levels, words: list[Box]) -> None:
    """As grey bands, or a line of words could be taken for the rule beside it."""
    for x, y, width, height in words:
        if height < TALLEST_WORDS:
            edges = (x, x + width, y + 0.3 * height, y + 0.8 * height)
            left, right, top, foot = (round((each + MARGIN) * SCALE) for each in edges)
            printed[top:foot, left:right] = np.maximum(printed[top:foot, left:right], 0.1)


def follow(bend: Bend, places: Places, seen: Levels, printed: Levels, patch: float) -> None:
    """Works inwards from what is surest.

    One hull box looks like the next, so a patch is sought only as far away as its neighbours leave in doubt.
    """
    start = bend.moves.copy()
    waiting = np.ones(len(places), bool)
    put_off: list[int] = []
    for _ in range(2):
        while waiting.any():
            errors = bend.errors
            place = int(np.argmin(np.where(waiting, errors.sum(axis=0), np.inf)))
            waiting[place] = False
            reach = np.minimum(0.7 + 3 * errors[:, place], FURTHEST)
            if hit := match(seen, printed, places[place], patch, bend.moves[:, place] - start[:, place], reach):
                bend.learn(place, start[:, place] + hit[0], hit[1])
            elif reach.max() > 1.8:
                put_off.append(place)
        waiting[put_off] = True


def match(
    seen: Levels, printed: Levels, place: complex, patch: float, expected: Numbers, reach: Numbers
) -> tuple[Numbers, Numbers] | None:
    """How far the patch has moved, and the likely error of that, across and down. All are in millimetres."""
    size = round(patch * SCALE)
    left, top = (round((each + MARGIN - patch / 2) * SCALE) for each in (place.real, place.imag))
    wanted = printed[top : top + size, left : left + size]
    if cv2.sumElems(wanted)[0] < 0.15 * size:
        return None
    across, down = (round(each * SCALE) for each in expected.tolist())
    wide, tall = (int(each * SCALE) + 1 for each in reach.tolist())
    x, y = left + across - wide, top + down - tall
    there = seen[max(y, 0) : y + size + 2 * tall, max(x, 0) : x + size + 2 * wide]
    if there.shape != (size + 2 * tall, size + 2 * wide):
        return None
    scores = cv2.matchTemplate(there, wanted, cv2.TM_CCOEFF_NORMED)
    _, best, _, (column, row) = cv2.minMaxLoc(scores)
    if best < LEAST_MATCH:
        return None
    (x_peak, x_error), (y_peak, y_error) = _peak(scores[row].tolist(), column), _peak(scores[:, column].tolist(), row)
    move = np.array([across - wide + x_peak, down - tall + y_peak]) / SCALE
    return move, np.array([x_error, y_error])


def _peak(scores: list[float], at: int) -> tuple[float, float]:
    """Its place between pixels, and its error. A lone level line, say, tells nothing of a move across."""
    best = scores[at]
    if not 0 < at < len(scores) - 1 or max(scores[: max(at - 2, 0)] + scores[at + 3 :], default=0) > RIVAL * best:
        return at, 100.0
    sharpness = 2 * best - scores[at - 1] - scores[at + 1]
    if sharpness < 0.02:
        return at, 100.0
    return at + (scores[at + 1] - scores[at - 1]) / sharpness / 2, 0.035 / (best * sharpness**0.5)
