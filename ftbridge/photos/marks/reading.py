"""Reads each track of a straightened page, and says what a person must look at."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate

import cv2
import numpy as np
from numpy.typing import NDArray

from fleetthrust.core.output.wording import listed
from ftbridge.photos.files import Grey
from ftbridge.photos.marks import strays
from ftbridge.photos.marks.elements import state_of
from ftbridge.photos.marks.ink import NewInk, around, new_ink, pixels
from ftbridge.photos.marks.strokes import Look, looks
from ftbridge.photos.marks.verdicts import Verdict, of_element, of_lone_boxes, of_row, pen_of
from ftbridge.photos.model import Doubt, PageReading
from ftbridge.sheets.pack.page_plan import MarkBox, PagePlan
from ftbridge.sheets.pack.platoon_strip import STATES
from ftbridge.sheets.ssd.drawing import Box

MOST_MISSING = 0.5  # of a box's print
CROP_MARGIN, CROP_SCALE = 7, 2  # mm round a track; and how much it is enlarged
MOST_NAMED = 4  # boxes in one sentence
DESTROYED = "destroyed"
_IN_ORDER = ("hull", "armour")
_ODDS = {Verdict.CLEAR: -3, Verdict.UNLIKELY: -1, Verdict.LIKELY: 1, Verdict.MARKED: 3}
_ORANGE = (0, 110, 255)


@dataclass(frozen=True)
class _Seen:
    box: MarkBox
    look: Look
    is_hidden: bool
    has_writing: bool  # on it or beside it


def read_page(aligned: Grey, blank: Grey, plan: PagePlan, unsure: NDArray[np.bool_], battle: str = "") -> PageReading:
    """`unsure` is where the page could not be lined up with its blank."""
    units: dict[str, list[MarkBox]] = defaultdict(list)
    for box in plan.boxes:
        units[box.unit].append(box)
    cards = {unit: _jpeg(aligned[pixels(frame)]) for unit, frame in plan.cards}
    reading = PageReading(battle, plan, [], cards=cards)
    seen = [
        _Card(new_ink(aligned, blank, [box.box for box in boxes], plan.words), boxes, unsure)
        for boxes in units.values()
    ]
    pen = pen_of([each.look for card in seen for each in card.seen if not (each.box.earlier or each.is_hidden)])
    for card in seen:
        card.read(reading, aligned, pen)
    return reading


class _Card:
    """One unit's part of the page."""

    def __init__(self, ink: NewInk, boxes: list[MarkBox], unsure: NDArray[np.bool_]) -> None:
        self._ink = ink
        covered, writing = strays.covered(ink), strays.writing(ink)
        self._is_struck_out = writing.strikes_out
        # Beside a platoon's elements is its confidence track, which is marked but not read.
        notes_count = writing.strikes_out or all(box.kind != "element" for box in boxes)
        self.seen = []
        for box, look in zip(boxes, looks(ink, [box.box for box in boxes]), strict=True):
            part = ink.part(box.box)
            is_hidden = unsure[pixels(box.box)].any() or covered[part].any() or ink.missing(box.box) > MOST_MISSING
            self.seen.append(_Seen(box, look, bool(is_hidden), notes_count and bool(writing.near[part].any())))

    def read(self, reading: PageReading, aligned: Grey, pen: float) -> None:
        tracks = defaultdict(list)
        for each in sorted(self.seen, key=lambda each: each.box.number):
            tracks[each.box.key].append(each)
        for track in tracks.values():
            _Track(reading, aligned, track, pen).read(self._ink)
        first = tracks.get(DESTROYED, self.seen)[0].box  # a long unit has its fate boxes on its first page only
        if self._is_struck_out and not (first.key == DESTROYED and first in reading.marked):
            why = "The whole card seems to be struck out. Is it destroyed?"
            key = DESTROYED if DESTROYED in tracks else ""
            reading.doubts.append(Doubt(first.unit, key, why, reading.cards[first.unit]))


