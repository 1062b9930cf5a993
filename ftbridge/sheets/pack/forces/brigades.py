"""Sets out an order of battle: a card for each brigade, then the record cards. Lengths are in millimetres."""

from dataclasses import replace
from itertools import accumulate

from fleetthrust.core.battle.model import Track
from ftbridge.sheets.pack.cards import Diagram
from ftbridge.sheets.pack.forces.boxes import BETWEEN_FATES, fate_boxes
from ftbridge.sheets.pack.forces.faces import WIDE, Face, Style
from ftbridge.sheets.pack.forces.layout import BETWEEN_CARDS, Page, filled, heading, loose_rows, rows_of
from ftbridge.sheets.pack.forces.records import record_face
from ftbridge.sheets.pack.forces.strips import (
    Picture,
    Strip,
    Type,
    height_of,
    paragraph,
    picture,
    placed,
    rule,
)
from ftbridge.sheets.pack.forces.wrapping import Run
from ftbridge.sheets.pack.order_of_battle import BrigadeSheet, OrderOfBattle, PlatoonCard
from ftbridge.sheets.pack.platoon_strip import element_rows, marker_and_track
from ftbridge.sheets.pack.text_room import PAGE_HEIGHTS, PAGE_WIDTH
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.ssd import Display
from ftbridge.sheets.ssd.svg import BLEED

STYLE = Style(1.6, 1.3, 0.4, Type(12, 1.2), Type(9, 1.2))
PLATOON, DESIGNS, SUBTITLE = Type(9, 1.2), Type(8, 1.1), Type(12, 1.3)
INSIDE = WIDE - 2 * STYLE.across
BOXES_LEFT = 42.5
BOXES_WIDTH = INSIDE - BOXES_LEFT
TALLEST_WHOLE = 55  # a taller platoon may run on to the next page
OVER_RECORDS = 3
FATES = ("destroyed", "withdrew")
KEY = (
    "A marker gives quality (Green, Regular, Veteran), leadership and die. Cross off confidence from the left. "
    "Cross an element's D if damaged, I immobilised, K knocked out, X destroyed. Its points are in brackets."
)


def army_pages(army: OrderOfBattle, paper: Paper) -> list[Page]:
    room = PAGE_HEIGHTS[paper]
    top = heading(f"{army.empire}: order of battle", army.summary, [KEY])
    pages = filled(top, [[face] for face in _faces(army, with_fates=True)], room)
    return pages + _record_pages(army, pages[-1], room) if army.cards else pages


def _record_pages(army: OrderOfBattle, last: Page, room: float) -> list[Page]:
    """The cards are handier together, so they start on the brigades' `last` page only if that saves one."""
    title = paragraph([Run(f"Record cards of {army.empire}", "bold")], SUBTITLE, PAGE_WIDTH)
    title += paragraph([Run("Range, the firer's die, then how many chits and which count.")], STYLE.words, PAGE_WIDTH)
    rows = rows_of(map(record_face, army.cards))
    top = last.height + OVER_RECORDS + height_of(title)
    feet = accumulate(BETWEEN_CARDS + max(each.height for each in row) for row in rows)
    fitting = sum(top + foot <= room for foot in feet)
    together, rest = filled(title, rows, room), filled(title, rows[fitting:], room) if rows[fitting:] else []
    if len(rest) >= len(together):
        return together
    last.headings += placed(title, 0, last.height + OVER_RECORDS)
    last.height = top
    for row in rows[:fitting]:
        last.add(row)
    return rest


def brigade_rows(army: OrderOfBattle, paper: Paper) -> list[Page]:
    """Each brigade by itself, to go among other things on a page."""
    return loose_rows(_faces(army, with_fates=False), paper)


def _faces(army: OrderOfBattle, with_fates: bool) -> list[Face]:
    faces = [_brigade(brigade, army.empire, with_fates) for brigade in army.brigades]
    if army.left_off:
        name = "Brigades left off the table:"
        words = paragraph([Run(name, "bold"), Run(f"{', '.join(army.left_off)}.")], STYLE.words, INSIDE)
        faces.append(Face(name, WIDE, STYLE, words))
    return faces


def _brigade(brigade: BrigadeSheet, empire: str, with_fates: bool) -> Face:
    ticks = [fate_boxes(FATES), *map(_general_box, brigade.generals)] if with_fates else []
    boxes: list[Picture] = []
    room = INSIDE
    for drawn in map(picture, ticks):
        boxes.append(drawn._replace(x=room - drawn.width))
        room -= drawn.width + BETWEEN_FATES
    words = paragraph([Run(brigade.name, "bold")], STYLE.name, room)
    words += paragraph([Run(" · ".join([empire, *brigade.facts]))], STYLE.words, room)
    strips = [_whole(words[:2], *boxes), *words[2:]]
    for place, platoon in enumerate(brigade.platoons):
        strips += _platoon(platoon, rule(INSIDE, STYLE.gap, 0.25 if place else 0.8))
    if brigade.notes:
        strips += [rule(INSIDE, STYLE.gap, 0.25), Strip(STYLE.gap)]
        strips += paragraph([Run(" ".join(brigade.notes))], STYLE.words, INSIDE)
    return Face(brigade.name, WIDE, STYLE, strips, brigade.id)


def _general_box(general: Track) -> Diagram:
    tick = fate_boxes(("general killed",)).display.drawing
    (boxes,) = tick.boxes.values()
    return Diagram(Display(replace(tick, boxes={general.key: boxes}), "third"), {general.key: general.lost})


def _platoon(card: PlatoonCard, over: Strip) -> list[Strip]:
    platoon = card.platoon
    runs = [Run(f"{platoon.id} · {platoon.name}", "bold"), Run(" · ".join(["", *card.facts]))]
    title = [over, Strip(STYLE.gap), *paragraph(runs, PLATOON, INSIDE), Strip(STYLE.gap)]
    rows = [[_picture(each, BOXES_LEFT - BLEED) for each in row] for row in element_rows(platoon, BOXES_WIDTH)]
    lines = [_whole([], *row) for row in rows]
    lines += paragraph([Run(" · ".join(card.elements))], DESIGNS, BOXES_WIDTH, BOXES_LEFT)
    kept = len(lines) if height_of(lines) <= TALLEST_WHOLE else 2
    marker = _picture(marker_and_track(platoon.quality, platoon.leadership), 0)
    return [_whole([*title, _whole(lines[:kept], marker)]), *lines[kept:]]


def _picture(display: Display, x: float) -> Picture:
    return picture(Diagram(display, dict.fromkeys(display.boxes, 0)), x)


def _whole(strips: list[Strip], *beside: Picture) -> Strip:
    """As one strip, so that no page ends inside it."""
    return Strip(max([height_of(strips), *(each.height for each in beside)]), [*placed(strips, 0, 0), *beside])
