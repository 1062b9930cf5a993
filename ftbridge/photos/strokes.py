"""Measures the darkest stroke across each box.

Every way of marking a box puts some line of ink through its middle, with ink to both sides. What spills over from the
next box does not, and nor does the camera's noise.
"""

from functools import cache

import cv2
import numpy as np

from ftbridge.photos.ink import Darkness, NewInk
from ftbridge.sheets.ssd.drawing import Box

SIDE = 24  # pixels, to which every box is scaled
WAYS = 20  # in which an arm may point
ARM = (0.04, 0.38)  # where it starts and ends, in box widths from its hub
HUBS = [(x, y) for x in np.linspace(-0.18, 0.18, 5) for y in np.linspace(-0.18, 0.18, 5)]
CAUTION = 0.7


def darkest_strokes(ink: NewInk, boxes: list[Box]) -> Darkness:
    """A stroke is two arms from one hub, about opposite, and is as dark as the fainter of them."""
    paper = np.maximum(1 - ink.printed, 0)
    trust = paper / ink.error**2
    layers = cv2.merge([trust * ink.extra, trust * paper])
    patches = np.array([cv2.resize(layers[ink.part(box)], (SIDE, SIDE)) for box in boxes]).reshape(len(boxes), -1, 2)
    inked, weight = (np.ascontiguousarray(patches[..., layer]) @ _arms() for layer in (0, 1))
    arms = ((inked - CAUTION * np.sqrt(weight)) / (weight + 1)).reshape(len(boxes), -1, WAYS)
    opposite = np.maximum.reduce([np.roll(arms, WAYS // 2 + bend, axis=2) for bend in (-1, 0, 1)])
    return np.asarray(np.minimum(arms, opposite).max(axis=(1, 2)))


@cache
def _arms() -> Darkness:
    """A column for each, with its share in every pixel of a box."""
    steps = (np.arange(SIDE, dtype=np.float32) + 0.5) / SIDE - 0.5
    places = (steps + 1j * steps[:, None]).reshape(-1, 1, 1)
    hubs = np.array([complex(*hub) for hub in HUBS], np.complex64)[:, None]
    along = (places - hubs) * np.exp(2j * np.pi * np.arange(WAYS) / WAYS).astype(np.complex64)
    shares = np.maximum(0, 1 - SIDE * abs(along - along.real.clip(*ARM))).reshape(SIDE * SIDE, -1)
    return np.asarray(shares / shares.sum(axis=0), np.float32)
