"""Measures the ink in each box against the shapes that a pen makes. Lengths are in box widths.

Every way of marking a box puts a line through its middle, with ink to both sides. What spills over from the next box
does not, and nor does the camera's noise. So a shape is made of arms, and is as dark as the faintest of them.
"""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ftbridge.photos.marks.ink import UNDER_WORDS, Darkness, NewInk
from ftbridge.photos.model import PIXELS_PER_MM
from ftbridge.sheets.ssd.drawing import Box

Places = NDArray[np.complexfloating]

VIEW, SIDE = 1.5, 32  # a box is seen with this much round it, in this many pixels
SMALL = 5.4  # mm across the largest box in which an arm is as thin as a pen
WAYS = 20  # in which an arm may point
CAUTION = 0.7  # of an arm's likely error, which is taken off its darkness


class Look(NamedTuple):
    """The darkest of each shape, where 1 is black ink."""

    stroke: float  # through the middle
    ends: float  # of a long stroke, which show where its middle is lost in a dark symbol
    edge: float  # a line along the top or bottom, by how much darker it is than what lies beyond
    ring: float
    spot: float  # in the middle
    blot: float  # anywhere in the box
    noise: float  # not a shape: how far out the photograph is here


def looks(ink: NewInk, boxes: list[Box]) -> list[Look]:
    paper = np.maximum(1 - ink.printed, 0)
    trust = paper / ink.error**2
    inked, weight = (_views(layer, ink.origin, boxes) for layer in (trust * ink.extra, trust * paper))

    def darkness(arms: Darkness) -> Darkness:
        flat = arms.reshape(SIDE * SIDE, -1)
        weights = weight @ flat + 1
        return np.asarray((inked @ flat - CAUTION * np.sqrt(weights)) / weights, np.float32).reshape(
            -1, *arms.shape[1:]
        )

    edges = darkness(_edges()).min(axis=-1)
    spots = cv2.blur(((inked - 2 * np.sqrt(weight)) / (weight + 1)).reshape(-1, SIDE), (3, 3)).reshape(len(boxes), -1)
    from_middle = np.maximum(abs(_PLACES.real), abs(_PLACES.imag))
    # A large symbol's stroke is thinner than an arm, which waters it down.
    thinning = np.sqrt(np.clip([min(box.width, box.height) / SMALL for box in boxes], 1, 2))[:, None, None]
    shapes = (
        _straight(darkness(_spokes(0.18, 0.04, 0.38))) * thinning,
        _straight(darkness(_spokes(0.1, 0.3, 0.58))) * thinning,
        edges[:, :, :-2].max(axis=2) - np.maximum(edges[:, :, -2:].max(axis=2), 0),
        darkness(_rings()).min(axis=-1),
        spots[:, from_middle < 0.2],
        np.maximum(spots[:, from_middle < 0.5].max(axis=1), [_beside_name(ink, box) for box in boxes]),
        np.array([ink.noise[ink.part(box)].mean() for box in boxes]),
    )
    return [Look(*each) for each in np.array([each.reshape(len(boxes), -1).max(axis=1) for each in shapes]).T.tolist()]


def _beside_name(ink: NewInk, box: Box) -> float:
    """A line through the name in a box shows only at its ends, which are too small for a view."""
    if ink.error[ink.part(box)].max() < UNDER_WORDS:
        return -1
    part = ink.part(box, 0.5)
    return float(cv2.blur(np.maximum(ink.extra[part] - ink.error[part], 0), (3, 3)).max())


def _views(layer: NDArray[np.floating], origin: tuple[int, int], boxes: list[Box]) -> Darkness:
    """A row for each box."""
    x, y, width, height = np.array(boxes, np.float32).T[..., None] * PIXELS_PER_MM
    across, down = x + width * (0.5 + _PLACES.real) - origin[1], y + height * (0.5 + _PLACES.imag) - origin[0]
    return np.asarray(cv2.remap(layer, across - 0.5, down - 0.5, cv2.INTER_LINEAR))


def _straight(spokes: Darkness) -> Darkness:
    opposite = np.maximum.reduce([np.roll(spokes, WAYS // 2 + bend, axis=-1) for bend in (-1, 0, 1)])
    return np.minimum(spokes, opposite)


def _square(reach: float, count: int) -> Places:
    steps = np.linspace(-reach, reach, count)
    return (steps + 1j * steps[:, None]).ravel().astype(np.complex64)


_PLACES = _square(VIEW / 2 * (1 - 1 / SIDE), SIDE)


@cache
def _spokes(wander: float, start: float, end: float) -> Darkness:
    """By hub, then by direction."""
    hubs, ways = _square(wander, 1 + 2 * round(wander / 0.09))[:, None], np.exp(2j * np.pi * np.arange(WAYS) / WAYS)
    return _arms(hubs + start * ways, hubs + end * ways)


@cache
def _edges() -> Darkness:
    """By top or bottom, then by height (the last two are in the next box), then by left or right."""
    middles = 1j * np.outer([-1, 1], [0.25, 0.31, 0.37, 0.43, 0.62, 0.7])[..., None]
    return _arms(middles, middles + np.array([-0.4, 0.4]))


@cache
def _rings() -> Darkness:
    """By middle and size, then by quarter."""
    eighths = np.outer([0.28, 0.35, 0.42, 0.5, 0.6], np.exp(2j * np.pi * (np.arange(9) + 0.5) / 8))
    corners = _square(0.07, 3)[:, None, None] + eighths
    return np.asarray(_arms(corners[..., :-1], corners[..., 1:]).reshape(SIDE * SIDE, -1, 4, 2).mean(axis=-1))


def _arms(starts: Places, ends: Places) -> Darkness:
    """The share that each pixel of a view has in each arm."""
    lines = (ends - starts).astype(np.complex64)
    along = (_PLACES.reshape(-1, *[1] * lines.ndim) - starts.astype(np.complex64)) * (abs(lines) / lines)
    shares = np.maximum(0, 1 - SIDE / VIEW * abs(along - along.real.clip(0, abs(lines))))
    return np.asarray(shares / shares.sum(axis=0), np.float32)
