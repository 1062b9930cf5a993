"""A player's evening on one sheet: what is lost, how it is marked, and the orders that are written beside it."""

import json
from collections import defaultdict
from functools import cache
from itertools import groupby, pairwise

import cv2
import numpy as np

from ftbridge.sheets.pack.platoon_strip import LEVEL
from ftbridge.sheets.ssd.drawing import Box
from tests.photos.simulating_packs import PER_MM
from tests.support import SHARED

STROKES = SHARED / "data" / "strokes" / "strokes.json"
STYLES = ("slash", "cross", "scribble", "filled", "line")
# The light that a full stroke lets through (blue, green, red), and the range of its width in millimetres.
PENS = {
    "blue": ((0.62, 0.26, 0.17), (0.3, 0.5)),
    "black": ((0.17, 0.15, 0.15), (0.3, 0.6)),
    "pencil": ((0.42, 0.41, 0.41), (0.35, 0.65)),
}
STATES = ("damaged", "immobilised", "knocked_out", "destroyed")  # an element's cells, from the left
CONFIDENCE_AT = 30.1  # mm left of a platoon's first element
SPEED_CORNER = "M-4 0L-4 -3.2L0 -3.2"  # by which a box for orders is known
# Strokes of points, each two digits: across, then down.
GLYPHS = {
    "0": "40 12 06 29 59 86 82 40",
    "1": "32 50 59",
    "2": "12 30 60 82 65 19 89",
    "3": "11 50 72 44 76 68 39 18",
    "4": "50 06 96,63 69",
    "5": "80 20 14 54 86 68 39 18",
    "6": "70 32 16 39 69 86 54 16",
    "7": "10 80 39",
    "8": "71 40 12 77 49 17 71",
    "9": "72 40 12 34 72 69",
    "P": "20 29,20 60 82 64 25",
    "S": "81 40 12 34 65 87 59 18",
    "+": "15 95,52 58",
    "-": "15 85",
}


@cache
def drawings(is_final):
    """By shape, each fitted to a square from -0.5 to 0.5. Tuning has the even ones, and the final run the odd."""
    shapes = json.loads(STROKES.read_text()) if STROKES.exists() else _stand_ins()
    return {
        shape: [_fitted([np.array(stroke, float) for stroke in each], shape) for each in found[is_final::2]]
        for shape, found in shapes.items()
    }


def _stand_ins():
    dice = np.random.default_rng(0)
    plain = {"cross": "00 99,90 09", "stroke": "50 59", "zigzag": "00 29 52 79 90", "ring": GLYPHS["0"]}
    return {
        shape: [[_wavering(each, dice, 0.04) for each in _glyph(points)] for _ in range(20)]
        for shape, points in plain.items()
    }


def _fitted(strokes, shape):
    points = np.concatenate(strokes)
    size = np.ptp(points, axis=0)
    middle = points.min(axis=0) + size / 2
    return [(stroke - middle) / (size.max() if shape == "stroke" else size) for stroke in strokes]


def _glyph(points):
    return [np.array([(int(x), int(y)) for x, y in each.split()]) / 9 - 0.5 for each in points.split(",")]


def _wavering(points, dice, by):
    points = points + dice.normal(0, by, points.shape)
    for _ in range(2):  # rounds the corners
        cut = [(a * share + b * (1 - share)) for a, b in pairwise(points) for share in (0.8, 0.2)]
        points = np.array([points[0], *cut, points[-1]])
    return points


def _turned(points, degrees):
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return points @ np.array([[cos, sin], [-sin, cos]])


def losses(plan, dice):
    """The boxes that a game marks, and the states of the elements among them. Two ships in five are not hit."""
    units = defaultdict(lambda: defaultdict(list))
    for box in plan.boxes:
        if not box.earlier:
            units[box.unit][box.key].append(box)
    marked = [box for tracks in units.values() for box in _losses_of(tracks, dice)]
    states = {}
    for unit, tracks in units.items():
        for key, cells in tracks.items():
            if cells[0].kind == "element" and dice.random() < 0.3:
                worst = dice.choice(len(STATES), p=[0.25, 0.15, 0.3, 0.3])
                before = dice.choice(["none", "one", "all"], p=[0.55, 0.2, 0.25])
                marked += {"none": [], "one": cells[:worst][:1], "all": cells[:worst]}[before] + [cells[worst]]
                states[unit, key] = STATES[worst]
    return marked, states


