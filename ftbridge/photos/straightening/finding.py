"""Finds the force page in a picture and reads its code, or says why it cannot."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, permutations, product
from typing import Literal

import cv2
import numpy as np

from ftbridge.photos.files import Grey, Picture
from ftbridge.photos.straightening.bending import Perspective
from ftbridge.photos.straightening.margins import Numbers, Places, Row, Spots, rows
from ftbridge.sheets.pack import page_marks
from ftbridge.sheets.pack.page_marks import DOT, TICKS, Point, Side
from ftbridge.sheets.pack.page_plan import PageCode

CORNERS = ("top left", "top right", "bottom right", "bottom left")  # as `page_marks.corners` has them
SIDES: tuple[Side, ...] = ("left", "right", "right", "left")
FEWEST_PIXELS_PER_MM = 1.9
SMALLEST = 500  # pixels along a picture's shorter side
GUESSES = 4  # of the least certain bits. Each doubles the one chance in a million that a wrong code passes its check
THUMB, STAPLE = 30, 14  # mm of one corner, or of two, that may be hidden

BLURRED = "it is too blurred to read. Take it again in good light, with the phone held still and the page in focus."
TOO_SMALL = "the page is too small in the picture. Take it again from closer, and send it at full size."
_WHOLE = "Take it again with the whole page in view, and all four corner marks clear."


@dataclass(frozen=True)
class Found:
    picture: Picture
    code: PageCode
    on_page: Places  # the marks that were seen, in millimetres
    in_picture: Places  # the same marks, in pixels


Sighting = dict[int, Row]  # a page's rows of ticks, by the corner that each leaves


def found(picture: Picture) -> Found:
    if min(picture.grey.shape) < SMALLEST:
        raise picture.refused(TOO_SMALL)
    spots = Spots(picture.grey)
    seen = rows(spots)
    pages = [(code, sighting, _fault(picture, code, sighting)) for code, sighting in _pages(seen)]
    whole = [(code, sighting) for code, sighting, fault in pages if not fault]
    if len(whole) > 1:
        raise picture.refused(f"it shows {len(whole)} pages. Take one photograph of each.")
    if not whole:
        why = pages[0][2] if pages else _why_no_code(seen)
        raise picture.refused(BLURRED if why != TOO_SMALL and _is_blurred(picture.grey) else why)
    code, sighting = whole[0]
    on_page, in_picture = _pins(code, sighting)
    dots = np.array(list(_dots(spots, code, on_page, in_picture)), complex).reshape(-1, 2)
    return Found(picture, code, np.append(on_page, dots[:, 0]), np.append(in_picture, dots[:, 1]))


def _pages(seen: list[Row]) -> Iterator[tuple[PageCode, Sighting]]:
    left = seen[:12]
    while code := next(filter(None, map(_code, _readings(left))), None):
        # The next page on the table may show a part of its code that is the same as this one's.
        choices = [[row for row in left if _spells(row, corner, code)][:2] for corner in range(4)]
        sightings = (
            {corner: row for corner, row in enumerate(chosen) if row}
            for chosen in product(*([*each, None] for each in choices))
        )
        fullest = sorted(filter(None, sightings), key=lambda each: -sum(row.seen.sum() for row in each.values()))
        if not (sighting := next((each for each in fullest if _is_one_sheet(code, each)), None)):
            return
        yield code, sighting
        left = [row for row in left if row not in sighting.values()]


def _is_one_sheet(code: PageCode, sighting: Sighting) -> bool:
    """Whether the rows point at each other's corners, and lie about a page's width apart."""
    corners = page_marks.corners(code.paper)
    for (one, row), (other, its_row) in permutations(sighting.items(), 2):
        last = int(np.flatnonzero(row.seen)[-1])
        tick = page_marks.ticks(code.paper, SIDES[one])[last if one < 2 else -1 - last]
        down = (row.places[last] - row.corner) / (tick[1] - corners[one][1])  # a millimetre
        apart = (its_row.corner - row.corner) / down * 1j  # as it would be on the page
        wanted = complex(*corners[other]) - complex(*corners[one])
        off = min(abs(apart - wanted), abs(apart + wanted.conjugate()))  # or on its mirror image
        if off > (0.1 if last > TICKS - 5 and SIDES[one] == SIDES[other] else 0.6) * abs(wanted):
            return False
    return True


def _readings(seen: list[Row]) -> Iterator[Numbers]:
    """The bits that the rows could spell: each alone, and then together in case each is partly hidden."""
    bits = [[_bits(row, corner) for corner in range(4)] for row in seen]
    for each in bits:
        yield from each
    for count in (2, 3, 4):
        for chosen, corners in product(combinations(bits[:5], count), permutations(range(4), count)):
            together = np.array([each[corner] for each, corner in zip(chosen, corners, strict=True)])
            if abs(together.sum(axis=0)).sum() > 0.9 * abs(together).sum():  # they agree where they overlap
                yield together.sum(axis=0)


def _from_the_top(values: np.ndarray, corner: int) -> np.ndarray:
    return values if corner < 2 else values[::-1]


def _bits(row: Row, corner: int) -> Numbers:
    longs, side = _from_the_top(row.longs, corner), SIDES[corner]
    flipped = np.array(page_marks.on_side([False] * TICKS, side))
    return np.asarray(np.where(flipped, -longs, longs)[[page_marks.partner(bit, side) for bit in range(TICKS)]])


def _code(bits: Numbers) -> PageCode | None:
    unsure = np.flatnonzero(abs(bits) < 0.25)
    if len(unsure) > GUESSES:
        return None
    tried = bits > 0
    for guess in product((False, True), repeat=len(unsure)):
        tried[unsure] = guess
        if code := page_marks.code_from(tried.tolist()):
            return code
    return None


def _spells(row: Row, corner: int, code: PageCode) -> bool:
    longs = _from_the_top(row.longs, corner)
    wrong = (longs > 0) != page_marks.spelled(code, SIDES[corner])
    return bool(abs(longs[wrong]).sum() < 0.06 * abs(longs).sum())


def _pins(code: PageCode, sighting: Sighting) -> tuple[Places, Places]:
    pins: dict[Point, complex] = {}
    for corner, row in sighting.items():
        pins[page_marks.corners(code.paper)[corner]] = row.corner
    # A row may lose count across a gap, so each tick is taken from the nearer end.
    for number in range(TICKS):
        for corner, row in sighting.items():
            if row.longs[number]:
                tick = page_marks.ticks(code.paper, SIDES[corner])[number if corner < 2 else -1 - number]
                pins.setdefault(tick, row.places[number])
    return np.array([complex(*each) for each in pins]), np.array(list(pins.values()))


def _fault(picture: Picture, code: PageCode, sighting: Sighting) -> str:
    sides = {SIDES[corner] for corner in sighting}
    if len(sides) == 1:
        lost = "right" if "left" in sides else "left"
        return f"the page's top {lost} and bottom {lost} corners are cut off or hidden. {_WHOLE}"
    on_page, in_picture = _pins(code, sighting)
    corners = np.array([complex(*each) for each in page_marks.corners(code.paper)])
    seen = Perspective(on_page, in_picture).to_picture(corners)
    area = _area(seen)
    if area < 0:
        return "it is a mirror image. Take it again with the phone's back camera, from the printed side."
    height, width = picture.grey.shape
    allowed = THUMB if len(sighting) == 3 else STAPLE
    lost_corners = [
        CORNERS[corner]
        for corner, place in enumerate(seen)
        if corner not in sighting
        and not (0 < place.real < width and 0 < place.imag < height and min(abs(on_page - corners[corner])) < allowed)
    ]
    if lost_corners:
        are = "corners are" if len(lost_corners) > 1 else "corner is"
        return f"the page's {' and '.join(lost_corners)} {are} cut off or hidden. {_WHOLE}"
    return TOO_SMALL if area / _area(corners) < FEWEST_PIXELS_PER_MM**2 else ""


def _area(corners: Places) -> float:
    """Below zero if they run anticlockwise."""
    return float((corners.conj() * np.roll(corners, -1)).imag.sum() / 2)


def _dots(spots: Spots, code: PageCode, on_page: Places, in_picture: Places) -> Iterator[tuple[complex, complex]]:
    """Walks in from each corner, since the edge may curl far from the straight line between them."""
    flat = Perspective(on_page, in_picture)
    edges: tuple[Literal["top", "bottom"], ...] = ("top", "bottom")
    for edge in edges:
        dots = [complex(*each) for each in page_marks.dots(code.paper, edge)]
        seen: dict[complex, complex] = {}
        for walk in (dots, dots[::-1]):
            start = int(np.argmin(abs(on_page - walk[0])))
            last, drift = on_page[start], 0j
            off = in_picture[start] - flat.to_picture(on_page[start])
            for dot in walk:
                place, beside, below = flat.to_picture(np.array([dot, dot + 1, dot + 1j]))
                scale, apart = float(np.sqrt(abs(beside - place) * abs(below - place))), abs(dot - last)
                area = (DOT * scale) ** 2
                close = spots.near(place + off + drift * apart, 3 * scale, 0.45 * area, 3 * area)
                if close and apart < 40:
                    drift = (close[0] - place - off) / apart
                    last, off = dot, close[0] - place
                    seen.setdefault(dot, close[0])
        yield from seen.items()


def _why_no_code(seen: list[Row]) -> str:
    if any(row.seen.sum() > TICKS / 3 for row in seen):
        return f"the ticks down the page's sides are cut off, hidden, blurred or in glare. {_WHOLE}"
    return (
        "no force page was found in it. Only pages with a small square in each corner can be read. "
        "If this is one, take it again from straight above, so that the whole page nearly fills the picture."
    )


def _is_blurred(grey: Grey) -> bool:
    """Whether even its steepest edges hardly suffer from a little more blur."""
    scale = min(1200 / max(grey.shape), 1)
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA).astype(np.float32)
    softer = cv2.GaussianBlur(small, (0, 0), 1.5)
    for way in np.exp(1j * np.pi * np.arange(4) / 4):  # a shaken phone blurs one way only
        sharp, soft = (
            np.percentile(abs(way.real * cv2.Sobel(each, -1, 1, 0) + way.imag * cv2.Sobel(each, -1, 0, 1)), 99.8)
            for each in (small, softer)
        )
        if soft > 20 and sharp < 1.5 * soft:
            return True
    return False
