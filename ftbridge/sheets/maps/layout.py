"""Decides where every symbol and word of a map goes, so that none covers another."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import get_args

from fleetthrust.core.output.chart import Chart, Marker, MarkerKind, Place
from ftbridge.sheets.maps.space import Frame, Point, Room, around, arrow_at, box_at, text_width
from ftbridge.sheets.ssd.drawing import Box
from ftbridge.sheets.ssd.lettering import width_of

NAME_SIZE, SMALL_SIZE, LEADING = 2.8, 2.1, 1.12  # 8 and 6 points
SMALLEST_TOKEN, LARGEST_TOKEN = 3.0, 5.2
SMALLEST_CELL = 4.4  # that holds its number and symbols; in a smaller one they stand beside it
MOST_NAMES, LONGEST_LINE = 2, 30  # written at one place; more goes in the key
MOST_LOOSE = 4  # symbols about a place that has no cell to hold them
DOT = 1.4  # a place on a plane
REACH = 11.0  # how far a label may stand from its place
_FIXED = ("world", "site")
_ORDER = get_args(MarkerKind)


Line = tuple[str, float, Marker | None]  # text, size and what it is about


@dataclass
class Token:
    """One symbol, for all the markers at a place that would look the same."""

    box: Box
    markers: list[Marker]


@dataclass
class Label:
    box: Box
    lines: list[tuple[str, float]]  # text and size
    anchor: Point
    place: str = ""  # the id of the place that it is about
    markers: list[Marker | None] = field(default_factory=list)  # what each line is about


@dataclass
class Layout:
    frame: Frame
    tokens: list[Token] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    ids: dict[str, Box] = field(default_factory=dict)  # the cells' own numbers
    keyed: dict[str, int] = field(default_factory=dict)  # crowded places, with their numbers in the key
    keys: dict[str, Box] = field(default_factory=dict)  # where those numbers are


def lay_out(
    chart: Chart, frame: Frame, *, named: bool = True, numbered: bool = True, most_names: int = MOST_NAMES
) -> Layout:
    """Unless `named`, nothing is labelled: an inset's names are listed under it. Unless `numbered`, no cell is."""
    return _Setter(chart, frame, most_names).set(named, numbered)


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_LINE else text[: LONGEST_LINE - 1] + "…"