def _losses_of(tracks, dice):
    hurt = dice.choice([0, dice.uniform(0.03, 0.5), dice.uniform(0.5, 0.95), 1], p=[0.4, 0.3, 0.15, 0.15])
    fate = "destroyed" if hurt == 1 else dice.choice(["", "withdrew", "captured"], p=[0.8, 0.16, 0.04])
    fired, marked = dice.random() < 0.4 + hurt, []
    for key, boxes in tracks.items():
        kind = key.partition(":")[0]
        if boxes[0].kind == "element":
            share = 0
        elif boxes[0].kind == "fate":
            share = key == fate
        elif kind == "armour":
            share = min(1, hurt * 3)
        elif kind in ("ordnance", "fighters", "tally"):
            share = fired * min(1, dice.uniform(0, 1.3)) * (dice.random() < 0.7)
        elif kind in ("system", "leader"):
            may_fail = key != "system:D2" or all(box in marked for box in tracks.get("system:D1", []))
            share = may_fail and dice.random() < (hurt - 0.15) * 0.6
        else:
            share = hurt
        marked += sorted(boxes, key=lambda box: box.number)[: int(np.ceil(share * len(boxes)))]
    return marked


class Player:
    """Has one pen and a habit, and now and then marks in another way."""

    def __init__(self, dice, shape, is_final):
        self.dice, self.drawings = dice, drawings(is_final)
        self.pen = str(dice.choice(list(PENS)))
        self.style = str(dice.choice(STYLES, p=[0.3, 0.3, 0.13, 0.12, 0.15]))
        self.width = dice.uniform(*PENS[self.pen][1])
        self.pressure = dice.uniform(0.8, 1)
        self.size, self.aim = dice.uniform(0.8, 1.1), dice.normal(0, 0.04, 2)
        self.slant = dice.choice([45, -45], p=[0.75, 0.25])
        self.ink = np.zeros(shape, np.uint8)

    def mark(self, boxes):
        for _, each_track in groupby(boxes, lambda box: (box.unit, box.key)):
            track = list(each_track)
            style = self.style if self.dice.random() < 0.85 else self.dice.choice(STYLES)
            if track[0].kind == "element":
                self._element(track, style)
                continue
            for _, level in groupby((each.box for each in track), lambda box: round(box.y, 1)):
                row = list(level)
                if style == "line" and len(row) > 1:
                    self._line_through(row)
                else:
                    for box in row:
                        self._mark(box, "slash" if style == "line" else style)

    def write_orders(self, plan):
        turns = self.dice.integers(3, 11)
        for _, card in plan.cards:
            for box, scale in order_boxes(plan, card)[: turns - self.dice.integers(0, 3)]:
                turn = self.dice.choice(["", "P1", "P2", "S1", "S2", "P3"])
                order = turn + self.dice.choice(["", "+1", "+2", "-2", "+4", "-1"]) or "-"
                self._write(order, box.x + 1.5, box.y + box.height * 0.5, self.dice.uniform(2.4, 3.6) * scale)
                speed = str(self.dice.integers(2, 15))
                self._write(speed, box.x + box.width - 3.8 * scale, box.y + box.height - 1.7 * scale, 2.4 * scale)

    def lower_confidence(self, plan):
        """A platoon's track of five boxes, left of its first element, is no part of the result."""
        elements = (box for box in plan.boxes if box.kind == "element")
        for _, (first, *_) in groupby(elements, lambda box: (box.unit, box.key.rstrip("0123456789"))):
            for level in range(self.dice.integers(0, 4)):
                box = first.box._replace(x=first.box.x - CONFIDENCE_AT + LEVEL * level, width=LEVEL)
                self._mark(box, "slash" if self.style == "line" else self.style)

    def on(self, page):
        """The grey page in colour, with the ink on it."""
        ink = self.ink
        rough = 0.5 if self.pen == "pencil" else 0.2
        grain = self.dice.uniform(255 * (1 - rough), 255 * (1 + rough / 3), (256, 256)).clip(0, 255).astype(np.uint8)
        grain = np.tile(cv2.resize(grain, (384, 384)), (9, 7))[: ink.shape[0], : ink.shape[1]]
        ink = cv2.multiply(ink, grain, scale=1 / 255)
        through = (cv2.convertScaleAbs(ink, alpha=share - 1, beta=255) for share in PENS[self.pen][0])
        return cv2.merge([cv2.multiply(page, each, scale=1 / 255) for each in through])

    def _drawing(self, shape):
        return self.drawings[shape][self.dice.integers(len(self.drawings[shape]))]

    def _mark(self, box, style):
        dice = self.dice
        if style == "slash":
            strokes = [_turned(each, self.slant + dice.normal(0, 8)) * 1.3 for each in self._drawing("stroke")]
        elif style in ("cross", "ring"):
            strokes = self._drawing(style)
        elif style == "scribble":
            strokes = [_turned(each, dice.normal(0, 20)) * 0.85 for _ in range(2) for each in self._drawing("zigzag")]
        else:
            passes = int(box.width / self.width * dice.uniform(1, 1.6)) + 2
            to_and_fro = np.column_stack([np.linspace(-0.43, 0.43, passes), 0.45 * (-1) ** np.arange(passes)])
            strokes = [to_and_fro + dice.normal(0, 0.035, (passes, 2))]
        size = np.array([box.width, box.height])
        middle = box.centre + (self.aim + dice.normal(0, 0.06, 2)) * np.minimum(size, 4)
        size = size + np.minimum(size, 6) * (self.size * dice.uniform(0.88, 1.12, 2) - 1)
        lean = dice.normal(0, 5)
        self._draw([middle + _turned(each, lean) * size for each in strokes])

    def _line_through(self, row):
        dice, tall = self.dice, row[0].height
        left = min(box.x for box in row) + dice.uniform(-0.25, 0.2) * row[0].width
        right = max(box.x + box.width for box in row) + dice.uniform(-0.2, 0.15) * row[0].width
        across, along = max(self._drawing("stroke"), key=len).T
        waver = (across - across.mean()) * min(right - left, 0.3 * tall / max(np.ptp(across), 0.01))
        down = row[0].centre[1] + waver + (dice.normal(0, 0.08) + along * dice.normal(0, 0.12)) * tall
        self._draw([np.column_stack([left + (along - along.min()) / np.ptp(along) * (right - left), down])])

    def _element(self, cells, style):
        """A letter may be ringed, and a run of them struck out together."""
        boxes, is_run = [each.box for each in cells], len(cells) == cells[-1].number + 1 > 1
        if len(cells) == len(STATES) and style in ("cross", "scribble"):
            self._mark(boxes[0]._replace(width=boxes[-1].x + boxes[-1].width - boxes[0].x), style)
        elif is_run and self.dice.random() < 0.7:
            self._line_through(boxes)
        else:
            for box in boxes:
                self._mark(box, "ring" if style == "line" else style)

    def _write(self, text, x, y, height):
        y += self.dice.normal(0, 0.35)
        for place, letter in enumerate(text):
            strokes = (_turned(_wavering(each, self.dice, 0.04) * (0.6, 1), 8) for each in _glyph(GLYPHS[letter]))
            self._draw([(x + (place + 0.5) * height * 0.65, y) + each * height for each in strokes])

    def _draw(self, strokes):
        for stroke in strokes:
            dark = 255 * self.pressure * self.dice.uniform(0.85, 1)
            points = np.round((stroke * PER_MM - 0.5) * 16).astype(np.int32)
            thickness = round(self.width * PER_MM) - 1  # smoothing adds a pixel
            cv2.polylines(self.ink, [points], False, dark, thickness, cv2.LINE_AA, 4)


def order_boxes(plan, card):
    """Those of one card, turn by turn, each with the scale that it is printed at."""
    corners = [
        each
        for each in plan.drawing.shapes
        if each.path == SPEED_CORNER and 0 < each.x - card.x <= card.width and 0 < each.y - card.y <= card.height
    ]
    wide = corners[1].x - corners[0].x if corners else 0
    return [(Box(each.x - wide, each.y - 6.2 * each.down, wide, 6.2 * each.down), each.down) for each in corners]
