"""How a page lies in a picture: flat in perspective, and then bent smoothly through what was measured."""

import cv2
import numpy as np

from ftbridge.photos.straightening.margins import Numbers, Places

# Paper bends over its whole width, and a little over shorter spans. Each is a span and how far it moves print, in mm.
BENDS = ((130.0, 5.0), (45.0, 0.8), (16.0, 0.15))
PIN_ERROR, STRAY_PIN = 0.15, 1.5  # mm
_STEPS = np.arange(0, 500, 0.05)
_LIKENESS = sum(size**2 * (1 + 3**0.5 * _STEPS / span) * np.exp(-(3**0.5) * _STEPS / span) for span, size in BENDS)


class Perspective:
    def __init__(self, on_page: Places, in_picture: Places) -> None:
        matrix, _ = cv2.findHomography(_pairs(on_page), _pairs(in_picture))
        self._matrix = np.eye(3) if matrix is None else np.asarray(matrix, float)

    def to_picture(self, places: Places) -> Places:
        return _through(self._matrix, places)

    def to_page(self, places: Places) -> Places:
        return _through(np.linalg.pinv(self._matrix).astype(float), places)


class Bend:
    """How far each of some places has moved, and how sure that is: a Gaussian process, across and down apart."""

    def __init__(self, places: Places, pins: Places, moved: Places) -> None:
        while True:
            inverse = np.linalg.inv(_likeness(pins, pins) + PIN_ERROR**2 * np.eye(len(pins)))
            misses = abs(inverse @ moved) / np.diag(inverse) ** 0.75  # by each pin, were it left out
            if misses.max() < STRAY_PIN:
                break
            pins, moved = np.delete(pins, misses.argmax()), np.delete(moved, misses.argmax())
        between = _likeness(places, pins)
        gain = between @ inverse
        self.moves = np.array([gain @ moved.real, gain @ moved.imag])
        self._prior = _likeness(places, places) - gain @ between.T
        self._variances = np.array([np.diag(self._prior)] * 2)
        self._learnt = np.zeros((2, len(places), len(places)))
        self._count = 0

    @property
    def errors(self) -> Numbers:
        """Across and down, in millimetres."""
        return np.asarray(np.sqrt(np.maximum(self._variances, 0)))

    def learn(self, place: int, move: Numbers, error: Numbers) -> None:
        """Takes in one measurement. Each place may have one."""
        learnt = self._learnt[:, : self._count]
        shared = self._prior[place] - np.einsum("ak,akp->ap", learnt[:, :, place], learnt)
        spread = np.sqrt(shared[:, place] + error**2)[:, None]
        self.moves += shared / spread**2 * (move - self.moves[:, place])[:, None]
        self._learnt[:, self._count] = shared / spread
        self._variances -= (shared / spread) ** 2
        self._count += 1


def _likeness(some: Places, others: Places) -> Numbers:
    return np.asarray(np.interp(abs(some[:, None] - others), _STEPS, _LIKENESS))


def _pairs(places: Places) -> Numbers:
    return np.stack([places.real, places.imag], axis=-1)


def _through(matrix: Numbers, places: Places) -> Places:
    x, y, depth = (row[0] * places.real + row[1] * places.imag + row[2] for row in matrix)
    return np.asarray((x + 1j * y) / depth)
