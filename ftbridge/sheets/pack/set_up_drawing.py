"""A table's map, to scale: zones, terrain, measures, and labels that keep off one another."""

import math
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise, product

from markupsafe import Markup

from fleetthrust.core.battle.plan import Terrain, Zone
from fleetthrust.core.output.wording import listed
from fleetthrust.scenarios.terrain.kinds import KINDS
from ftbridge.sheets.maps.drawing import as_svg
from ftbridge.sheets.maps.space import Point, Room, around, box_at, nearest_on, text_width
from ftbridge.sheets.maps.symbols import Ink, pen
from ftbridge.sheets.pack.set_up import CLEAR_OF_ENEMY, Layout
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.pack.terrain_drawing import GRID, LETTERS, MARKS, OUTLINES, PAPER, ZONES, draw_line, draw_piece
from ftbridge.sheets.pack.terrain_key import in_key_order
from ftbridge.sheets.ssd.drawing import CIRCLE, SQUARE, Box
from ftbridge.sheets.ssd.lettering import width_of

# In millimetres. The margins hold the rulers and the measures.
LEFT, TOP, RIGHT, FOOT = 6, 4, 14, 7.5
NAME, SMALL, FIGURES = 3.3, 2.7, 1.7
ARROW, MARKER, NUMBER = 5.5, 5.4, 4
DIAMOND = "M0 -1L1 0L0 1L-1 0Z"
_WAYS = {"right": (1, 0), "left": (-1, 0), "down": (0, 1), "up": (0, -1)}
_VERBS = {"set-up": ("sets up", "set up"), "entry": ("enters", "enter"), "exit": ("leaves", "leave")}
_THIN, _BLACK, _WHITE = pen("#000", 0.18), pen(fill="#000"), pen(fill="#fff")
_STEPS = sorted(product(range(-24, 25), repeat=2), key=lambda step: math.hypot(*step))  # nearest first
Line = tuple[str, float]  # with its size; a name's is bold


@dataclass(frozen=True)
class Label:
    text: str
    box: Box


@dataclass(frozen=True)
class Drawing:
    svg: Markup
    caption: str
    labels: list[Label]


def draw(layout: Layout, units: Units, widest: float, tallest: float) -> Drawing:
    scale = min((widest - LEFT - RIGHT) / layout.length, (tallest - TOP - FOOT) / layout.width)
    table = _Table(layout, units, scale)
    size = LEFT + table.frame.width + RIGHT, TOP + table.frame.height + FOOT
    return Drawing(as_svg(table.ink.markup(), *size, "The table"), _caption(layout, units), table.labels)


def _caption(layout: Layout, units: Units) -> str:
    if layout.exact:
        size = f"The table is {units.figure(layout.length)} \u00d7 {units.length(layout.width)}."
        return size + " A point is (from the left, from the top). Zones go by their corners, terrain by its middle."
    if not layout.objectives:
        return f"{units.scale}. Any table of about this size will do."
    landing = f"; L, a landing {units.length(CLEAR_OF_ENEMY)} from enemies in sight" if layout.landings else ""
    return f"Placed as examples: ?, a face-down objective{landing}."