class _Track:
    """A track, a system, a fate box or an element, which adds what it shows to the page's reading."""

    def __init__(self, reading: PageReading, aligned: Grey, seen: list[_Seen], pen: float) -> None:
        self._reading, self._aligned = reading, aligned
        self._boxes = [each.box for each in seen]
        self._first = first = self._boxes[0]
        self._kind, _, self._id = first.key.partition(":")
        self._hidden = [each.box for each in seen if each.is_hidden and not each.box.earlier]
        self._written_by = [each.box for each in seen if each.has_writing and not each.is_hidden]
        is_lone = first.kind == "fate" or self._kind in ("system", "leader")
        fresh = [each for each in seen if not each.box.earlier]
        judge = of_lone_boxes if is_lone else of_element if first.kind == "element" else of_row
        self._verdicts = {
            each.box: Verdict.UNLIKELY if each.is_hidden else verdict
            for each, verdict in zip(fresh, judge([each.look for each in fresh], pen), strict=True)
        }
        self._is_marked_again = is_lone and first.earlier and judge([seen[0].look], pen or 1) == [Verdict.MARKED]

    def read(self, ink: NewInk) -> None:
        if self._hidden:
            self._doubt(self._hidden, "Something hides {}, or the page is creased or in glare there.")
        elif self._written_by:
            self._doubt(self._written_by, "There is writing or a stray line by {}, which is not read.")
        if self._is_marked_again:
            self._doubt(self._boxes, "There is a new mark on {}, which was out before. It may have been repaired.")
        elif self._first.kind == "element":
            self._read_element(ink)
        elif self._kind in _IN_ORDER:
            self._read_in_order()
        else:
            self._reading.marked += self._judged(Verdict.MARKED, Verdict.LIKELY)
            self._doubt_faint(self._judged(Verdict.LIKELY, Verdict.UNLIKELY))

    def _read_in_order(self) -> None:
        """What is plain is taken as it is. The order settles the rest, unless that is where the marks end."""
        boxes, plain = list(self._verdicts), self._judged(Verdict.MARKED)
        odds = [0, *accumulate(_ODDS[each] for each in self._verdicts.values())]
        run = boxes[: odds.index(max(odds))]
        skipped = [box for box in self._judged(Verdict.CLEAR) if plain and box.number < plain[-1].number]
        faint = self._judged(Verdict.LIKELY, Verdict.UNLIKELY)
        self._reading.marked += [box for box in boxes if box in plain or (box in faint and box in run)]
        if skipped:
            after = next(box for box in plain if box.number > skipped[0].number)
            self._doubt([after], f"There is a mark on {{}}, but none on box {skipped[0].number + 1} before it.")
        else:
            self._doubt_faint([box for box in faint if box not in run[:-1] or box.number > max(_numbers(plain))])

    def _read_element(self, ink: NewInk) -> None:
        """Only the last cell with a mark counts."""
        marked, faint = self._judged(Verdict.MARKED, Verdict.LIKELY), self._judged(Verdict.LIKELY, Verdict.UNLIKELY)
        self._reading.marked += marked
        if not self._judged(Verdict.MARKED):
            self._doubt_faint(faint)
        elif (
            not (self._hidden or self._written_by)
            and (state := state_of(ink, self._boxes)) == STATES[marked[-1].number]
        ):
            self._reading.states[self._first.unit, self._first.key] = state

    def _judged(self, *verdicts: Verdict) -> list[MarkBox]:
        return [box for box, each in self._verdicts.items() if each in verdicts]

    def _doubt_faint(self, boxes: list[MarkBox]) -> None:
        if boxes := [box for box in boxes if box not in self._hidden]:
            self._doubt(boxes, "It is not clear whether there is a mark on {}.")

    def _doubt(self, boxes: list[MarkBox], why: str) -> None:
        crop = _crop(self._aligned, around([each.box for each in self._boxes]), [each.box for each in boxes])
        self._reading.doubts.append(Doubt(self._first.unit, self._first.key, why.format(self._named(boxes)), crop))

    def _named(self, boxes: list[MarkBox]) -> str:
        if self._first.kind == "fate":
            return f"the {self._first.key.capitalize()} box"
        if self._first.kind == "element" or self._kind == "system":
            return self._id or self._first.key
        if self._kind == "leader":
            return "the leader's box"
        track = {"hull": "hull", "armour": f"L{self._id} armour" if self._id else "armour"}.get(self._kind)
        track = track or f"{self._id}'s"
        if len(boxes) > MOST_NAMED:
            return f"{len(boxes)} of {'the ' * (self._kind in _IN_ORDER)}{track} boxes"
        return f"{track} {'boxes' if boxes[1:] else 'box'} {listed([str(box.number + 1) for box in boxes])}"


def _numbers(boxes: list[MarkBox]) -> list[int]:
    return [-1, *(box.number for box in boxes)]


def _crop(aligned: Grey, track: Box, boxes: list[Box]) -> bytes:
    """The whole track, so that it can be counted, with a frame round the boxes in question."""
    part = pixels(track, CROP_MARGIN)
    grey = cv2.resize(aligned[part], None, fx=CROP_SCALE, fy=CROP_SCALE, interpolation=cv2.INTER_CUBIC)
    picture = cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)
    for box in boxes:
        down, across = pixels(box, 0.4, (part[0].start, part[1].start))
        corners = np.array([[across.start, down.start], [across.stop, down.stop]]) * CROP_SCALE
        cv2.rectangle(picture, corners[0].tolist(), corners[1].tolist(), _ORANGE, 2)
    return _jpeg(np.asarray(picture))


def _jpeg(picture: Grey) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()
