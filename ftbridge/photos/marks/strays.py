"""Finds what lies on a card besides the marks in its boxes. Lengths are in millimetres."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ftbridge.photos.marks.ink import DINGIEST, NewInk
from ftbridge.photos.model import PIXELS_PER_MM

Where = NDArray[np.bool_]

OVERRUN = 1.5  # how far a mark or an order may stray from its box
BROADEST = 3  # of a pen's strokes
GAP = 1.5  # that a stroke may leave where it crosses the print, or between letters
FAINTEST = 0.08
SPECK, LEAST_WRITING = 0.6, 2.5  # square millimetres
BESIDE = 2.5  # how near to a box writing must be to bear on it
LONG, ACROSS = 8, 0.4  # a card is struck out by lines this long, over this share of its width and height
ASTRAY = 0.8  # the band within which a printed line may lie


class Writing(NamedTuple):
    near: Where
    strikes_out: bool


def covered(ink: NewInk) -> Where:
    """Dark patches too broad for a pen, which run well beyond the boxes: a die, a counter or a finger."""
    dark = cv2.morphologyEx((ink.extra + ink.printed > DINGIEST).astype(np.uint8), cv2.MORPH_OPEN, _square(BROADEST))
    beyond = cv2.erode(dark * ink.bare, _square(OVERRUN + 0.5), borderValue=0) > 0
    if not beyond.any():
        return beyond
    _, patches = cv2.connectedComponents(dark)
    return np.isin(patches, np.unique(patches[beyond]))


def writing(ink: NewInk) -> Writing:
    """Ink that is well clear of the boxes, such as a note or a cross over the whole card."""
    inked = (ink.extra > np.maximum(FAINTEST, 3 * ink.error)).astype(np.uint8)
    stray = inked & (cv2.erode(ink.bare.astype(np.uint8), _square(2 * OVERRUN), borderValue=0) > 0)
    stray[cv2.dilate(ink.printed, _square(ASTRAY)) > 0.1] = 0
    near, long_lines = np.zeros_like(inked), []
    if _area(np.count_nonzero(stray)) < LEAST_WRITING:
        return Writing(near > 0, strikes_out=False)
    _, pieces = cv2.connectedComponents(inked)
    inked &= (_area(np.bincount(pieces.ravel())) > SPECK)[np.asarray(pieces, np.intp)]
    _, groups = cv2.connectedComponents(cv2.dilate(inked, _square(2 * GAP)))
    places = np.argwhere(stray & inked)
    group_of = groups[tuple(places.T)]
    for group in np.flatnonzero(_area(np.bincount(group_of)) >= LEAST_WRITING):
        its = places[group_of == group]
        near[tuple(its.T)] = 1
        if np.ptp(its, axis=0).max() > LONG * PIXELS_PER_MM:
            long_lines.append(np.argwhere(inked & (groups == group)))  # with its course through the boxes
    span = np.ptp(np.vstack(long_lines), axis=0) if long_lines else 0
    strikes_out = bool((span > ACROSS * np.array(inked.shape)).all())
    return Writing(cv2.dilate(near, _square(2 * BESIDE)) > 0, strikes_out)


def _square(side: float) -> NDArray[np.uint8]:
    return np.ones((round(side * PIXELS_PER_MM) | 1,) * 2, np.uint8)


def _area(pixels: int | np.integer | NDArray[np.intp]) -> NDArray[np.float64]:
    return np.asarray(pixels / PIXELS_PER_MM**2)