class _Table:
    def __init__(self, layout: Layout, units: Units, scale: float) -> None:
        self.layout, self.units, self.scale = layout, units, scale
        self.frame = Box(LEFT, TOP, layout.length * scale, layout.width * scale)
        self.ink, self.labels = Ink(), list[Label]()
        # A label never goes over what is in `written`, and over what is in `drawn` only for want of room.
        self.written, self.drawn = (Room(LEFT + self.frame.width, TOP + self.frame.height) for _ in range(2))
        self.ink.shape(OUTLINES, pen("#000", 0.6), SQUARE, self.frame)
        self._measures()
        for piece in layout.terrain:
            self._piece(piece)
        for zone in layout.zones:
            self._zone(zone)
        for places, outline, sign in ((layout.objectives, DIAMOND, "?"), (layout.landings, CIRCLE, "L")):
            for place in places:
                self._sign(sign, outline, box_at(*self._at(*place), MARKER, MARKER))
        pieces = in_key_order(layout.terrain)
        numbers = [self._number(str(n), each) for n, each in enumerate(pieces, 1) if layout.exact and not each.path]
        for zone in sorted(layout.zones, key=lambda zone: zone.width * zone.height):
            self._label(self._words(zone), self._box(zone))
            if zone.use == "objective":
                self.drawn.take(self._box(zone))
        numbers += [self._number(str(n), each) for n, each in enumerate(pieces, 1) if each.path]
        for piece in pieces:
            if piece.name:
                self._label(_wrapped(piece.name, SMALL, 2), self._bounds(piece))
        for x, y, width, height in map(self._box, layout.zones):  # a zone's outline matters more than a kind's name
            for edge in ((x, y, width, 0), (x, y + height, width, 0), (x, y, 0, height), (x + width, y, 0, height)):
                self.written.take(Box(*edge))
        for piece, number in zip(pieces, numbers, strict=False):
            if not piece.name:
                self._kind(piece, number)

    def _at(self, x: float, y: float) -> Point:
        return LEFT + x * self.scale, TOP + y * self.scale

    def _box(self, zone: Zone) -> Box:
        return Box(*self._at(zone.x, zone.y), zone.width * self.scale, zone.height * self.scale)

    def _bounds(self, piece: Terrain) -> Box:
        """Of a road or a river, a clear spot along it."""
        if piece.path:
            along = [
                self._at(x + (to_x - x) * share, y + (to_y - y) * share)
                for (x, y), (to_x, to_y) in pairwise(piece.path)
                for share in (0.3, 0.5, 0.7)
            ]
            return box_at(*next((at for at in along if self.drawn.is_free(box_at(*at, 12, 8))), along[0]), 0, 0)
        return box_at(*self._at(piece.x, piece.y), piece.width * self.scale, piece.height * self.scale)

    def _measures(self) -> None:
        """Rulers at the top and left, to place terrain by. At the foot and right, the distances between the zones."""
        layout, ink, square = self.layout, self.ink, self.units.square
        right, foot = self._at(layout.length, layout.width)
        for step in range(int(max(layout.length, layout.width) / square) + 1 if layout.exact else 0):
            (x, y), figure = self._at(step * square, step * square), self.units.figure(step * square)
            if x <= right + 0.01:
                ink.line(GRID, pen("#999", 0.12), [(x, TOP - 0.8), (x, foot)])
                ink.letters(LETTERS, _THIN, figure, (x, TOP - 2.4), FIGURES)
            if y <= foot + 0.01:
                ink.line(GRID, pen("#999", 0.12), [(LEFT - 0.8, y), (right, y)])
                ink.letters(LETTERS, _THIN, figure, (LEFT - 1.4 - width_of(figure, FIGURES) / 2, y), FIGURES)
        zones = [zone for zone in layout.zones if zone.use != "objective"]
        parts = [layout.length * n / len(layout.areas) for n in range(len(layout.areas))]
        for x, _ in (self._at(part, 0) for part in parts[1:]):
            ink.line(OUTLINES, pen("#000", 0.18, dashes=(2, 1.5)), [(x, TOP), (x, foot)])
        across = parts or [x for zone in zones for x in (zone.x, zone.x + zone.width)]
        for index, (start, end) in enumerate(self._spans(across, layout.length, 6.5)):
            (a, _), (b, _), y = self._at(start, 0), self._at(end, 0), foot + 2.6
            ink.line(MARKS, _THIN, [(a, y - 1), (a, y + 1), (a, y), (b, y), (b, y - 1), (b, y + 1)])
            words = ", ".join([*layout.areas[index : index + 1], self.units.length(end - start)])
            words = words if text_width(words, SMALL) < b - a or layout.areas else self.units.figure(end - start)
            self._write([(words, SMALL)], box_at((a + b) / 2, y + 2.8, min(b - a, text_width(words, SMALL)), 3))
        for start, end in self._spans((y for zone in zones for y in (zone.y, zone.y + zone.height)), layout.width, 3.2):
            (_, a), (_, b), x = self._at(0, start), self._at(0, end), right + 2.6
            ink.line(MARKS, _THIN, [(x - 1, a), (x + 1, a), (x, a), (x, b), (x - 1, b), (x + 1, b)])
            self._write([(self.units.length(end - start), SMALL)], box_at(x + 6, (a + b) / 2, 10, 3))

    def _spans(self, marks: Iterable[float], whole: float, least: float) -> list[tuple[float, float]]:
        """Between the marks, leaving out any that is too near the last to have a figure between them."""
        kept = [0.0]
        for mark in sorted(marks):
            if min(mark - kept[-1], whole - mark) * self.scale >= least:
                kept.append(mark)
        return list(pairwise([*kept, whole]))

    def _piece(self, piece: Terrain) -> None:
        if piece.path:
            draw_line(self.ink, piece.kind, [self._at(*each) for each in piece.path], piece.width * self.scale)
        else:
            draw_piece(self.ink, piece.kind, self._bounds(piece))
            self.drawn.take(bounds := self._bounds(piece))
            if bounds.width <= 1.6 * NUMBER:  # any label would hide it
                self.written.take(bounds)

    def _zone(self, zone: Zone) -> None:
        box, ink = self._box(zone), self.ink
        if _is_marker(zone):
            self._take(marker := box_at(*box.centre, MARKER, MARKER))
            ink.shape(PAPER, pen("#000", 0.4, "#fff"), DIAMOND, marker)
            ink.shape(LETTERS, _BLACK, DIAMOND, box_at(*box.centre, MARKER / 2, MARKER / 2))
        elif not zone.width or not zone.height:
            bar = box_at(*box.centre, box.width or 1.8, box.height or 1.8)
            ink.shape(MARKS, pen("#000", 0.35, "#fff") if zone.use == "exit" else _BLACK, SQUARE, bar)
        elif zone.use == "set-up":
            ink.shape(ZONES, pen(fill="#e8e8e8"), SQUARE, box)
            ink.shape(OUTLINES, pen("#000", 0.3), SQUARE, box)
        else:
            ink.shape(
                OUTLINES, pen("#000", 0.55, dashes=(2, 1.4) if zone.use == "objective" else (0.1, 1)), SQUARE, box
            )
        if (way := self._way(zone)) and not self._is_behind_its_zone(zone):
            for share in (0.15, 0.85):
                across, down = (share, 0.5) if zone.width > zone.height else (0.5, share)
                self._arrow((box.x + box.width * across, box.y + box.height * down), way, hollow=zone.use == "exit")

    def _is_behind_its_zone(self, zone: Zone) -> bool:
        """Of an entry that touches its side's set-up zone, which then says whose it is."""
        own = (each for each in self.layout.zones if each.use == "set-up" and each.empires == zone.empires)
        return zone.use == "entry" and any(_gap(self._box(zone), self._box(each)) < 1 for each in own)

    def _way(self, zone: Zone) -> tuple[int, int] | None:
        if zone.heading or zone.use != "exit":
            return _WAYS[zone.heading] if zone.heading else None
        if zone.height >= zone.width:
            return (1 if zone.x > self.layout.length / 2 else -1), 0
        return 0, (1 if zone.y > self.layout.width / 2 else -1)

    def _arrow(self, at: Point, way: tuple[int, int], *, hollow: bool) -> None:
        (dx, dy), box = way, self._inside(box_at(*at, ARROW, ARROW), 1.4)
        if self.written.is_free(box):
            x, y = box.centre
            outline = [(-1, 0.25), (0.1, 0.25), (0.1, 0.65), (1, 0), (0.1, -0.65), (0.1, -0.25), (-1, -0.25)]
            points = [(x + (a * dx - b * dy) * ARROW / 2, y + (a * dy + b * dx) * ARROW / 2) for a, b in outline]
            self.ink.line(MARKS, pen("#000", 0.3, "#fff" if hollow else "#000"), points, closed=True)
            self._take(box)

    def _words(self, zone: Zone) -> list[Line]:
        if zone.use == "objective":
            return _wrapped(zone.note or "Objective", NAME, 3)
        if not zone.empires:
            return [*_wrapped(zone.note, NAME, 3), (zone.use, SMALL)]
        if zone.note and self._is_behind_its_zone(zone):
            return _wrapped(zone.note, SMALL, 3)
        verb = _VERBS[zone.use][len(zone.empires) > 1]
        lines = [*_wrapped(listed(zone.empires), NAME, 2), (verb, SMALL), *_wrapped(zone.note, SMALL, 3)]
        if self.layout.areas and 0 < (depth := min(zone.width, zone.height)) < self.layout.length / 6:
            lines.append((f"within {self.units.length(depth)}", SMALL))
        return lines

    def _number(self, number: str, piece: Terrain) -> Box:
        bounds = self._bounds(piece)
        spots = [box_at(*bounds.centre, NUMBER, NUMBER)] * (bool(piece.path) or bounds.width > 1.6 * NUMBER)
        spots += around(bounds.centre, NUMBER, NUMBER, 60, max(1.2, min(bounds.width / 2, NUMBER)))
        box = next((each for each in spots if self._fits(each)), spots[0])
        self._lead(box, bounds)
        self._sign(number, CIRCLE, box)
        return box

    def _kind(self, piece: Terrain, number: Box) -> None:
        """Beside its number, if there is room. The key has it anyway."""
        name = KINDS[piece.kind].name
        spots = around(number.centre, text_width(name, SMALL) * 0.9, SMALL + 0.2, NUMBER / 2 + 0.2, NUMBER / 2 + 0.1)
        bounds = self._bounds(piece)
        if bounds.width > 1.6 * NUMBER and bounds.height < 3.2 * NUMBER:  # it would hide most of the piece
            below = box_at(bounds.centre[0], bounds.y + bounds.height + 1.8, text_width(name, SMALL) * 0.9, SMALL + 0.2)
            spots = filter(self.drawn.is_free, [below, below._replace(y=bounds.y - SMALL - 0.5)])
        if box := next((each for each in spots if self._fits(each)), None):
            self._write([(name, SMALL)], box, backed=True)

    def _sign(self, text: str, outline: str, box: Box) -> None:
        self.ink.shape(PAPER, pen("#000", 0.3, "#fff"), outline, box)
        self.ink.letters(LETTERS, pen("#000", 0.3), text, box.centre, 1.9)
        self._take(box)
        self.labels.append(Label(text, box))

    def _label(self, lines: list[Line], about: Box) -> None:
        """On clear ground at or beside what it is about, or else as near as other labels allow."""
        width = max(text_width(text, size) for text, size in lines) * 0.95 + 1
        height = sum(size * 1.12 for _, size in lines) + 0.6
        best: tuple[float, Box] | None = None
        for across, down in _STEPS:
            box = self._inside(box_at(about.centre[0] + 2 * across, about.centre[1] + 2 * down, width, height), 1.2)
            cost = 2 * math.hypot(across, down)
            if best and cost >= best[0]:
                break
            if self.written.is_free(box):
                cost += 4 * _gap(box, about) + 25 * (not self.drawn.is_free(box))
                best = (cost, box) if best is None or cost < best[0] else best
        if best:
            self._lead(best[1], about)
            self._write(lines, best[1], backed=True)

    def _lead(self, label: Box, about: Box) -> None:
        if _gap(label, about) > 2.5:
            end = nearest_on(about, label.centre)
            self.ink.line(MARKS, _THIN, [nearest_on(label, end), end])

    def _write(self, lines: list[Line], box: Box, *, backed: bool = False) -> None:
        if backed:
            self.ink.shape(PAPER, pen("#000", 0.15, "#fff") if lines[0][1] == NAME else _WHITE, SQUARE, box)
        y = box.centre[1] - sum(size * 1.12 for _, size in lines) / 2
        for text, size in lines:
            self.ink.text(text, box.centre[0], y + size * 0.86, size, bold=size == NAME)
            y += size * 1.12
        self._take(box)
        self.labels.append(Label(" ".join(text for text, _ in lines), box))

    def _take(self, box: Box) -> None:
        self.written.take(box)
        self.drawn.take(box)

    def _fits(self, box: Box) -> bool:
        return box == self._inside(box, 0.4) and self.written.is_free(box)

    def _inside(self, box: Box, margin: float) -> Box:
        x = min(max(box.x, LEFT + margin), LEFT + self.frame.width - margin - box.width)
        y = min(max(box.y, TOP + margin), TOP + self.frame.height - margin - box.height)
        return Box(x, y, box.width, box.height)


def _is_marker(zone: Zone) -> bool:
    return zone.use == "objective" and max(zone.width, zone.height) <= 2


def _gap(a: Box, b: Box) -> float:
    across, down = max(a.x - b.x - b.width, b.x - a.x - a.width, 0), max(a.y - b.y - b.height, b.y - a.y - a.height, 0)
    return math.hypot(across, down)


def _wrapped(text: str, size: float, most: int) -> list[Line]:
    lines = textwrap.wrap(text, 18)
    return [
        (line, size) for line in (lines if len(lines) <= most else [*lines[: most - 1], f"{lines[most - 1]}\u2026"])
    ]