class _Setter:
    def __init__(self, chart: Chart, frame: Frame, most_names: int) -> None:
        self.most_names = most_names
        self.chart, self.frame, self.layout = chart, frame, Layout(frame)
        self.here = chart.markers_by_place()
        self.in_cells = chart.grid != "plane" and frame.scale >= SMALLEST_CELL
        self.size = min(max(frame.scale * 0.36, SMALLEST_TOKEN), LARGEST_TOKEN) if self.in_cells else 4.0
        self.id_height = min(max(frame.scale * 0.135, 1.1), 1.9)
        # Nothing may cover what is in `room`. What is in `spare` gives way if it must.
        self.room, self.spare = Room(frame.width, frame.height), Room(frame.width, frame.height)
        self.crowded: set[str] = set()

    def set(self, named: bool, numbered: bool) -> Layout:
        places = [place for place in self.chart.places if place.id in self.here or place.label]
        ids = self._ids() if numbered else {}
        for place in sorted(places, key=lambda each: not each.label):
            self._tokens(place)
        for id, box in ids.items():
            (self.room if id in self.here else self.spare).take(box)
        for x, y in self.frame.centres.values() if self.chart.grid == "plane" else ():
            self.room.take(box_at(x, y, DOT, DOT))
        if named:
            self._spare_routes()
            for place in places:
                self._label(place, self._fixed_lines(place), REACH, insist=True)
            for place in places:
                self._name_units(place)
            self._label_links()
        drawn = Room(self.frame.width, self.frame.height)
        for box in (
            *(each.box for each in self.layout.tokens),
            *(each.box for each in self.layout.labels),
            *self.layout.keys.values(),
        ):
            drawn.take(box)
        self.layout.ids = {id: box for id, box in ids.items() if drawn.is_free(box)}
        in_reading_order = sorted(self.crowded, key=lambda id: self.frame.centres[id][::-1])
        self.layout.keyed = {id: number for number, id in enumerate(in_reading_order, 1)}
        return self.layout

    def _ids(self) -> dict[str, Box]:
        scale = self.frame.scale
        if not self.in_cells:
            return {}
        height = self.id_height
        return {
            id: box_at(x, y - scale * 0.46 + height / 2, width_of(id, height), height)
            for id, (x, y) in self.frame.centres.items()
            if width_of(id, height) < scale * 0.85
        }

    def _spare_routes(self) -> None:
        """Labels keep off routes if they can, and always off their arrows."""
        routes = [link.places for link in self.chart.links if link.kind == "route" and len(link.places) > 1]
        for step in {step for route in routes for step in pairwise(route)}:
            for x, y in (self._midway(*step), self.frame.centres[step[1]]):
                self.spare.take(box_at(x, y, 0.5, 0.5))
        for start, end in {(route[-2], route[-1]) for route in routes}:
            x, y = arrow_at(self.frame.centres[start], self.frame.centres[end])
            self.room.take(box_at(x, y, 1.7, 1.7))

    def _midway(self, one: str, other: str) -> Point:
        (x, y), (far_x, far_y) = self.frame.centres[one], self.frame.centres[other]
        return (x + far_x) / 2, (y + far_y) / 2

    # Symbols

    def _tokens(self, place: Place) -> None:
        alike: dict[object, list[Marker]] = {}
        for marker in sorted(self.here.get(place.id, ()), key=lambda each: _ORDER.index(each.kind)):
            alike.setdefault((marker.kind, marker.owner, marker.capital, marker.cut_off), []).append(marker)
        groups = list(alike.values())
        units = sum(marker.kind not in _FIXED for marker in self.here.get(place.id, ()))
        boxes = self._slots(place.id, len(groups) + (units > self.most_names))
        if len(boxes) < len(groups) or units > self.most_names:
            self.crowded.add(place.id)
            if boxes:
                self.layout.keys[place.id] = boxes.pop()
        self.layout.tokens += map(Token, boxes, groups)

    def _slots(self, id: str, count: int) -> list[Box]:
        """Up to this many, taken."""
        if not self.in_cells:
            loose = (self._first_free(self._near(id)) for _ in range(min(count, MOST_LOOSE)))
            return [box for box in loose if box]
        (x, y), scale, pitch = self.frame.centres[id], self.frame.scale, self.size + 0.1
        top = y - scale * 0.46 + self.id_height + 0.1
        across = max(2, int(scale * 0.9 / pitch))
        rows = [min(count, across)]
        if count > across and top + 2 * pitch < y + scale * 0.52:
            rows.append(min(count - across, 2))
        first = top + pitch / 2 if len(rows) > 1 else max(y, top + pitch / 2)
        slots = (
            box_at(x + (column - (length - 1) / 2) * pitch, first + row * pitch, self.size, self.size)
            for row, length in enumerate(rows)
            for column in range(length)
        )
        # In small cells a neighbour's symbols may reach into a slot.
        found = (self._first_free(chain([box], self._near(id))) for box in slots)
        return [box for box in found if box]

    def _near(self, id: str) -> Iterator[Box]:
        x, y = self.frame.centres[id]
        yield box_at(x, y, self.size, self.size)
        yield from around((x, y), self.size, self.size, REACH * 0.6, 1.1)

    def _first_free(self, boxes: Iterable[Box], *, politely: bool = False) -> Box | None:
        for box in boxes:
            if self.room.is_free(box) and (not politely or self.spare.is_free(box)):
                self.room.take(box)
                return box
        return None

    # Words

    def _fixed_lines(self, place: Place) -> list[Line]:
        fixed = [each for each in self.here.get(place.id, ()) if each.kind in _FIXED]
        namesake = next((each for each in fixed if each.name == place.label), None)
        lines: list[Line] = [(place.label, NAME_SIZE, namesake)] if place.label else []
        for marker in fixed:
            if marker.name != place.label:
                lines.append((marker.name, SMALL_SIZE if place.label else NAME_SIZE, marker))
            tags = marker.tags
            lines += [(", ".join(tags[start : start + 2]), SMALL_SIZE, marker) for start in range(0, len(tags), 2)]
        return lines

    def _name_units(self, place: Place) -> None:
        units = [each for each in self.here.get(place.id, ()) if each.kind not in _FIXED]
        if place.id not in self.crowded:
            self._label(place, [(each.name, SMALL_SIZE, each) for each in units], self.size * 1.6, insist=False)

    def _label(self, place: Place, lines: list[Line], reach: float, *, insist: bool) -> None:
        """What finds no room goes to the key. To `insist` is to try further off, and then with the name alone."""
        lines = [line for line in lines if line[0]]
        if not lines:
            return
        short = [(_shortened(text), size, marker) for text, size, marker in lines]
        anchor, id = self.frame.centres[place.id], place.id
        whole = self._write(short, anchor, reach * 0.65, id, politely=True) or self._write(short, anchor, reach, id)
        if not whole and insist:
            self._write(short[:1], anchor, reach * 1.5, id)
        if (not whole or short != lines) and place.id not in self.crowded:
            self.crowded.add(place.id)
            if box := self._first_free(self._near(place.id)):
                self.layout.keys[place.id] = box

    def _write(
        self, lines: list[Line], anchor: Point, reach: float, place: str = "", *, politely: bool = False
    ) -> bool:
        width = max(text_width(text, size) for text, size, _ in lines)
        height = sum(size * LEADING for _, size, _ in lines)
        box = self._first_free(around(anchor, width, height, reach, 0.7), politely=politely)
        if box:
            self.layout.labels.append(
                Label(box, [each[:2] for each in lines], anchor, place, [each[2] for each in lines])
            )
        return box is not None

    def _label_links(self) -> None:
        """One that finds no room is still in the list of links."""
        centres = self.frame.centres
        for link in self.chart.links:
            if link.label and len(link.places) > 1:
                longest = max(pairwise(link.places), key=lambda leg: math.dist(centres[leg[0]], centres[leg[1]]))
                self._write([(link.label, SMALL_SIZE, None)], self._midway(*longest), 3)
