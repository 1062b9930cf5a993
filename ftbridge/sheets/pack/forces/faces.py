"""Sets out the face of one card. Lengths are in millimetres."""

from dataclasses import dataclass, replace

from ftbridge.sheets.pack.cards import Card, Diagram, Item
from ftbridge.sheets.pack.forces.boxes import boxes_and_words, fate_boxes
from ftbridge.sheets.pack.forces.strips import (
    Line,
    Strip,
    Type,
    after_gap,
    height_of,
    paragraph,
    picture,
    placed,
    rule,
    side_by_side,
)
from ftbridge.sheets.pack.forces.wrapping import Run, width_of
from ftbridge.sheets.ssd.layout import WIDTHS

NARROW, WIDE = 90, 181.6  # plain cards
AROUND_DIAGRAM = 4.5
BESIDE_FATES = 0.3
LABEL, TALLY = 10, 20  # the room for a row's label, and for writing losses in
SMALL_NAME = Type(9, 1.3)
ROW, ITEM, POINTS = Type(7.5, 1.7), Type(8.5, 1.5), Type(10, 1.2)


@dataclass(frozen=True)
class Style:
    across: float  # from the card's edge to its words
    down: float
    gap: float
    name: Type
    words: Type


SHIP = Style(1.6, 1.3, 0.4, Type(10.5, 1.15), Type(7.5, 1.15))
PLAIN = Style(2.3, 1.8, 0.8, Type(11.5, 1.2), Type(8.5, 1.2))


@dataclass(frozen=True)
class Face:
    name: str
    width: float
    style: Style
    strips: list[Strip]
    unit: str = ""  # the id of the unit whose boxes it holds

    @property
    def height(self) -> float:
        return height_of(self.strips) + 2 * self.style.down

    def cut(self, room: float) -> tuple["Face", "Face | None"]:
        """What fits the room, and any more under the name again."""
        used = 2 * self.style.down
        for place, strip in enumerate(self.strips):
            if (used := used + strip.height) > room:
                inside = self.width - 2 * self.style.across
                name = paragraph([Run(self.name, "bold"), Run("(continued)")], self.style.name, inside)[-4:]
                return replace(self, strips=self.strips[:place]), replace(self, strips=name + self.strips[place:])
        return self, None


def face(card: Card, scale: float = 1) -> Face:
    """`scale` shrinks a diagram and its card, but not the words."""
    if card.diagram:
        style, width = SHIP, (WIDTHS[card.diagram.display.share] + AROUND_DIAGRAM) * scale
    else:
        style, width = PLAIN, WIDE if card.share == "wide" else NARROW
    inside = width - 2 * style.across
    strips = _beside_fates(card, style, inside) if card.fates else _heading(card, style, inside)
    strips.append(rule(inside, style.gap, 0.25))
    strips += [_diagram(card.diagram, scale, inside)] if card.diagram else _tracks(card, inside)
    notes = [[Run("Earlier damage:", "bold"), Run(card.earlier)]] if card.earlier else []
    for note in notes + [[Run(each)] for each in card.notes]:
        strips += after_gap(style.gap, paragraph(note, style.words, inside))
    return Face(card.name, width, style, strips, card.unit)


def _heading(card: Card, style: Style, inside: float) -> list[Strip]:
    facts = [" · ".join(line) for line in card.facts]
    strips = paragraph([Run(card.name, "bold")], style.name, inside) + _band(card, style, inside)
    for line in facts if card.share in ("third", "") else [" · ".join(facts)]:
        strips += paragraph([Run(line)], style.words, inside)
    return strips


def _beside_fates(card: Card, style: Style, inside: float) -> list[Strip]:
    """The name and the first facts share their height with the fate boxes. A long name goes above them."""
    fates, name = picture(fate_boxes(card.fates)), Run(card.name, "bold")
    fates = fates._replace(x=inside - fates.width)
    room, facts = fates.x - BESIDE_FATES, [fact for line in card.facts for fact in line]
    fitting = [each for each in (style.name, SMALL_NAME) if width_of(name, each.points) < room]
    above = [] if fitting else paragraph([name], style.name, inside)
    left = paragraph([name], fitting[0], room) if fitting else []
    for _ in range(1 if fitting else 2):
        count = _on_one_line(facts, style.words, room)
        left += paragraph([Run(" · ".join(facts[:count]))], style.words, room)
        facts = facts[count:]
    strips = [*above, Strip(max(height_of(left), fates.height), [*placed(left, 0, 0), fates])]
    while facts:
        count = _on_one_line(facts, style.words, inside) or 1
        strips += paragraph([Run(" · ".join(facts[:count]))], style.words, inside)
        facts = facts[count:]
    return strips + _band(card, style, inside)


def _on_one_line(facts: list[str], type: Type, width: float) -> int:
    """How many of them fit."""
    return sum(width_of(Run(" · ".join(facts[: last + 1])), type.points) < width for last in range(len(facts)))


def _band(card: Card, style: Style, inside: float) -> list[Strip]:
    return paragraph([Run(" · ".join(card.parts), "bold")], style.words, inside, look="black")


def _diagram(diagram: Diagram, scale: float, inside: float) -> Strip:
    drawn = picture(diagram, y=0.8, scale=scale)
    return Strip(drawn.y + drawn.height, [drawn._replace(x=(inside - drawn.width) / 2)])


def _tracks(card: Card, inside: float) -> list[Strip]:
    strips: list[Strip] = []
    for row in card.rows:
        label = paragraph([Run(row.label)], ROW, LABEL)
        boxes = boxes_and_words(row.boxes, [Run(str(row.count))], ROW, inside - LABEL, LABEL)
        strips += after_gap(1 if row.label else 0, side_by_side([label, boxes]))
    for track in card.tallies:
        left = Run(f"{track.size - track.lost:,}", "bold")
        words = paragraph([left, Run(f"{track.label or track.kind} to field. Losses:")], POINTS, inside)
        room = Line(0, 0, inside, TALLY - POINTS.height, POINTS.points, [])
        strips += [Strip(1), *words, Strip(room.height, [room])]
    across = 2 if card.share == "wide" else 1
    return strips + _items(card.systems, 2 * across, inside) + _items(card.stores, across, inside)


def _items(items: list[Item], across: int, inside: float) -> list[Strip]:
    width, strips = inside / across, []
    for start in range(0, len(items), across):
        columns = [
            boxes_and_words(each.boxes, [Run(each.id, "bold"), Run(each.label)], ITEM, width - 1, place * width)
            for place, each in enumerate(items[start : start + across])
        ]
        strips += side_by_side(columns)
    return after_gap(1, strips)
